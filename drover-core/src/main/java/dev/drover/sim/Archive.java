package dev.drover.sim;

import dev.drover.state.BadStateException;
import dev.drover.state.Difference;
import dev.drover.state.Saveable;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Writes the parts of a simulation in order, and reads them back. */
final class Archive {
    private static final long MARK = 0x44_72_6F_76_65_72_00_01L;

    /** Follows each part, so that one that reads too much or too little is caught at once. */
    private static final int END_OF_PART = 0x0E_0F_BA_27;

    private static final String GAME = "game/";

    private record Part(Consumer<StateWriter> writer, Consumer<StateReader> reader) {}

    private final Map<String, Part> own = new LinkedHashMap<>();
    private final SortedMap<String, Part> kept = new TreeMap<>();
    private final boolean hasTerrain;

    Archive(boolean hasTerrain) {
        this.hasTerrain = hasTerrain;
    }

    /** A part may rely on those before it being restored. */
    void add(String name, Consumer<StateWriter> writer, Consumer<StateReader> reader) {
        own.put(name, new Part(writer, reader));
    }

    void keep(String name, Saveable part) {
        if (kept.putIfAbsent(GAME + name, new Part(part::save, part::restore)) != null) {
            throw new IllegalArgumentException("there is already a part called \"" + name + "\"");
        }
    }

    /** Replaces what the writer held. */
    void write(StateWriter out) {
        out.clear();
        out.beginPart("setup");
        out.putLong(MARK);
        out.putBoolean(hasTerrain);
        out.putList(kept.keySet(), (name, same) -> out.putString(name));
        for (Map<String, Part> parts : List.of(own, kept)) {
            parts.forEach((name, part) -> {
                out.beginPart(name);
                part.writer().accept(out);
                out.label(Difference.NO_AGENT, "end");
                out.putInt(END_OF_PART);
            });
        }
    }

    /** Reads the start, and throws if the rest cannot be for this simulation. It changes nothing. */
    void check(StateReader in) {
        if (in.remaining() < Long.BYTES || in.getLong() != MARK) {
            throw new BadStateException("the snapshot is not of a simulation");
        }
        if (in.getBoolean() != hasTerrain) {
            throw new BadStateException("the snapshot is of a simulation " + (hasTerrain ? "without" : "with")
                    + " a terrain, unlike this one");
        }
        List<String> names = in.getList(StateReader::getString);
        if (!names.equals(new ArrayList<>(kept.keySet()))) {
            throw new BadStateException(
                    "the snapshot has the game's parts " + names + ", but this simulation keeps " + kept.keySet());
        }
    }

    /** After {@link #check}. If it throws, some parts are restored and others are not. */
    void read(StateReader in) {
        for (Map<String, Part> parts : List.of(own, kept)) {
            parts.forEach((name, part) -> {
                try {
                    part.reader().accept(in);
                    if (in.getInt() != END_OF_PART) {
                        throw new BadStateException("it does not read exactly what was written");
                    }
                } catch (RuntimeException unfit) {
                    throw new BadStateException("the part \"" + name + "\" cannot be restored", unfit);
                }
            });
        }
    }
}

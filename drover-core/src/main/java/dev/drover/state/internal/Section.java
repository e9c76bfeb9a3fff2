package dev.drover.state.internal;

import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A named part of a simulation's snapshot. It states its version and its length, so a reader can skip one that it does
 * not know. The version is that of the format in which its content was written, and its reader finds it in the content.
 */
public record Section(String name, ByteSource content) {
    /** The start of a simulation's snapshot. Version 1 has another. */
    private static final long MARK = 0x44_72_6F_76_65_72_00_02L;

    /** Replaces what the writer held with the start of a simulation's snapshot. Sections follow. */
    public static void beginSnapshot(StateWriter out) {
        out.sink().clear();
        out.putLong(MARK);
    }

    public static void write(StateWriter out, String name, Consumer<StateWriter> content) {
        ByteSink sink = out.sink();
        sink.labelAs(Labels.PART, name);
        out.putString(name);
        out.putInt(FormatConstants.VERSION);
        int counts = sink.reserve(2 * Integer.BYTES);
        int start = sink.size();
        sink.firstShared = sink.shared.size();
        content.accept(out);
        sink.setInt(counts, sink.shared.size() - sink.firstShared);
        sink.setInt(counts + Integer.BYTES, sink.size() - start);
    }

    /** The sections of a simulation's snapshot, by name. Any other snapshot throws {@link BadStateException}. */
    public static Map<String, Section> split(ByteSource snapshot) {
        StateReader in = new StateReader(snapshot);
        if (in.remaining() < Long.BYTES || in.getLong() != MARK) {
            throw new BadStateException("the snapshot is not of a simulation");
        }
        Map<String, Section> sections = new LinkedHashMap<>();
        while (in.remaining() > 0) {
            Section section = read(in, snapshot.shared());
            if (sections.put(section.name, section) != null) {
                throw new BadStateException("the snapshot has two parts called \"" + section.name + "\"");
            }
        }
        return sections;
    }

    /** Has the reader read all of the content. If that fails or leaves some, this throws {@link BadStateException}. */
    public void read(Consumer<StateReader> reader) {
        try {
            StateReader in = new StateReader(content);
            reader.accept(in);
            if (in.remaining() > 0) {
                throw new BadStateException("it does not read exactly what was written");
            }
        } catch (RuntimeException unfit) {
            throw new BadStateException("the part \"" + name + "\" cannot be restored", unfit);
        }
    }

    /** Whether the writer now writes exactly this content. */
    public boolean isWrittenBy(Consumer<StateWriter> writer) {
        StateWriter out = new StateWriter(new ByteSink(content.to() - content.from()));
        writer.accept(out);
        return content.buffer()
                .equals(ByteBuffer.wrap(out.sink().bytes(), 0, out.sink().size()));
    }

    private static Section read(StateReader in, SharedObjects shared) {
        String name = in.getString();
        int version = in.getInt();
        int sharedCount = in.getInt();
        ByteSource bytes = in.getBlock();
        try {
            return new Section(
                    name, new ByteSource(bytes.whole(), bytes.from(), bytes.to(), version, shared.take(sharedCount)));
        } catch (IllegalArgumentException unfit) {
            throw new BadStateException("the part \"" + name + "\" cannot be restored", unfit);
        }
    }
}

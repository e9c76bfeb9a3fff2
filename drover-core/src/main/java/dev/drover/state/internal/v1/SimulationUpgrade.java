package dev.drover.state.internal.v1;

import dev.drover.internal.Require;
import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import dev.drover.state.internal.ByteSource;
import dev.drover.state.internal.Section;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Upgrades the snapshot of a simulation to the durable sections of version 2. Brains and the game's own parts can hold
 * bytes that only the game understands, so they stay as they are, and any of Drover's values in them is upgraded when
 * it is read.
 */
public final class SimulationUpgrade {
    private static final long MARK = 0x44_72_6F_76_65_72_00_01L;
    private static final int END_OF_PART = 0x0E_0F_BA_27;
    private static final int TEAMS = 256;

    private final ByteSource snapshot;
    private final Map<String, Integer> offsets;
    private final StateReader in;
    private final Map<String, Section> sections = new LinkedHashMap<>();

    private SimulationUpgrade(ByteSource snapshot, Map<String, Integer> offsets) {
        this.snapshot = snapshot;
        this.offsets = offsets;
        in = new StateReader(snapshot);
    }

    /** {@code offsets} says where each part starts. Sections that stay in version 1 must be read once, in order. */
    public static Map<String, Section> sections(ByteSource snapshot, Map<String, Integer> offsets) {
        SimulationUpgrade upgrade = new SimulationUpgrade(snapshot, offsets);
        if (upgrade.in.remaining() < Long.BYTES || upgrade.in.getLong() != MARK) {
            throw new BadStateException("the snapshot is not of a simulation");
        }
        try {
            upgrade.read();
        } catch (RuntimeException unfit) {
            throw new BadStateException("the save of version 1 cannot be read", unfit);
        }
        return upgrade.sections;
    }

    private void read() {
        boolean hasTerrain = in.getBoolean();
        List<String> kept = in.getList(StateReader::getString);
        Fields terrain = part(WorldUpgrade::terrain);
        if (hasTerrain) {
            add("terrain", terrain);
        }
        Fields clock = part(same -> new Fields().integer("ticks", in.getLong()));
        add("random", part(same -> new Fields().random("state", in.getLong())));
        add("ids", part(same -> new Fields().ints("generation", in.getInts()).ints("free", in.getInts())));
        add("teams", part(SimulationUpgrade::teams));
        add("crowd", part(same -> new CrowdUpgrade(in).read()));
        add("hazards", ActorUpgrade.hazards(in));
        add("maneuvers", part(ActorUpgrade::maneuvers));
        add("runners", part(ActorUpgrade::runners));
        add("shots", part(ActorUpgrade::shots));
        add("clock", clock.number("seconds", in.getDouble()));
        add("orders", part(same -> new MissionUpgrade(in).read()));
        add("stuns", part(SimulationUpgrade::stuns));
        add(
                "tags",
                part(same -> new Fields()
                        .longs(
                                "tag",
                                in.getList(StateReader::getLong).stream()
                                        .mapToLong(Long::longValue)
                                        .toArray())));

        List<String> unchanged = new ArrayList<>(List.of("brains"));
        unchanged.addAll(kept);
        for (int index = 0; index < unchanged.size(); index++) {
            keep(
                    unchanged.get(index),
                    index + 1 < unchanged.size() ? offsetOf(unchanged.get(index + 1)) : snapshot.to());
        }
    }

    private Fields part(Function<StateReader, Fields> upgrade) {
        Fields fields = upgrade.apply(in);
        requireEnd(in.getInt());
        return fields;
    }

    private void add(String name, Fields fields) {
        sections.put(name, new Section(name, fields.toReader().source()));
    }

    private void keep(String name, int end) {
        int last = Require.between("the end of a part", end - Integer.BYTES, offsetOf(name), snapshot.to());
        requireEnd(snapshot.whole().getInt(last));
        sections.put(name, new Section(name, snapshot.between(offsetOf(name), last)));
    }

    private int offsetOf(String part) {
        Integer offset = offsets.get(part);
        if (offset == null) {
            throw new BadStateException("the part \"" + part + "\" is missing");
        }
        return offset;
    }

    private static void requireEnd(int mark) {
        if (mark != END_OF_PART) {
            throw new BadStateException("a part does not end where it should");
        }
    }

    /** Version 1 has a bit for each two teams, which is set if they are friends. */
    private static Fields teams(StateReader in) {
        int[] words = Read.ints(in, TEAMS * TEAMS / Integer.SIZE);
        return new Fields()
                .ints(
                        "friends",
                        IntStream.range(0, TEAMS * TEAMS)
                                .filter(bit -> bit / TEAMS < bit % TEAMS && (words[bit / Integer.SIZE] >> bit & 1) != 0)
                                .flatMap(bit -> IntStream.of(bit / TEAMS, bit % TEAMS))
                                .toArray());
    }

    private static Fields stuns(StateReader in) {
        List<Fields> agents = new ArrayList<>();
        for (int index = in.getInt(); index >= 0; index = in.getInt()) {
            agents.add(Read.numbers(in, new Fields().integer("agent", index), "seconds throwSeconds")
                    .doubles("throw", Read.doubles(in, 2)));
        }
        return new Fields().list("agents", agents);
    }
}

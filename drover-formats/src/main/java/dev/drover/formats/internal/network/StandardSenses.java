package dev.drover.formats.internal.network;

import dev.drover.body.AgentId;
import dev.drover.geometry.Vec3;
import dev.drover.htn.RealKey;
import dev.drover.senses.Hearing;
import dev.drover.senses.LastKnown;
import dev.drover.senses.Sight;
import dev.drover.sim.Sense;

/** Registers the standard senses under the names that network files use. */
public final class StandardSenses {
    private StandardSenses() {}

    public static void addTo(NodeTable table) {
        table.sense("sight", StandardSenses::sight)
                .sense(
                        "hearing",
                        entry -> new Hearing(entry.key("into", Vec3.class))
                                .withKeenness(entry.number("keenness", 1))
                                .withThroughWalls(entry.number("throughWalls", 1))
                                .withSeconds(entry.seconds("seconds", 10)))
                .sense("lastKnown", StandardSenses::lastKnown);
    }

    private static Sense sight(NodeEntry entry) {
        Sight sight = new Sight(entry.key("into", AgentId.class), entry.number("range"));
        sight = entry.apply("angle", sight, (base, width) -> base.withAngle(width.number()));
        return entry.apply("near", sight, (base, gap) -> base.withNear(gap.number()));
    }

    private static Sense lastKnown(NodeEntry entry) {
        LastKnown memory =
                new LastKnown(entry.key("of", AgentId.class), entry.key("into", Vec3.class), entry.number("seconds"));
        return entry.has("certainty") ? memory.withCertainty((RealKey) entry.key("certainty", Double.class)) : memory;
    }
}

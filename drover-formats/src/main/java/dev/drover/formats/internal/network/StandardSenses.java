package dev.drover.formats.internal.network;

import dev.drover.body.AgentId;
import dev.drover.geometry.Vec3;
import dev.drover.htn.BoolKey;
import dev.drover.htn.RealKey;
import dev.drover.senses.Awareness;
import dev.drover.senses.Contacts;
import dev.drover.senses.Hearing;
import dev.drover.senses.LastKnown;
import dev.drover.senses.Sight;
import dev.drover.senses.UnderFire;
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
                .sense("lastKnown", StandardSenses::lastKnown)
                .sense("awareness", StandardSenses::awareness)
                .sense("underFire", StandardSenses::underFire);
    }

    private static Sense sight(NodeEntry entry) {
        Sight sight = new Sight(entry.key("into", AgentId.class), entry.number("range"));
        sight = entry.apply("angle", sight, (base, width) -> base.withAngle(width.number()));
        sight = entry.apply("verticalAngle", sight, (base, height) -> base.withVerticalAngle(height.number()));
        sight = entry.apply("near", sight, (base, gap) -> base.withNear(gap.number()));
        entry.allowOnly("most", "contacts");
        entry.allowOnly("seconds", "contacts");
        return entry.has("contacts")
                ? sight.withContacts(
                        entry.key("contacts", Contacts.class),
                        entry.wholeNumber("most", 4),
                        entry.seconds("seconds", 10))
                : sight;
    }

    private static Sense awareness(NodeEntry entry) {
        Awareness awareness = new Awareness(
                entry.key("of", AgentId.class),
                (RealKey) entry.key("into", Double.class),
                entry.number("seconds"),
                entry.number("distance"));
        awareness = entry.apply("fade", awareness, (base, seconds) -> base.withFade(seconds.number()));
        return entry.has("noticed") ? awareness.withNoticed(entry.key("noticed", AgentId.class)) : awareness;
    }

    private static Sense underFire(NodeEntry entry) {
        UnderFire sense = new UnderFire(entry.key("into", Vec3.class)).withSeconds(entry.seconds("seconds", 5));
        sense = entry.has("shooter") ? sense.withShooter(entry.key("shooter", AgentId.class)) : sense;
        return entry.has("hit") ? sense.withHit((BoolKey) entry.key("hit", Boolean.class)) : sense;
    }

    private static Sense lastKnown(NodeEntry entry) {
        LastKnown memory =
                new LastKnown(entry.key("of", AgentId.class), entry.key("into", Vec3.class), entry.number("seconds"));
        return entry.has("certainty") ? memory.withCertainty((RealKey) entry.key("certainty", Double.class)) : memory;
    }
}

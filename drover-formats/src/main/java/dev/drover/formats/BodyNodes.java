package dev.drover.formats;

import dev.drover.body.AgentId;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.Nodes;
import dev.drover.htn.RealKey;
import dev.drover.htn.Task;
import dev.drover.htn.standard.CanReach;
import dev.drover.htn.standard.Points;
import dev.drover.maneuver.ApproachOption;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.senses.Hearing;
import dev.drover.senses.LastKnown;
import dev.drover.senses.Sight;
import dev.drover.sim.Sense;
import dev.drover.tasks.Approach;
import dev.drover.tasks.AttackMove;
import dev.drover.tasks.Engage;
import dev.drover.tasks.Face;
import dev.drover.tasks.Fire;
import dev.drover.tasks.Flee;
import dev.drover.tasks.Patrol;
import dev.drover.tasks.Reserve;
import dev.drover.tasks.RunRail;
import dev.drover.tasks.Spots;
import dev.drover.tasks.TakeCover;
import java.util.ArrayList;
import java.util.List;

/** The nodes and senses that work a body, as a network file names them. */
final class BodyNodes {
    private BodyNodes() {}

    static void addTo(NodeRegistry registry) {
        task(
                registry,
                "approach",
                entry -> new Approach(
                        entry.points("target"),
                        maneuver(entry, ManeuverSettings.DEFAULTS.withApproachOptions(ApproachOption.NAVIGATE))));
        task(
                registry,
                "flee",
                entry -> new Flee(
                        entry.points("from"), entry.number("distance"), maneuver(entry, ManeuverSettings.DEFAULTS)));
        task(
                registry,
                "takeCover",
                entry -> new TakeCover(entry.points("from"), entry.number("range"))
                        .offering(entry.wholeNumber("offers", 3))
                        .staying(entry.seconds("stay", 0)));
        task(
                registry,
                "patrol",
                entry -> new Patrol(stops(entry))
                        .pausing(entry.number("pause", 0))
                        .rounds(entry.wholeNumber("rounds", 0)));
        task(
                registry,
                "engage",
                entry -> entry.applyIf(
                        "untilInRange",
                        new Engage(entry.points("target"), entry.number("range")),
                        Engage::untilInRange));
        task(
                registry,
                "attackMove",
                entry -> new AttackMove(entry.points("to"), entry.number("range"), entry.number("sight")));
        task(
                registry,
                "face",
                entry -> entry.has("by") ? Face.by(entry.number("by")) : new Face(entry.points("target")));
        task(
                registry,
                "fire",
                entry -> new Fire(entry.weapon("weapon"), entry.points("target"))
                        .shots(entry.wholeNumber("shots", 1))
                        .heardWithin(entry.number("noise", 0)));
        task(
                registry,
                "runRail",
                entry -> new RunRail(entry.number("input", 1), entry.number("distance", Double.POSITIVE_INFINITY)));
        registry.decorator(
                        "canReach",
                        entry -> CanReach.between(
                                entry.has("from") ? entry.points("from") : Points.of(Keys.POSITION),
                                entry.points("to"),
                                entry.number("within", 0)))
                .decorator("reserve", entry -> Reserve.of(entry.points("place")))
                .scorer("spots", Vec3.class, BodyNodes::spots)
                .sense("sight", BodyNodes::sight)
                .sense(
                        "hearing",
                        entry -> new Hearing(entry.key("into", Vec3.class))
                                .withKeenness(entry.number("keenness", 1))
                                .withThroughWalls(entry.number("throughWalls", 1))
                                .withSeconds(entry.seconds("seconds", 10)))
                .sense("lastKnown", BodyNodes::lastKnown);
    }

    /** In a plan it goes by its own name, which tells its key. */
    private static void task(NodeRegistry registry, String name, NodeRegistry.Factory<Task> factory) {
        registry.tasks.put(name, entry -> Nodes.task(factory.create(entry)));
    }

    private static ManeuverSettings maneuver(NodeSettings entry, ManeuverSettings base) throws BadFileException {
        return entry.apply("maneuver", base, ManeuverOrderReader::settings);
    }

    /** With {@code around}, the points are offsets from that key. */
    private static List<Points> stops(NodeSettings entry) throws BadFileException {
        Key<?> origin = entry.has("around") ? entry.key("around") : null;
        List<Points> stops = new ArrayList<>();
        for (YamlValue point : entry.get("points").list()) {
            stops.add(origin == null ? entry.points(point) : Points.of(origin, point.point()));
        }
        return stops;
    }

    private static Spots spots(NodeSettings entry) throws BadFileException {
        Spots spots = entry.has("places")
                ? Spots.of(entry.get("places").points())
                : Spots.around(
                        entry.has("around") ? entry.points("around") : Points.of(Keys.POSITION),
                        entry.number("radius"),
                        entry.number("spacing", 0));
        if (entry.has("target")) {
            spots = spots.between(
                            entry.points("target"),
                            entry.number("atLeast", 0),
                            entry.number("atMost", Double.POSITIVE_INFINITY))
                    .near(entry.points("target"), entry.number("targetWeight", 0));
        }
        spots = entry.apply("inSightOf", spots, (base, watcher) -> base.inSightOf(entry.points(watcher)));
        spots = entry.apply("hiddenFrom", spots, (base, watcher) -> base.hiddenFrom(entry.points(watcher)));
        return spots.pathWeight(entry.number("pathWeight", 1));
    }

    private static Sense sight(NodeSettings entry) throws BadFileException {
        Sight sight = new Sight(entry.key("into", AgentId.class), entry.number("range"));
        sight = entry.apply("angle", sight, (base, width) -> base.withAngle(width.number()));
        return entry.apply("near", sight, (base, gap) -> base.withNear(gap.number()));
    }

    private static Sense lastKnown(NodeSettings entry) throws BadFileException {
        LastKnown memory =
                new LastKnown(entry.key("of", AgentId.class), entry.key("into", Vec3.class), entry.number("seconds"));
        return entry.has("certainty") ? memory.withCertainty((RealKey) entry.key("certainty", Double.class)) : memory;
    }
}

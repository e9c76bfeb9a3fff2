package dev.drover.formats.internal.network;

import dev.drover.formats.internal.text.Coordinates;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.Nodes;
import dev.drover.htn.Task;
import dev.drover.htn.standard.CanReach;
import dev.drover.htn.standard.Points;
import dev.drover.maneuver.ApproachOption;
import dev.drover.maneuver.ManeuverSettings;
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
import java.util.function.Function;

/** Registers the nodes that move or aim a body, under the names that network files use. */
public final class BodyNodes {
    private BodyNodes() {}

    public static void addTo(NodeTable table) {
        task(
                table,
                "approach",
                entry -> new Approach(
                        entry.points("target"),
                        maneuver(entry, ManeuverSettings.DEFAULTS.withApproachOptions(ApproachOption.NAVIGATE))));
        task(
                table,
                "flee",
                entry -> new Flee(
                        entry.points("from"), entry.number("distance"), maneuver(entry, ManeuverSettings.DEFAULTS)));
        task(
                table,
                "takeCover",
                entry -> new TakeCover(entry.points("from"), entry.number("range"))
                        .offering(entry.wholeNumber("offers", 3))
                        .staying(entry.seconds("stay", 0)));
        task(
                table,
                "patrol",
                entry -> new Patrol(stops(entry))
                        .pausing(entry.number("pause", 0))
                        .rounds(entry.wholeNumber("rounds", 0)));
        task(
                table,
                "engage",
                entry -> entry.applyIf(
                        "untilInRange",
                        new Engage(entry.points("target"), entry.number("range")),
                        Engage::untilInRange));
        task(
                table,
                "attackMove",
                entry -> new AttackMove(entry.points("to"), entry.number("range"), entry.number("sight")));
        task(table, "face", entry -> entry.has("by") ? Face.by(entry.number("by")) : new Face(entry.points("target")));
        task(
                table,
                "fire",
                entry -> new Fire(entry.weapon("weapon"), entry.aimedAt("target"))
                        .shots(entry.wholeNumber("shots", 1))
                        .heardWithin(entry.number("noise", 0)));
        task(
                table,
                "runRail",
                entry -> new RunRail(entry.number("input", 1), entry.number("distance", Double.POSITIVE_INFINITY)));
        table.decorator(
                        "canReach",
                        entry -> CanReach.between(
                                entry.has("from") ? entry.points("from") : Points.of(Keys.POSITION),
                                entry.points("to"),
                                entry.number("within", 0)))
                .decorator("reserve", entry -> Reserve.of(entry.points("place")))
                .scorer("spots", Vec3.class, BodyNodes::spots);
    }

    /** Registers a task that keeps its own name in a plan, since that name shows its key. */
    private static void task(NodeTable table, String name, Function<NodeEntry, Task> factory) {
        table.tasks.put(name, entry -> Nodes.task(factory.apply(entry)));
    }

    private static ManeuverSettings maneuver(NodeEntry entry, ManeuverSettings base) {
        return entry.apply(
                "maneuver",
                base,
                (start, value) -> ManeuverSettingsReader.read(start, ManeuverSettingsReader.entry(value)));
    }

    /** Reads the stops of a patrol. With {@code around}, the points are offsets from that key. */
    private static List<Points> stops(NodeEntry entry) {
        Key<?> origin = entry.has("around") ? entry.key("around") : null;
        List<Points> stops = new ArrayList<>();
        for (YamlValue point : entry.get("points").list()) {
            stops.add(origin == null ? entry.points(point) : entry.offsetFrom(origin, Coordinates.point(point)));
        }
        return stops;
    }

    private static Spots spots(NodeEntry entry) {
        Spots spots = entry.has("places")
                ? Spots.of(Coordinates.points(entry.get("places")))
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
}

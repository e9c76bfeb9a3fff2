package dev.drover.formats.internal.network;

import dev.drover.body.Dodging;
import dev.drover.formats.internal.text.Coordinates;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Decorator;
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
import dev.drover.tasks.Circle;
import dev.drover.tasks.Claim;
import dev.drover.tasks.ClearShot;
import dev.drover.tasks.Dodge;
import dev.drover.tasks.Engage;
import dev.drover.tasks.Face;
import dev.drover.tasks.Fire;
import dev.drover.tasks.Flee;
import dev.drover.tasks.MoveAvoiding;
import dev.drover.tasks.Patrol;
import dev.drover.tasks.Peek;
import dev.drover.tasks.Reserve;
import dev.drover.tasks.RunRail;
import dev.drover.tasks.TakeCover;
import dev.drover.tasks.Wander;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Registers the nodes that move or aim a body, under the names that network files use. */
public final class BodyNodes {
    /** That of a move which avoids a layer, unless the file gives one. */
    public static final double CAUTION = 10;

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
        task(table, "takeCover", BodyNodes::takeCover);
        task(table, "peek", entry -> new Peek(entry.points("at")));
        task(table, "circle", BodyNodes::circle);
        task(table, "wander", BodyNodes::wander);
        task(
                table,
                "moveAvoiding",
                entry -> new MoveAvoiding(entry.points("to"), entry.text("layer"), entry.number("caution", CAUTION)));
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
        task(table, "fire", BodyNodes::fire);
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
                .decorator("claim", BodyNodes::claim)
                .decorator("dodge", BodyNodes::dodge)
                .decorator("clearShot", entry -> new ClearShot(entry.weapon("weapon"), entry.aimedAt("target")))
                .scorer("spots", Vec3.class, entry -> SpotsReader.read(entry, table));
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

    private static Task takeCover(NodeEntry entry) {
        TakeCover task = new TakeCover(entry.points("from"), entry.number("range"))
                .offering(entry.wholeNumber("offers", 3))
                .staying(entry.seconds("stay", 0));
        task = entry.applyIf("peeking", task, TakeCover::peeking);
        return entry.applyIf("onlyFromSight", task, TakeCover::onlyFromSight);
    }

    private static Task fire(NodeEntry entry) {
        Fire task = new Fire(entry.weapon("weapon"), entry.aimedAt("target"))
                .shots(entry.wholeNumber("shots", 1))
                .heardWithin(entry.number("noise", 0));
        return entry.has("patience") ? task.patience(entry.seconds("patience", 0)) : task;
    }

    private static Task circle(NodeEntry entry) {
        ManeuverSettings settings =
                maneuver(entry, ManeuverSettings.DEFAULTS).withStrafeTime(entry.number("strafeTime", 0));
        return new Circle(entry.points("target"), entry.number("range"), settings);
    }

    private static Task wander(NodeEntry entry) {
        Wander task = entry.has("around")
                ? new Wander(entry.points("around"), entry.number("radius"))
                : new Wander(entry.number("radius"));
        return task.pausing(entry.number("pause", 0));
    }

    private static Decorator claim(NodeEntry entry) {
        int capacity = entry.wholeNumber("capacity", 1);
        return entry.has("key")
                ? Claim.of(entry.text("thing"), entry.key("key"), capacity)
                : Claim.of(entry.text("thing"), capacity);
    }

    private static Decorator dodge(NodeEntry entry) {
        return new Dodge(new Dodging(
                entry.bool("shots", true),
                entry.bool("hazards", true),
                entry.number("reaction", Dodging.ALL.reaction())));
    }
}

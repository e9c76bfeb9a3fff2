package dev.drover.sim.internal.orders;

import dev.drover.body.Targeting;
import dev.drover.body.internal.SavedIds;
import dev.drover.geometry.Vec2;
import dev.drover.maneuver.ChaseSettings;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.nav.Destination;
import dev.drover.projectile.Weapon;
import dev.drover.sim.Formation;
import dev.drover.sim.OrderSpec;
import dev.drover.sim.OrderSpec.ApproachOrder;
import dev.drover.sim.OrderSpec.AttackMoveOrder;
import dev.drover.sim.OrderSpec.AvoidingMoveOrder;
import dev.drover.sim.OrderSpec.ChaseOrder;
import dev.drover.sim.OrderSpec.CircleOrder;
import dev.drover.sim.OrderSpec.ControlsOrder;
import dev.drover.sim.OrderSpec.EngageOrder;
import dev.drover.sim.OrderSpec.FollowOrder;
import dev.drover.sim.OrderSpec.FormationOrder;
import dev.drover.sim.OrderSpec.GuardOrder;
import dev.drover.sim.OrderSpec.HoldOrder;
import dev.drover.sim.OrderSpec.ManualOrder;
import dev.drover.sim.OrderSpec.MoveOrder;
import dev.drover.sim.OrderSpec.PatrolOrder;
import dev.drover.sim.OrderSpec.RetreatOrder;
import dev.drover.sim.OrderSpec.SteerOrder;
import dev.drover.sim.OrderSpec.StopOrder;
import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.v1.OrderUpgrade;
import org.jspecify.annotations.Nullable;

/** The saved form of an order. It is read through the records' constructors, so it passes their checks. */
public final class OrderFormat {
    private OrderFormat() {}

    public static void save(OrderSpec order, StateWriter out) {
        RecordWriter record = out.beginRecord();
        if (order instanceof SteerOrder steer) {
            record.text("type", "steer").point("velocity", steer.velocityX(), steer.velocityY());
        } else if (order instanceof ControlsOrder controls) {
            record.text("type", "controls").number("input", controls.input()).flag("jump", controls.jump());
            record.flag("drop", controls.drop());
        } else if (order instanceof MoveOrder move) {
            record.text("type", "move").record("destination", move.destination(), Destination::save);
        } else if (order instanceof AttackMoveOrder move) {
            record.text("type", "attackMove").record("destination", move.destination(), Destination::save);
            move.targeting().addTo(record);
        } else if (order instanceof AvoidingMoveOrder move) {
            record.text("type", "moveAvoiding").record("destination", move.destination(), Destination::save);
            record.text("layer", move.layer()).number("caution", move.caution());
        } else if (order instanceof CircleOrder circle) {
            record.text("type", "circle").record("settings", circle.settings(), ManeuverSettings::save);
            record.record("target", circle.target(), QuarryFormat::save).number("range", circle.range());
        } else if (order instanceof GuardOrder guard) {
            guard.targeting().addTo(record.text("type", "guard"));
        } else if (order instanceof PatrolOrder patrol) {
            record.text("type", "patrol").list("stops", patrol.stops(), Destination::save);
            saveIfItFights(patrol.targeting(), record);
        } else if (order instanceof EngageOrder engage) {
            record.text("type", "engage").record("target", engage.target(), QuarryFormat::save);
            engage.targeting().addTo(record);
        } else if (order instanceof FollowOrder follow) {
            record.text("type", "follow")
                    .record("target", follow.leader(), QuarryFormat::save)
                    .number("range", follow.range());
        } else if (order instanceof FormationOrder march) {
            saveMarch(march, record.text("type", "march"));
        } else if (order instanceof ApproachOrder approach) {
            record.text("type", "approach").record("settings", approach.settings(), ManeuverSettings::save);
            record.record("target", approach.target(), QuarryFormat::save);
        } else if (order instanceof RetreatOrder retreat) {
            record.text("type", "retreat").record("settings", retreat.settings(), ManeuverSettings::save);
            record.record("target", retreat.threat(), QuarryFormat::save);
        } else if (order instanceof ChaseOrder chase) {
            record.text("type", "chase").record("settings", chase.settings(), ChaseSettings::save);
            record.record("target", chase.target(), QuarryFormat::save)
                    .record("leader", chase.leader(), QuarryFormat::save)
                    .record("weapon", chase.weapon(), Weapon::save);
        } else {
            record.text("type", order instanceof ManualOrder ? "manual" : order instanceof HoldOrder ? "hold" : "stop");
        }
        record.end();
    }

    public static OrderSpec read(StateReader in) {
        SavedRecord saved = in.getRecord(OrderUpgrade::order);
        String type = saved.text("type");
        return switch (type) {
            case "stop" -> new StopOrder();
            case "hold" -> new HoldOrder();
            case "manual" -> new ManualOrder();
            case "steer" -> {
                Vec2 velocity = saved.exactVec2("velocity");
                yield new SteerOrder(velocity.x(), velocity.y());
            }
            case "controls" -> new ControlsOrder(saved.number("input"), saved.flag("jump"), saved.flag("drop"));
            case "move" -> new MoveOrder(Destination.read(saved.reader("destination")));
            case "attackMove" ->
                new AttackMoveOrder(Destination.read(saved.reader("destination")), Targeting.from(saved));
            case "moveAvoiding" ->
                new AvoidingMoveOrder(
                        Destination.read(saved.reader("destination")), saved.text("layer"), saved.number("caution"));
            case "circle" ->
                new CircleOrder(
                        ManeuverSettings.read(saved.reader("settings")),
                        QuarryFormat.read(saved.reader("target")),
                        saved.number("range"));
            case "guard" -> new GuardOrder(Targeting.from(saved));
            case "patrol" -> new PatrolOrder(saved.list("stops", Destination::read), readIfItFights(saved));
            case "engage" -> new EngageOrder(QuarryFormat.read(saved.reader("target")), Targeting.from(saved));
            case "follow" -> new FollowOrder(QuarryFormat.read(saved.reader("target")), saved.number("range"));
            case "march" -> readMarch(saved);
            case "approach" ->
                new ApproachOrder(
                        ManeuverSettings.read(saved.reader("settings")), saved.optional("target", QuarryFormat::read));
            case "retreat" ->
                new RetreatOrder(
                        ManeuverSettings.read(saved.reader("settings")), saved.optional("target", QuarryFormat::read));
            case "chase" ->
                new ChaseOrder(
                        ChaseSettings.read(saved.reader("settings")),
                        saved.optional("target", QuarryFormat::read),
                        saved.optional("leader", QuarryFormat::read),
                        saved.optional("weapon", Weapon::read));
            default -> throw new BadStateException("there is no order called \"" + type + "\"");
        };
    }

    private static void saveIfItFights(@Nullable Targeting targeting, RecordWriter record) {
        if (targeting != null) {
            targeting.addTo(record.flag("fights", true));
        }
    }

    /** A patrol of version 1 says that it fights by a sight above 0. */
    private static @Nullable Targeting readIfItFights(SavedRecord saved) {
        return saved.flag("fights") || (saved.has("sight") && saved.number("sight") != 0)
                ? Targeting.from(saved)
                : null;
    }

    private static void saveMarch(FormationOrder march, RecordWriter record) {
        Formation formation = march.formation();
        record.point("point", march.destination().bounds().center())
                .optionalNumber("z", march.destination().z().orElse(Double.NaN));
        record.begin("formation")
                .text("pattern", formation.pattern().name())
                .points("slots", formation.slots())
                .optionalNumber("spacing", formation.spacing().orElse(Double.NaN))
                .optionalNumber("facing", formation.facing().orElse(Double.NaN))
                .end();
        SavedIds.putAll(record, "members", march.members());
        saveIfItFights(march.targeting(), record);
    }

    private static FormationOrder readMarch(SavedRecord saved) {
        Vec2 point = saved.exactVec2("point");
        SavedRecord shape = saved.record("formation");
        Formation formation = switch (shape.constant("pattern", Formation.Pattern.values())) {
            case LINE -> Formation.LINE;
            case COLUMN -> Formation.COLUMN;
            case WEDGE -> Formation.WEDGE;
            case BOX -> Formation.BOX;
            case KEEP -> Formation.KEEP;
            case CUSTOM -> Formation.of(shape.items("slots", StateReader::getVec2));
        };
        return new FormationOrder(
                saved.applyNumber("z", Destination.point(point.x(), point.y()), Destination::withZ),
                shape.applyNumber(
                        "facing",
                        shape.applyNumber("spacing", formation, Formation::withSpacing),
                        Formation::withFacing),
                SavedIds.getAll(saved, "members"),
                readIfItFights(saved));
    }
}

package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.internal.SavedIds;
import dev.drover.geometry.Vec2;
import dev.drover.maneuver.ChaseSettings;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.nav.Destination;
import dev.drover.projectile.Weapon;
import dev.drover.sim.OrderSpec.Tactic;
import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.state.internal.v1.OrderUpgrade;
import java.util.List;

/** The saved form of an {@link Order}. It is read through the methods that make one, so it passes their checks. */
final class OrderFormat {
    private OrderFormat() {}

    static void save(OrderSpec spec, List<AgentId> members, StateWriter out) {
        RecordWriter record = out.beginRecord();
        if (spec instanceof OrderSpec.Stand stand) {
            record.text("type", stand.holds() ? "hold" : "stop");
        } else if (spec instanceof OrderSpec.Steer steer) {
            record.text("type", "steer").point("velocity", steer.velocityX(), steer.velocityY());
        } else if (spec instanceof OrderSpec.Controls controls) {
            record.text("type", "controls").number("input", controls.input()).flag("jump", controls.jump());
        } else if (spec instanceof OrderSpec.Travel travel) {
            saveTravel(travel, record);
        } else if (spec instanceof OrderSpec.Pursue pursue) {
            record.text("type", pursue.fights() ? "engage" : "follow")
                    .record("target", pursue.target(), Quarry::save)
                    .number("range", pursue.range());
        } else if (spec instanceof OrderSpec.March march) {
            record.text("type", "march")
                    .point("point", march.point())
                    .record("formation", march.formation(), Formation::save);
            SavedIds.putAll(record, "members", members);
        } else if (spec instanceof Tactic tactic) {
            saveTactic(tactic, record);
        } else {
            record.text("type", "manual");
        }
        record.end();
    }

    static Order read(StateReader in) {
        SavedRecord saved = in.getRecord(OrderUpgrade::order);
        String type = saved.text("type");
        return switch (type) {
            case "stop" -> Order.STOP;
            case "hold" -> Order.HOLD;
            case "manual" -> Order.MANUAL;
            case "steer" -> {
                Vec2 velocity = saved.exactVec2("velocity");
                yield Order.steer(velocity.x(), velocity.y());
            }
            case "controls" -> Order.controls(saved.number("input"), saved.flag("jump"));
            case "move" -> Order.moveTo(Destination.read(saved.reader("destination")));
            case "attackMove" -> {
                Vec2 point = readPoint(saved.reader("destination"));
                yield Order.attackMove(point.x(), point.y(), saved.number("range"), saved.number("sight"));
            }
            case "patrol" -> {
                List<Vec2> points = saved.list("stops", OrderFormat::readPoint);
                yield saved.has("sight")
                        ? Order.patrol(points, saved.number("range"), saved.number("sight"))
                        : Order.patrol(points);
            }
            case "engage" -> Order.engage(Quarry.read(saved.reader("target")), saved.number("range"));
            case "follow" -> Order.follow(Quarry.read(saved.reader("target")), saved.number("range"));
            case "march" -> readMarch(saved);
            case "approach", "retreat" ->
                Order.tactic(
                        type.equals("approach") ? Tactic.Verb.APPROACH : Tactic.Verb.RETREAT,
                        ManeuverSettings.read(saved.reader("settings")),
                        saved.optional("target", Quarry::read));
            case "chase" ->
                Order.chase(
                        ChaseSettings.read(saved.reader("settings")),
                        saved.optional("target", Quarry::read),
                        saved.optional("leader", Quarry::read),
                        saved.optional("weapon", Weapon::read));
            default -> throw new BadStateException("there is no order called \"" + type + "\"");
        };
    }

    private static void saveTravel(OrderSpec.Travel travel, RecordWriter record) {
        if (travel.loops()) {
            record.text("type", "patrol").list("stops", travel.stops(), Destination::save);
        } else {
            record.text("type", travel.sight() > 0 ? "attackMove" : "move")
                    .record("destination", travel.stops().get(0), Destination::save);
        }
        if (travel.sight() > 0) {
            record.number("range", travel.range()).number("sight", travel.sight());
        }
    }

    private static void saveTactic(Tactic tactic, RecordWriter record) {
        if (tactic.verb() == Tactic.Verb.CHASE) {
            record.text("type", "chase").record("settings", tactic.settings(), ChaseSettings::save);
        } else {
            record.text("type", tactic.verb() == Tactic.Verb.APPROACH ? "approach" : "retreat")
                    .record("settings", tactic.settings().maneuver(), ManeuverSettings::save);
        }
        record.record("target", tactic.target(), Quarry::save)
                .record("leader", tactic.leader(), Quarry::save)
                .record("weapon", tactic.weapon(), Weapon::save);
    }

    private static Order readMarch(SavedRecord saved) {
        Vec2 point = saved.exactVec2("point");
        List<AgentId> members = SavedIds.getAll(saved, "members");
        if (members.stream().mapToInt(AgentId::index).distinct().count() < members.size()) {
            throw new BadStateException("two members of a formation have one index");
        }
        return Order.moveTo(point.x(), point.y(), Formation.read(saved.reader("formation")))
                .givenTo(members);
    }

    private static Vec2 readPoint(StateReader in) {
        Destination stop = Destination.read(in);
        if (!stop.isPoint()) {
            throw new BadStateException("a stop of this order must be a point");
        }
        return stop.bounds().center();
    }
}

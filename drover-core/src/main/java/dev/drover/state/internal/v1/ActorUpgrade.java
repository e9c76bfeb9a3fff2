package dev.drover.state.internal.v1;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.state.StateReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Upgrades the agents that maneuvers steer, the runners and the shots. */
final class ActorUpgrade {
    private ActorUpgrade() {}

    static Fields hazards(StateReader in) {
        Read.skip(in, "bi");
        return new Fields()
                .list(
                        "hazards",
                        in.getList(same -> Read.numbers(
                                in, new Fields().doubles("center", Read.doubles(in, 3)), "radius severity")));
    }

    /** In version 1, the maneuvers follow the {@link #hazards}. */
    static Fields maneuvers(StateReader in) {
        Table<OrderUpgrade.UpgradedQuarry> quarries = new Table<>(OrderUpgrade::quarry);
        Table<OrderUpgrade.Upgraded> tactics = new Table<>(same -> OrderUpgrade.tactic(in, quarries));
        Table<Fields> kinds = new Table<>(BodyUpgrade::kind);
        List<Fields> orders = new ArrayList<>();
        List<Fields> agents = new ArrayList<>();
        for (int index = in.getInt(); index >= 0; index = in.getInt()) {
            Fields agent = new Fields()
                    .integer("agent", index)
                    .integer("kind", kinds.number(in))
                    .integer("team", in.getInt());
            OrderUpgrade.Upgraded tactic = tactics.get(in);
            if (!tactic.type().equals("stand")) {
                agent.integer("order", orders.size());
                orders.add(tactic.fields());
            }
            agents.add(maneuvering(in, agent));
        }
        return new Fields().list("agents", agents).list("kinds", kinds.values).list("orders", orders);
    }

    static Fields runners(StateReader in) {
        Fields all = new Fields().record("platforms", WorldUpgrade.platforms(in));
        List<Fields> agents = new ArrayList<>();
        for (int index = in.getInt(); index >= 0; index = in.getInt()) {
            Fields agent = new Fields().integer("agent", index).record("settings", RailUpgrade.runnerSettings(in));
            // The runner names its rail again.
            RailUpgrade.rail(in);
            agent.integer("team", in.getInt())
                    .record("runner", RailUpgrade.runner(in))
                    .record("nextRail", in.getOptional(RailUpgrade::rail));
            SavedGoal goal = in.getOptional(SavedGoal::read);
            agent.text("status", in.getOptional(StateReader::getString));
            Read.skip(in, "bdd");
            // A steered runner's beacon is a million seconds away, so its direction from the origin is as good as that
            // from the runner.
            agents.add(goal == null ? agent : goal.addTo(agent, 0, 0));
        }
        int followed = in.getInt();
        return all.list("agents", agents)
                .record(
                        "camera",
                        followed < 0
                                ? null
                                : new Fields()
                                        .integer("agent", followed)
                                        .record("settings", RailUpgrade.cameraSettings(in))
                                        .record("state", RailUpgrade.camera(in)));
    }

    static Fields shots(StateReader in) {
        Table<OrderUpgrade.UpgradedQuarry> quarries = new Table<>(OrderUpgrade::quarry);
        Table<Fields> weapons = new Table<>(BodyUpgrade::weapon);
        List<Fields> shots = in.getList(same -> {
            int[] shooter = Read.ints(in, 2);
            OrderUpgrade.UpgradedQuarry target = quarries.optional(in);
            return new Fields()
                    .ints("shooter", shooter[0] < 0 ? null : shooter)
                    .record("target", target == null ? null : target.fields())
                    .integer("weapon", weapons.number(in))
                    .integer("team", in.getInt())
                    .record("shot", BodyUpgrade.shot(in));
        });
        return new Fields().list("shots", shots).list("weapons", weapons.values);
    }

    private static Fields maneuvering(StateReader in, Fields agent) {
        Read.skip(in, "b");
        agent.text("status", in.getString()).numberUnless(Double.NaN, "facing", in.getDouble());
        Read.skip(in, "d");
        agent.flag("stunned", in.getBoolean());
        Read.skip(in, "b");
        SavedGoal goal = in.getOptional(SavedGoal::read);
        agent.flag("stopped", in.getBoolean()).number("reloadLeft", in.getDouble());
        Read.skip(in, "dd");
        double[] position = Read.doubles(in, 3);
        agent.record("body", BodyUpgrade.body(position, in)).random("random", in.getLong());
        BodyUpgrade.maneuver(in);
        agent.record("chase", BodyUpgrade.chase(in));
        return goal == null ? agent : goal.addTo(agent, position[0], position[1]);
    }

    /** An agent's goal. Only the end of a move or a direction is kept, since an order sets any other again. */
    private record SavedGoal(@Nullable Fields destination, Vec3 point, double speed, boolean isPlace, boolean arrives) {
        static SavedGoal read(StateReader in) {
            return new SavedGoal(
                    in.getOptional(WorldUpgrade::destination),
                    in.getVec3(),
                    in.getDouble(),
                    in.getBoolean(),
                    in.getBoolean());
        }

        Fields addTo(Fields agent, double x, double y) {
            if (arrives) {
                return agent.record("destination", destination).doubles("aim", point.x(), point.y(), point.z());
            }
            Vec2 way = point.xy().minus(new Vec2(x, y));
            return isPlace
                    ? agent
                    : agent.doubles("steer", way.x() * speed / way.length(), way.y() * speed / way.length());
        }
    }
}

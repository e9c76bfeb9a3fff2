package dev.drover.tasks;

import dev.drover.body.AgentId;
import dev.drover.body.Stance;
import dev.drover.body.Status;
import dev.drover.geometry.Vec3;
import dev.drover.htn.BoolKey;
import dev.drover.htn.Keys;
import dev.drover.htn.Result;
import dev.drover.htn.Step;
import dev.drover.htn.Task;
import dev.drover.htn.standard.Legs;
import dev.drover.htn.standard.Located;
import dev.drover.htn.standard.Points;
import dev.drover.nav.Destination;
import dev.drover.sim.Mind;
import dev.drover.sim.Order;
import dev.drover.sim.Quarry;
import org.jspecify.annotations.Nullable;

/**
 * A task that gives the agent's body an order and watches how that goes. Unless it succeeds, it leaves the body
 * stopped.
 */
abstract class BodyTask extends Task {
    static final Legs.Options ALL_THE_WAY = new Legs.Options(0, false);

    private final BoolKey hasOrdered = slots().addBool("hasOrdered", false);

    static Mind mindOf(Step step) {
        return step.host(Mind.class);
    }

    /** What a shot at it is aimed at now, or null. */
    static @Nullable Quarry quarryOf(Points target, Step step) {
        Vec3 position = target.position(step);
        if (position == null) {
            return null;
        }
        Object first = target.get(step, 0);
        if (first instanceof AgentId agent) {
            Mind mind = mindOf(step);
            return agent.equals(mind.agent()) || mind.simulation().status(agent) == Status.AWAY
                    ? null
                    : Quarry.agent(agent);
        }
        return Quarry.point(first instanceof Located located ? located.aimPoint() : position);
    }

    /** The point that it stands for now, with its z only if that counts; or null. */
    static @Nullable Destination destinationOf(Points goal, Step step) {
        Vec3 to = goal.position(step);
        if (to == null) {
            return null;
        }
        Destination point = Destination.point(to.x(), to.y());
        return ALL_THE_WAY.towards(goal, step).goalHasHeight() ? point.withZ(to.z()) : point;
    }

    /** For {@link #propose}: the way to the goal is the cost, and its end is planned as the position. */
    static void proposeWalk(Step step, Points goal) {
        Vec3 from = step.get(Keys.POSITION);
        Vec3 to = goal.position(step);
        Legs.Way way =
                from == null || to == null ? null : mindOf(step).findWay(from, to, ALL_THE_WAY.towards(goal, step));
        if (way == null) {
            step.explain("there is no way to its goal");
        } else {
            step.propose(way.length()).set(Keys.POSITION, way.end());
        }
    }

    static String named(String verb, Points target) {
        return target.keys().isEmpty() ? verb : verb + " " + target.keys().get(0);
    }

    /** It does nothing once the agent is gone, so that a finishing hook need not ask. */
    static void setStance(Step step, Stance stance) {
        Mind mind = mindOf(step);
        if (mind.simulation().contains(mind.agent())) {
            mind.simulation().edits().setStance(mind.agent(), stance);
        }
    }

    final Points using(Points points) {
        points.keys().forEach(this::use);
        return points;
    }

    final void give(Step step, Order order) {
        step.set(hasOrdered, true);
        mindOf(step).order(order);
    }

    final void walk(Step step, Vec3 goal, Legs.Options options) {
        step.set(hasOrdered, true);
        mindOf(step).walkTo(goal, options);
    }

    /** Whether the body is to go on with its order after this task has succeeded. */
    boolean leavesItsOrder() {
        return false;
    }

    @Override
    protected void onFinish(Step step, Result result) {
        if (step.get(hasOrdered) && !(result == Result.SUCCEEDED && leavesItsOrder())) {
            mindOf(step).halt();
        }
        if (mindOf(step).simulation().contains(mindOf(step).agent())) {
            // A planned position has just been written, but the agent is where its body is.
            step.set(Keys.POSITION, mindOf(step).position());
        }
    }
}

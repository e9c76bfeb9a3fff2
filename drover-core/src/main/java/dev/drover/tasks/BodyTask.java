package dev.drover.tasks;

import dev.drover.body.AgentId;
import dev.drover.geometry.Vec3;
import dev.drover.htn.BoolKey;
import dev.drover.htn.Keys;
import dev.drover.htn.Result;
import dev.drover.htn.Step;
import dev.drover.htn.Task;
import dev.drover.htn.standard.Legs;
import dev.drover.htn.standard.Points;
import dev.drover.sim.Mind;
import dev.drover.sim.Order;
import dev.drover.sim.Quarry;
import org.jspecify.annotations.Nullable;

/**
 * A task that gives the agent's body an order and watches how that goes. Unless it succeeds, it leaves the body
 * stopped.
 */
abstract class BodyTask extends Task {
    private final BoolKey hasOrdered = slots().addBool("hasOrdered", false);

    static Mind mindOf(Step step) {
        return step.host(Mind.class);
    }

    /** The agent or the point that it stands for now, or null. */
    static @Nullable Quarry quarryOf(Points target, Step step) {
        Vec3 position = target.position(step);
        if (position == null) {
            return null;
        }
        return target.get(step, 0) instanceof AgentId agent ? Quarry.agent(agent) : Quarry.point(position);
    }

    static String named(String verb, Points target) {
        return target.keys().isEmpty() ? verb : verb + " " + target.keys().get(0);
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

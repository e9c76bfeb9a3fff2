package dev.drover.tasks;

import dev.drover.body.Status;
import dev.drover.htn.Key;
import dev.drover.htn.Step;
import dev.drover.htn.standard.Points;
import dev.drover.nav.Destination;
import dev.drover.sim.Order;
import dev.drover.sim.Simulation;

/**
 * Goes to a place by a way that avoids a layer of influence, as {@link Order#moveAvoiding} does. It costs the shortest
 * way, succeeds on arriving, and fails if the place cannot be got to. It cannot be planned if the team lacks the layer.
 */
public final class MoveAvoiding extends BodyTask {

    private final Points goal;
    private final String layer;
    private final double caution;

    public MoveAvoiding(Key<?> goal, String layer, double caution) {
        this(Points.of(goal), layer, caution);
    }

    /** The layer is one of the agent's team. */
    public MoveAvoiding(Points goal, String layer, double caution) {
        this.goal = using(goal);
        this.layer = layer;
        this.caution = caution;
        Order.moveAvoiding(Destination.point(0, 0), layer, caution);
    }

    @Override
    public String name() {
        return named(goal.keys().isEmpty() ? "move" : "move to", goal) + " avoiding " + layer;
    }

    @Override
    protected void propose(Step step) {
        if (hasLayer(step)) {
            proposeWalk(step, goal);
        } else {
            step.explain("its team has no layer \"" + layer + "\"");
        }
    }

    @Override
    protected void onStart(Step step) {
        Destination point = destinationOf(goal, step);
        if (point == null || !hasLayer(step)) {
            step.fail();
        } else {
            give(step, Order.moveAvoiding(point, layer, caution));
        }
    }

    @Override
    protected void onTick(Step step, double elapsed) {
        Status status = mindOf(step).status();
        if (status == Status.ARRIVED) {
            step.succeed();
        } else if (status != Status.MOVING && status != Status.BLOCKED) {
            step.fail();
        }
    }

    private boolean hasLayer(Step step) {
        Simulation simulation = mindOf(step).simulation();
        return simulation.influence().has(simulation.team(mindOf(step).agent()), layer);
    }
}

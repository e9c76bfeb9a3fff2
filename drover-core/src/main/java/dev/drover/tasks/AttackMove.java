package dev.drover.tasks;

import dev.drover.body.Status;
import dev.drover.body.Targeting;
import dev.drover.htn.Step;
import dev.drover.htn.standard.Points;
import dev.drover.nav.Destination;
import dev.drover.sim.Mind;
import dev.drover.sim.Order;

/**
 * Goes to a place as {@link Order#attackMove} does. It costs the way, succeeds on arriving, and fails if the place
 * cannot be got to.
 */
public final class AttackMove extends BodyTask {

    private final Points goal;
    private final Targeting targeting;

    /** The range and the sight are those of {@link Order#attackMove}. */
    public AttackMove(Points goal, double range, double sight) {
        this.goal = using(goal);
        targeting = Targeting.DEFAULTS.withRange(range).withSight(sight);
    }

    @Override
    public String name() {
        return named("attack-move to", goal);
    }

    @Override
    protected void propose(Step step) {
        proposeWalk(step, goal);
    }

    @Override
    protected void onStart(Step step) {
        Destination point = destinationOf(goal, step);
        if (point == null) {
            step.fail();
        } else {
            give(step, Order.attackMove(point, targeting));
        }
    }

    @Override
    protected void onTick(Step step, double elapsed) {
        Mind mind = mindOf(step);
        if (mind.status() == Status.ARRIVED) {
            step.succeed();
        } else if (mind.status() == Status.UNREACHABLE
                && !mind.simulation().target(mind.agent()).isPresent()) {
            step.fail();
        }
    }

    @Override
    boolean leavesItsOrder() {
        return true;
    }
}

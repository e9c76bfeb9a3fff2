package dev.drover.sim.internal.motors;

import dev.drover.body.Status;
import dev.drover.body.internal.StallWatch;
import dev.drover.rail.Rail;
import dev.drover.rail.RailPoint;
import dev.drover.rail.Runner;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;

/** Works a runner's controls to take it along its rail to a {@link MoveGoal}. It jumps at what stops it. */
final class RailAutopilot {
    /**
     * In seconds: the time in which it means to cover what is left, how long it is stopped before a jump, and how long
     * it holds that.
     */
    private static final double CLOSING = 0.3;

    private static final double PATIENCE = 0.2;
    private static final double JUMP = 0.5;

    /** After this many seconds without getting nearer it is blocked. It goes on trying. */
    private static final double BLOCKED_AFTER = 3;

    private final StallWatch stall = new StallWatch();

    /** How far along the rail the goal is, with the sign of the way to go. */
    static double wayTo(Runner runner, MoveGoal goal) {
        Rail rail = runner.rail();
        RailPoint here = runner.place();
        if (!goal.isPosition) {
            return (goal.x - here.x()) * here.tangentX() + (goal.y - here.y()) * here.tangentY();
        }
        return along(rail, here.s(), rail.project(goal.x, goal.y, goal.z));
    }

    /** The shorter way from one place of a rail to another, with its sign. */
    static double along(Rail rail, double from, double to) {
        double way = to - from;
        return rail.isClosed() && Math.abs(way) > rail.length() / 2 ? way - Math.copySign(rail.length(), way) : way;
    }

    void reset() {
        stall.reset();
    }

    /** Counts the runner as stalled for long enough to be blocked. */
    void block(Runner runner, MoveGoal goal) {
        stall.stallFor(Math.abs(wayTo(runner, goal)), BLOCKED_AFTER);
    }

    Status steer(Runner runner, MoveGoal goal, double dt) {
        double way = wayTo(runner, goal);
        double radius = runner.settings().radius();
        boolean there = Math.abs(way) < radius / 2;
        if (there || Math.abs(runner.speed()) > 0.2 * runner.speedLimit()) {
            stall.reset();
        }
        stall.update(Math.abs(way), 0.1 * radius, dt);
        double stalled = stall.seconds();
        double speed = Math.min(goal.speed, Math.abs(way) / CLOSING);
        runner.setInput(there ? 0 : Math.copySign(Math.min(1, speed / (runner.speedLimit() + Double.MIN_NORMAL)), way));
        boolean rising = !runner.isGrounded() && runner.verticalSpeed() > 0;
        runner.setJump(rising || stalled % (PATIENCE + JUMP) > PATIENCE);
        boolean rests = there && runner.isGrounded() && Math.abs(runner.speed()) * CLOSING < radius / 4;
        return rests ? Status.ARRIVED : stalled > BLOCKED_AFTER ? Status.BLOCKED : Status.MOVING;
    }

    void saveResume(StateWriter out) {
        stall.save(out);
    }

    void restoreResume(StateReader in) {
        stall.restore(in);
    }
}

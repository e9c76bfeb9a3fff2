package dev.drover.sim.internal.motors;

import dev.drover.body.Status;
import dev.drover.rail.RailPoint;
import dev.drover.rail.Runner;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import dev.drover.world.Space;

/**
 * Works a runner's controls to take it along its rail to a {@link MoveGoal}. It jumps at what stops it. If that fails,
 * it stands still until there is more room ahead.
 */
final class RailAutopilot {
    /** In seconds: the time in which it means to cover what is left, and how long it is stopped before a jump. */
    private static final double CLOSING = 0.3;

    private static final double PATIENCE = 0.2;

    /** In seconds: a fall that lasts this much longer than a jump is taken to have no end. */
    private static final double LONGEST_FALL = 10;

    /** In radii: by how much the room ahead must grow for the way to count as open. */
    private static final double OPENING = 0.25;

    /** In seconds: how often a blocked runner looks ahead, which takes some tens of sweeps. */
    private static final double LOOK_EVERY = 0.1;

    private final Runner runner;
    private final RailTarget target;
    private final RailProbe probe;
    private final RailProgress progress;
    private boolean isBlocked;

    // These say where the runner gave up, and whether it has been in the air since.
    private double blockedAt;
    private double blockedZ;
    private boolean wasFalling;

    // These are the least room that it has seen since, and the seconds since it last looked.
    private double leastRoom;
    private double sinceLook;

    RailAutopilot(Runner runner, RailTarget target, Space space) {
        this.runner = runner;
        this.target = target;
        probe = new RailProbe(runner, space);
        progress = new RailProgress(runner);
    }

    void reset() {
        progress.reset();
        isBlocked = false;
    }

    /** Counts the runner as blocked where it is, until its way opens. */
    void block(MoveGoal goal) {
        isBlocked = true;
        blockedAt = runner.place().s();
        blockedZ = runner.z();
        wasFalling = !runner.isGrounded();
        leastRoom = room(target.wayTo(goal));
        sinceLook = 0;
    }

    /** Sets the controls for the next {@code dt} seconds. A goal that is only passed through gets an ending too. */
    Status steer(MoveGoal goal, double dt) {
        double way = target.wayTo(goal);
        double radius = runner.settings().radius();
        boolean isThere = isThere(way);
        if (isBlocked) {
            if (!hasOpened(way, dt)) {
                return stand(Status.BLOCKED);
            }
            reset();
        }
        // In a shorter time than two steps it would overshoot.
        double speed = Math.min(goal.speed, Math.abs(way) / Math.max(CLOSING, 2 * dt));
        double stalled = progress.update(way, Math.min(speed, runner.settings().maxSpeed()), dt);
        boolean isSlow = Math.abs(runner.speed()) * CLOSING < radius / 4;
        if (runner.isGrounded()
                && isSlow
                && (isThere || goal.speed == 0 || (stalled > PATIENCE && target.isRunnerInRegion()))) {
            return finish(goal);
        }
        runner.setInput(Math.copySign(Math.min(1, speed / (runner.speedLimit() + Double.MIN_NORMAL)), way));
        if (!runner.isGrounded()) {
            runner.setJump(runner.verticalSpeed() > 0);
            double jumpTime =
                    Math.sqrt(8 * runner.jumpHeight() / runner.settings().gravity());
            if (stalled > PATIENCE + jumpTime) {
                // By pressing on, a runner can hang on a steep slope and never land.
                runner.setInput(0);
            }
            return stalled > LONGEST_FALL + jumpTime ? giveUp(goal) : Status.MOVING;
        }
        runner.setJump(false);
        if (stalled <= PATIENCE || isThere) {
            return Status.MOVING;
        }
        boolean drops = heightOf(goal) < runner.z() - radius && runner.canDropThrough();
        return progress.mayTry(drops) ? jumpOrDrop(drops) : giveUp(goal);
    }

    void saveResume(StateWriter out) {
        progress.saveResume(out);
        out.putBoolean(isBlocked);
        out.putBoolean(wasFalling);
        out.putEach(blockedAt, blockedZ, leastRoom, sinceLook);
    }

    void restoreResume(StateReader in) {
        progress.restoreResume(in);
        isBlocked = in.getBoolean();
        wasFalling = in.getBoolean();
        blockedAt = Resume.number(in);
        blockedZ = Resume.number(in);
        leastRoom = Resume.span(in);
        sinceLook = Resume.span(in);
    }

    /** The runner rests at its place as seen from above, but the goal may be on another floor. */
    private Status finish(MoveGoal goal) {
        double rise = goal.arrives && goal.hasZ() ? probe.riseTo(heightOf(goal)) : 0;
        if (rise > 0 ? probe.canJumpUp() : rise < 0 && runner.canDropThrough()) {
            runner.setInput(0);
            return progress.mayTry(true) ? jumpOrDrop(rise < 0) : giveUp(goal);
        }
        progress.reset();
        halt();
        return stand(rise == 0 && target.countsAsArrival() ? Status.ARRIVED : Status.UNREACHABLE);
    }

    private Status jumpOrDrop(boolean drops) {
        if (drops) {
            runner.dropThrough();
        }
        // Only a fresh press jumps.
        runner.setJump(false);
        runner.setJump(!drops);
        return Status.MOVING;
    }

    private Status giveUp(MoveGoal goal) {
        block(goal);
        halt();
        return stand(Status.BLOCKED);
    }

    /** Takes away the last of the runner's speed, with which it would slide on over ice. */
    private void halt() {
        RailPoint place = runner.place();
        runner.push(-runner.speed() * place.tangentX(), -runner.speed() * place.tangentY(), 0);
    }

    private Status stand(Status status) {
        runner.setInput(0);
        runner.setJump(false);
        return status;
    }

    /** A runner that has been carried or thrown elsewhere, or whose goal is now on its side, has a new way too. */
    private boolean hasOpened(double way, double dt) {
        sinceLook += dt;
        if (!runner.isGrounded()) {
            wasFalling = true;
            return false;
        } else if (way * runner.direction() < 0 && !isThere(way)) {
            return true;
        } else if (sinceLook < LOOK_EVERY) {
            return false;
        }
        sinceLook = 0;
        double room = room(way);
        leastRoom = Math.min(leastRoom, room);
        double radius = runner.settings().radius();
        double moved = RailTarget.along(runner.rail(), blockedAt, runner.place().s());
        return room > leastRoom + OPENING * radius
                || Math.abs(moved) > radius
                || (wasFalling && runner.z() < blockedZ - radius);
    }

    private double room(double way) {
        return isThere(way) ? Double.POSITIVE_INFINITY : probe.roomAhead(blockedAt, way);
    }

    private boolean isThere(double way) {
        return Math.abs(way) < runner.settings().radius() / 2 && !target.mustEnterRegion();
    }

    /** The z that the goal was given, or else the runner's own. */
    private double heightOf(MoveGoal goal) {
        return goal.destination == null ? runner.z() : goal.destination.z().orElse(runner.z());
    }
}

package dev.drover.crowd.internal;

import dev.drover.body.Body;
import dev.drover.body.Status;
import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.crowd.internal.routing.BodyTransitions;
import dev.drover.crowd.internal.routing.RouteScheduler;
import dev.drover.crowd.internal.steering.SteeringStage;
import dev.drover.geometry.Angles;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.grid.NavGrid;

/** Tells the bodies of a crowd what to do, each by the index of its agent. */
public final class CrowdCommands {
    /** In response times: for how long the same order again leaves a blocked body as it is. */
    private static final double STAYS_BLOCKED = 25;

    private final CrowdData data;
    private final BodyTable bodies;
    private final BodyTransitions transitions;
    private final RouteScheduler scheduler;

    CrowdCommands(CrowdData data, BodyTransitions transitions, RouteScheduler scheduler) {
        this.data = data;
        this.transitions = transitions;
        this.scheduler = scheduler;
        bodies = data.bodies;
    }

    /**
     * Sends the body there by a route. It reports its arrival. One that is already on its way there goes on
     * undisturbed, so a game may repeat the order in every step.
     */
    public void moveTo(int agent, Destination destination) {
        if (!isOnItsWay(bodies.rowOf[agent], destination)) {
            setOff(agent, destination);
        }
    }

    /** One that has been blocked for a while tries afresh, since the game may know better. */
    private boolean isOnItsWay(int row, Destination destination) {
        int goal = bodies.goal[bodies.agent[row]];
        int status = bodies.flags[row] & BodyFlags.STATUS;
        return goal != BodyTable.NONE
                && (bodies.flags[row] & BodyFlags.NEVER_ARRIVES) == 0
                && (status == BodyFlags.MOVING || (status == BodyFlags.BLOCKED && data.sinceGain(row) < STAYS_BLOCKED))
                && data.goals.get(goal).destination.equals(destination);
    }

    private void setOff(int agent, Destination destination) {
        transitions.setGoal(bodies.rowOf[agent], destination);
        scheduler.reroute(bodies.rowOf[agent]);
    }

    /**
     * Steers the body along a route to there, at up to that speed. It never reports arrival, and another such goal
     * takes over without a break. {@code crowded} says that many will follow, so that a field pays from the first.
     */
    public void routeTowards(int agent, Destination destination, double speed, boolean crowded) {
        int row = bodies.rowOf[agent];
        if ((bodies.flags[row] & (BodyFlags.NEVER_ARRIVES | BodyFlags.STEERED)) != BodyFlags.NEVER_ARRIVES) {
            setOff(agent, destination);
            bodies.flags[row] |= BodyFlags.NEVER_ARRIVES;
        } else if (!data.goals.get(bodies.goal[agent]).destination.equals(destination)) {
            data.goals.release(bodies.goal[agent]);
            bodies.goal[agent] = data.goals.acquire(destination);
            scheduler.reroute(row);
        }
        data.goals.get(bodies.goal[agent]).crowded |= crowded;
        setSpeedLimit(row, speed);
    }

    /** For a body that has just been given a goal, and has yet to be routed. */
    public void routeRoundBlockers(int agent) {
        bodies.flags[bodies.rowOf[agent]] |= BodyFlags.DETOUR;
    }

    /**
     * Steers the body the way in which the point now lies, at up to that speed. It looks no further ahead than the
     * point.
     */
    public void headFor(int agent, double x, double y, double speed) {
        int row = bodies.rowOf[agent];
        headFor(row, x - bodies.x[row], y - bodies.y[row], speed, Numbers.length(x - bodies.x[row], y - bodies.y[row]));
    }

    /** The velocity is that on ordinary ground. Other ground scales it. */
    public void steer(int agent, double velocityX, double velocityY) {
        int row = bodies.rowOf[agent];
        double speed = Math.min(
                Numbers.length(velocityX, velocityY), data.paramsAt(row).kind.speed());
        headFor(row, velocityX, velocityY, speed, Double.POSITIVE_INFINITY);
    }

    private void headFor(int row, double dx, double dy, double speed, double remaining) {
        if ((bodies.flags[row] & BodyFlags.STEERED) == 0) {
            transitions.steerFromOutside(row, BodyFlags.NEVER_ARRIVES | BodyFlags.STEERED);
        }
        double distance = Numbers.length(dx, dy);
        if (distance > 0) {
            bodies.routeDirX[row] = (float) (dx / distance);
            bodies.routeDirY[row] = (float) (dy / distance);
        }
        bodies.remaining[row] = (float) remaining;
        bodies.routeFlags[row] |= RouteFlags.STEERS_EVERY_TICK;
        setSpeedLimit(row, distance > 0 ? speed : 0);
    }

    /** Gives the body a maneuver's wish for the next step, and the rate at which that may turn it. */
    public void applyWish(int agent, Body body, double turnRate) {
        int row = bodies.rowOf[agent];
        if ((bodies.flags[row] & BodyFlags.MANEUVERING) == 0) {
            transitions.steerFromOutside(row, BodyFlags.MANEUVERING);
        }
        double speed = Numbers.length(body.wishX(), body.wishY());
        bodies.routeDirX[row] = speed == 0 ? 0 : (float) (body.wishX() / speed);
        bodies.routeDirY[row] = speed == 0 ? 0 : (float) (body.wishY() / speed);
        bodies.remaining[row] = Float.POSITIVE_INFINITY;
        double share = (bodies.flags[row] & BodyFlags.YIELDING) != 0 ? -SteeringStage.BACKING : 1;
        bodies.wishX[row] = (float) (share * body.wishX());
        bodies.wishY[row] = (float) (share * body.wishY());
        if (data.paramsAt(row).isVehicle) {
            bodies.maneuverHeading[agent] = (float) body.wishHeading();
            bodies.maneuverTurnRate[agent] = (float) turnRate;
        } else {
            bodies.heading[row] = (float) body.wishHeading();
        }
    }

    /** Brings the body to rest with that status, which must be one that a crowd has. It reports no event. */
    public void stop(int agent, Status status) {
        transitions.reset(bodies.rowOf[agent], BodyFlags.of(status));
    }

    /**
     * The body stands as if a move to there had ended with that status, so it counts in the gathering there and goes on
     * if a way opens. It reports no event.
     */
    public void endMove(int agent, Destination destination, Status status) {
        int row = bodies.rowOf[agent];
        transitions.setGoal(row, destination);
        NavGrid grid = data.paramsAt(row).grid;
        int node = grid.locate(bodies.x[row], bodies.y[row], bodies.z[row]);
        if (node != NavGrid.NO_NODE) {
            transitions.setResolvedGoal(row, grid.resolve(node, destination).destination());
        }
        bodies.flags[row] |= status == Status.BLOCKED ? BodyFlags.DETOUR : 0;
        bodies.routeFlags[row] |= status == Status.UNREACHABLE ? RouteFlags.FALLS_SHORT : 0;
        transitions.halt(row, BodyFlags.of(status));
    }

    /** As {@link #stop}, but it leaves alone a body that is already standing so. */
    public void letRest(int agent, Status status) {
        if (BodyFlags.status(bodies.flags[bodies.rowOf[agent]]) != status) {
            stop(agent, status);
        }
    }

    public void face(int agent, double heading) {
        turn(agent, heading, BodyFlags.FACING_SET);
    }

    /** A body that stands turns that way until it next moves, unless it has been told what to face or cannot pivot. */
    public void turnWhileIdle(int agent, double heading) {
        int row = bodies.rowOf[agent];
        if ((bodies.flags[row] & BodyFlags.FACING_SET) == 0
                && data.paramsAt(row).turnRadius == 0
                && Math.abs(Angles.wrap(heading - bodies.heading[row])) > 1) {
            turn(agent, heading, BodyFlags.TURNS_WHILE_IDLE);
        }
    }

    public void faceForward(int agent) {
        bodies.flags[bodies.rowOf[agent]] &= ~(BodyFlags.FACING_SET | BodyFlags.TURNS_WHILE_IDLE);
    }

    /** A stunned body brakes, and keeps its order. */
    public void setStunned(int agent, boolean stunned) {
        int row = bodies.rowOf[agent];
        if (stunned == ((bodies.flags[row] & BodyFlags.STUNNED) != 0)) {
            return;
        }
        transitions.wake(row);
        bodies.flags[row] =
                (bodies.flags[row] & ~(BodyFlags.STUNNED | BodyFlags.STALLED)) | (stunned ? BodyFlags.STUNNED : 0);
        bodies.routeFlags[row] |= BodyFlags.isMoving(bodies.flags[row]) ? RouteFlags.STEERS_EVERY_TICK : 0;
        data.restartClock(row);
        bodies.lag[row] = 0;
        bodies.spin[row] = 0;
        bodies.wishX[row] = 0;
        bodies.wishY[row] = 0;
    }

    /** Gives the body that wish in place of its own, until {@link #endDodge}. Its order and its status stand. */
    public void dodge(int agent, double velocityX, double velocityY) {
        int row = bodies.rowOf[agent];
        if (BodyFlags.isMoving(bodies.flags[row])) {
            data.restartClock(row);
            bodies.lag[row] = 0;
            bodies.stall[row] = 0;
        } else {
            transitions.wake(row);
        }
        bodies.flags[row] = (bodies.flags[row] & ~(BodyFlags.STALLED | BodyFlags.YIELDING)) | BodyFlags.DODGING;
        bodies.wishX[row] = (float) velocityX;
        bodies.wishY[row] = (float) velocityY;
    }

    public void endDodge(int agent) {
        int row = bodies.rowOf[agent];
        int flags = bodies.flags[row];
        bodies.flags[row] &= ~BodyFlags.DODGING;
        if ((flags & (BodyFlags.DODGING | BodyFlags.MANEUVERING)) == BodyFlags.DODGING) {
            bodies.routeFlags[row] |= BodyFlags.isMoving(flags) ? RouteFlags.STEERS_EVERY_TICK : 0;
            bodies.wishX[row] = 0;
            bodies.wishY[row] = 0;
        }
    }

    private void turn(int agent, double heading, int reason) {
        int row = bodies.rowOf[agent];
        bodies.needExtras();
        bodies.facing[agent] = (float) Angles.wrap(heading);
        bodies.flags[row] |= reason;
        if (!BodyFlags.isMoving(bodies.flags[row])) {
            transitions.wake(row);
        }
    }

    private void setSpeedLimit(int row, double speed) {
        bodies.needExtras();
        bodies.speedLimit[bodies.agent[row]] = (float) Math.min(speed, data.pace.fastest(data.paramsAt(row)));
    }
}

package dev.drover.crowd.internal.routing;

import dev.drover.body.internal.EventLog;
import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.GoalGroup;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.crowd.internal.data.SleepingBodies;
import dev.drover.crowd.internal.steering.GoalShapes;
import dev.drover.nav.Destination;

/** Changes what bodies are doing, and keeps the tallies of goals and fields right. For the calling thread only. */
public final class BodyTransitions {
    private final CrowdData data;
    private final BodyTable bodies;
    private final SleepingBodies sleepers;
    private final EventLog events;

    /** Whether any body may have become, or stopped being, a blocker. */
    public boolean blockersChanged;

    public final VacatedPlaces vacated = new VacatedPlaces();

    public BodyTransitions(CrowdData data, SleepingBodies sleepers, EventLog events) {
        this.data = data;
        this.sleepers = sleepers;
        this.events = events;
        bodies = data.bodies;
    }

    /** Ends whatever the body was doing, and gives it that status. */
    public void reset(int row, int status) {
        int agent = bodies.agent[row];
        if (!BodyFlags.isMoving(bodies.flags[row]) && (bodies.flags[row] & BodyFlags.STATUS) != status) {
            vacate(row);
        }
        leaveGroup(row);
        dropRoute(row);
        data.goals.release(bodies.goal[agent]);
        bodies.goal[agent] = BodyTable.NONE;
        bodies.routeFlags[row] &= RouteFlags.QUEUED;
        bodies.flags[row] &= BodyFlags.KEPT | (data.paramsAt(row).isOnLink ? BodyFlags.KINEMATIC : 0);
        setStatus(row, status);
        bodies.noteLimits(row, data.paramsAt(row));
    }

    public void steerFromOutside(int row, int how) {
        reset(row, BodyFlags.MOVING);
        bodies.flags[row] |= how;
        // A resolved goal of its own, since it goes its own way: no other body counts it as going the same way.
        bodies.resolvedGoal[row] = BodyTable.NONE - 1 - bodies.agent[row];
        bodies.noteLimits(row, data.paramsAt(row));
    }

    public void setGoal(int row, Destination destination) {
        int goal = data.goals.acquire(destination);
        reset(row, BodyFlags.MOVING);
        bodies.goal[bodies.agent[row]] = goal;
        setResolvedGoal(row, destination);
    }

    /** The body must not be gathered. */
    public void setResolvedGoal(int row, Destination destination) {
        if (bodies.resolvedGoal[row] != BodyTable.NONE
                && data.goals.get(bodies.resolvedGoal[row]).destination.equals(destination)) {
            return;
        }
        leaveGroup(row);
        bodies.routeFlags[row] = (bodies.routeFlags[row] & ~RouteFlags.INSIDE) | RouteFlags.MAY_BE_LONGER;
        bodies.resolvedGoal[row] = data.goals.acquire(destination);
        GoalGroup goal = data.goals.get(bodies.resolvedGoal[row]);
        goal.members++;
        goal.footprintArea += data.paramsAt(row).footprintArea;
    }

    /** Takes over a local field that was acquired for the body, and releases the one before. */
    void setField(int row, int field) {
        data.nav.fields().release(bodies.field[row]);
        bodies.field[row] = field;
    }

    /** The same for the field round its goal. */
    void setGoalField(int row, int field) {
        data.nav.fields().release(bodies.goalField[bodies.agent[row]]);
        bodies.goalField[bodies.agent[row]] = field;
    }

    private void dropRoute(int row) {
        setField(row, BodyTable.NONE);
        setGoalField(row, BodyTable.NONE);
        bodies.dropPath(bodies.agent[row]);
        bodies.routeFlags[row] &= ~RouteFlags.ROUTE;
    }

    /** The body has jumped, or has become another size. */
    public void forgetRoute(int row) {
        dropRoute(row);
        bodies.routeFlags[row] &= ~RouteFlags.INSIDE;
        bodies.flags[row] &= ~(BodyFlags.DETOUR | BodyFlags.ON_SIDE_TRIP);
        if (BodyFlags.isMoving(bodies.flags[row])) {
            setStatus(row, BodyFlags.MOVING);
            bodies.routeDirX[row] = 0;
            bodies.routeDirY[row] = 0;
        }
    }

    /** The body takes up that much more ground from now on. */
    public void addFootprint(int row, double more) {
        if (bodies.resolvedGoal[row] >= 0) {
            GoalGroup goal = data.goals.get(bodies.resolvedGoal[row]);
            goal.footprintArea += more;
            goal.arrivedArea += BodyFlags.isGathered(bodies.flags[row]) ? more : 0;
        }
    }

    public void arrive(int row) {
        boolean fallsShort = (bodies.routeFlags[row] & RouteFlags.FALLS_SHORT) != 0;

        bodies.routeFlags[row] = (bodies.routeFlags[row] & ~RouteFlags.AMONG_BLOCKERS)
                | ((bodies.flags[row] & BodyFlags.DETOUR) != 0 ? RouteFlags.AMONG_BLOCKERS : 0);
        bodies.flags[row] &= ~BodyFlags.DETOUR;
        halt(row, fallsShort ? BodyFlags.UNREACHABLE : BodyFlags.ARRIVED);
        report(row, fallsShort ? EventLog.UNREACHABLE : EventLog.ARRIVED);
    }

    public void block(int row) {
        if ((bodies.flags[row] & BodyFlags.STATUS) != BodyFlags.BLOCKED) {
            halt(row, BodyFlags.BLOCKED);
            report(row, EventLog.BLOCKED);
        }
    }

    /** Sets a body moving again that stands, and has a goal. */
    public void resume(int row) {
        if (!BodyFlags.isMoving(bodies.flags[row])) {
            noteLeaving(row);
            countAsGathered(row, false);
            setStatus(row, BodyFlags.MOVING);
            report(row, EventLog.RESUMED);
        }
    }

    public void report(int row, int event) {
        events.add(data.ids.idAt(bodies.agent[row]), event);
    }

    /** The game has a standing body leave its place. */
    public void vacate(int row) {
        vacated.add(bodies.x[row], bodies.y[row], data.paramsAt(row).radius);
    }

    /** Makes the body part of the tick until it next comes to rest. */
    public void wake(int row) {
        sleepers.wake(row);
        bodies.flags[row] &= ~BodyFlags.RESTING;
        bodies.stall[row] = 0;
        blockersChanged = true;
    }

    /** Brings a body that has a goal to rest with that status. It keeps the goal, and reports no event. */
    public void halt(int row, int status) {
        dropRoute(row);
        bodies.routeFlags[row] &= ~RouteFlags.STALE;
        bodies.flags[row] &= BodyFlags.isMoving(bodies.flags[row]) ? ~BodyFlags.ON_SIDE_TRIP : -1;
        countAsGathered(row, BodyFlags.isGathered(status));
        setStatus(row, status);
        Destination goal = data.groupOf(row).destination;
        bodies.nearest[bodies.agent[row]] = goal.isPoint() ? (float) GoalShapes.gap(data, row, goal) : 0;
    }

    /** Call it before the status changes. */
    private void countAsGathered(int row, boolean gathered) {
        if (gathered != BodyFlags.isGathered(bodies.flags[row])) {
            data.groupOf(row).arrivedArea += (gathered ? 1 : -1) * data.paramsAt(row).footprintArea;
        }
    }

    private void setStatus(int row, int status) {
        wake(row);
        int passing = BodyFlags.STATUS
                | BodyFlags.CALM
                | BodyFlags.YIELDING
                | BodyFlags.STALLED
                | BodyFlags.SQUEEZED
                | BodyFlags.WEDGED
                | BodyFlags.KEEPS_SIDE
                | BodyFlags.SWINGS_WIDE
                | BodyFlags.HAS_HOME
                | BodyFlags.GOING_HOME
                | BodyFlags.TURNS_WHILE_IDLE;
        bodies.flags[row] = (bodies.flags[row] & ~passing) | status;
        bodies.routeFlags[row] &= ~(RouteFlags.INSIDE
                | RouteFlags.STEERS_EVERY_TICK
                | RouteFlags.MET
                | RouteFlags.TO_VACANCY
                | RouteFlags.WAITS
                | RouteFlags.WAITS_FOR_ROOM
                | RouteFlags.SETBACKS);
        bodies.nearest[bodies.agent[row]] = BodyTable.UNKNOWN;
        data.restartClock(row);
        bodies.routeFlags[row] |= status == BodyFlags.MOVING ? RouteFlags.STEERS_EVERY_TICK : 0;
        bodies.lag[row] = 0;
        bodies.spin[row] = 0;
        bodies.yielding[row] = 0;
        bodies.wishX[row] = 0;
        bodies.wishY[row] = 0;
        bodies.steerX[row] = 0;
        bodies.steerY[row] = 0;
        if (status != BodyFlags.MOVING) {
            bodies.routeDirX[row] = 0;
            bodies.routeDirY[row] = 0;
        }
    }

    /** Those who stood against the body may be left far out. */
    private void noteLeaving(int row) {
        if (BodyFlags.isGathered(bodies.flags[row])) {
            GoalGroup goal = data.groupOf(row);
            goal.hasShrunk |= goal.members > 1 && goal.destination.isPoint();
        }
    }

    private void leaveGroup(int row) {
        if (bodies.resolvedGoal[row] >= 0) {
            GoalGroup goal = data.goals.get(bodies.resolvedGoal[row]);
            double footprintArea = data.paramsAt(row).footprintArea;
            noteLeaving(row);
            goal.members--;
            goal.footprintArea -= footprintArea;
            goal.arrivedArea -= BodyFlags.isGathered(bodies.flags[row]) ? footprintArea : 0;
            data.goals.release(bodies.resolvedGoal[row]);
        }
        bodies.resolvedGoal[row] = BodyTable.NONE;
    }
}

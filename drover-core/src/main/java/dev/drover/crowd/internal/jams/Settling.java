package dev.drover.crowd.internal.jams;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.GoalGroup;
import dev.drover.crowd.internal.data.Neighbors;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.crowd.internal.routing.BodyTransitions;
import dev.drover.crowd.internal.routing.RouteScheduler;
import dev.drover.crowd.internal.steering.GainWatch;
import dev.drover.crowd.internal.steering.GoalShapes;
import dev.drover.crowd.internal.steering.PointArrival;
import dev.drover.geometry.Rect;
import dev.drover.internal.IntList;
import dev.drover.nav.Destination;

/** Sees to bodies at goals that others fill: they stop against them, take a free place, wait for room or go back. */
final class Settling {
    /** In radii: how near to its point a body looks whether that is taken. */
    private static final double NEAR_GOAL = 16;

    /** In radii: how far off the mover may be that has pushed a body from its place. */
    private static final double PUSHER_RANGE = 8;

    /** In response times: how long a body pushes at a gathering that is not its own, and at the others in its area. */
    private static final double PUSH_TIME_AT_POINT = 6;

    private static final double PUSH_TIME_AT_AREA = 4;

    private final CrowdData data;
    private final BodyTable bodies;
    private final BodyTransitions transitions;
    private final RouteScheduler scheduler;
    private final Vacancies vacancies;
    private final Gatherings gatherings;
    private final Waiters waiters;
    private final Conflicts conflicts;
    private final Neighbors neighbors;

    Settling(
            CrowdData data,
            BodyTransitions transitions,
            RouteScheduler scheduler,
            Vacancies vacancies,
            Gatherings gatherings,
            Waiters waiters,
            Conflicts conflicts) {
        this.data = data;
        this.transitions = transitions;
        this.scheduler = scheduler;
        this.vacancies = vacancies;
        this.gatherings = gatherings;
        this.waiters = waiters;
        this.conflicts = conflicts;
        bodies = data.bodies;
        neighbors = new Neighbors(data);
    }

    /** For a mover that has the other in its way. Says whether there is no more to do for it. */
    boolean settle(int row, int other) {
        if (!data.followsRoute(row) || (bodies.flags[row] & BodyFlags.NEVER_ARRIVES) != 0) {
            return false;
        } else if (!data.groupOf(row).destination.isPoint()) {
            return !BodyFlags.isMoving(bodies.flags[other]) && settleInArea(row, other);
        }
        return data.goals.isShared(bodies.goal[bodies.agent[row]], data.groupOf(row))
                ? joinGathering(row, other)
                : settleAlone(row, other);
    }

    /**
     * A body that has been pushed off its place goes back. One that waited, and has been pushed onto it, has arrived.
     */
    void notePushed(int row) {
        Destination goal = data.groupOf(row).destination;
        double gap = GoalShapes.gap(data, row, goal);
        if ((bodies.routeFlags[row] & RouteFlags.WAITS) != 0 && gap < GainWatch.ONTO * data.paramsAt(row).radius) {
            transitions.arrive(row);
        } else if (BodyFlags.isGathered(bodies.flags[row])) {
            boolean makesWay = (bodies.flags[row] & BodyFlags.ON_SIDE_TRIP) != 0;
            int pusher = nearestMover(row);
            if (!makesWay) {
                bodies.setRetries(row, Retries.after(data, row, pusher, Retries.SHOVE));
            }
            // One that has been squeezed out of its area would only squeeze out another.
            boolean squeezed = bodies.retries(row) > BodyTable.MOST_RETRIES / 2
                    || (pusher != BodyTable.NONE && bodies.shareGoal(row, pusher));
            if (!makesWay && !goal.isPoint() && squeezed) {
                takeVacancy(row);
            } else {
                transitions.resume(row);
                scheduler.reroute(row);
            }
        }
    }

    /** Wakes those whom a gathering that has shrunk leaves far out, so that they look whether they are still there. */
    void wakeThoseLeftBehind() {
        if (!data.goals.haveAnyShrunk()) {
            return;
        }
        for (int row = 0; row < bodies.count; row++) {
            if (BodyFlags.isGathered(bodies.flags[row])
                    && bodies.resolvedGoal[row] >= 0
                    && data.groupOf(row).hasShrunk) {
                // Where it stopped was near enough only while the others were there.
                bodies.nearest[bodies.agent[row]] *=
                        (bodies.flags[row] & BodyFlags.STATUS) == BodyFlags.ARRIVED ? 0 : 1;
                if (PointArrival.isOffItsPlace(data, row)) {
                    transitions.wake(row);
                }
            }
        }
        data.goals.forgetShrinking();
    }

    private boolean joinGathering(int row, int other) {
        if (!BodyFlags.isGathered(bodies.flags[other])) {
            return false;
        } else if (touch(row, other)
                && bodies.stall[row] > PUSH_TIME_AT_POINT * data.paramsAt(row).responseTime
                && gatherings.isAgainstOne(row)) {
            transitions.arrive(row);
            return true;
        }
        // One of its own gathering makes room when it is pushed.
        return bodies.shareGoal(row, other) && data.sinceGain(row) < Conflicts.PATIENCE;
    }

    /** If another has the body's point, it stops against that one, or waits behind those who are round it. */
    private boolean settleAlone(int row, int other) {
        boolean isNear = bodies.remaining[row] < NEAR_GOAL * data.paramsAt(row).radius;
        int occupant = isNear ? gatherings.occupantOf(row) : BodyTable.NONE;
        if (occupant == BodyTable.NONE) {
            return false;
        } else if (touch(row, occupant) && BodyFlags.isGathered(bodies.flags[occupant])) {
            transitions.arrive(row);
            return true;
        } else if (other == occupant) {
            return true;
        }
        boolean mayClear = BodyFlags.isMoving(bodies.flags[other])
                ? bodies.stall[row] == 0
                : (bodies.flags[other] & BodyFlags.STATUS) == BodyFlags.IDLE;
        // One that stands apart from those round the point can be walked round.
        boolean isAtOccupiedPoint =
                touch(other, occupant) || (bodies.routeFlags[other] & RouteFlags.WAITS_FOR_ROOM) != 0;
        boolean waits = touch(row, other) && isAtOccupiedPoint && !mayClear && !conflicts.cannotBePassed(row, other);
        if (waits) {
            // A mover may only be passing, and then leaves the way to the occupant free.
            boolean otherMoves = BodyFlags.isMoving(bodies.flags[other]);
            waiters.add(row, otherMoves ? other : occupant, !otherMoves);
        }
        return waits;
    }

    private boolean settleInArea(int row, int other) {
        GoalGroup goal = data.groupOf(row);
        boolean mate = bodies.shareGoal(row, other)
                && (BodyFlags.isGathered(bodies.flags[other])
                        || (bodies.routeFlags[other] & RouteFlags.WAITS_FOR_ROOM) != 0);
        boolean occupies = (bodies.flags[other] & BodyFlags.STATUS) != BodyFlags.IDLE
                && GoalShapes.gap(data, other, goal.destination) < data.radii(row, other);
        if (!mate && !occupies) {
            return false;
        } else if ((bodies.routeFlags[row] & RouteFlags.TO_VACANCY) != 0) {
            return data.sinceGain(row) < GainWatch.SUSPICIOUS;
        } else if ((bodies.routeFlags[row] & RouteFlags.INSIDE) != 0
                || GoalShapes.gap(data, row, goal.destination) == 0) {
            return true;
        }
        Rect bounds = goal.destination.bounds();
        boolean mayPushIn = mate
                && !goal.destination.isCells()
                && goal.arrivedArea < bounds.width() * bounds.height()
                && bodies.stall[row] <= PUSH_TIME_AT_AREA * data.paramsAt(row).responseTime;
        if (waiters.isRoomAwaited(row)) {
            waiters.add(row, BodyTable.NONE, true);
        } else if (!mayPushIn) {
            bodies.setRetries(row, bodies.retries(row) + Retries.STEP);
            takeVacancy(row);
        }
        return true;
    }

    private void takeVacancy(int row) {
        if (bodies.retries(row) == BodyTable.MOST_RETRIES || !vacancies.sendToNearest(row)) {
            waiters.add(row, BodyTable.NONE, true);
        }
    }

    private boolean touch(int row, int other) {
        return bodies.distance(row, other) < BodyParams.COMFORT * data.radii(row, other);
    }

    private int nearestMover(int row) {
        IntList near = neighbors.around(row, PUSHER_RANGE * data.paramsAt(row).radius);
        int nearest = BodyTable.NONE;
        for (int index = 0; index < near.size(); index++) {
            int other = near.get(index);
            if (BodyFlags.isMoving(bodies.flags[other])
                    && (nearest == BodyTable.NONE || bodies.distance(row, other) < bodies.distance(row, nearest))) {
                nearest = other;
            }
        }
        return nearest;
    }
}

package dev.drover.crowd.internal.steering;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.Neighbors;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.internal.IntList;
import dev.drover.nav.Destination;

/**
 * Notes when each body last got nearer to its goal, and lists those that steering alone does not get on. A body shares
 * in the gains of the movers that it touches, so the tail of a queue waits for as long as its head moves.
 */
public final class GainWatch {
    /** In radii: how much nearer is a gain. */
    private static final double GAIN = 0.5;

    /** In cells: by how much a way must grow to count as turning the body back. */
    private static final double TURNING_BACK = 16;

    /** In steering updates: how often it looks at a body, and at one that is held up. */
    private static final int SELDOM = 8;

    private static final int OFTEN = 2;

    /** While a body goes at its full speed, as on its way back from a refuge, only this share of the time counts. */
    private static final double UNHINDERED = 0.125;

    /** In response times without a gain: from when a body is listed even if it only stands in a queue. */
    public static final double SUSPICIOUS = 12;

    /** In radii: the widest gap across which a body still stands against another. */
    private static final double LEANING = 1.5;

    /** In radii: how near to its goal a body that waits has been pushed onto it. */
    public static final double ONTO = 0.5;

    /** Pairs of agents: one that is hindered, and the one in its way or {@link BodyTable#NONE}. */
    public final IntList hindered = new IntList();

    /** The agents that have been pushed off the places where they had arrived, or onto those that they waited for. */
    public final IntList displaced = new IntList();

    private final CrowdData data;
    private final BodyTable bodies;
    private final RouteStage route;
    private final Neighbors neighbors;

    GainWatch(CrowdData data, RouteStage route) {
        this.route = route;
        this.data = data;
        bodies = data.bodies;
        neighbors = new Neighbors(data);
    }

    void watchMover(int row, BodyParams params, int phase) {
        boolean heldUp =
                bodies.lag[row] > BodyTable.HELD_UP_LAG || (bodies.routeFlags[row] & RouteFlags.MET_STANDING) != 0;
        if (!params.isEvery(heldUp ? OFTEN : SELDOM, phase)) {
            return;
        }
        int agent = bodies.agent[row];
        noteGain(row, params);
        if (heldUp) {
            lookForCause(row);
        } else {
            double credit = (1 - UNHINDERED) * SELDOM * params.steerPeriod * data.dt * CrowdData.BEATS;
            bodies.gainedAt[agent] += Math.min(data.now() - bodies.gainedAt[agent], (int) credit);
            if (data.sinceGain(row) > SUSPICIOUS) {
                report(row, BodyTable.NONE);
            }
        }
    }

    void watchStander(int row) {
        if (bodies.goal[bodies.agent[row]] == BodyTable.NONE || (bodies.flags[row] & BodyFlags.NEVER_ARRIVES) != 0) {
            return;
        }
        boolean changes = BodyFlags.isGathered(bodies.flags[row])
                ? PointArrival.isOffItsPlace(data, row) && !leansOnGathering(row)
                : (bodies.routeFlags[row] & RouteFlags.WAITS) != 0
                        && GoalShapes.gap(data, row, data.groupOf(row).destination) < ONTO * data.paramsAt(row).radius;
        if (changes) {
            displaced.add(bodies.agent[row]);
        }
    }

    void report(int row, int other) {
        hindered.add(bodies.agent[row]);
        hindered.add(other == BodyTable.NONE ? BodyTable.NONE : bodies.agent[other]);
    }

    /** Whether the body stands against one that has settled nearer to its point, as along a passage. */
    private boolean leansOnGathering(int row) {
        Destination goal = data.groupOf(row).destination;
        IntList touching = neighbors.around(row, LEANING * data.paramsAt(row).radius);
        for (int index = 0; goal.isPoint() && index < touching.size(); index++) {
            int other = touching.get(index);
            if (BodyFlags.isSettled(bodies.flags[other])
                    && GoalShapes.gap(data, other, goal) - data.paramsAt(other).radius
                            < GoalShapes.gap(data, row, goal) - data.paramsAt(row).radius) {
                return true;
            }
        }
        return false;
    }

    private void noteGain(int row, BodyParams params) {
        int agent = bodies.agent[row];
        float remaining = bodies.remaining[row];
        int routeFlags = bodies.routeFlags[row];
        if ((routeFlags & RouteFlags.INSIDE) != 0 || bodies.goal[agent] == BodyTable.NONE) {
            // It has no way whose length would tell.
            if (bodies.stall[row] == 0) {
                data.restartClock(row);
            }
            return;
        } else if (remaining == Float.POSITIVE_INFINITY) {
            data.restartClock(row);
            return;
        }
        if (bodies.nearest[agent] == BodyTable.UNKNOWN
                || ((routeFlags & RouteFlags.MAY_BE_LONGER) != 0 && remaining > bodies.nearest[agent])) {
            countTurningBack(row, remaining);
            bodies.nearest[agent] = remaining;
        } else if (remaining < bodies.nearest[agent] - GAIN * params.radius) {
            bodies.nearest[agent] = remaining;
            bodies.gainedAt[agent] = data.now();
            bodies.flags[row] |= BodyFlags.HAS_GAINED;
        }
        bodies.routeFlags[row] &= (routeFlags & RouteFlags.QUEUED) != 0 ? -1 : ~RouteFlags.MAY_BE_LONGER;
    }

    /** A way round blockers, or to a goal that moves, is expected to change. */
    private void countTurningBack(int row, float remaining) {
        float nearest = bodies.nearest[bodies.agent[row]];
        if (nearest != BodyTable.UNKNOWN
                && remaining > nearest + TURNING_BACK * data.terrain.cellSize()
                && (bodies.flags[row] & (BodyFlags.DETOUR | BodyFlags.NEVER_ARRIVES)) == 0
                && !RouteFlags.keepsToPath(bodies.routeFlags[row])
                && (bodies.field[row] == BodyTable.NONE || !data.fieldOf(row).meetsQueues())) {
            bodies.routeFlags[row] += RouteFlags.TURNED_BACK;
            if (RouteFlags.keepsToPath(bodies.routeFlags[row])) {
                route.askForRoute(row, RouteFlags.STALE);
            }
        }
    }

    private void lookForCause(int row) {
        boolean metStanding = (bodies.routeFlags[row] & RouteFlags.MET_STANDING) != 0;
        if (bodies.stall[row] == 0 && !metStanding && data.sinceGain(row) < SUSPICIOUS / 2) {
            return;
        }
        IntList touching = neighbors.touching(row);
        for (int index = 0; index < touching.size(); index++) {
            bodies.shareGain(row, touching.get(index));
        }
        int ahead = neighbors.mostInTheWay(row, touching);
        boolean conflicts = ahead != BodyTable.NONE
                && (!BodyFlags.isMoving(bodies.flags[ahead])
                        || (bodies.flags[ahead] & BodyFlags.ON_SIDE_TRIP) != 0
                        || (bodies.stall[row] > 0 && bodies.headsInto(ahead, row) > 0));
        if (conflicts || data.sinceGain(row) > SUSPICIOUS) {
            report(row, ahead);
        }
    }
}

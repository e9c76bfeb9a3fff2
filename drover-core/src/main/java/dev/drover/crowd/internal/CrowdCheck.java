package dev.drover.crowd.internal;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.ColumnOp;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.GoalGroup;
import dev.drover.crowd.internal.data.GoalGroups;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.internal.Resume;

/**
 * Holds a crowd that was restored from a save's resume tier to all that a tick takes for granted, since anybody may
 * have altered the bytes. Each method throws if something does not hold.
 */
final class CrowdCheck {
    /** A direction may be this long, by rounding. */
    private static final double UNIT = 1.01;

    private final CrowdData data;
    private final BodyTable bodies;
    private final int[] populations;
    private final GoalGroups goals = new GoalGroups();
    private final IntList fieldsInUse = new IntList();

    private CrowdCheck(CrowdData data) {
        this.data = data;
        bodies = data.bodies;
        populations = new int[data.paramsTable.size()];
    }

    static void run(CrowdData data) {
        CrowdCheck check = new CrowdCheck(data);
        check.checkTables();
        for (int row = 0; row < data.bodies.count; row++) {
            check.checkBody(row);
            check.checkRoute(row);
        }
        check.checkTallies();
    }

    /**
     * Call this last, once the bodies have their periods and their steps. A calm body goes on without looking for
     * walls.
     */
    static void checkCalm(CrowdData data) {
        BodyTable bodies = data.bodies;
        for (int row = 0; row < bodies.count; row++) {
            if ((bodies.flags[row] & BodyFlags.CALM) != 0 && (bodies.flags[row] & BodyFlags.NEAR_WALL) == 0) {
                BodyParams params = data.paramsAt(row);
                bodies.noteLimits(row, params);
                int stepsLeft = -data.phaseOf(row) & (bodies.calmPeriod(row) - 1);
                double margin = Math.max(0, stepsLeft - params.steerPeriod) * params.step + params.radius;
                Resume.require(
                        data.terrain.bounds().grown(-margin).contains(bodies.x[row], bodies.y[row]),
                        "a calm body is about to leave the map");
            }
        }
    }

    private void checkTables() {
        Resume.require(bodies.indexLimit == data.ids.indexLimit(), "the crowd has other indexes than the simulation");
        Require.between("the number of bodies that are awake", bodies.awake, 0, bodies.count);
        bodies.byRow(new ColumnOp.RequireFinite(bodies.count, "remaining"));
        bodies.byAgent(new ColumnOp.RequireFinite(bodies.indexLimit, "maneuverTurnRate"));
        for (int agent = 0; agent < bodies.indexLimit; agent++) {
            int row = Require.between("a body's row", bodies.rowOf[agent], BodyTable.NONE, bodies.count - 1);
            Resume.require(
                    row == BodyTable.NONE
                            ? bodies.goal[agent] == BodyTable.NONE && bodies.goalField[agent] == BodyTable.NONE
                            : bodies.agent[row] == agent,
                    "an index is not that of its body");
        }
    }

    private void checkBody(int row) {
        int agent = data.ids.requireAlive(bodies.agent[row]);
        int flags = bodies.flags[row];
        populations[Require.between("a body's kind", bodies.paramsId[row], 0, populations.length - 1)]++;
        BodyParams params = data.paramsAt(row);
        Resume.require(bodies.rowOf[agent] == row, "two bodies have one index");
        // One that is not near a wall walks on for up to its radius before it looks.
        double margin = (flags & BodyFlags.NEAR_WALL) == 0 && !params.isOnLink ? 0.9 * params.radius : 0;
        Resume.require(
                data.terrain.bounds().grown(-margin).contains(bodies.x[row], bodies.y[row]), "a body is off the map");
        Resume.require((flags & BodyFlags.STATUS) <= BodyFlags.UNREACHABLE, "a body has no status");
        Resume.require(!params.isOnLink || (flags & BodyFlags.KINEMATIC) != 0, "a body on a link walks");
        Resume.require(!BodyFlags.isMoving(flags) || (flags & BodyFlags.ASLEEP) == 0, "a sleeping body moves");
        Resume.require(
                Numbers.length(bodies.routeDirX[row], bodies.routeDirY[row]) <= UNIT, "a body's way is no direction");
        Require.between("a body's retries", bodies.retries(row), 0, BodyTable.MOST_RETRIES);
        Resume.require(!BodyFlags.isMoving(flags) || data.sinceGain(row) >= 0, "a body gains in the future");
        Resume.require(bodies.stall[row] >= 0 && bodies.yielding[row] >= 0, "a body's timer is negative");
        if (params.isVehicle
                || params.kind.returnsToPlace()
                || (flags
                                & (BodyFlags.NEVER_ARRIVES
                                        | BodyFlags.FACING_SET
                                        | BodyFlags.TURNS_WHILE_IDLE
                                        | BodyFlags.HAS_HOME
                                        | BodyFlags.GOING_HOME))
                        != 0) {
            Resume.require(
                    bodies.hasExtras
                            && bodies.speedLimit[agent] >= 0
                            && Numbers.length(bodies.axisX[agent], bodies.axisY[agent]) <= UNIT,
                    "a body lacks its speed limit, its facing or its axis");
        }
    }

    private void checkRoute(int row) {
        int agent = bodies.agent[row];
        int flags = bodies.flags[row];
        int route = bodies.routeFlags[row] & RouteFlags.ROUTE;
        int steered = flags & (BodyFlags.STEERED | BodyFlags.NEVER_ARRIVES | BodyFlags.MANEUVERING);
        bodies.path[agent].requireIndex(bodies.waypoint[agent]);
        if (bodies.goal[agent] == BodyTable.NONE) {
            boolean fits = BodyFlags.isMoving(flags)
                    ? (steered == BodyFlags.MANEUVERING || steered == (BodyFlags.STEERED | BodyFlags.NEVER_ARRIVES))
                            && bodies.resolvedGoal[row] == BodyTable.NONE - 1 - agent
                    : steered == 0 && bodies.resolvedGoal[row] == BodyTable.NONE;
            Resume.require(
                    fits
                            && route == RouteFlags.UNROUTED
                            && bodies.field[row] == BodyTable.NONE
                            && bodies.goalField[agent] == BodyTable.NONE
                            && (flags & BodyFlags.DETOUR) == 0
                            && (bodies.routeFlags[row] & (RouteFlags.WAITS | RouteFlags.WAITS_FOR_ROOM)) == 0,
                    "a body without a goal has a route");
            return;
        }
        Require.between("a body's sort of route", route, 0, RouteFlags.BY_FIELD);
        Resume.require((steered & ~BodyFlags.NEVER_ARRIVES) == 0, "a body with a goal is steered from outside");
        Resume.require(BodyFlags.isMoving(flags) || route == RouteFlags.UNROUTED, "a body that stands has a route");
        Resume.require(route != RouteFlags.BY_PATH || !bodies.path[agent].isEmpty(), "a body lacks its path");
        Resume.require(
                (route == RouteFlags.BY_FIELD) == (bodies.field[row] != BodyTable.NONE),
                "a body lacks its field, or has one that it does not follow");
        checkField(bodies.field[row], true);
        checkField(bodies.goalField[agent], false);
        goals.acquire(data.goals.get(bodies.goal[agent]).destination);
        GoalGroup resolved = goals.get(goals.acquire(data.goals.get(bodies.resolvedGoal[row]).destination));
        resolved.members++;
        resolved.footprintArea += data.paramsAt(row).footprintArea;
        resolved.arrivedArea += BodyFlags.isGathered(flags) ? data.paramsAt(row).footprintArea : 0;
    }

    private void checkField(int id, boolean local) {
        if (id != BodyTable.NONE) {
            Resume.require(data.nav.fields().isLocal(id) == local, "a body has the wrong sort of field");
            fieldsInUse.add(id);
        }
    }

    private void checkTallies() {
        for (int number = 0; number < populations.length; number++) {
            Resume.require(
                    populations[number] == data.paramsTable.get(number).population,
                    "a kind has other bodies than it says");
        }
        // A body covers at least 4e-4 of a cell, and sums that go up and down for hours drift by far less.
        data.goals.requireSameAs(goals, 1e-5 * data.terrain.cellSize() * data.terrain.cellSize());
        data.nav.fields().requireUsers(fieldsInUse);
    }
}

package dev.drover.crowd.internal.routing;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.GoalGroup;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.crowd.internal.steering.PointArrival;
import dev.drover.internal.IntList;
import dev.drover.nav.internal.CachedField;
import dev.drover.nav.internal.FieldCache;
import dev.drover.nav.internal.FieldPlanner;
import dev.drover.nav.internal.field.CostField;
import dev.drover.nav.internal.grid.GoalNodes;
import dev.drover.nav.internal.grid.NavGrid;

/** Gives bodies their fields: the local one that steers them, and the one round their goal by which they gather. */
final class BodyFields {
    /** In cells: how far a goal field reaches beyond the rim of its gathering, besides two radii. */
    private static final double BEYOND_RIM = 4;

    /** Looking at so many bodies is one unit of work. */
    private static final int BODIES_PER_WORK = 12;

    private final CrowdData data;
    private final BodyTable bodies;
    private final BodyTransitions transitions;
    private final FieldCache fields;
    private final FieldPlanner planner;

    /** The nodes of all whom a field is planned for; and the rows, nodes and costs of those who have it already. */
    private final IntList nodes = new IntList();

    private final IntList users = new IntList();
    private int work;

    BodyFields(CrowdData data, BodyTransitions transitions) {
        this.data = data;
        this.transitions = transitions;
        bodies = data.bodies;
        fields = data.nav.fields();
        planner = data.nav.fieldPlanner();
    }

    int takeWork() {
        int done = work + planner.takeWork();
        work = 0;
        return done;
    }

    /** Whether others already have the local field that a body at that node would get. */
    boolean isReady(NavGrid grid, GoalNodes goal, int node) {
        int id = fields.findLocal(grid, goal, node);
        return id != FieldCache.NONE && fields.get(id).isPlannedFor(node);
    }

    /** Has a local field steer the body from that node on. Returns false if there is no memory for one. */
    boolean steerByField(int row, NavGrid grid, GoalNodes goal, int node) {
        int id = fields.acquireLocal(grid, goal, node);
        CachedField entry = fields.get(id);
        boolean known = bodies.field[row] == id ? entry.keeps(node) : entry.isPlannedFor(node);
        if (!(known && reaches(entry, node)) && !(plan(id, row, node) && reaches(entry, node))) {
            fields.release(id);
            return false;
        }
        if (bodies.field[row] != BodyTable.NONE) {
            CostField before = fields.get(bodies.field[row]).field();
            if (before.goalNodes().equals(goal) && before.grid().equals(grid) && before.isSettled(node)) {
                rescaleGains(row, before.value(node), entry.field().value(node));
            }
        }
        transitions.setField(row, id);
        return true;
    }

    /** Plans a local field again for those who have it. Those whom it then does not reach ask for a route. */
    void refresh(int id) {
        if (!plan(id, BodyTable.NONE, NavGrid.NO_NODE)) {
            for (int index = 0; index < users.size(); index += 3) {
                transitions.dropRoute(users.get(index));
            }
        }
    }

    /** A group has a field round its goal however it travels, which tells how far out it must gather. */
    void gatherByField(int row, NavGrid grid) {
        GoalGroup goal = data.groupOf(row);
        int id = BodyTable.NONE;
        if (goal.destination.isPoint()
 && goal.members > 1 && (bodies.flags[row] & (BodyFlags.STATUS | BodyFlags.NEVER_ARRIVES)) == BodyFlags.MOVING) {
            double reach = Math.sqrt(PointArrival.LOOSE * goal.footprintArea / Math.PI)
                    + 2 * data.paramsAt(row).radius
                    + BEYOND_RIM * grid.cellSize();
            id = fields.acquire(grid, GoalNodes.of(grid, goal.destination), Math.PI * reach * reach);
        }
        transitions.setGoalField(row, id);
    }

    private boolean reaches(CachedField entry, int node) {
        work += entry.field().settleAround(node, Integer.MAX_VALUE);
        return entry.field().isSettled(node);
    }

    /** Plans the field for its users, and for the body that asks, if any, with those of its group that wait near it. */
    private boolean plan(int id, int asker, int askersNode) {
        CachedField entry = fields.get(id);
        nodes.clear();
        users.clear();
        boolean isAlone = asker != BodyTable.NONE
                && entry.users() == 1
                && !data.goals.isShared(bodies.goal[bodies.agent[asker]], data.groupOf(asker));
        for (int row = 0; !isAlone && row < bodies.count; row++) {
            if (bodies.field[row] == id) {
                noteUser(entry, row);
            } else if (asker != BodyTable.NONE && waitsWith(row, asker)) {
                noteCompanion(entry, row, askersNode);
            }
        }
        work += isAlone ? 0 : bodies.count / BODIES_PER_WORK;
        if (asker != BodyTable.NONE) {
            nodes.add(askersNode);
        }
        if (nodes.isEmpty() || !planner.plan(id, nodes)) {
            return false;
        }
        for (int index = 0; index < users.size(); index += 3) {
            rescaleGains(users.get(index), users.get(index + 2), entry.field().value(users.get(index + 1)));
        }
        return true;
    }

    private void noteUser(CachedField entry, int row) {
        int node = entry.field().grid().locate(bodies.x[row], bodies.y[row], bodies.z[row]);
        if (node != NavGrid.NO_NODE && entry.keeps(node)) {
            nodes.add(node);
            users.add(row);
            users.add(node);
            users.add(entry.field().isSettled(node) ? entry.field().value(node) : CostField.UNREACHED);
        }
    }

    private boolean waitsWith(int row, int asker) {
        return (bodies.routeFlags[row] & RouteFlags.QUEUED) != 0
                && bodies.shareGoal(row, asker)
                && data.paramsAt(row).gridFor(bodies.flags[row]).equals(data.paramsAt(asker).gridFor(bodies.flags[asker]))
                && data.followsRoute(row);
    }

    private void noteCompanion(CachedField entry, int row, int askersNode) {
        NavGrid grid = entry.field().grid();
        if (entry.isInDistrict(bodies.x[row], bodies.y[row])) {
            int node = grid.locate(bodies.x[row], bodies.y[row], bodies.z[row]);
            if (node != NavGrid.NO_NODE && grid.connects(askersNode, node)) {
                nodes.add(node);
            }
            work += 2;
        }
    }

    /** The cost of the body's way has changed without its moving, which is neither a gain nor a loss. */
    private void rescaleGains(int row, int before, int after) {
        int agent = bodies.agent[row];
        if (before == 0 || Math.max(before, after) >= CostField.UNREACHED) {
            bodies.routeFlags[row] |= before == after ? 0 : RouteFlags.MAY_BE_LONGER;
        } else if (bodies.nearest[agent] != BodyTable.UNKNOWN) {
            float scale = (float) after / before;
            bodies.nearest[agent] *= scale;
            bodies.remaining[row] *= (bodies.routeFlags[row] & RouteFlags.INSIDE) == 0 && after > 0 ? scale : 1;
            if (bodies.hasExtras && bodies.setBackFrom[agent] != BodyTable.UNKNOWN) {
                bodies.setBackFrom[agent] *= (bodies.routeFlags[row] & RouteFlags.SETBACKS) != 0 ? scale : 1;
            }
        }
    }
}

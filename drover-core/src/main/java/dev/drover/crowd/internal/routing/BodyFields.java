package dev.drover.crowd.internal.routing;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.GoalGroup;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.crowd.internal.steering.PointArrival;
import dev.drover.internal.IntList;
import dev.drover.nav.internal.FieldCache;
import dev.drover.nav.internal.FieldPlanner;
import dev.drover.nav.internal.LocalField;
import dev.drover.nav.internal.field.CostField;
import dev.drover.nav.internal.grid.GoalNodes;
import dev.drover.nav.internal.grid.NavGrid;

/** Gives bodies their fields: the local one that steers them, and the one round their goal by which they gather. */
final class BodyFields {
    /** In cells: how far a goal field reaches beyond the rim of its gathering, besides two radii. */
    private static final double BEYOND_RIM = 4;

    /** Looking at so many bodies is one unit of work. */
    private static final int BODIES_PER_WORK = 12;

    /** The work of one turn at growing a field. */
    private static final int SLICE = 4096;

    private final CrowdData data;
    private final BodyTable bodies;
    private final BodyTransitions transitions;
    private final FieldCache fields;
    private final FieldPlanner planner;

    /**
     * The nodes of all whom a field is being planned for. If they have it already: their rows, and their costs in it.
     */
    private final IntList nodes = new IntList();

    private final IntList rows = new IntList();
    private final IntList valuesBefore = new IntList();
    private boolean metQueues;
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

    /** Whether others already have a local field that a body at that node may take. */
    boolean isReady(NavGrid grid, GoalNodes goal, int node) {
        return fields.findLocal(grid, goal, node) != FieldCache.NONE;
    }

    /**
     * Has a local field steer the body from that node on: the one that it has, another of its group, its own moved on,
     * or a new one. Returns false if there is no memory for that.
     */
    boolean steerByField(int row, NavGrid grid, GoalNodes goal, int node) {
        int own = bodies.field[row];
        boolean hasOne = own != BodyTable.NONE && fields.local(own).isFor(grid, goal);
        if (hasOne && fields.local(own).keeps(node) && growTowards(own, node)) {
            return true;
        }
        int id = fields.findLocal(grid, goal, node);
        if (id != FieldCache.NONE && growTowards(id, node)) {
            fields.acquire(id);
        } else if (hasOne && moveOn(own, row, node)) {
            return true;
        } else {
            id = fields.acquireLocal(grid, goal);
            listCompanions(row, grid, node);
            if (!planner.plan(id, nodes) || !growTowards(id, node)) {
                fields.release(id);
                return false;
            }
        }
        if (hasOne) {
            rescaleGains(row, settledValue(own, node), settledValue(id, node));
        }
        transitions.setField(row, id);
        return true;
    }

    /** Plans a local field again for those who have it. Unless that is {@code thorough}, only its own queues count. */
    void refresh(int id, boolean thorough) {
        listUsers(id, BodyTable.NONE);
        if (thorough) {
            planner.refresh(id, nodes);
        } else {
            planner.refreshQueues(id);
        }
        growToUsers(id);
    }

    /** See {@link FieldPlanner#rehearse}. */
    boolean rehearse(int id) {
        for (int row = 0; row < bodies.count; row++) {
            if (bodies.field[row] == id) {
                int node = fields.local(id).field().grid().locate(bodies.x[row], bodies.y[row], bodies.z[row]);
                return node == NavGrid.NO_NODE || planner.rehearse(id, node);
            }
        }
        return true;
    }

    /** A group has a field round its goal however it travels, which tells how far out it must gather. */
    void gatherByField(int row, NavGrid grid) {
        GoalGroup goal = data.groupOf(row);
        int id = BodyTable.NONE;
        if (goal.destination.isPoint()
                && goal.members > 1
                && (bodies.flags[row] & (BodyFlags.STATUS | BodyFlags.NEVER_ARRIVES)) == BodyFlags.MOVING) {
            double reach = Math.sqrt(PointArrival.LOOSE * goal.footprintArea / Math.PI)
                    + 2 * data.paramsAt(row).radius
                    + BEYOND_RIM * grid.cellSize();
            id = fields.acquire(grid, GoalNodes.of(grid, goal.destination), Math.PI * reach * reach);
        }
        transitions.setGoalField(row, id);
    }

    /** Grows the field a little towards the node, and says whether it has got there or still may. */
    boolean growTowards(int id, int node) {
        CostField field = fields.local(id).field();
        work += field.settleAround(node, SLICE);
        return field.isSettled(node) || !field.isFinished();
    }

    /** Moves the window on for a user at that node, unless its users are then too widely spread for one. */
    private boolean moveOn(int id, int row, int node) {
        listUsers(id, row);
        addUser(id, row, node);
        if (!FieldPlanner.fitOneField(fields.local(id).field().grid(), nodes) || !planner.plan(id, nodes)) {
            return false;
        }
        growToUsers(id);
        return growTowards(id, node);
    }

    /** They are steering by it, so it cannot wait for a later step. */
    private void growToUsers(int id) {
        boolean byQueues = metQueues || fields.local(id).field().meetsQueues();
        for (int index = 0; index < rows.size(); index++) {
            work += fields.local(id).field().settleAround(nodes.get(index), Integer.MAX_VALUE);
            int before = valuesBefore.get(index);
            int after = settledValue(id, nodes.get(index));
            if (byQueues || after == before) {
                rescaleGains(rows.get(index), before, after);
            } else {
                bodies.routeFlags[rows.get(index)] |= RouteFlags.MAY_BE_LONGER;
            }
        }
    }

    /** Lists those who have the field and are well inside it, but for the one in that row. */
    private void listUsers(int id, int except) {
        LocalField entry = fields.local(id);
        nodes.clear();
        rows.clear();
        valuesBefore.clear();
        metQueues = entry.field().meetsQueues();
        int left = entry.users() - (except == BodyTable.NONE ? 0 : 1);
        work += left == 0 ? 0 : left + bodies.count / BODIES_PER_WORK;
        for (int row = 0; left > 0 && row < bodies.count; row++) {
            if (bodies.field[row] == id && row != except) {
                left--;
                int node = entry.field().grid().locate(bodies.x[row], bodies.y[row], bodies.z[row]);
                if (node != NavGrid.NO_NODE && entry.keeps(node)) {
                    addUser(id, row, node);
                }
            }
        }
    }

    private void addUser(int id, int row, int node) {
        rows.add(row);
        nodes.add(node);
        valuesBefore.add(settledValue(id, node));
    }

    /** Lists the node of a body that needs a new field, and those of its group that wait for one near it. */
    private void listCompanions(int asker, NavGrid grid, int askersNode) {
        nodes.clear();
        boolean hasCompany = data.goals.isShared(bodies.goal[bodies.agent[asker]], data.groupOf(asker));
        double range = FieldPlanner.WIDEST_GROUP * grid.cellSize();
        for (int row = 0; hasCompany && row < bodies.count; row++) {
            if ((bodies.routeFlags[row] & RouteFlags.QUEUED) != 0
                    && Math.max(Math.abs(bodies.x[row] - bodies.x[asker]), Math.abs(bodies.y[row] - bodies.y[asker]))
                            < range
                    && goesWith(row, asker, grid)) {
                int node = grid.locate(bodies.x[row], bodies.y[row], bodies.z[row]);
                if (node != NavGrid.NO_NODE && grid.connects(askersNode, node)) {
                    nodes.add(node);
                }
                work += 2;
            }
        }
        work += hasCompany ? bodies.count / BODIES_PER_WORK : 0;
        nodes.add(askersNode);
        FieldPlanner.keepNearLast(grid, nodes);
    }

    private boolean goesWith(int row, int asker, NavGrid grid) {
        return bodies.shareGoal(row, asker)
                && data.paramsAt(row).gridFor(bodies.flags[row]).equals(grid)
                && data.followsRoute(row);
    }

    private int settledValue(int id, int node) {
        CostField field = fields.local(id).field();
        return field.isSettled(node) ? field.value(node) : CostField.UNREACHED;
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

package dev.drover.crowd.internal.routing;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.GoalGroup;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.crowd.internal.steering.GoalShapes;
import dev.drover.crowd.internal.steering.PointArrival;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.internal.IntList;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.FieldCache;
import dev.drover.nav.internal.field.CostField;
import dev.drover.nav.internal.grid.GoalNodes;
import dev.drover.nav.internal.grid.LineWalk;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.ResolvedGoal;
import dev.drover.nav.internal.search.Path;
import dev.drover.nav.internal.search.PathFinder;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;

/**
 * Gives routes to the bodies that wait for one, first come first served, within a budget of work for each tick. A body
 * that sees its goal goes straight, one of a few gets a path of its own, and the rest share a field.
 */
public final class RouteScheduler {
    /** Up to this many bodies are cheaper to route one by one than by a field. */
    private static final int FEW = 8;

    /** The work of one turn at growing a field, so that a big one does not hold up the others. */
    private static final int SLICE = 4096;

    /** A search that takes more work than this gives way to a field, which can be spread over ticks. */
    private static final int LONGEST_SEARCH = 300_000;

    /** The most work of a search for the way to a free place. */
    private static final int VACANCY_SEARCH = 30_000;

    private static final int VISIT_WORK = 2;
    private static final int ROUTING_WORK = 12;

    private final CrowdData data;
    private final BodyTable bodies;
    private final BodyTransitions transitions;
    private final BlockerStamps blockers;
    private final SideTrips trips;
    private final NookExits nooks;
    private final FieldCache fields;
    private final PathFinder finder = new PathFinder();
    private final LineWalk lineWalk = new LineWalk();
    private final MutableVec2 point = new MutableVec2();

    /** The agents that wait. One that is no longer marked as queued is passed over. */
    private final IntList queue = new IntList();

    private int work;
    private int head;
    private int backlog;

    public RouteScheduler(CrowdData data, BodyTransitions transitions, BlockerStamps blockers, SideTrips trips) {
        this.data = data;
        this.trips = trips;
        nooks = new NookExits(data);
        this.transitions = transitions;
        this.blockers = blockers;
        bodies = data.bodies;
        fields = data.nav.fields();
    }

    /**
     * Has the body's route chosen afresh, since its goal or the world has changed. It keeps to its old one until then.
     */
    public void reroute(int row) {
        bodies.routeFlags[row] |= RouteFlags.MAY_BE_LONGER;
        findRouteAgain(row);
    }

    /** The same for a body that has only left its route, and must still better its nearest. */
    public void findRouteAgain(int row) {
        if ((bodies.routeFlags[row] & RouteFlags.QUEUED) == 0) {
            queue.add(bodies.agent[row]);
        }
        bodies.routeFlags[row] |= RouteFlags.QUEUED | RouteFlags.STALE;
    }

    /** How many bodies the last step left waiting. */
    public int backlog() {
        return backlog;
    }

    /** Takes over agents that are already marked as queued. */
    public void admit(IntList agents) {
        queue.takeAll(agents);
    }

    /** Gives a body a path to that place within its goal, and says whether there is one. */
    public boolean routeToVacancy(int row, Vec2 place) {
        NavGrid grid = data.paramsAt(row).gridFor(bodies.flags[row]);
        int node = grid.locate(bodies.x[row], bodies.y[row], bodies.z[row]);
        if (node == NavGrid.NO_NODE || grid.locate(place.x(), place.y(), bodies.z[row]) == NavGrid.NO_NODE) {
            return false;
        }
        ResolvedGoal resolved = grid.resolveWithoutLinks(node, Destination.point(place.x(), place.y()));
        Path path = resolved.reachable()
                ? finder.find(grid, bodies.position(row), place, VACANCY_SEARCH, true)
                : Path.EMPTY;
        if (path.isEmpty()) {
            return false;
        }
        transitions.resume(row);
        bodies.path[bodies.agent[row]] = path;
        bodies.waypoint[bodies.agent[row]] = 0;
        bodies.nearest[bodies.agent[row]] = BodyTable.UNKNOWN;
        bodies.routeFlags[row] = (bodies.routeFlags[row] & ~(RouteFlags.ROUTE | RouteFlags.STALE | RouteFlags.INSIDE))
                | RouteFlags.BY_PATH
                | RouteFlags.TO_VACANCY;
        return true;
    }

    public void serve(int budget) {
        work = 0;
        for (head = 0; head < queue.size() && work < budget; head++) {
            int agent = queue.get(head);
            int row = bodies.rowOf[agent];
            work += VISIT_WORK;
            if (row != BodyTable.NONE && (bodies.routeFlags[row] & RouteFlags.QUEUED) != 0) {
                if (serve(row, agent)) {
                    bodies.routeFlags[row] &= ~RouteFlags.QUEUED;
                } else {
                    queue.add(agent);
                }
            }
        }
        backlog = queue.size() - head;
        if (head > 0) {
            queue.removeFirst(head);
            fields.makeRoom();
        }
    }

    /** Returns false if the body needs another turn. */
    private boolean serve(int row, int agent) {
        if (bodies.goal[agent] == BodyTable.NONE || data.paramsAt(row).isOnLink || isStillThere(row)) {
            return true;
        }
        if ((bodies.routeFlags[row] & RouteFlags.STALE) != 0) {
            bodies.routeFlags[row] &= ~RouteFlags.STALE;
            route(row, data.paramsAt(row));
        }
        if ((bodies.routeFlags[row] & RouteFlags.ROUTE) != RouteFlags.BY_FIELD) {
            return true;
        }
        CostField field = fields.get(bodies.field[row]);
        int node = field.grid().locate(bodies.x[row], bodies.y[row], bodies.z[row]);
        if (node != NavGrid.NO_NODE && !field.isSettledAround(node)) {
            work += field.settleAround(node, SLICE);
            bodies.routeFlags[row] |=
                    field.isSettled(node) || field.hasLinks() || fields.makeRoom() ? 0 : RouteFlags.STALE;
            return field.isSettledAround(node);
        }
        // It has been pushed to where the field does not lead from.
        bodies.routeFlags[row] |= node != NavGrid.NO_NODE && field.isSettled(node) ? 0 : RouteFlags.STALE;
        return true;
    }

    /** Whether the body has arrived, and its goal still means the same place and is not cut off from it. */
    private boolean isStillThere(int row) {
        if ((bodies.flags[row] & BodyFlags.STATUS) != BodyFlags.ARRIVED) {
            return false;
        }
        work += ROUTING_WORK;
        NavGrid grid = data.paramsAt(row).grid;
        int node = grid.locate(bodies.x[row], bodies.y[row], bodies.z[row]);
        return node == NavGrid.NO_NODE
                || grid.stillMeans(
                        node,
                        data.goals.get(bodies.goal[bodies.agent[row]]).destination,
                        data.groupOf(row).destination);
    }

    private void route(int row, BodyParams params) {
        work += ROUTING_WORK;
        bodies.routeFlags[row] &= ~RouteFlags.TO_VACANCY;
        Destination wanted = data.goals.get(bodies.goal[bodies.agent[row]]).destination;
        NavGrid grid = (bodies.flags[row] & BodyFlags.DETOUR) != 0 ? blockers.gridFor(params) : params.grid;
        if (sees(row, params, grid, wanted)) {
            setOff(row, new ResolvedGoal(wanted, true));
            take(row, grid, RouteFlags.BY_SIGHT);
            return;
        }
        int node = params.grid.locate(bodies.x[row], bodies.y[row], bodies.z[row]);
        Destination chosen = data.groupOf(row).destination;
        ResolvedGoal resolved = node == NavGrid.NO_NODE ? null : params.grid.resolve(node, wanted, chosen);
        if ((resolved == null || !resolved.reachable()) && tryToLeaveNook(row, node, wanted)) {
            return;
        } else if (resolved == null) {
            strand(row);
            return;
        }
        int nodeAmongBlockers = grid.locate(bodies.x[row], bodies.y[row], bodies.z[row]);
        if (!grid.equals(params.grid)) {
            ResolvedGoal around = nodeAmongBlockers == NavGrid.NO_NODE
                    ? null
                    : grid.resolve(nodeAmongBlockers, resolved.destination(), chosen);
            if (around == null || !around.reachable()) {
                transitions.block(row);
                return;
            }
            resolved = new ResolvedGoal(around.destination(), resolved.reachable(), resolved.provisional());
        }
        boolean same = resolved.destination().equals(chosen);
        if (BodyFlags.isGathered(bodies.flags[row]) && same && !resolved.reachable()) {
            return;
        }
        setOff(row, resolved);
        if (!resolved.destination().equals(wanted) && sees(row, params, grid, resolved.destination())) {
            take(row, grid, RouteFlags.BY_SIGHT);
        } else {
            take(row, grid, findsPath(row, params, grid, nodeAmongBlockers) ? RouteFlags.BY_PATH : RouteFlags.BY_FIELD);
        }
    }

    /** Sends a body that is cut off from its goal out through a gap that the grid lacks, if one is near. */
    private boolean tryToLeaveNook(int row, int node, Destination wanted) {
        if ((bodies.flags[row] & BodyFlags.ON_SIDE_TRIP) != 0) {
            return true;
        } else if (bodies.retries(row) == BodyTable.MOST_RETRIES) {
            return false;
        }
        Path out = nooks.findExit(row, node, wanted);
        work += nooks.takeWork();
        if (!out.isEmpty()) {
            transitions.resume(row);
            bodies.setRetries(row, bodies.retries(row) + 1);
            trips.begin(SideTrip.alone(bodies.agent[row], out));
        }
        return !out.isEmpty();
    }

    private boolean sees(int row, BodyParams params, NavGrid grid, Destination destination) {
        if (destination.isCells()) {
            return false;
        }
        GoalShapes.nearestIn(destination, params, bodies.x[row], bodies.y[row], point);
        boolean sees = data.terrain.bounds().contains(point.x(), point.y())
                && lineWalk.isBest(grid, bodies.x[row], bodies.y[row], point.x(), point.y())
                && grid.walls().fits(point.x(), point.y(), params.radius, point);
        work += lineWalk.takeWork();
        return sees;
    }

    private boolean findsPath(int row, BodyParams params, NavGrid grid, int node) {
        GoalGroup goal = data.goals.get(bodies.resolvedGoal[row]);
        int shared = fields.find(grid, GoalNodes.of(grid, goal.destination));
        if (!grid.linkEdges().isEmpty()
                || (shared != FieldCache.NONE && fields.get(shared).isSettled(node))) {
            return false;
        }
        GoalGroup given = data.goals.get(bodies.goal[bodies.agent[row]]);
        boolean room = fields.makeRoom();
        if (room && (Math.max(goal.members, given.members) > FEW || given.crowded || !goal.destination.isPoint())) {
            return false;
        }
        GoalShapes.nearestIn(goal.destination, params, bodies.x[row], bodies.y[row], point);
        Vec2 end = goal.destination.isPoint()
                ? point.toVec2()
                : grid.resolve(node, Destination.point(point.x(), point.y())).point();
        if (!GoalShapes.holds(goal.destination, end.x(), end.y(), grid.cellSize())) {
            return false;
        }
        boolean hurry = queue.size() - head > FEW;
        Path path = finder.find(grid, bodies.position(row), end, room ? LONGEST_SEARCH : Integer.MAX_VALUE, hurry);
        work += finder.work();
        bodies.path[bodies.agent[row]] = path;
        bodies.waypoint[bodies.agent[row]] = 0;
        return !path.isEmpty();
    }

    private void setOff(int row, ResolvedGoal resolved) {
        transitions.resume(row);
        transitions.setResolvedGoal(row, resolved.destination());
        bodies.routeFlags[row] = (bodies.routeFlags[row] & ~(RouteFlags.FALLS_SHORT | RouteFlags.PROVISIONAL))
                | (resolved.reachable() ? 0 : RouteFlags.FALLS_SHORT)
                | (resolved.provisional() ? RouteFlags.PROVISIONAL : 0);
    }

    /** A group has a field round its goal however it travels, which tells how far out it must gather. */
    private void take(int row, NavGrid grid, int route) {
        GoalGroup goal = data.goals.get(bodies.resolvedGoal[row]);
        bodies.routeFlags[row] = (bodies.routeFlags[row] & ~RouteFlags.ROUTE) | route;
        if (route != RouteFlags.BY_PATH) {
            bodies.dropPath(bodies.agent[row]);
        }
        boolean neverArrives = (bodies.flags[row] & BodyFlags.NEVER_ARRIVES) != 0;
        if (route != RouteFlags.BY_FIELD && (goal.members == 1 || neverArrives)) {
            transitions.setField(row, BodyTable.NONE);
            return;
        }
        transitions.setField(row, fields.acquire(grid, GoalNodes.of(grid, goal.destination), neverArrives));
        Rect bounds = goal.destination.bounds();
        if (!neverArrives && bounds.width() * bounds.height() < 4 * goal.footprintArea) {
            work += fields.get(bodies.field[row]).settleArea(PointArrival.LOOSE * goal.footprintArea);
        }
    }

    /** The body is in a nook too small for any node: it can get nowhere. */
    private void strand(int row) {
        if (!BodyFlags.isGathered(bodies.flags[row])) {
            bodies.routeFlags[row] |= RouteFlags.FALLS_SHORT;
            transitions.arrive(row);
        }
    }

    public void save(StateWriter out) {
        out.putInt(queue.size());
        out.putInts(queue.backing(), queue.size());
        out.putInt(backlog);
    }

    public void restore(StateReader in) {
        queue.replaceWith(in.getInts());
        backlog = in.getInt();
    }

    public void check() {
        for (int index = 0; index < queue.size(); index++) {
            Require.between("a body that waits for a route", queue.get(index), 0, bodies.indexLimit - 1);
        }
    }

    public void clear() {
        queue.clear();
        backlog = 0;
    }
}

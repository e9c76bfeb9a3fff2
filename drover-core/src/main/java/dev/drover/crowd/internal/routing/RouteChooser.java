package dev.drover.crowd.internal.routing;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.GoalGroup;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.crowd.internal.steering.GoalShapes;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.LocalField;
import dev.drover.nav.internal.grid.GoalNodes;
import dev.drover.nav.internal.grid.LineWalk;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.ResolvedGoal;
import dev.drover.nav.internal.search.Path;
import dev.drover.nav.internal.search.PathFinder;
import dev.drover.nav.internal.search.PathPlanner;
import org.jspecify.annotations.Nullable;

/**
 * Decides how one body finds its way. A body that sees its goal goes straight, one of a few gets a path of its own, and
 * the rest share local fields.
 */
final class RouteChooser {
    /** Up to this many bodies are cheaper to route one by one than by a field. */
    private static final int FEW = 8;

    /** The most work of a search for the way to a free place. */
    private static final int VACANCY_SEARCH = 30_000;

    private static final int ROUTING_WORK = 10;

    private final CrowdData data;
    private final BodyTable bodies;
    private final BodyTransitions transitions;
    private final BlockerStamps blockers;
    private final SideTrips trips;
    private final BodyFields fields;
    private final NookExits nooks;
    private final PathFinder finder = new PathFinder();
    private final LineWalk lineWalk = new LineWalk();
    private final MutableVec2 point = new MutableVec2();
    private int work;

    RouteChooser(
            CrowdData data, BodyTransitions transitions, BlockerStamps blockers, SideTrips trips, BodyFields fields) {
        this.data = data;
        this.transitions = transitions;
        this.blockers = blockers;
        this.trips = trips;
        this.fields = fields;
        bodies = data.bodies;
        nooks = new NookExits(data);
    }

    /** The work done since this was last asked, with that on fields. */
    int takeWork() {
        int done = work + fields.takeWork();
        work = 0;
        return done;
    }

    /** Gives a body a path to that place within its goal, and says whether there is one. */
    boolean routeToVacancy(int row, Vec3 place) {
        NavGrid grid = data.paramsAt(row).gridFor(bodies.flags[row]);
        int node = grid.locate(bodies.x[row], bodies.y[row], bodies.z[row]);
        if (node == NavGrid.NO_NODE || grid.locate(place) == NavGrid.NO_NODE) {
            return false;
        }
        ResolvedGoal resolved = grid.resolveWithoutLinks(node, grid.pointAt(place.x(), place.y(), place.z()));
        Path path = resolved.reachable()
                ? finder.find(grid, bodies.position(row), place, VACANCY_SEARCH, true)
                : Path.EMPTY;
        if (path.isEmpty()) {
            return false;
        }
        transitions.resume(row);
        takePath(row, path);
        bodies.nearest[bodies.agent[row]] = BodyTable.UNKNOWN;
        bodies.routeFlags[row] =
                (bodies.routeFlags[row] & ~(RouteFlags.STALE | RouteFlags.INSIDE)) | RouteFlags.TO_VACANCY;
        return true;
    }

    /**
     * Routes a body afresh if its route is stale or does not lead from where it is. A search in a hurry is greedier.
     * Returns false if the body needs another turn, since its field has yet to reach it.
     */
    boolean renew(int row, boolean hurry) {
        if (bodies.goal[bodies.agent[row]] == BodyTable.NONE || data.paramsAt(row).isOnLink || isStillThere(row)) {
            return true;
        }
        if ((bodies.routeFlags[row] & RouteFlags.STALE) != 0 || !growFieldTo(row)) {
            bodies.routeFlags[row] &= ~RouteFlags.STALE;
            route(row, data.paramsAt(row), hurry);
        }
        boolean done = bodies.field[row] == BodyTable.NONE || !awaitsField(row);
        // One that has stood and waited sets off at once.
        boolean setsOff = done && data.followsRoute(row) && bodies.remaining[row] == Float.POSITIVE_INFINITY;
        bodies.routeFlags[row] |= setsOff ? RouteFlags.STEERS_EVERY_TICK : 0;
        return done;
    }

    private boolean awaitsField(int row) {
        LocalField entry = data.nav.fields().local(bodies.field[row]);
        int node = entry.field().grid().locate(bodies.x[row], bodies.y[row], bodies.z[row]);
        return node != NavGrid.NO_NODE
                && !entry.field().isSettled(node)
                && entry.keeps(node)
                && !entry.field().isFinished();
    }

    /** Has a body that follows a path steer by a field, which unlike a path counts the queues. */
    void changeToField(int row) {
        NavGrid grid = data.paramsAt(row).gridFor(bodies.flags[row]);
        int node = grid.locate(bodies.x[row], bodies.y[row], bodies.z[row]);
        if (node != NavGrid.NO_NODE
                && fields.steerByField(row, grid, GoalNodes.of(grid, data.groupOf(row).destination), node)) {
            setRoute(row, RouteFlags.BY_FIELD);
            bodies.routeFlags[row] |= RouteFlags.MAY_BE_LONGER;
        }
    }

    /** Grows the body's field a little towards it, if it has one. Returns false if the field cannot steer it there. */
    private boolean growFieldTo(int row) {
        if (bodies.field[row] == BodyTable.NONE) {
            return true;
        }
        LocalField entry = data.nav.fields().local(bodies.field[row]);
        int node = entry.field().grid().locate(bodies.x[row], bodies.y[row], bodies.z[row]);
        return node != NavGrid.NO_NODE && entry.keeps(node) && fields.growTowards(bodies.field[row], node);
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

    private void route(int row, BodyParams params, boolean hurry) {
        work += ROUTING_WORK;
        bodies.routeFlags[row] &= ~RouteFlags.TO_VACANCY;
        Destination wanted = data.goals.get(bodies.goal[bodies.agent[row]]).destination;
        NavGrid grid = (bodies.flags[row] & BodyFlags.DETOUR) != 0 ? blockers.gridFor(params) : params.grid;
        Destination plain = asItStands(params, wanted);
        if (plain != null && sees(row, params, grid, plain)) {
            setOff(row, new ResolvedGoal(plain, true));
            setRoute(row, RouteFlags.BY_SIGHT);
            fields.gatherByField(row, grid);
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
        if (!resolved.destination().equals(plain) && sees(row, params, grid, resolved.destination())) {
            setRoute(row, RouteFlags.BY_SIGHT);
        } else {
            findWay(row, grid, nodeAmongBlockers, hurry);
        }
        fields.gatherByField(row, grid);
    }

    /** The goal, if a body that sees it need not ask which floor it means; or else null. */
    private @Nullable Destination asItStands(BodyParams params, Destination goal) {
        if (data.terrain.mayHaveStoreys()) {
            return null;
        }
        return goal.z().isEmpty() || (goal.isPoint() && params.walls.isOnFloor(goal)) ? goal.withoutZ() : null;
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
        double floor = GoalShapes.floorOf(destination, params.walls, point.x(), point.y());
        boolean sees = data.terrain.bounds().contains(point.x(), point.y())
                && lineWalk.isBest(grid, bodies.x[row], bodies.y[row], bodies.z[row], point.x(), point.y(), floor)
                && Double.isFinite(floor)
                && grid.walls().fits(point.x(), point.y(), floor, params.radius, point);
        work += lineWalk.takeWork();
        return sees;
    }

    /** Where there is no memory for a field, a path will do. */
    private void findWay(int row, NavGrid grid, int node, boolean hurry) {
        Destination goal = data.groupOf(row).destination;
        GoalNodes goalNodes = GoalNodes.of(grid, goal);
        boolean keepsToPath = RouteFlags.keepsToPath(bodies.routeFlags[row]);
        if (!keepsToPath
                && (wantsField(row) || fields.isReady(grid, goalNodes, node))
                && fields.steerByField(row, grid, goalNodes, node)) {
            setRoute(row, RouteFlags.BY_FIELD);
            return;
        }
        PathPlanner paths = data.nav.pathPlanner();
        Path path = keepsToPath
                ? paths.findWholeWalk(grid, bodies.position(row), goal)
                : paths.findFirstPiece(grid, bodies.position(row), goal, hurry);
        work += paths.takeWork();
        if (path.isEmpty()) {
            // The way is too dear to be counted.
            strand(row);
        } else {
            takePath(row, path);
        }
    }

    /** A body that is among queues keeps to fields. */
    private boolean wantsField(int row) {
        GoalGroup goal = data.groupOf(row);
        GoalGroup given = data.goals.get(bodies.goal[bodies.agent[row]]);
        return Math.max(goal.members, given.members) > FEW
                || given.crowded
                || !goal.destination.isPoint()
                || (bodies.field[row] != BodyTable.NONE && data.fieldOf(row).countsQueues());
    }

    private void takePath(int row, Path path) {
        setRoute(row, RouteFlags.BY_PATH);
        bodies.path[bodies.agent[row]] = path;
    }

    private void setOff(int row, ResolvedGoal resolved) {
        transitions.resume(row);
        transitions.setResolvedGoal(row, resolved.destination());
        bodies.routeFlags[row] = (bodies.routeFlags[row] & ~(RouteFlags.FALLS_SHORT | RouteFlags.PROVISIONAL))
                | (resolved.reachable() ? 0 : RouteFlags.FALLS_SHORT)
                | (resolved.provisional() ? RouteFlags.PROVISIONAL : 0);
    }

    /** Drops what the body needed for other sorts of route. */
    private void setRoute(int row, int route) {
        if (route != RouteFlags.BY_FIELD && bodies.field[row] != BodyTable.NONE) {
            transitions.setField(row, BodyTable.NONE);
        }
        bodies.dropPath(bodies.agent[row]);
        bodies.routeFlags[row] = (bodies.routeFlags[row] & ~RouteFlags.ROUTE) | route;
    }

    /** The body is in a nook too small for any node: it can get nowhere. */
    private void strand(int row) {
        if (!BodyFlags.isGathered(bodies.flags[row])) {
            bodies.routeFlags[row] |= RouteFlags.FALLS_SHORT;
            transitions.arrive(row);
        }
    }
}

package dev.drover.crowd.internal.steering;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.GoalGroup;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.crowd.internal.routing.RouteScheduler;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Rect;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.LocalField;
import dev.drover.nav.internal.field.CostField;
import dev.drover.nav.internal.field.FlowSampler;
import dev.drover.nav.internal.grid.LineWalk;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.search.Path;
import dev.drover.nav.internal.walls.Walls;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Follows each body's route: sets its route direction and remaining cost, and notices when it has arrived or is lost.
 * It runs on any thread, so whatever needs shared state changed is left in a list for the {@link RouteScheduler}.
 */
public final class RouteStage {
    /** In response times: how long a body stalls against a blocker before it looks for a way round. */
    private static final double BLOCKED_AFTER = 4;

    /** How often, and how many cells ahead, a body checks that its straight way is still free. */
    private static final int UPDATES_PER_CHECK = 8;

    private static final double CHECKED_CELLS = 16;

    /** From this many cells away, a body that sees its goal point heads straight for it. */
    private static final double NEAR_CELLS = 3;

    /** In radii: how near to a turn of its path is upon it. */
    private static final double REACHED = 0.6;

    /** In cells: the furthest apart that two sides of an obstacle are, and some more. */
    private static final double OBSTACLE_CELLS = 20;

    /** These four list agents. */
    public final IntList arrivals = new IntList();

    public final IntList lost = new IntList();
    public final IntList atLinks = new IntList();
    public final IntList heldUp = new IntList();

    private final CrowdData data;
    private final BodyTable bodies;
    private final PointArrival pointArrival;
    private final AreaArrival areaArrival;
    private final FlowSampler sampler = new FlowSampler();
    private final LineWalk lineWalk = new LineWalk();
    private final MutableVec2 point = new MutableVec2();
    private final Path.LineTest shortcut = this::isPlain;

    /** The grid of the body whose path is being followed. */
    private @Nullable NavGrid pathGrid;

    RouteStage(CrowdData data) {
        this.data = data;
        bodies = data.bodies;
        pointArrival = new PointArrival(data);
        areaArrival = new AreaArrival(data);
    }

    /** Returns the speed to go at. */
    double update(int row, BodyParams params, int phase) {
        boolean thorough = params.isEvery(UPDATES_PER_CHECK, phase);
        int flags = bodies.flags[row];
        if ((flags & BodyFlags.NEVER_ARRIVES) != 0
                && (bodies.routeFlags[row] & (RouteFlags.MET_BLOCKER | RouteFlags.MET_ARRIVED)) != 0
                && bodies.lag[row] > BodyTable.HELD_UP_LAG) {
            heldUp.add(bodies.agent[row]);
        }
        if ((flags & BodyFlags.STEERED) != 0) {
            bodies.routeFlags[row] &= ~RouteFlags.STEERS_EVERY_TICK;
            return bodies.speedLimit[bodies.agent[row]];
        }
        GoalGroup goal = data.goals.get(bodies.resolvedGoal[row]);
        boolean stuck = (bodies.routeFlags[row] & RouteFlags.MET_BLOCKER) != 0
                && bodies.stall[row] > BLOCKED_AFTER * params.responseTime;
        if ((flags & BodyFlags.DETOUR) == 0 && (stuck || (bodies.routeFlags[row] & RouteFlags.MET_DETOUR) != 0)) {
            bodies.flags[row] |= BodyFlags.DETOUR;
            askForRoute(row, RouteFlags.STALE | RouteFlags.MAY_BE_LONGER);
        }
        if (thorough && (bodies.routeFlags[row] & RouteFlags.PROVISIONAL) != 0 && isNearObstacle(row, goal)) {
            askForRoute(row, RouteFlags.STALE);
        }
        if ((bodies.routeFlags[row] & RouteFlags.INSIDE) == 0) {
            switch (bodies.routeFlags[row] & RouteFlags.ROUTE) {
                case RouteFlags.BY_FIELD -> followField(row, params, goal, phase);
                case RouteFlags.BY_PATH -> followPath(row, params, thorough);
                case RouteFlags.BY_SIGHT -> goStraight(row, params, goal, thorough);
                default -> standStill(row);
            }
        }
        if ((bodies.routeFlags[row] & RouteFlags.ROUTE) == RouteFlags.UNROUTED) {
            askForRoute(row, RouteFlags.STALE);
            return 0;
        } else if ((flags & BodyFlags.NEVER_ARRIVES) == 0 && hasArrived(row, params, goal, phase)) {
            arrivals.add(bodies.agent[row]);
            return 0;
        }
        bodies.routeFlags[row] = (bodies.routeFlags[row] & ~RouteFlags.STEERS_EVERY_TICK)
                | (mayMissLink(row) ? RouteFlags.STEERS_EVERY_TICK : 0);
        if ((flags & BodyFlags.NEVER_ARRIVES) != 0) {
            return bodies.speedLimit[bodies.agent[row]];
        }
        Rect bounds = goal.destination.bounds();
        boolean small = Math.min(bounds.width(), bounds.height()) < 2 * params.radius
                || (bodies.routeFlags[row] & RouteFlags.TO_VACANCY) != 0;
        return small && (bodies.routeFlags[row] & RouteFlags.INSIDE) == 0 ? approachSpeed(row, params) : params.speed;
    }

    /**
     * On the fine grid of a baked level, a body may pass the node of a link's entrance between two steering updates.
     */
    private boolean mayMissLink(int row) {
        return data.terrain.cellSize() < data.terrain.scale()
                && (bodies.routeFlags[row] & RouteFlags.ROUTE) == RouteFlags.BY_FIELD
                && data.fieldOf(row).hasLinks();
    }

    private boolean hasArrived(int row, BodyParams params, GoalGroup goal, int phase) {
        return goal.destination.isPoint()
                ? pointArrival.hasArrived(row, params, goal)
                : areaArrival.update(row, params, goal, params.isEvery(Math.max(1, params.lookPeriod / 2), phase));
    }

    /** Whether the body may see a side of the obstacle that its goal is in. */
    private boolean isNearObstacle(int row, GoalGroup goal) {
        return GoalShapes.gap(data, row, goal.destination) < OBSTACLE_CELLS * data.terrain.cellSize();
    }

    /** Slow enough to stop on the point, with some braking to spare. */
    private double approachSpeed(int row, BodyParams params) {
        double distance = bodies.remaining[row];
        double stopping = params.speed * params.speed / (1.2 * params.kind.acceleration());
        boolean stops = distance < stopping + params.radius + 2 * params.steerPeriod * params.step;
        bodies.routeFlags[row] |= stops ? RouteFlags.STEERS_EVERY_TICK : 0;
        return stops
                ? Math.min(params.speed * Math.min(1, Math.sqrt(distance / stopping)), distance / data.dt)
                : params.speed;
    }

    /** A body that waits for its first route does not guess, since the straight way may be the wrong one. */
    private void standStill(int row) {
        bodies.routeDirX[row] = 0;
        bodies.routeDirY[row] = 0;
        bodies.remaining[row] = Float.POSITIVE_INFINITY;
        bodies.lag[row] = 0;
        bodies.routeFlags[row] &= ~RouteFlags.STEERS_EVERY_TICK;
    }

    private void goStraight(int row, BodyParams params, GoalGroup goal, boolean check) {
        GoalShapes.nearestIn(goal.destination, params, bodies.x[row], bodies.y[row], point);
        double distance = headFor(row, point.x(), point.y());
        // One that has been pushed onto another floor is not there, however near it is as seen from above.
        bodies.remaining[row] = (float) Math.max(
                distance, distance < params.kind.height() ? GoalShapes.riseTo(data, row, goal.destination) : 0);
        if (check && !canGoOn(row, params.gridFor(bodies.flags[row]), (float) distance, goal.destination.zOrLowest())) {
            askForRoute(row, RouteFlags.STALE);
        }
    }

    private void followField(int row, BodyParams params, GoalGroup goal, int phase) {
        // In the open, far from the goal, the direction changes too slowly to be worth reading at every steering
        // update.
        boolean open = (bodies.flags[row] & (BodyFlags.NEAR_WALL | BodyFlags.DETOUR)) == 0
                && (bodies.routeFlags[row] & RouteFlags.STEERS_EVERY_TICK) == 0;
        if (!open
                || params.isEvery(2, phase)
                || bodies.remaining[row] <= BodyParams.LOOK_RANGE * params.radius
                || data.fieldOf(row).hasLinks()) {
            readField(row, params, goal, !open);
        }
    }

    /** Has those of the rows that coast read their fields, which the next change may take back before their turn. */
    void catchUpWithFields(int from, int to) {
        int state = RouteFlags.ROUTE | RouteFlags.COASTS | RouteFlags.INSIDE;
        for (int row = from; row < to; row++) {
            if ((bodies.routeFlags[row] & state) == (RouteFlags.BY_FIELD | RouteFlags.COASTS)
                    && (bodies.flags[row] & (BodyFlags.ON_SIDE_TRIP | BodyFlags.STUNNED | BodyFlags.KINEMATIC)) == 0) {
                readField(row, data.paramsAt(row), data.groupOf(row), (bodies.flags[row] & BodyFlags.NEAR_WALL) != 0);
            }
        }
    }

    private void readField(int row, BodyParams params, GoalGroup goal, boolean smooth) {
        LocalField local = data.nav.fields().local(bodies.field[row]);
        CostField field = local.field();
        NavGrid grid = field.grid();
        double x = bodies.x[row];
        double y = bodies.y[row];
        int node = grid.locate(x, y, bodies.z[row]);
        bodies.routeFlags[row] &= ~RouteFlags.COASTS;
        if (node != NavGrid.NO_NODE && !field.isSettled(node) && local.isBeingMended() && local.keeps(node)) {
            bodies.routeFlags[row] |= RouteFlags.COASTS;
            return;
        } else if (node == NavGrid.NO_NODE || !field.isSettled(node)) {
            askForRoute(row, 0);
            bodies.remaining[row] = Float.POSITIVE_INFINITY;
            return;
        } else if (!local.keeps(node)) {
            askForRoute(row, 0);
        }
        double cost = field.cost(node);
        Rect bounds = goal.destination.bounds();
        if (field.hasLinks() && field.linkFrom(node) != null) {
            headFor(row, grid.nodeX(node), grid.nodeY(node));
            bodies.remaining[row] = (float) cost;
            atLinks.add(bodies.agent[row]);
        } else if (goal.destination.isPoint()
                && cost <= NEAR_CELLS * grid.cellSize()
                && (cost == 0
                        || lineWalk.isPlain(
                                grid, x, y, bodies.z[row], bounds.x0(), bounds.y0(), goal.destination.zOrLowest()))) {
            bodies.remaining[row] = (float) headFor(row, bounds.x0(), bounds.y0());
        } else if (cost > 0) {
            sampler.direction(field, node, x, y, smooth, point);
            bodies.routeDirX[row] = (float) point.x();
            bodies.routeDirY[row] = (float) point.y();
            bodies.remaining[row] = (float)
                    (goal.destination.isPoint() && !field.hasLinks()
                            ? Math.max(
                                    cost,
                                    Numbers.length(bounds.x0() - x, bounds.y0() - y) * data.terrain.cheapestCost())
                            : cost);
        } else if (goal.destination.isCells()) {
            bodies.remaining[row] = (float) headFor(row, grid.nodeX(node), grid.nodeY(node));
        } else if (straightWayMissesFloor(row, params, goal.destination)) {
            // The node is on the area's floor, though that of a thin area may lie beside it.
            double toX = Numbers.clamp(grid.nodeX(node), bounds.x0(), bounds.x1());
            double toY = Numbers.clamp(grid.nodeY(node), bounds.y0(), bounds.y1());
            bodies.remaining[row] = (float) headFor(row, toX, toY);
        } else {
            goStraight(row, params, goal, false);
        }
    }

    /** Whether the straight way into an area ends above or below the area's height, as it may on stairs. */
    private boolean straightWayMissesFloor(int row, BodyParams params, Destination goal) {
        if (goal.isPoint() || goal.zOrLowest() == Walls.LOWEST) {
            return false;
        }
        GoalShapes.nearestIn(goal, params, bodies.x[row], bodies.y[row], point);
        return Double.isInfinite(GoalShapes.floorOf(goal, params.walls, point.x(), point.y()));
    }

    private void followPath(int row, BodyParams params, boolean thorough) {
        int agent = bodies.agent[row];
        Path path = bodies.path[agent];
        NavGrid grid = params.gridFor(bodies.flags[row]);
        double reached = Math.max(REACHED * params.radius, 1.5 * params.steerPeriod * params.step);
        double lookAhead = BodyParams.LOOK_RANGE * params.radius + grid.cellSize();
        pathGrid = grid;
        int next = path.advance(
                bodies.waypoint[agent], bodies.x[row], bodies.y[row], bodies.z[row], reached, lookAhead, shortcut);
        if (params.isVehicle && hasOvershot(row, path, next, grid)) {
            next++;
        }
        bodies.waypoint[agent] = next;
        double leg = headFor(row, path.x(next), path.y(next));
        double rise = Math.abs(path.z(next) - bodies.z[row]);
        boolean isOnOtherFloor = leg < rise && !params.walls.isOnSameFloor(path.z(next), bodies.z[row]);
        double length = path.lengthFrom(next, bodies.x[row], bodies.y[row]) + (isOnOtherFloor ? rise : 0);
        bodies.remaining[row] = (float) (length + path.costBeyond());
        if (path.linkExit() != NavGrid.NO_NODE && length < params.radius + grid.cellSize()) {
            atLinks.add(agent);
        } else if (thorough && !canGoOn(row, grid, leg, path.z(next))) {
            askForRoute(row, RouteFlags.STALE);
        } else if (thorough && path.isRunningOut(length / grid.cellSize())) {
            askForRoute(row, RouteFlags.STALE | RouteFlags.MAY_BE_LONGER);
        }
    }

    /** Whether a body that turns widely has missed a turn of its path, and can go on to the one after. */
    private boolean hasOvershot(int row, Path path, int turn, NavGrid grid) {
        double x = bodies.x[row];
        double y = bodies.y[row];
        return !path.isLast(turn)
                && path.distanceTo(turn + 1, x, y) < path.legLength(turn)
                && lineWalk.isPassable(grid, x, y, bodies.z[row], path.x(turn + 1), path.y(turn + 1), path.z(turn + 1));
    }

    private boolean isPlain(double x, double y, double z, double toX, double toY, double toZ) {
        return lineWalk.isPlain(Objects.requireNonNull(pathGrid), x, y, z, toX, toY, toZ);
    }

    /** A big body may stand where no node is open, so the line starts at its node. The line ends at {@code endZ}. */
    private boolean canGoOn(int row, NavGrid grid, double distance, double endZ) {
        double x = bodies.x[row];
        double y = bodies.y[row];
        double reach = Math.min(distance, CHECKED_CELLS * grid.cellSize());
        double toX = x + bodies.routeDirX[row] * reach;
        double toY = y + bodies.routeDirY[row] * reach;
        double toZ = reach < distance ? LineWalk.ANY_FLOOR : endZ;
        if (lineWalk.isPassable(grid, x, y, bodies.z[row], toX, toY, toZ)) {
            return true;
        }
        int from = grid.locate(x, y, bodies.z[row]);
        double floor = reach < distance ? grid.walls().follow(x, y, bodies.z[row], toX, toY) : endZ;
        int to = grid.locate(toX, toY, Double.isNaN(floor) ? bodies.z[row] : floor);
        return from != NavGrid.NO_NODE
                && to != NavGrid.NO_NODE
                && bodies.stall[row] == 0
                && lineWalk.isPassable(
                        grid,
                        grid.nodeX(from),
                        grid.nodeY(from),
                        grid.nodeZ(from),
                        grid.nodeX(to),
                        grid.nodeY(to),
                        grid.nodeZ(to));
    }

    /** Returns the distance. */
    private double headFor(int row, double x, double y) {
        double dx = x - bodies.x[row];
        double dy = y - bodies.y[row];
        double distance = Numbers.length(dx, dy);
        if (distance > 0) {
            bodies.routeDirX[row] = (float) (dx / distance);
            bodies.routeDirY[row] = (float) (dy / distance);
        }
        return distance;
    }

    void askForRoute(int row, int staleness) {
        if ((bodies.routeFlags[row] & RouteFlags.QUEUED) == 0) {
            lost.add(bodies.agent[row]);
        }
        bodies.routeFlags[row] |= RouteFlags.QUEUED | staleness;
    }
}

package dev.drover.crowd.internal.steering;

import dev.drover.crowd.internal.data.AreaFill;
import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.GoalGroup;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.crowd.internal.data.SortedGrid;
import dev.drover.geometry.MutableVec2;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.grid.LineWalk;

/** Brings bodies to rest in an area or on a set of cells.
 *
 * <p>One of a group that enters walks on across it, fanning out, until it reaches the far edge or meets those who have
 * stopped. So the area fills from the back, and nobody has to push through a standing crowd. */
final class AreaArrival {
    /**
     * In radii: how far outside an area a walker counts as in it, so that a mere line can be reached. The second is for
     * a vehicle, and for cells, whose nodes may be at their corners.
     */
    private static final double ON_THE_EDGE = 0.01;

    private static final double OVER_THE_EDGE = 0.5;

    /** In radii: how far outside a body counts as in when a wall keeps it from getting further. */
    private static final double TOUCHING = 0.9;

    /** In radii: how far from the edge the first of a large group stop. */
    private static final double RIM = 2;

    /** In response times: how long a body is stuck before it starts to settle for where it is. */
    private static final double PATIENCE = 5;

    /**
     * Inside, a body stops if it touches one that has stopped and its lag is above this, or after stalling for so many
     * response times.
     */
    private static final double HELD_UP = 0.75;

    private static final double STALLED_INSIDE = 3;

    /** In response times: how long a body is stalled in the entrance before it stops there. */
    private static final double STALLED_IN_ENTRANCE = 10;

    /** The same while the entrance must stay clear. It is less than the time after which a body gives up. */
    private static final double STALLED_WITH_ROOM_AHEAD = 50;

    /** The tangent of the most that a body fans out at one go. */
    private static final double MOST_FAN = 0.15;

    /** A body that is held up fans out up to this many times more, and so slides off along those who have stopped. */
    private static final double HELD_UP_FAN = 6;

    /** In radii. An area that is a mere line counts as this wide. */
    private static final double THINNEST = 1e-6;

    /** A large group makes for a place this share of its radius inside, from so many times that far off. */
    private static final double AIM_DEPTH = 0.8;

    private static final double AIM_RANGE = 4;

    /** In radii: the least such depth that is worth aiming at. */
    private static final double LEAST_AIM_DEPTH = 8;

    private final CrowdData data;
    private final BodyTable bodies;
    private final LineWalk lineWalk = new LineWalk();
    private final MutableVec2 scratch = new MutableVec2();

    AreaArrival(CrowdData data) {
        this.data = data;
        bodies = data.bodies;
    }

    /** Steers a body that is inside, and says whether it has arrived. It fans out only if {@code fans} is true. */
    boolean update(int row, BodyParams params, GoalGroup goal, boolean fans) {
        boolean inside = (bodies.routeFlags[row] & RouteFlags.INSIDE) != 0;
        boolean deep = bodies.remaining[row] <= params.radius / 2;
        if (!inside && !deep && !goal.destination.isCells()) {
            aimDeeper(row, params, goal);
        }
        if (!inside && !deep && bodies.stall[row] <= STALLED_INSIDE * params.responseTime) {
            return false;
        }
        double gap = GoalShapes.gap(data, row, goal.destination) / params.radius;
        if (gap > (params.isVehicle || goal.destination.isCells() ? OVER_THE_EDGE : ON_THE_EDGE)) {
            bodies.routeFlags[row] &= ~RouteFlags.INSIDE;
            return gap <= TOUCHING
                    && (bodies.routeFlags[row] & RouteFlags.MET) == 0
                    && bodies.stall[row] > PATIENCE * params.responseTime
                    && isAtWall(row, params);
        } else if (inside) {
            if (fans && (bodies.flags[row] & BodyFlags.NEAR_WALL) == 0) {
                fanOut(row, params);
            }
            return isDeepEnough(row, params, goal);
        }
        boolean hasPlace = (bodies.routeFlags[row] & RouteFlags.TO_VACANCY) != 0;
        boolean mustGoOn = mustClearEntrance(row, params, goal);
        if (mustGoOn && hasPlace && !deep && bodies.stall[row] <= STALLED_WITH_ROOM_AHEAD * params.responseTime) {
            return false;
        }
        boolean isNewcomer = deep && !hasPlace && bodies.retries(row) == 0;
        if (goal.members == 1 || !(isNewcomer || mustGoOn)) {
            // Only one that others follow has reason to walk further in.
            return true;
        }
        bodies.routeFlags[row] = (bodies.routeFlags[row] & ~RouteFlags.TO_VACANCY) | RouteFlags.INSIDE;
        bodies.remaining[row] = 0;
        bodies.lag[row] = 0;
        turnInwards(row, goal.destination);
        return false;
    }

    /** A large group comes in on a broad front. If all made for the nearest place, a corner would be a door to them. */
    private void aimDeeper(int row, BodyParams params, GoalGroup goal) {
        double depth = AIM_DEPTH * Math.sqrt(Math.max(0, goal.footprintArea) / Math.PI);
        if (depth < LEAST_AIM_DEPTH * params.radius
                || bodies.remaining[row] > AIM_RANGE * depth
                || (bodies.routeFlags[row] & RouteFlags.TO_VACANCY) != 0) {
            return;
        }
        GoalShapes.nearestIn(goal.destination, depth, bodies.x[row], bodies.y[row], scratch);
        double dx = scratch.x() - bodies.x[row];
        double dy = scratch.y() - bodies.y[row];
        double distance = Numbers.length(dx, dy);
        double gap = GoalShapes.gap(data, row, goal.destination);
        // The line must be clear as far as the area, which it reaches within twice the gap.
        double share = Math.min(1, (2 * gap + params.radius) / distance);
        if (gap > 0
                && distance > 0
                && lineWalk.isPlain(
                        params.gridFor(bodies.flags[row]),
                        bodies.x[row],
                        bodies.y[row],
                        bodies.z[row],
                        bodies.x[row] + share * dx,
                        bodies.y[row] + share * dy,
                        goal.destination.zOrLowest())) {
            bodies.routeDirX[row] = (float) (dx / distance);
            bodies.routeDirY[row] = (float) (dy / distance);
        }
    }

    private boolean mustClearEntrance(int row, BodyParams params, GoalGroup goal) {
        return AreaFill.needsClearEntrance(goal, params) && bodies.retries(row) < BodyTable.MOST_RETRIES;
    }

    /** One that stopped there would be pushed over the edge by the many who follow. */
    private boolean isOnRim(Destination area, BodyParams params, double x, double y) {
        GoalShapes.nearestIn(area, RIM * params.radius, x, y, scratch);
        return scratch.x() != x || scratch.y() != y;
    }

    private boolean isAtWall(int row, BodyParams params) {
        double feeler = 0.2 * params.radius;
        return !params.walls.fits(
                bodies.x[row] + feeler * bodies.routeDirX[row],
                bodies.y[row] + feeler * bodies.routeDirY[row],
                bodies.z[row],
                params.radius,
                scratch);
    }

    /** The first to enter walk furthest in, and the last stop near the edge. */
    private boolean isDeepEnough(int row, BodyParams params, GoalGroup goal) {
        double seconds = params.steerPeriod * data.dt;
        bodies.remaining[row] += (float) (Numbers.length(bodies.velocityX[row], bodies.velocityY[row]) * seconds);
        double reach = params.speed * seconds + params.radius;
        double aheadX = bodies.x[row] + bodies.routeDirX[row] * reach;
        double aheadY = bodies.y[row] + bodies.routeDirY[row] * reach;
        boolean leaving = !GoalShapes.holds(goal.destination, aheadX, aheadY, data.terrain.layout())
                || (AreaFill.needsClearEntrance(goal, params) && isOnRim(goal.destination, params, aheadX, aheadY));
        if (bodies.remaining[row] < AreaFill.entranceDepth(goal, params)) {
            boolean mustGoOn = mustClearEntrance(row, params, goal);
            if (leaving || (mustGoOn && bodies.stall[row] > 0)) {
                turnInwards(row, goal.destination);
            }
            return bodies.stall[row] > (mustGoOn ? STALLED_WITH_ROOM_AHEAD : STALLED_IN_ENTRANCE) * params.responseTime;
        }
        boolean heldUp = (bodies.routeFlags[row] & RouteFlags.MET_ARRIVED) != 0 && bodies.lag[row] > HELD_UP;
        return leaving
                || heldUp
                || bodies.remaining[row] >= AreaFill.depth(goal, params)
                || bodies.stall[row] > STALLED_INSIDE * params.responseTime;
    }

    /**
     * The way into an area often grazes its edge, along which a body would soon walk out again and stop in the
     * entrance.
     */
    private void turnInwards(int row, Destination area) {
        double dx = area.bounds().center().x() - bodies.x[row];
        double dy = area.bounds().center().y() - bodies.y[row];
        // Stretched to a square, so that a long strip does not draw everyone along it.
        double least = THINNEST * data.paramsAt(row).radius;
        double x = dx / (Math.max(area.bounds().width(), least) + Double.MIN_NORMAL);
        double y = dy / (Math.max(area.bounds().height(), least) + Double.MIN_NORMAL);
        x = bodies.routeDirX[row] + 4 * x * Math.abs(x);
        y = bodies.routeDirY[row] + 4 * y * Math.abs(y);
        double length = Numbers.length(x, y);
        if (length > 0 && !area.isCells()) {
            bodies.routeDirX[row] = (float) (x / length);
            bodies.routeDirY[row] = (float) (y / length);
        }
    }

    /** Bends the body's course, for good, away from the side on which the ground ahead is more crowded. */
    private void fanOut(int row, BodyParams params) {
        SortedGrid bodyGrid = data.bodyGrid;
        double range = BodyParams.LOOK_RANGE * params.radius * 0.85;
        double routeDirX = bodies.routeDirX[row];
        double routeDirY = bodies.routeDirY[row];
        double x = bodies.x[row] + 0.3 * range * routeDirX;
        double y = bodies.y[row] + 0.3 * range * routeDirY;
        double perArea = 1 / (range * range);
        double crowded = 0;
        boolean hasStoreys = data.terrain.mayHaveStoreys();
        int lastRow = Math.min(bodyGrid.lastRow, bodyGrid.row(y + range));
        for (int gridRow = Math.max(bodyGrid.firstRow, bodyGrid.row(y - range)); gridRow <= lastRow; gridRow++) {
            int lastKey = SortedGrid.key(gridRow, bodyGrid.column(x + range));
            for (int other = bodyGrid.seek(gridRow, bodyGrid.column(x - range));
                    bodyGrid.keys[other] <= lastKey;
                    other++) {
                if (hasStoreys && !params.meets(data.paramsAt(other), bodies.z[other] - bodies.z[row])) {
                    continue;
                }
                double dx = bodies.x[other] - x;
                double dy = bodies.y[other] - y;
                double nearness = 1 - (dx * dx + dy * dy) * perArea;
                crowded += (nearness + Math.abs(nearness))
                        / 2
                        * (dy * routeDirX - dx * routeDirY)
                        * data.paramsAt(other).footprintArea;
            }
        }
        double urge = 1 + HELD_UP_FAN * Math.max(0, bodies.lag[row]);
        double turn = urge * Numbers.clamp(-crowded * perArea / range, -MOST_FAN, MOST_FAN);
        double scale = 1 / Numbers.length(1, turn);
        bodies.routeDirX[row] = (float) ((routeDirX - turn * routeDirY) * scale);
        bodies.routeDirY[row] = (float) ((routeDirY + turn * routeDirX) * scale);
    }
}

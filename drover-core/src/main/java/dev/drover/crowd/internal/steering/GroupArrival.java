package dev.drover.crowd.internal.steering;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.GoalGroup;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.crowd.internal.data.SortedGrid;
import dev.drover.geometry.Rect;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.field.CostField;
import dev.drover.nav.internal.grid.LineWalk;
import dev.drover.nav.internal.grid.NavGrid;

/**
 * Brings a group to rest on the ground that it needs: an area, or as much free ground round a point as will hold it.
 *
 * <p>A body that enters that ground walks on across it, fanning out, until it reaches the far edge or meets those who
 * have stopped. So the ground fills from the back, and nobody has to push through a standing crowd.
 */
public final class GroupArrival {
    /** A lone body is on its goal point within this many radii. */
    private static final double ON_THE_SPOT = 0.2;

    /** In response times: how long a body is stuck before it starts to settle for where it is. */
    private static final double PATIENCE = 5;

    /** A body walks in at most this many times the side of a square that would hold those still to come. */
    private static final double DEPTH = 1.3;

    /** In a big gathering, this share of that depth is the entrance, where one who stopped would be in the way. */
    private static final double ENTRANCE = 0.35;

    /**
     * Inside, a body stops if it touches one that has stopped and its lag is above this, or after stalling for so many
     * response times.
     */
    private static final double HELD_UP = 0.75;

    private static final double STALLED_INSIDE = 3;

    /** The tangent of the most that a body fans out at one go. */
    private static final double MOST_FAN = 0.15;

    /** A body that is held up fans out up to this many times more, and so slides off along those who have stopped. */
    private static final double HELD_UP_FAN = 6;

    /** In radii. An area that is a mere line counts as this wide. */
    private static final double THINNEST = 1e-6;

    private final CrowdData data;
    private final BodyTable bodies;
    private final LineWalk lineWalk = new LineWalk();

    GroupArrival(CrowdData data) {
        this.data = data;
        bodies = data.bodies;
    }

    /** {@code fans} is true about twice for each look. */
    boolean hasArrived(int row, BodyParams params, GoalGroup goal, boolean fans) {
        if ((bodies.routeFlags[row] & RouteFlags.INSIDE) != 0) {
            if (fans && (bodies.flags[row] & BodyFlags.NEAR_WALL) == 0) {
                fanOut(row, params);
            }
            return isDeepEnough(row, params, goal);
        }
        double remaining = bodies.remaining[row];
        boolean point = goal.destination.isPoint();
        if (remaining <= (point && params.turnRadius == 0 ? ON_THE_SPOT : 0.5) * params.radius && goal.members == 1) {
            return true;
        }
        if (goal.members > 1
                && (point
                        ? isInGatheringDisc(row, goal, bodies.x[row], bodies.y[row]) && isInGoalsRoom(row, goal)
                        : remaining <= params.radius / 2)) {
            bodies.routeFlags[row] |= RouteFlags.INSIDE;
            bodies.remaining[row] = 0;
            bodies.lag[row] = 0;
            if (!point) {
                turnInwards(row, goal.destination);
            }
            return false;
        }
        return bodies.stall[row] > PATIENCE * params.responseTime && givesUp(row, params, goal);
    }

    public static boolean holds(Destination area, double x, double y, double cellSize) {
        return area.isCells()
                ? area.hasCell(Numbers.floor(x / cellSize), Numbers.floor(y / cellSize))
                : area.bounds().contains(x, y);
    }

    /**
     * The longer a body is stuck against those who have arrived, the further out it will settle, so every gathering
     * ends.
     */
    private boolean givesUp(int row, BodyParams params, GoalGroup goal) {
        double impatience = bodies.stall[row] / (PATIENCE * params.responseTime);
        if (impatience > 2 && bodies.remaining[row] < 3 * params.radius) {
            return true;
        }
        if ((bodies.routeFlags[row] & RouteFlags.MET_ARRIVED) == 0) {
            return false;
        }
        double edge = bodies.field[row] == BodyTable.NONE
                ? 0
                : data.nav.fields().get(bodies.field[row]).settledArea().costCovering(goal.footprintArea);
        return bodies.remaining[row] <= edge * (1 + 0.1 * impatience) + 2 * impatience * params.radius;
    }

    /** The first to enter walk furthest in, and the last stop near the edge. */
    private boolean isDeepEnough(int row, BodyParams params, GoalGroup goal) {
        double seconds = params.steerPeriod * data.dt;
        bodies.remaining[row] += (float) (Numbers.length(bodies.velocityX[row], bodies.velocityY[row]) * seconds);
        double depth = DEPTH * Math.sqrt(Math.max(0, goal.footprintArea - goal.arrivedArea - params.footprintArea));
        double reach = params.speed * seconds + params.radius;
        double aheadX = bodies.x[row] + bodies.routeDirX[row] * reach;
        double aheadY = bodies.y[row] + bodies.routeDirY[row] * reach;
        boolean leaving = !(goal.destination.isPoint()
                ? isInGatheringDisc(row, goal, aheadX, aheadY)
                : holds(goal.destination, aheadX, aheadY, data.terrain.cellSize()));
        if (bodies.remaining[row] < ENTRANCE * depth - BodyParams.LOOK_RANGE * params.radius
                && !goal.destination.isCells()) {
            if (leaving) {
                turnInwards(row, goal.destination);
            }
            return bodies.stall[row] > 2 * PATIENCE * params.responseTime;
        }
        boolean heldUp = (bodies.routeFlags[row] & RouteFlags.MET_ARRIVED) != 0 && bodies.lag[row] > HELD_UP;
        return leaving
                || heldUp
                || bodies.remaining[row] >= depth
                || bodies.stall[row] > STALLED_INSIDE * params.responseTime;
    }

    /** Whether (x, y) is on the ground round a goal point that the whole group needs. */
    private boolean isInGatheringDisc(int row, GoalGroup goal, double x, double y) {
        double cell = data.terrain.cellSize();
        double distance = Numbers.length(
                x - goal.destination.bounds().x0(),
                y - goal.destination.bounds().y0());
        double inTheOpen = Math.sqrt(goal.footprintArea / Math.PI);
        if (bodies.field[row] == BodyTable.NONE) {
            return distance <= inTheOpen && bodies.remaining[row] <= 2 * inTheOpen;
        }
        if (distance > goal.footprintArea / cell + inTheOpen) {
            return false;
        }
        CostField field = data.nav.fields().get(bodies.field[row]);
        int node = field.grid().locate(x, y, bodies.z[row]);
        if (node == NavGrid.NO_NODE
                || !field.isSettled(node)
                || !field.settledArea().holdsAtMost(field.cost(node) - 2 * cell, goal.footprintArea)) {
            return false;
        }
        // Cells are too coarse a measure for a small group, so the field has the last word only among walls or costs.
        double edge = field.settledArea().costCovering(goal.footprintArea);
        boolean open = Math.abs(edge - inTheOpen) < cell || edge == 0;
        return open ? distance <= inTheOpen : field.cost(node) <= edge;
    }

    /**
     * The way into an area often grazes its edge, along which a body would soon walk out again and stop in the
     * entrance.
     */
    private void turnInwards(int row, Destination area) {
        double dx = area.bounds().center().x() - bodies.x[row];
        double dy = area.bounds().center().y() - bodies.y[row];
        // Stretched to a square, so that a long strip does not draw everyone along it.
        double least = area.isPoint() ? 2 * Numbers.length(dx, dy) : THINNEST * data.paramsAt(row).radius;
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

    /** One that fanned out before the last door or corner would stop there, and shut the others out. */
    private boolean isInGoalsRoom(int row, GoalGroup goal) {
        if (bodies.field[row] == BodyTable.NONE) {
            return true;
        }
        CostField field = data.nav.fields().get(bodies.field[row]);
        Rect point = goal.destination.bounds();
        double cost = field.cost(field.grid().locate(bodies.x[row], bodies.y[row], bodies.z[row]));
        return cost <= data.terrain.cellSize() + data.paramsAt(row).radius
                || (field.settledArea().costOfNeck(cost) >= cost
                        && lineWalk.isPassable(field.grid(), bodies.x[row], bodies.y[row], point.x0(), point.y0()));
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
        int lastRow = Math.min(bodyGrid.lastRow, bodyGrid.row(y + range));
        for (int gridRow = Math.max(bodyGrid.firstRow, bodyGrid.row(y - range)); gridRow <= lastRow; gridRow++) {
            int lastKey = SortedGrid.key(gridRow, bodyGrid.column(x + range));
            for (int other = bodyGrid.seek(gridRow, bodyGrid.column(x - range));
                    bodyGrid.keys[other] <= lastKey;
                    other++) {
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

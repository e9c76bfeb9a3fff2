package dev.drover.crowd.internal.steering;

import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Rect;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.walls.Walls;
import dev.drover.world.internal.GridLayout;

/** Measures from a body to a destination. */
public final class GoalShapes {
    /** In a body's heights: from how far off it does not matter which floor a destination is on. */
    private static final double FAR = 8;

    private GoalShapes() {}

    /** The nearest place at which the whole body is within the destination's bounds. */
    public static void nearestIn(Destination destination, BodyParams params, double x, double y, MutableVec2 out) {
        nearestIn(destination, 1.5 * params.radius, x, y, out);
    }

    /** The nearest place that is so deep within the destination's bounds, or as deep as they allow. */
    static void nearestIn(Destination destination, double depth, double x, double y, MutableVec2 out) {
        Rect area = destination.bounds();
        double insetX = Math.min(depth, area.width() / 2);
        double insetY = Math.min(depth, area.height() / 2);
        out.set(
                Numbers.clamp(x, area.x0() + insetX, area.x1() - insetX),
                Numbers.clamp(y, area.y0() + insetY, area.y1() - insetY));
    }

    /**
     * The distance from (x, y) to the destination, as seen from above. For cells it is infinite if that is more than
     * {@code limit}.
     */
    public static double gap(Destination destination, double x, double y, double limit, GridLayout layout) {
        if (!destination.isCells()) {
            Rect area = destination.bounds();
            return gap(x, y, area.x0(), area.y0(), area.x1(), area.y1());
        }
        double gap = Double.POSITIVE_INFINITY;
        for (int row = layout.row(y - limit); layout.y(row) <= y + limit; row++) {
            for (int column = layout.column(x - limit); layout.x(column) <= x + limit; column++) {
                if (destination.hasCell(column, row)) {
                    gap = Math.min(
                            gap, gap(x, y, layout.x(column), layout.y(row), layout.x(column + 1), layout.y(row + 1)));
                }
            }
        }
        return gap;
    }

    /**
     * The same from a body's centre. For cells it is infinite once the body is well clear of them. For a body
     * that is near it on another floor, it is at least the height between the two.
     */
    public static double gap(CrowdData data, int row, Destination destination) {
        double fromAbove = gap(
                destination, data.bodies.x[row], data.bodies.y[row], data.paramsAt(row).radius, data.terrain.layout());
        return fromAbove > FAR * data.paramsAt(row).clearHeight
                ? fromAbove
                : Math.max(fromAbove, riseTo(data, row, destination));
    }

    /** How far above or below the body the destination is, or 0 if they are on one floor. */
    public static double riseTo(CrowdData data, int row, Destination destination) {
        Walls walls = data.paramsAt(row).walls;
        double x = data.bodies.x[row];
        double y = data.bodies.y[row];
        double z = data.bodies.z[row];
        double floor = destination.zOrLowest();
        if (floor == Walls.LOWEST) {
            if (walls.isOnLowestFloor(x, y, z)) {
                return 0;
            }
            Rect area = destination.bounds();
            floor = walls.floorAt(
                    Numbers.clamp(x, area.x0(), area.x1()), Numbers.clamp(y, area.y0(), area.y1()), floor);
        }
        return Double.isInfinite(floor) || walls.isOnSameFloor(floor, z) ? 0 : Math.abs(floor - z);
    }

    /** The height of the destination's floor at a point of it. It is infinite where that has a gap or another floor. */
    public static double floorOf(Destination destination, Walls walls, double x, double y) {
        double z = destination.zOrLowest();
        double floor = walls.floorAt(x, y, z);
        return z == Walls.LOWEST || walls.isOnSameFloor(floor, z) ? floor : Double.POSITIVE_INFINITY;
    }

    public static boolean holds(Destination area, double x, double y, GridLayout layout) {
        return gap(area, x, y, 0, layout) == 0;
    }

    private static double gap(double x, double y, double x0, double y0, double x1, double y1) {
        return Numbers.length(x - Numbers.clamp(x, x0, x1), y - Numbers.clamp(y, y0, y1));
    }
}

package dev.drover.crowd.internal.steering;

import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Rect;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;

/** Measures from a body to a destination. */
public final class GoalShapes {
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

    /** The distance from (x, y) to the destination. For cells it is infinite if that is more than {@code limit}. */
    public static double gap(Destination destination, double x, double y, double limit, double cellSize) {
        if (!destination.isCells()) {
            Rect area = destination.bounds();
            return gap(x, y, area.x0(), area.y0(), area.x1(), area.y1());
        }
        double gap = Double.POSITIVE_INFINITY;
        for (int row = Numbers.floor((y - limit) / cellSize); row * cellSize <= y + limit; row++) {
            for (int column = Numbers.floor((x - limit) / cellSize); column * cellSize <= x + limit; column++) {
                if (destination.hasCell(column, row)) {
                    double x0 = column * cellSize;
                    double y0 = row * cellSize;
                    gap = Math.min(gap, gap(x, y, x0, y0, x0 + cellSize, y0 + cellSize));
                }
            }
        }
        return gap;
    }

    /** The same from a body's centre. For cells it is infinite once the body is well clear of them. */
    public static double gap(CrowdData data, int row, Destination destination) {
        return gap(
                destination,
                data.bodies.x[row],
                data.bodies.y[row],
                data.paramsAt(row).radius,
                data.terrain.cellSize());
    }

    public static boolean holds(Destination area, double x, double y, double cellSize) {
        return gap(area, x, y, 0, cellSize) == 0;
    }

    private static double gap(double x, double y, double x0, double y0, double x1, double y1) {
        return Numbers.length(x - Numbers.clamp(x, x0, x1), y - Numbers.clamp(y, y0, y1));
    }
}

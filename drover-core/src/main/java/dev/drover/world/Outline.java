package dev.drover.world;

import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A convex polygon whose corners turn from +x towards +y, or a single point. */
final class Outline {
    private final List<Vec2> corners;
    private final int edges;

    /** Each corner's x and y and its edge's normal, and then the first again. One array costs one cache miss. */
    private final double[] flat;

    Outline(List<Vec2> corners) {
        this.corners = Collections.unmodifiableList(new ArrayList<>(corners));
        edges = corners.size() == 1 ? 0 : corners.size();
        flat = new double[4 * (corners.size() + 1)];
        for (int index = 0; index <= corners.size(); index++) {
            Vec2 corner = corners.get(index % corners.size());
            Vec2 along = corners.get((index + 1) % corners.size()).minus(corner);
            flat[4 * index] = corner.x();
            flat[4 * index + 1] = corner.y();
            flat[4 * index + 2] = along.y() / along.length();
            flat[4 * index + 3] = -along.x() / along.length();
        }
    }

    static Outline of(Rect area) {
        return new Outline(Arrays.asList(
                new Vec2(area.x0(), area.y0()),
                new Vec2(area.x1(), area.y0()),
                new Vec2(area.x1(), area.y1()),
                new Vec2(area.x0(), area.y1())));
    }

    /** Whether every edge has a length and no corner on its outer side, and the whole has an area. */
    static boolean turnsLeft(List<Vec2> corners) {
        double area = 0;
        for (int index = 0; index < corners.size(); index++) {
            Vec2 from = corners.get(index);
            Vec2 edge = corners.get((index + 1) % corners.size()).minus(from);
            area += from.minus(corners.get(0)).cross(edge);
            for (Vec2 corner : corners) {
                if (edge.length() == 0 || edge.cross(corner.minus(from)) < -1e-9 * edge.dot(edge)) {
                    return false;
                }
            }
        }
        return area > 0;
    }

    /** Whether the polygon turns left at each corner, but for the rounding that comes of rotating a solid. */
    static boolean isConvexButForRounding(List<Vec2> corners) {
        int count = corners.size();
        for (int index = 0; index < count; index++) {
            Vec2 corner = corners.get(index);
            Vec2 arriving = corner.minus(corners.get((index + count - 1) % count));
            Vec2 leaving = corners.get((index + 1) % count).minus(corner);
            double sides = arriving.length() + leaving.length();
            if (leaving.length() == 0 || arriving.cross(leaving) < -sides * (1e-8 * sides + 1e-12 * corner.length())) {
                return false;
            }
        }
        return count >= 3;
    }

    List<Vec2> corners() {
        return corners;
    }

    Rect bounds() {
        Rect bounds = new Rect(xOf(0), yOf(0), xOf(0), yOf(0));
        for (Vec2 corner : corners) {
            bounds = bounds.union(new Rect(corner.x(), corner.y(), corner.x(), corner.y()));
        }
        return bounds;
    }

    boolean contains(double x, double y) {
        for (int edge = 0; edge < edges; edge++) {
            if (outside(edge, x, y) > 0) {
                return false;
            }
        }
        return edges > 0;
    }

    /** Gives the vector to (x, y) from the outline's nearest point, which is zero inside it. */
    void offset(double x, double y, MutableVec2 out) {
        out.set(0, 0);
        if (contains(x, y)) {
            return;
        }
        double best = Double.POSITIVE_INFINITY;
        for (int edge = 0; edge < Math.max(1, edges); edge++) {
            double along = Numbers.closestOnSegment(
                    x - xOf(edge), y - yOf(edge), xOf(edge + 1) - xOf(edge), yOf(edge + 1) - yOf(edge));
            double awayX = x - xOf(edge) - along * (xOf(edge + 1) - xOf(edge));
            double awayY = y - yOf(edge) - along * (yOf(edge + 1) - yOf(edge));
            if (awayX * awayX + awayY * awayY < best) {
                best = awayX * awayX + awayY * awayY;
                out.set(awayX, awayY);
            }
        }
    }

    /** Sets the sweep's span to the part of its move, from (x, y), that is within {@code reach} of the outline. */
    void span(SweepState sweep, double x, double y, double reach) {
        sweep.openSpan();
        if (sweep.dx == 0 && sweep.dy == 0) {
            offset(x, y, sweep.closest);
            if (Numbers.length(sweep.closest.x(), sweep.closest.y()) >= reach) {
                sweep.closeSpan();
            }
            return;
        }
        if (edges == 0) {
            clipToCorner(sweep, 0, x, y, reach, true);
            return;
        }
        int entering = 0;
        int leaving = 0;
        for (int edge = 0; edge < edges; edge++) {
            double enter = sweep.enter;
            double exit = sweep.exit;
            sweep.clip(outside(edge, x, y) - reach, flat[4 * edge + 2], flat[4 * edge + 3], 0);
            entering = sweep.enter > enter ? edge : entering;
            leaving = sweep.exit < exit ? edge : leaving;
        }
        if (sweep.enter < sweep.exit) {
            roundOff(sweep, entering, x, y, reach, true);
        }
        if (sweep.enter < sweep.exit) {
            roundOff(sweep, leaving, x, y, reach, false);
        }
    }

    /** Pushing the edges out leaves sharp corners. Where the span starts or ends in one, it meets an arc instead. */
    private void roundOff(SweepState sweep, int edge, double x, double y, double reach, boolean entering) {
        double fraction = entering ? sweep.enter : sweep.exit;
        double along = Numbers.closestOnSegment(
                x + fraction * sweep.dx - xOf(edge),
                y + fraction * sweep.dy - yOf(edge),
                xOf(edge + 1) - xOf(edge),
                yOf(edge + 1) - yOf(edge));
        if (along == 0 || along == 1) {
            clipToCorner(sweep, along == 0 ? edge : edge + 1, x, y, reach, entering);
        }
    }

    private void clipToCorner(SweepState sweep, int corner, double x, double y, double reach, boolean entering) {
        double fromX = x - xOf(corner);
        double fromY = y - yOf(corner);
        double travel = Numbers.length(sweep.dx, sweep.dy);
        double aside = (fromX * sweep.dy - fromY * sweep.dx) / travel;
        if (Math.abs(aside) >= reach) {
            sweep.closeSpan();
            return;
        }
        double middle = -(fromX * sweep.dx + fromY * sweep.dy) / (travel * travel);
        double half = Math.sqrt(reach * reach - aside * aside) / travel;
        if (entering) {
            double outX = fromX + (middle - half) * sweep.dx;
            double outY = fromY + (middle - half) * sweep.dy;
            double out = Numbers.length(outX, outY);
            sweep.enterAt(middle - half, outX / out, outY / out, 0);
        }
        if (!entering || edges == 0) {
            sweep.exit = Math.min(sweep.exit, middle + half);
        }
    }

    private double outside(int edge, double x, double y) {
        return (x - xOf(edge)) * flat[4 * edge + 2] + (y - yOf(edge)) * flat[4 * edge + 3];
    }

    private double xOf(int corner) {
        return flat[4 * corner];
    }

    private double yOf(int corner) {
        return flat[4 * corner + 1];
    }
}

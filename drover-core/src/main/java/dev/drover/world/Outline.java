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

    /** For each corner, and then the first again: its x and y, and the normal of the edge that it starts. One array is one cache miss. */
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

    /** Starts the cast's span as the part of its move, from (x, y), that is within {@code reach} of the outline. */
    void span(Cast cast, double x, double y, double reach) {
        cast.openSpan();
        if (cast.dx == 0 && cast.dy == 0) {
            offset(x, y, cast.closest);
            if (Numbers.length(cast.closest.x(), cast.closest.y()) >= reach) {
                cast.closeSpan();
            }
            return;
        }
        if (edges == 0) {
            clipToCorner(cast, 0, x, y, reach, true);
            return;
        }
        int entering = 0;
        int leaving = 0;
        for (int edge = 0; edge < edges; edge++) {
            double enter = cast.enter;
            double exit = cast.exit;
            cast.clip(outside(edge, x, y) - reach, flat[4 * edge + 2], flat[4 * edge + 3], 0);
            entering = cast.enter > enter ? edge : entering;
            leaving = cast.exit < exit ? edge : leaving;
        }
        if (cast.enter < cast.exit) {
            roundOff(cast, entering, x, y, reach, true);
        }
        if (cast.enter < cast.exit) {
            roundOff(cast, leaving, x, y, reach, false);
        }
    }

    /** Pushing the edges out leaves sharp corners. Where the span starts or ends in one, it meets an arc instead. */
    private void roundOff(Cast cast, int edge, double x, double y, double reach, boolean entering) {
        double fraction = entering ? cast.enter : cast.exit;
        double along = Numbers.closestOnSegment(
                x + fraction * cast.dx - xOf(edge),
                y + fraction * cast.dy - yOf(edge),
                xOf(edge + 1) - xOf(edge),
                yOf(edge + 1) - yOf(edge));
        if (along == 0 || along == 1) {
            clipToCorner(cast, along == 0 ? edge : edge + 1, x, y, reach, entering);
        }
    }

    private void clipToCorner(Cast cast, int corner, double x, double y, double reach, boolean entering) {
        double fromX = x - xOf(corner);
        double fromY = y - yOf(corner);
        double travel = Numbers.length(cast.dx, cast.dy);
        double aside = (fromX * cast.dy - fromY * cast.dx) / travel;
        if (Math.abs(aside) >= reach) {
            cast.closeSpan();
            return;
        }
        double middle = -(fromX * cast.dx + fromY * cast.dy) / (travel * travel);
        double half = Math.sqrt(reach * reach - aside * aside) / travel;
        if (entering) {
            double outX = fromX + (middle - half) * cast.dx;
            double outY = fromY + (middle - half) * cast.dy;
            double out = Numbers.length(outX, outY);
            cast.enterAt(middle - half, outX / out, outY / out, 0);
        }
        if (!entering || edges == 0) {
            cast.exit = Math.min(cast.exit, middle + half);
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

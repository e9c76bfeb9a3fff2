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
    private final double[] normalX;
    private final double[] normalY;

    Outline(List<Vec2> corners) {
        this.corners = Collections.unmodifiableList(new ArrayList<>(corners));
        int edges = corners.size() == 1 ? 0 : corners.size();
        normalX = new double[edges];
        normalY = new double[edges];
        for (int edge = 0; edge < edges; edge++) {
            Vec2 along = corner(edge + 1).minus(corner(edge));
            normalX[edge] = along.y() / along.length();
            normalY[edge] = -along.x() / along.length();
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
        Rect bounds =
                new Rect(corner(0).x(), corner(0).y(), corner(0).x(), corner(0).y());
        for (Vec2 corner : corners) {
            bounds = bounds.union(new Rect(corner.x(), corner.y(), corner.x(), corner.y()));
        }
        return bounds;
    }

    boolean contains(double x, double y) {
        for (int edge = 0; edge < normalX.length; edge++) {
            if (outside(edge, x, y) > 0) {
                return false;
            }
        }
        return normalX.length > 0;
    }

    /** Gives the vector to (x, y) from the outline's nearest point, which is zero inside it. */
    void offset(double x, double y, MutableVec2 out) {
        out.set(0, 0);
        if (contains(x, y)) {
            return;
        }
        double best = Double.POSITIVE_INFINITY;
        for (int edge = 0; edge < corners.size(); edge++) {
            Vec2 from = corner(edge);
            Vec2 to = corner(edge + 1);
            double along = Numbers.closestOnSegment(x - from.x(), y - from.y(), to.x() - from.x(), to.y() - from.y());
            double awayX = x - from.x() - along * (to.x() - from.x());
            double awayY = y - from.y() - along * (to.y() - from.y());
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
        if (normalX.length == 0) {
            clipToCorner(cast, corner(0), x, y, reach, true);
            return;
        }
        int entering = 0;
        int leaving = 0;
        for (int edge = 0; edge < normalX.length; edge++) {
            double enter = cast.enter;
            double exit = cast.exit;
            cast.clip(outside(edge, x, y) - reach, normalX[edge], normalY[edge], 0);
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
        Vec2 from = corner(edge);
        Vec2 to = corner(edge + 1);
        double along = Numbers.closestOnSegment(
                x + fraction * cast.dx - from.x(),
                y + fraction * cast.dy - from.y(),
                to.x() - from.x(),
                to.y() - from.y());
        if (along == 0 || along == 1) {
            clipToCorner(cast, along == 0 ? from : to, x, y, reach, entering);
        }
    }

    private void clipToCorner(Cast cast, Vec2 corner, double x, double y, double reach, boolean entering) {
        double fromX = x - corner.x();
        double fromY = y - corner.y();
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
        if (!entering || normalX.length == 0) {
            cast.exit = Math.min(cast.exit, middle + half);
        }
    }

    private double outside(int edge, double x, double y) {
        Vec2 from = corners.get(edge);
        return (x - from.x()) * normalX[edge] + (y - from.y()) * normalY[edge];
    }

    private Vec2 corner(int index) {
        return corners.get(index % corners.size());
    }
}

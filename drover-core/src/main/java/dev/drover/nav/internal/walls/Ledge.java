package dev.drover.nav.internal.walls;

import dev.drover.geometry.Rect;
import dev.drover.internal.Numbers;

/**
 * Something that a body cannot cross and that is not a wall cell: a line where the floor jumps by more than a step, or,
 * with no length and a radius, a pillar. It runs from (x, y) to (x + dx, y + dy).
 *
 * @param low with {@code high}, the heights of the feet that it stops. Floors above and below these go on across it
 * @param isCellEdge whether it is one whole side of a cell
 */
public record Ledge(
        double x, double y, double dx, double dy, double radius, double low, double high, boolean isCellEdge) {
    static Ledge disc(double x, double y, double radius, double low, double high) {
        return new Ledge(x, y, 0, 0, radius, low, high, false);
    }

    public boolean stops(double z) {
        return z >= low && z < high;
    }

    boolean stopsEveryStorey() {
        return low == Double.NEGATIVE_INFINITY && high == Double.POSITIVE_INFINITY;
    }

    Rect bounds() {
        return new Rect(Math.min(x, x + dx), Math.min(y, y + dy), Math.max(x, x + dx), Math.max(y, y + dy))
                .grown(radius);
    }

    /** The gap to a point: negative inside a pillar. */
    public double gapTo(double pointX, double pointY) {
        return Numbers.distanceToSegment(pointX - x, pointY - y, dx, dy) - radius;
    }

    /** Whether it comes within that distance of the segment. */
    public boolean isWithin(double distance, double fromX, double fromY, double toX, double toY) {
        return mayBeWithin(distance, fromX, fromY, toX, toY) && gapTo(fromX, fromY, toX, toY) < distance;
    }

    /** The same by their bounds alone, which rules out most ledges quickly. */
    public boolean mayBeWithin(double distance, double fromX, double fromY, double toX, double toY) {
        double reach = 2 * (distance + radius);
        return Math.abs(2 * x + dx - fromX - toX) < Math.abs(dx) + Math.abs(toX - fromX) + reach
                && Math.abs(2 * y + dy - fromY - toY) < Math.abs(dy) + Math.abs(toY - fromY) + reach;
    }

    /** The gap to the segment from (fromX, fromY) to (toX, toY). */
    public double gapTo(double fromX, double fromY, double toX, double toY) {
        return gapBetween(fromX - x, fromY - y, toX - x, toY - y, dx, dy) - radius;
    }

    /** The distance between the segment from a to b and the segment from the origin to (dx, dy). */
    static double gapBetween(double ax, double ay, double bx, double by, double dx, double dy) {
        double runX = bx - ax;
        double runY = by - ay;
        boolean straddles = (dx * ay - dy * ax) * (dx * by - dy * bx) < 0;
        if (straddles && (runY * ax - runX * ay) * (runX * (dy - ay) - runY * (dx - ax)) < 0) {
            return 0;
        }
        double fromEnds =
                Math.min(Numbers.distanceToSegment(ax, ay, dx, dy), Numbers.distanceToSegment(bx, by, dx, dy));
        double toEnds = Math.min(
                Numbers.distanceToSegment(-ax, -ay, runX, runY),
                Numbers.distanceToSegment(dx - ax, dy - ay, runX, runY));
        return Math.min(fromEnds, toEnds);
    }
}

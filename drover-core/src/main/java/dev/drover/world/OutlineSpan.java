package dev.drover.world;

import dev.drover.internal.Numbers;
import dev.drover.world.internal.SphereSpan;

/** A sweep's span inside an extruded convex outline, by separating axes as in {@link TriangleSpan}. */
final class OutlineSpan {
    private final SweepState sweep;
    private final SphereSpan sphere = new SphereSpan();

    /** Each corner's x, y and z, relative to the shape's centre. */
    private double[] corners = new double[24];

    private int count;

    /** Which coordinate is the outline's second: 1 for y, or 2 for z. */
    private int second;

    /** In the outline's plane, the shape is a box with these half sides, rounded by both radii. */
    private double halfWidth;

    private double halfHeight;
    private double rounding;

    OutlineSpan(SweepState sweep) {
        this.sweep = sweep;
    }

    void fromAbove(double[] given, int cornerCount, double radius, double bottom, double top) {
        second = 1;
        halfWidth = 0;
        halfHeight = 0;
        span(given, cornerCount, radius + sweep.shape.radius(), sweep.y, sweep.dy);
        double reach = sweep.shape.height() / 2 - sweep.skin;
        sweep.clip(sweep.centerZ() - reach - top, 0, 0, 1);
        sweep.clip(bottom - sweep.centerZ() - reach, 0, 0, -1);
    }

    void fromTheSide(double[] given, int cornerCount, double radius) {
        boolean isRound = sweep.shape.isSphere();
        second = 2;
        halfWidth = isRound ? 0 : sweep.shape.radius();
        halfHeight = isRound ? 0 : sweep.shape.height() / 2;
        span(given, cornerCount, radius + (isRound ? sweep.shape.radius() : 0), sweep.centerZ(), sweep.dz);
    }

    private void span(double[] given, int cornerCount, double radius, double start, double move) {
        count = cornerCount;
        corners = corners.length < 3 * count ? new double[3 * count] : corners;
        for (int corner = 0; corner < count; corner++) {
            corners[3 * corner] = given[2 * corner] - sweep.x;
            corners[3 * corner + second] = given[2 * corner + 1] - start;
        }
        // A line that was shrunk would be nothing to a ray.
        rounding = count < 3 && radius + halfWidth == 0 ? sweep.skin / 16 : radius - sweep.skin;
        sweep.openSpan();
        for (int at = 0; at < 3 * count; at += 3) {
            int next = (at + 3) % (3 * count);
            axis(corners[next + second] - corners[at + second], corners[at] - corners[next]);
        }
        axis(1, 0);
        axis(0, 1);
        for (int at = 0; at < 3 * count && radius > 0 && sweep.isOpen(); at += 3) {
            for (int own = halfWidth > 0 ? 3 : 0; own >= 0; own--) {
                sphere.find(
                        (own % 2 * 2 - 1) * halfWidth - corners[at],
                        (own < 2 ? -halfHeight : halfHeight) - corners[at + second],
                        0,
                        sweep.dx,
                        move,
                        0,
                        rounding);
                axis(sphere.points[0], sphere.points[1]);
                axis(sphere.points[3], sphere.points[4]);
            }
        }
    }

    private void axis(double alongFirst, double alongSecond) {
        double length = Numbers.length(alongFirst, alongSecond);
        if (length > 0) {
            double first = alongFirst / length;
            double other = alongSecond / length;
            double reach = halfWidth * Math.abs(first) + halfHeight * Math.abs(other) + rounding;
            sweep.clipBetween(corners, count, reach, first, second == 1 ? other : 0, second == 2 ? other : 0);
        }
    }
}

package dev.drover.world;

import dev.drover.internal.Numbers;
import dev.drover.world.internal.SphereSpan;

/**
 * The span of a sweep inside a triangle, by separating axes (Ericson, "Real-Time Collision Detection", 5.5.8). Round
 * shapes have no fixed axes, so theirs are taken from where the move grazes each edge and corner, which makes the
 * result exact.
 */
final class TriangleSpan {
    private final SweepState sweep;
    private final SphereSpan sphere = new SphereSpan();

    /** The corners, relative to the shape's centre. */
    private final double[] corners = new double[9];

    private double shrink;

    TriangleSpan(SweepState sweep) {
        this.sweep = sweep;
    }

    /** Finds the span, and returns false if it is empty. */
    boolean span(double[] given, int from, boolean onlyIfFacingUp) {
        for (int at = 0; at < 9; at += 3) {
            corners[at] = given[from + at] - sweep.x;
            corners[at + 1] = given[from + at + 1] - sweep.y;
            corners[at + 2] = given[from + at + 2] - sweep.centerZ();
        }
        double normalX = edge(0, 1) * edge(3, 2) - edge(0, 2) * edge(3, 1);
        double normalY = edge(0, 2) * edge(3, 0) - edge(0, 0) * edge(3, 2);
        double normalZ = edge(0, 0) * edge(3, 1) - edge(0, 1) * edge(3, 0);
        boolean isRay = sweep.shape.radius() == 0;
        double across = Math.abs(normalX * sweep.dx + normalY * sweep.dy + normalZ * sweep.dz);
        if ((onlyIfFacingUp && normalZ <= 0)
                || (isRay && across <= sweep.skin * Numbers.length(normalX, normalY, normalZ) / 16)) {
            return false;
        }
        // Shrunk as for other shapes, a triangle would be nothing to a ray, and a mesh would have cracks.
        shrink = isRay ? -sweep.skin / 16 : sweep.skin;
        sweep.openSpan();
        axis(normalX, normalY, normalZ);
        for (int at = 0; at < 9 && sweep.isOpen(); at += 3) {
            if (isRay) {
                axisAcross(at, normalX, normalY, normalZ);
            } else if (sweep.shape.isSphere()) {
                sphereAxes(at);
            } else {
                cylinderAxes(at);
            }
        }
        return sweep.isOpen();
    }

    private void sphereAxes(int at) {
        double radius = sweep.shape.radius() - shrink;
        sphere.find(-corners[at], -corners[at + 1], -corners[at + 2], sweep.dx, sweep.dy, sweep.dz, radius);
        sphereSpanAxes();
        double x = edge(at, 0);
        double y = edge(at, 1);
        double z = edge(at, 2);
        double squared = x * x + y * y + z * z + Double.MIN_NORMAL;
        double along = (corners[at] * x + corners[at + 1] * y + corners[at + 2] * z) / squared;
        double moves = (sweep.dx * x + sweep.dy * y + sweep.dz * z) / squared;
        sphere.find(
                along * x - corners[at],
                along * y - corners[at + 1],
                along * z - corners[at + 2],
                sweep.dx - moves * x,
                sweep.dy - moves * y,
                sweep.dz - moves * z,
                radius);
        sphereSpanAxes();
    }

    private void cylinderAxes(int at) {
        double radius = sweep.shape.radius() - shrink;
        axis(0, 0, 1);
        axisAcross(at, 0, 0, 1);
        sphere.find(-corners[at], -corners[at + 1], 0, sweep.dx, sweep.dy, 0, radius);
        sphereSpanAxes();
        if (Math.abs(edge(at, 2)) <= sweep.skin) {
            return;
        }
        // The edge crosses the plane of each rim at a point that moves evenly.
        double leanX = edge(at, 0) / edge(at, 2);
        double leanY = edge(at, 1) / edge(at, 2);
        for (int rim = -1; rim <= 1; rim += 2) {
            double rise = rim * sweep.shape.height() / 2 - corners[at + 2];
            sphere.find(
                    -corners[at] - rise * leanX,
                    -corners[at + 1] - rise * leanY,
                    0,
                    sweep.dx - sweep.dz * leanX,
                    sweep.dy - sweep.dz * leanY,
                    0,
                    radius);
            axisAcross(at, -sphere.points[1], sphere.points[0], 0);
            axisAcross(at, -sphere.points[4], sphere.points[3], 0);
        }
    }

    private void sphereSpanAxes() {
        axis(sphere.points[0], sphere.points[1], sphere.points[2]);
        axis(sphere.points[3], sphere.points[4], sphere.points[5]);
    }

    /** The axis at right angles to an edge and to a direction. */
    private void axisAcross(int at, double x, double y, double z) {
        axis(edge(at, 1) * z - edge(at, 2) * y, edge(at, 2) * x - edge(at, 0) * z, edge(at, 0) * y - edge(at, 1) * x);
    }

    private void axis(double alongX, double alongY, double alongZ) {
        double length = Numbers.length(alongX, alongY, alongZ);
        if (length == 0) {
            return;
        }
        double x = alongX / length;
        double y = alongY / length;
        double z = alongZ / length;
        Shape shape = sweep.shape;
        double reach = shape.isSphere()
                ? shape.radius()
                : shape.radius() * Numbers.length(x, y) + shape.height() / 2 * Math.abs(z);
        sweep.clipBetween(corners, 3, reach - shrink, x, y, z);
    }

    /** One coordinate of the edge that starts at a corner. */
    private double edge(int at, int coordinate) {
        return corners[(at + 3) % 9 + coordinate] - corners[at + coordinate];
    }
}

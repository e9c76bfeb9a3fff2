package dev.drover.world;

import dev.drover.geometry.MutableVec2;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;

/** One sweep in progress: the move, the nearest hit so far, and the move's span inside the present obstacle. */
final class SweepState {
    final CellCursor cursor = new CellCursor(this);
    final TriangleSpan triangles = new TriangleSpan(this);

    /** The corners of the mesh's triangle that is being tested. */
    final double[] triangle = new double[9];

    Shape shape = Shape.POINT;
    Mask mask = Mask.MOVEMENT;
    double x;
    double y;
    double z;
    double dx;
    double dy;
    double dz;
    double length;

    /** Overlaps shallower than this, in world units, count as touching. */
    double skin;

    /** The fraction of the nearest hit so far; above 1 while there is none. */
    double nearest;

    /** The fractions between which the shape is inside the obstacle, and the normal where it enters. */
    double enter;

    double exit;
    double normalX;
    double normalY;
    double normalZ;

    final MutableVec2 closest = new MutableVec2();

    /** What {@link #reportObstacle} says has been met. */
    private Object obstacle = Cell.OPEN;

    private String obstacleSurface = "";
    boolean isOneWay;

    void start(Shape shape, double x, double y, double z, double dx, double dy, double dz, double cellSize) {
        this.shape = shape;
        this.x = Require.finite("x", x);
        this.y = Require.finite("y", y);
        this.z = Require.finite("z", z);
        this.dx = Require.finite("dx", dx);
        this.dy = Require.finite("dy", dy);
        this.dz = Require.finite("dz", dz);
        length = Require.finite("the length of the move", Numbers.length(dx, dy, dz));
        skin = 1e-7 * cellSize;
        nearest = Double.POSITIVE_INFINITY;
    }

    /** The lowest z that the shape reaches. */
    double lowest() {
        return Math.min(z, z + dz) - (shape.isSphere() ? shape.radius() : 0);
    }

    /** The broad phase: rules out most {@linkplain Solid#box boxes} by their extent and their side of the move. */
    boolean mayTouch(double[] boxes, int at) {
        double reach = shape.radius() + 4 * skin;
        double halfX = (boxes[at + 2] - boxes[at]) / 2 + reach;
        double halfY = (boxes[at + 3] - boxes[at + 1]) / 2 + reach;
        double toX = (boxes[at] + boxes[at + 2] - dx) / 2 - x;
        double toY = (boxes[at + 1] + boxes[at + 3] - dy) / 2 - y;
        return Math.abs(toX * dy - toY * dx) <= halfX * Math.abs(dy) + halfY * Math.abs(dx)
                && Math.abs(toX) <= halfX + Math.abs(dx) / 2
                && Math.abs(toY) <= halfY + Math.abs(dy) / 2
                && lowest() <= boxes[at + 5] + skin
                && lowest() + Math.abs(dz) + shape.height() >= boxes[at + 4] - skin;
    }

    void openSpan() {
        enter = Double.NEGATIVE_INFINITY;
        exit = Double.POSITIVE_INFINITY;
    }

    void closeSpan() {
        exit = Double.NEGATIVE_INFINITY;
    }

    /** Cuts the span to the part behind a plane with that unit normal, which the move starts {@code outside} of. */
    void clip(double outside, double nx, double ny, double nz) {
        double closing = -(nx * dx + ny * dy + nz * dz);
        if (closing > 0) {
            enterAt(outside / closing, nx, ny, nz);
        } else if (closing < 0) {
            exit = Math.min(exit, outside / closing);
        } else if (outside >= 0) {
            closeSpan();
        }
    }

    /**
     * Cuts the span to where the shape overlaps the corners along a unit axis. The corners are relative to the shape's
     * centre, and {@code reach} is half the shape's extent along the axis.
     */
    void clipBetween(double[] corners, int count, double reach, double nx, double ny, double nz) {
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        for (int at = 0; at < 3 * count; at += 3) {
            double along = corners[at] * nx + corners[at + 1] * ny + corners[at + 2] * nz;
            least = Math.min(least, along);
            most = Math.max(most, along);
        }
        clip(-most - reach, nx, ny, nz);
        clip(least - reach, -nx, -ny, -nz);
    }

    /** Whether what is left of the span could still be the nearest hit. */
    boolean isOpen() {
        return enter < exit && enter <= Math.min(1, nearest) && exit > 0;
    }

    /** Whether the shape enters through a top, which is the only way to hit a one-way solid. */
    boolean comesDown() {
        return normalZ > 0 && enter >= 0;
    }

    double centerZ() {
        return shape.isSphere() ? z : z + shape.height() / 2;
    }

    void enterAt(double fraction, double nx, double ny, double nz) {
        if (fraction > enter) {
            enter = fraction;
            normalX = nx;
            normalY = ny;
            normalZ = nz;
        }
    }

    void setObstacle(Object owner, String surface, boolean oneWay) {
        obstacle = owner;
        obstacleSurface = surface;
        isOneWay = oneWay;
    }

    /** Reports the span as one of the obstacle that was last set. */
    void reportObstacle(Hit hit) {
        if (!isOneWay || comesDown()) {
            report(obstacleSurface, obstacle, hit);
        }
    }

    /** Reports the span as a hit if the move passes through it, and sooner than any other. */
    void report(String surface, Object obstacle, Hit hit) {
        boolean leaving = enter < 0 && exit != Double.POSITIVE_INFINITY && exit * length <= 16 * skin;
        if (enter >= exit || leaving || enter > 1 || Math.max(enter, 0) >= nearest) {
            return;
        }
        if (enter == Double.NEGATIVE_INFINITY) {
            normalX = length == 0 ? 0 : -dx / length;
            normalY = length == 0 ? 0 : -dy / length;
            normalZ = length == 0 ? 1 : -dz / length;
        }
        nearest = Math.max(enter, 0);
        // Obstacles are shrunk by one skin, so stop two short: the shape then ends outside the true surface.
        double closing = -(normalX * dx + normalY * dy + normalZ * dz);
        double fraction = closing > 0 ? Math.max(0, nearest - 2 * skin / closing) : nearest;
        hit.set(fraction, normalX + 0.0, normalY + 0.0, normalZ + 0.0, surface, obstacle);
        if (enter < 0) {
            hit.markStartedInside();
        }
    }
}

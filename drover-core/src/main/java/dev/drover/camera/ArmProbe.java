package dev.drover.camera;

import dev.drover.geometry.Quaternion;
import dev.drover.internal.Numbers;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Space;

/**
 * Finds how long the camera's arm may be. The arm passes through thin obstacles, but never ends in one. Obstacles are
 * measured by sweeps alone, so a wall of many small solids is still a wall, in any space.
 */
final class ArmProbe {
    /** The most thin obstacles that the arm passes. The next one stops it, which bounds the work of an update. */
    private static final int MOST_PASSED = 16;

    /** How many steps measure the thin width. A gap that is narrower than one step may be taken for solid. */
    private static final int STEPS = 8;

    /** How often the last step is halved to find an edge. */
    private static final int HALVINGS = 5;

    private final Space space;
    private final Pivot pivot;
    private final Shape sphere;
    private final double thinWidth;
    private final Hit hit = new Hit();

    // These are unit vectors: one out along the arm, and a level one across it.
    private double outX;
    private double outY;
    private double outZ;
    private double acrossX;
    private double acrossY;

    // This is a point just inside the obstacle that is being measured.
    private double contactX;
    private double contactY;
    private double contactZ;

    ArmProbe(CameraSettings settings, Space space, Pivot pivot) {
        this.space = space;
        this.pivot = pivot;
        double radius = settings.get(CameraSettings.PROBE_RADIUS);
        sphere = radius > 0 ? Shape.sphere(radius) : Shape.POINT;
        thinWidth = settings.get(CameraSettings.THIN_WIDTH);
    }

    /** Points the arm away from the view's forward. */
    void aim(Quaternion view) {
        outX = -view.forwardX();
        outY = -view.forwardY();
        outZ = -view.forwardZ();
        double flat = Numbers.length(outX, outY);
        acrossX = flat > 0 ? -outY / flat : 1;
        acrossY = flat > 0 ? outX / flat : 0;
    }

    /** The longest arm, up to that length, that has only thin obstacles on it and none at its end. */
    double room(double length) {
        Shape shape = sphere;
        double from = 0;
        for (int passed = 0; meets(shape, from, length); ) {
            if (from == 0 && hit.fraction() == 0 && shape.radius() > 0) {
                // A sphere that starts in a low ceiling would say that there is no room at all.
                shape = Shape.POINT;
                continue;
            }
            double entry = from + hit.fraction() * (length - from);
            noteContact(shape, entry);
            from = thinWidth > 0 && passed++ < MOST_PASSED ? exitAfter(entry, length) : Double.NaN;
            if (Double.isNaN(from) || isWide()) {
                return entry;
            }
        }
        return length;
    }

    private void noteContact(Shape shape, double entry) {
        double inwards = shape.radius() + 1e-3 * thinWidth;
        contactX = pivot.x + entry * outX - inwards * hit.normalX();
        contactY = pivot.y + entry * outY - inwards * hit.normalY();
        contactZ = pivot.z + entry * outZ - inwards * hit.normalZ();
    }

    /** Where the sphere is free again, or NaN if the obstacle is too deep to be thin or the arm ends in it. */
    private double exitAfter(double entry, double length) {
        double stride = (thinWidth + 2 * sphere.radius()) / STEPS;
        for (int step = 1; step <= STEPS + 1; step++) {
            double at = Math.min(length, entry + step * stride);
            if (!meets(sphere, at, at)) {
                return at;
            }
        }
        return Double.NaN;
    }

    private boolean isWide() {
        return extent(1) + extent(-1) >= thinWidth;
    }

    /**
     * How far the obstacle reaches to one side of the contact, up to the thin width. Each ray is centred on the last
     * hit's depth, so the rays follow a slanting wall and miss what stands well behind a pillar.
     */
    private double extent(int side) {
        double stride = thinWidth / STEPS;
        double reached = 0;
        double depth = 0;
        for (int halvings = 0; halvings <= HALVINGS && reached < thinWidth; ) {
            double across = side * (reached + stride);
            double start = depth - thinWidth / 2;
            boolean blocked = space.raycast(
                    contactX + across * acrossX + start * outX,
                    contactY + across * acrossY + start * outY,
                    contactZ + start * outZ,
                    thinWidth * outX,
                    thinWidth * outY,
                    thinWidth * outZ,
                    Mask.CAMERA,
                    hit);
            if (blocked) {
                reached += stride;
                depth = start + hit.fraction() * thinWidth;
            }
            if (!blocked || halvings > 0) {
                stride /= 2;
                halvings++;
            }
        }
        return reached;
    }

    /** Whether the shape meets something between those two distances from the pivot. */
    private boolean meets(Shape shape, double from, double to) {
        return space.sweep(
                shape,
                pivot.x + from * outX,
                pivot.y + from * outY,
                pivot.z + from * outZ,
                (to - from) * outX,
                (to - from) * outY,
                (to - from) * outZ,
                Mask.CAMERA,
                hit);
    }
}

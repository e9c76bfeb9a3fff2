package dev.drover.world;

import dev.drover.geometry.Vec3;

/**
 * Answers "what is in the way?". {@link Terrain} is one, and a game can supply another from its own physics by writing
 * {@link #sweep}.
 *
 * <p>A shape that only touches something may slide along it or leave it. One that starts inside hits at fraction 0.
 */
public interface Space {
    /** Moves a shape from (x, y, z) by (dx, dy, dz). If it meets anything, fills in the first hit and returns true. */
    boolean sweep(Shape shape, double x, double y, double z, double dx, double dy, double dz, Hit hit);

    /** Sweeps a point. */
    default boolean raycast(double x, double y, double z, double dx, double dy, double dz, Hit hit) {
        return sweep(Shape.POINT, x, y, z, dx, dy, dz, hit);
    }

    default boolean sweep(Shape shape, Vec3 from, Vec3 to, Hit hit) {
        return sweep(shape, from.x(), from.y(), from.z(), to.x() - from.x(), to.y() - from.y(), to.z() - from.z(), hit);
    }

    default boolean raycast(Vec3 from, Vec3 to, Hit hit) {
        return raycast(from.x(), from.y(), from.z(), to.x() - from.x(), to.y() - from.y(), to.z() - from.z(), hit);
    }
}

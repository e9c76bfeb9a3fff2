package dev.drover.world;

import dev.drover.geometry.Vec3;

/**
 * Answers "what is in the way?". {@link Terrain} is one, and a game can supply another from its own physics by writing
 * the one abstract method. The others are derived from it, and may be overridden with something faster.
 *
 * <p>A shape that only touches something may slide along it or leave it. One that starts inside hits at fraction 0.
 */
public interface Space {
    /** Moves a shape from (x, y, z) by (dx, dy, dz). If it meets anything, fills in the first hit and returns true. */
    boolean sweep(Shape shape, double x, double y, double z, double dx, double dy, double dz, Mask mask, Hit hit);

    /** Sweeps a point. */
    default boolean raycast(double x, double y, double z, double dx, double dy, double dz, Mask mask, Hit hit) {
        return sweep(Shape.POINT, x, y, z, dx, dy, dz, mask, hit);
    }

    default boolean sweep(Shape shape, Vec3 from, Vec3 to, Mask mask, Hit hit) {
        return sweep(
                shape,
                from.x(),
                from.y(),
                from.z(),
                to.x() - from.x(),
                to.y() - from.y(),
                to.z() - from.z(),
                mask,
                hit);
    }

    default boolean raycast(Vec3 from, Vec3 to, Mask mask, Hit hit) {
        return raycast(
                from.x(), from.y(), from.z(), to.x() - from.x(), to.y() - from.y(), to.z() - from.z(), mask, hit);
    }

    /** Whether the line of sight is clear. If it is not, {@code hit} is what blocks it. */
    default boolean canSee(double x, double y, double z, double toX, double toY, double toZ, Hit hit) {
        return !raycast(x, y, z, toX - x, toY - y, toZ - z, Mask.SIGHT, hit);
    }

    /** The z at which the shape comes to rest below (x, y, z), or negative infinity if nothing is within the range. */
    default double floorBelow(Shape shape, double x, double y, double z, double range, Hit hit) {
        return sweep(shape, x, y, z, 0, 0, -range, Mask.MOVEMENT, hit)
                ? z - hit.fraction() * range
                : Double.NEGATIVE_INFINITY;
    }

    /** The z at which the shape touches what is above (x, y, z), or infinity if nothing is within the range. */
    default double ceilingAbove(Shape shape, double x, double y, double z, double range, Hit hit) {
        return sweep(shape, x, y, z, 0, 0, range, Mask.MOVEMENT, hit)
                ? z + hit.fraction() * range
                : Double.POSITIVE_INFINITY;
    }

    /**
     * Whether the shape can go by (dx, dy, dz) in a straight line. A {@linkplain Shape#walker walker} ignores dz and
     * follows the floor, within its step, drop and slope. {@link Hit#endZ} is the height at which it ends, either way.
     */
    default boolean canReach(Shape shape, double x, double y, double z, double dx, double dy, double dz, Hit hit) {
        Shape.WalkLimits limits = shape.walkLimits();
        if (limits != null) {
            return FloorFollower.follow(this, limits, x, y, z, dx, dy, hit);
        }
        boolean blocked = sweep(shape, x, y, z, dx, dy, dz, Mask.MOVEMENT, hit);
        hit.setEndZ(z + (blocked ? hit.fraction() : 1) * dz);
        return !blocked;
    }
}

package dev.drover.world;

import dev.drover.internal.Numbers;

/** Follows the floor by sweeps alone: each stride lifts the feet, moves forward and puts them down. */
final class FloorFollower {
    /** A floor's normal may fall this far short of the steepest allowed, for rounding. */
    private static final double SLACK = 1e-6;

    private FloorFollower() {}

    static boolean follow(
            Space space, Shape.WalkLimits limits, double x, double y, double z, double dx, double dy, Hit hit) {
        int strides = Math.max(1, Numbers.ceil(Numbers.length(dx, dy) / limits.stride()));
        double strideX = dx / strides;
        double strideY = dy / strides;
        double feet = z;
        for (int stride = 0; stride < strides; stride++) {
            double fromX = x + stride * strideX;
            double fromY = y + stride * strideY;
            boolean blocked = space.sweep(
                    limits.lifted(), fromX, fromY, feet + limits.lift(), strideX, strideY, 0, Mask.MOVEMENT, hit);
            double free = blocked ? hit.fraction() : 1;
            Hit floor = hit.spare();
            double landing = landing(
                    space,
                    limits,
                    fromX + free * strideX,
                    fromY + free * strideY,
                    feet,
                    free * Numbers.length(strideX, strideY),
                    floor);
            if (Double.isNaN(landing)) {
                double length = Numbers.length(dx, dy) + Double.MIN_NORMAL;
                hit.set((double) stride / strides, -dx / length, -dy / length, 0, floor.surface(), floor.obstacle());
                hit.setEndZ(feet);
                return false;
            }
            feet = landing;
            if (blocked) {
                hit.set(
                        (stride + free) / strides,
                        hit.normalX(),
                        hit.normalY(),
                        hit.normalZ(),
                        hit.surface(),
                        hit.obstacle());
                hit.setEndZ(feet);
                return false;
            }
        }
        hit.setEndZ(feet);
        return true;
    }

    /** The height of the feet after a stride of that length to (x, y), or NaN if they cannot be put down there. */
    private static double landing(
            Space space, Shape.WalkLimits limits, double x, double y, double feet, double length, Hit floor) {
        double bySlope = length * limits.steepestRise();
        double range = limits.lift() + Math.max(limits.maxDrop(), bySlope) + SLACK * limits.stride();
        floor.set(0, 0, 0, 1, "", null);
        double landing = space.floorBelow(limits.lifted(), x, y, feet + limits.lift(), range, floor);
        double rise = landing - feet;
        double rounding = 1e-4 * limits.stride();
        if (Double.isInfinite(landing)) {
            return Double.NaN;
        } else if (rise <= rounding) {
            return rise < -rounding ? landing : feet;
        }
        boolean tooSteep = floor.normalZ() < limits.flattestNormal() - SLACK;
        boolean tooHigh = rise > Math.max(limits.stepHeight(), floor.normalZ() < 1 - SLACK ? bySlope : 0) + rounding;
        boolean noHeadroom =
                space.ceilingAbove(limits.lifted(), x, y, feet + limits.lift(), rise, floor) < Double.POSITIVE_INFINITY;
        return tooSteep || tooHigh || noHeadroom ? Double.NaN : landing;
    }
}

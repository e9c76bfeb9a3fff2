package dev.drover.world;

import dev.drover.internal.Numbers;

/** Follows the floor with nothing but sweeps: each stride lifts the feet, goes forward and puts them down. */
final class Walk {
    /** A floor's normal may fall this far short of the steepest allowed, for rounding. */
    private static final double SLACK = 1e-6;

    private Walk() {}

    static boolean follow(Space space, Shape.Gait gait, double x, double y, double z, double dx, double dy, Hit hit) {
        int strides = Math.max(1, Numbers.ceil(Numbers.length(dx, dy) / gait.stride()));
        double strideX = dx / strides;
        double strideY = dy / strides;
        double feet = z;
        for (int stride = 0; stride < strides; stride++) {
            double fromX = x + stride * strideX;
            double fromY = y + stride * strideY;
            boolean blocked = space.sweep(
                    gait.lifted(), fromX, fromY, feet + gait.lift(), strideX, strideY, 0, Mask.MOVEMENT, hit);
            double free = blocked ? hit.fraction() : 1;
            Hit floor = hit.spare();
            double landing = landing(
                    space,
                    gait,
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
            Space space, Shape.Gait gait, double x, double y, double feet, double length, Hit floor) {
        double bySlope = length * gait.steepestRise();
        double range = gait.lift() + Math.max(gait.maxDrop(), bySlope) + SLACK * gait.stride();
        floor.set(0, 0, 0, 1, "", null);
        double landing = space.floorBelow(gait.lifted(), x, y, feet + gait.lift(), range, floor);
        double rise = landing - feet;
        double rounding = 1e-4 * gait.stride();
        if (Double.isInfinite(landing)) {
            return Double.NaN;
        } else if (rise <= rounding) {
            return rise < -rounding ? landing : feet;
        }
        boolean tooSteep = floor.normalZ() < gait.flattestNormal() - SLACK;
        boolean tooHigh = rise > Math.max(gait.stepHeight(), floor.normalZ() < 1 - SLACK ? bySlope : 0) + rounding;
        boolean noHeadroom =
                space.ceilingAbove(gait.lifted(), x, y, feet + gait.lift(), rise, floor) < Double.POSITIVE_INFINITY;
        return tooSteep || tooHigh || noHeadroom ? Double.NaN : landing;
    }
}

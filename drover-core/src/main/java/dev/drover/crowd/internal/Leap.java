package dev.drover.crowd.internal;

import dev.drover.body.internal.Gravity;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.geometry.Vec3;

/**
 * The way of a body that falls or jumps from one place to another. It walks out level until it is over the edge, and
 * then falls, in an arc if it has a gap to cross. Onto a ledge it does the same backwards.
 */
final class Leap {
    /** In the body's heights: the most that an arc rises. */
    private static final double HIGHEST_ARC = 0.25;

    /** In radii: how far beyond the edge the body's centre is when it starts to fall. */
    private static final double OVER_THE_EDGE = 0.5;

    private final boolean isUpwards;
    private final Vec3 high;
    private final Vec3 low;

    /** Of the way as seen from above. */
    private final double levelShare;

    /** In seconds: the level part, and the part in the air. */
    private final double walking;

    private final double flying;
    private final double arc;

    Leap(Vec3 from, Vec3 to, BodyParams params, double scale) {
        isUpwards = to.z() > from.z();
        high = isUpwards ? to : from;
        low = isUpwards ? from : to;
        double gravity = Gravity.ACCELERATION * scale;
        double across = high.xy().distanceTo(low.xy());
        double level = Math.min(across, distanceToEdge(across, params) + OVER_THE_EDGE * params.radius);
        levelShare = across == 0 ? 0 : level / across;
        walking = level / params.kind.speed();
        flying = Math.max(Math.sqrt(2 * (high.z() - low.z()) / gravity), (across - level) / params.kind.speed());
        double rise =
                Math.min(gravity * flying * flying / 8 - (high.z() - low.z()) / 4, HIGHEST_ARC * params.kind.height());
        arc = rise > 0 && hasHeadroom(across, rise, params) ? rise : 0;
    }

    /** Whether there is so much room to spare above the body, all the way at the height of the higher end. */
    private boolean hasHeadroom(double across, double spare, BodyParams params) {
        double head = high.z() + params.walls.headroom();
        boolean hasRoom = true;
        for (double along = 0; hasRoom && along < across; along += strideFor(across, params)) {
            Vec3 at = high.plus(low.minus(high).times(along / across));
            hasRoom = params.walls.isFreeBetween(at.x(), at.y(), head, head + spare);
        }
        return hasRoom;
    }

    private static double strideFor(double across, BodyParams params) {
        return Math.max(params.radius / 4, across / 64);
    }

    double seconds() {
        return walking + flying;
    }

    /** Where the body is after that share of the time. */
    Vec3 at(double progress) {
        double time = (isUpwards ? 1 - progress : progress) * seconds();
        double inAir = time <= walking ? 0 : (time - walking) / flying;
        double across = levelShare * (time < walking ? time / walking : 1) + (1 - levelShare) * inAir;
        double z = high.z() + (low.z() - high.z()) * inAir * inAir + 4 * arc * inAir * (1 - inAir);
        return new Vec3(high.x() + across * (low.x() - high.x()), high.y() + across * (low.y() - high.y()), z);
    }

    /** From the higher end, as seen from above. */
    private double distanceToEdge(double across, BodyParams params) {
        double stride = strideFor(across, params);
        double along = 0;
        for (double z = high.z(); along < across; along += stride) {
            Vec3 at = high.plus(low.minus(high).times(along / across));
            z = params.walls.stepTo(at.x(), at.y(), z, 0);
            if (Double.isNaN(z) || high.z() - z > params.walls.stepHeight()) {
                break;
            }
        }
        return along;
    }
}

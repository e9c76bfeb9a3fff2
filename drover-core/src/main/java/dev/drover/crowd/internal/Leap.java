package dev.drover.crowd.internal;

import dev.drover.body.internal.Gravity;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.geometry.Vec3;
import dev.drover.nav.internal.grid.JumpFinder;

/**
 * The way of a body that falls or jumps from one place to another. Off a ledge it first walks out level, and then falls.
 * Onto a ledge it does the same backwards, and over a gap it goes in an arc.
 */
final class Leap {

    /** The share of the way, as seen from above, that a body walks before it falls off a ledge. */
    private static final double LEVEL_SHARE = 0.75;

    /** In the body's heights: the most that an arc rises. */
    private static final double HIGHEST_ARC = 0.25;

    private final Vec3 from;
    private final Vec3 to;
    private final boolean isOverGap;

    /** In seconds: the level part, and the part in the air. */
    private final double walking;

    private final double flying;
    private final double arc;

    Leap(Vec3 from, Vec3 to, BodyParams params) {
        this.from = from;
        this.to = to;
        double gravity = Gravity.METRES * params.grid.terrain().scale();
        double across = from.xy().distanceTo(to.xy());
        double fall = Math.sqrt(2 * Math.abs(to.z() - from.z()) / gravity);
        isOverGap = across > JumpFinder.longestDrop(params.grid)
                || Math.abs(to.z() - from.z()) <= params.walls.stepHeight();
        walking = isOverGap ? 0 : LEVEL_SHARE * across / params.kind.speed();
        flying = isOverGap ? Math.max(fall, across / params.kind.speed()) : fall;
        arc = Math.min(gravity * flying * flying / 8, HIGHEST_ARC * params.kind.height());
    }

    double seconds() {
        return walking + flying;
    }

    /** Where the body is after that share of the time. */
    Vec3 at(double progress) {
        return to.z() <= from.z() ? downwards(from, to, progress) : downwards(to, from, 1 - progress);
    }

    private Vec3 downwards(Vec3 high, Vec3 low, double progress) {
        double time = progress * seconds();
        double inAir = time <= walking ? 0 : (time - walking) / flying;
        double level = time < walking ? time / walking : 1;
        double across = isOverGap ? progress : LEVEL_SHARE * level + (1 - LEVEL_SHARE) * inAir;
        double z =
                high.z() + (low.z() - high.z()) * inAir * inAir + (isOverGap ? 4 * arc * progress * (1 - progress) : 0);
        return new Vec3(high.x() + across * (low.x() - high.x()), high.y() + across * (low.y() - high.y()), z);
    }
}

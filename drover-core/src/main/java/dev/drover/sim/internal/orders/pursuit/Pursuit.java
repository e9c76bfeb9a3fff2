package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.Sighting;
import dev.drover.sim.internal.orders.OrderContext;

/**
 * One agent's pursuit, as the parts of its handler see it. The poses, and all that follows from them, hold during a
 * review.
 */
final class Pursuit {
    /** In seconds: the time in which a follower means to close up. */
    private static final double CLOSING = 0.5;

    /** In radii beyond the range: from where the agent heads straight in. */
    static final double NEAR = 10;

    final OrderContext context;
    final TargetSelector selector;
    final Sighting self;
    final Sighting target;

    /** True if it engages, and false if it follows. */
    final boolean fights;

    final double orderedRange;

    private final ReviewPoses poses;

    Pursuit(OrderContext context, TargetSelector selector, ReviewPoses poses, double orderedRange, boolean fights) {
        this.context = context;
        this.selector = selector;
        this.poses = poses;
        this.orderedRange = orderedRange;
        this.fights = fights;
        self = poses.self;
        target = poses.target;
    }

    /** Between the surfaces of the two bodies. */
    double gap() {
        return selector.gap;
    }

    double range() {
        return poses.reachableRange(orderedRange);
    }

    double radius() {
        return self.radius();
    }

    boolean isNear() {
        return gap() < range() + NEAR * radius();
    }

    /**
     * With that far to go, a follower eases into its leader's speed, and an attacker slows in time to stop within a
     * radius.
     */
    double speedLimit(double left) {
        if (fights) {
            return target.speed()
                    + Math.sqrt(2 * context.kind().acceleration() * (Math.max(0, left - range()) / 2 + radius()));
        }
        return target.speed() + Math.max(-target.speed(), (left - 0.8 * range()) / CLOSING);
    }
}

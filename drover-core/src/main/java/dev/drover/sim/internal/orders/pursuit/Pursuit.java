package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.Sighting;
import dev.drover.sim.Quarry;
import dev.drover.sim.internal.agents.Footprint;
import dev.drover.sim.internal.orders.OrderContext;
import org.jspecify.annotations.Nullable;

/**
 * One agent's pursuit, as the parts of its handler see it. The poses, and all that follows from them, hold during a
 * review.
 */
final class Pursuit {
    /** In seconds: the time in which a follower, or an attacker that keeps pace, means to close up. */
    static final double CLOSING = 0.5;

    /** In radii beyond the range: from where the agent heads straight in. */
    static final double NEAR = 10;

    /** A target runs if it goes at more than this share of the pursuer's top speed. */
    private static final double RUNNING = 0.2;

    final OrderContext context;
    final FightTerms terms;
    final TargetSelector selector;
    final Sighting self;
    final Sighting target;

    /** True if it engages, and false if it follows. */
    final boolean fights;

    private final HitTest hitTest;

    Pursuit(FightTerms terms, SharedTargeting shared, Quarry quarry) {
        this.terms = terms;
        context = terms.context;
        selector = new TargetSelector(terms, shared, quarry);
        fights = terms.fights();
        hitTest = shared.hitTest;
        self = shared.self;
        target = shared.target;
    }

    /** Between the surfaces of the two bodies. */
    double gap() {
        return selector.gap;
    }

    double range() {
        return terms.rangeTo(target.radius());
    }

    /** A gap that is in range with some to spare. */
    double easyRange() {
        return range() - Math.min(range() / 2, radius());
    }

    double radius() {
        return self.radius();
    }

    /** Null if the quarry is made of agents. */
    @Nullable
    Footprint footprint() {
        return selector.trail().footprint;
    }

    /** Whether it needs a place of its own at its target. Followers of an agent only gather round it. */
    boolean needsSlot() {
        Footprint footprint = footprint();
        return fights || (footprint != null && !footprint.isPoint());
    }

    boolean isNear() {
        return gap() < range() + NEAR * radius();
    }

    boolean targetRuns() {
        return target.speed() >= RUNNING * context.topSpeed();
    }

    boolean hasLine() {
        return hasLineFrom(self.x(), self.y(), self.z(), target);
    }

    /** To any of its quarry. */
    boolean hasLineFrom(double x, double y, double z, Sighting to) {
        return hitTest.hasLine(terms, x, y, z, to, footprint());
    }

    /** The target of a footprint must be its point that is nearest to the place. */
    boolean canHitFrom(double x, double y, double z, Sighting to) {
        return hitTest.canHit(terms, x, y, z, to, footprint());
    }

    /**
     * With that far to go, a follower eases into its leader's speed, and an attacker slows in time to stop within a
     * radius. Either goes at full speed while something is between them.
     */
    double speedLimit(double left) {
        if (fights || (left <= range() && !hasLine())) {
            return target.speed()
                    + Math.sqrt(2 * context.kind().acceleration() * (Math.max(0, left - range()) / 2 + radius()));
        }
        return target.speed() + Math.max(-target.speed(), (left - 0.8 * range()) / CLOSING);
    }
}

package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.Sighting;
import dev.drover.geometry.Vec3;
import dev.drover.nav.internal.NavQueries;
import dev.drover.sim.Quarry;
import dev.drover.sim.internal.agents.Footprint;
import dev.drover.sim.internal.orders.OrderContext;
import dev.drover.sim.internal.orders.targets.FightTerms;
import dev.drover.sim.internal.orders.targets.LineOfFire;
import dev.drover.sim.internal.orders.targets.SharedTargeting;
import dev.drover.sim.internal.orders.targets.TargetSelector;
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

    private final LineOfFire lineOfFire;

    Pursuit(FightTerms terms, SharedTargeting shared, Quarry quarry) {
        this.terms = terms;
        context = terms.context;
        selector = new TargetSelector(terms, shared, quarry);
        fights = terms.fights();
        lineOfFire = shared.lineOfFire;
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
        return terms.easyRangeTo(target.radius());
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
        return fights || targetHasSides();
    }

    /** Whether it searches for a way round that standing body. A follower does so where the body will not make way. */
    boolean searchesRound(int body) {
        return needsSlot() || context.headway().blocks(body, context.team());
    }

    /** Whether its target is a footprint that is more than a point. */
    boolean targetHasSides() {
        Footprint footprint = footprint();
        return footprint != null && !footprint.isPoint();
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
        return lineOfFire.hasLine(terms, x, y, z, to, footprint());
    }

    /** For a footprint, pass its point that is nearest to (x, y, z). */
    boolean canHitFrom(double x, double y, double z, Sighting to) {
        return lineOfFire.canHit(terms, x, y, z, to, footprint());
    }

    /** Whether walking straight at the target leads to a place from which that can be hit. */
    boolean canGoStraight(NavQueries nav) {
        // A follower goes on to its leader, and only has to be able to get near.
        Vec3 end = lineOfFire.endOfStraightWalk(
                terms, nav, self, target, footprint(), needsSlot() ? easyRange() : range() / 2);
        return end != null
                && (isNear()
                        ? nav.isPassable(self.x(), self.y(), self.z(), end.x(), end.y(), end.z())
                        : nav.isBestStraight(self.x(), self.y(), self.z(), end.x(), end.y(), end.z()));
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

package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.Kind;
import dev.drover.internal.Numbers;
import dev.drover.sim.internal.orders.OrderContext;

/** Says how many seconds a pursuer may go until its next review. Each answer needs the poses of a review. */
record ReviewTimes(Pursuit pursuit) {
    /** In seconds: the least time between reviews, and that between those of a pursuer that stands near its target. */
    static final double SHORTEST = 0.06;

    static final double STANDING = 0.25;

    /** In seconds: the most for one that closes in, and for one that waits far behind the front of an army. */
    private static final double LONGEST = 1;

    private static final double FAR_IN_THRONG = 4;

    /** In seconds: between the choices of a target for one that is near it. */
    private static final double CHOOSING = 0.4;

    /** One in a throng is woken when the body before it sets off, so it needs few reviews of its own. */
    double waiting(boolean isInThrong) {
        double near = isInThrong ? 2 * STANDING : STANDING;
        return pursuit.context.staggered(pursuit.isNear() ? near : isInThrong ? FAR_IN_THRONG : 3 * STANDING);
    }

    /** Until it could have slipped out of range, or moved by half a radius. */
    double inRange() {
        double parting = pursuit.target.speed() + pursuit.self.speed();
        double room = Math.min(pursuit.range() - pursuit.gap(), pursuit.radius() / 2);
        return parting == 0 ? pursuit.context.staggered(STANDING) : Numbers.clamp(room / parting, SHORTEST, STANDING);
    }

    /** Until the two could be in range. One that is within its range looks for a clear line every radius or so. */
    double closing() {
        OrderContext context = pursuit.context;
        Kind theirs = pursuit.target.kind();
        // When the two are near, a road under one is likely to be under the other.
        double speed =
                Math.max(1, context.groundSpeed()) * (context.kind().speed() + (theirs == null ? 0 : theirs.speed()));
        double way = pursuit.fights && pursuit.gap() < pursuit.easyRange()
                ? 2 * pursuit.radius()
                : pursuit.gap() - pursuit.range();
        return Numbers.clamp(
                way / speed,
                SHORTEST,
                context.staggered(pursuit.selector.trail().isOfMany() ? 2 * LONGEST : LONGEST));
    }

    /** For one on a path between bodies, which must not miss a turn. */
    double onPath() {
        OrderContext context = pursuit.context;
        boolean crawls =
                context.headway().isHeldUp(context.agent) && pursuit.gap() > pursuit.range() + pursuit.radius();
        return Numbers.clamp((crawls ? 1.5 : 0.5) * pursuit.radius() / context.topSpeed(), SHORTEST, 1.5 * STANDING);
    }

    /** Until its next choice of a target. */
    double choosing(boolean waits) {
        return pursuit.context.staggered(CHOOSING * (pursuit.isNear() ? 1 : waits ? 12 : 4));
    }
}

package dev.drover.sim.internal.orders.travel;

import dev.drover.body.Kind;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.sim.internal.orders.OrderContext;

/** Tells when an agent has passed a place that it is routed towards. */
final class Waypoints {
    /** In seconds: the longest and the shortest time between reviews. */
    static final double LONGEST_WAIT = 0.3;

    static final double SHORTEST_WAIT = 0.05;

    /** In seconds: the stall that doubles the distance at which a waypoint counts as passed. */
    private static final double PATIENCE = 2;

    private Waypoints() {}

    /** The cost of the way to where the waypoint counts as passed, or NaN while that is not known. */
    static double costToPassing(OrderContext context, Destination waypoint) {
        int agent = context.agent;
        if (context.headway().isBusy(agent)) {
            return Double.NaN;
        }
        Kind kind = context.kind();
        double least = Math.max(
                kind.radius() + kind.turnRadius(), 2 * SHORTEST_WAIT * Math.max(kind.speed(), context.topSpeed()));
        double impatience = 1 + Math.min(2, context.headway().stall(agent) / PATIENCE);
        return context.motor().costLeft(agent) - context.motor().passingRadius(agent, waypoint, least) * impatience;
    }

    /** How long to wait with that cost ahead, which may be NaN. */
    static double secondsToReview(OrderContext context, double ahead) {
        // The cost of a field counts slow ground already, so only fast ground changes the time.
        double seconds =
                Double.isNaN(ahead) ? 0 : ahead / Math.max(context.kind().speed(), context.topSpeed());
        return Numbers.clamp(seconds, SHORTEST_WAIT, context.staggered(LONGEST_WAIT));
    }
}

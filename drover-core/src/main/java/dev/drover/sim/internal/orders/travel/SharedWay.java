package dev.drover.sim.internal.orders.travel;

import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.search.Path;
import dev.drover.sim.OrderSpec.AvoidingMoveOrder;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.orders.OrderContext;

/**
 * A way that one flyer has found round a layer, for the like flyers near it that have the same order. A search in the
 * air is so dear that most of a swarm would otherwise have flown into the danger before its turn came.
 *
 * @param path the finder's position, the turns and the end
 * @param lines those that the search has kept to
 * @param replacesRoute whether it takes the place of a route of the motor's own
 */
record SharedWay(Path path, Path.LineTest lines, boolean replacesRoute) {
    /** In radii: the bounds on how far from its finder a way is shared. */
    private static final double LEAST_REACH = 6;

    private static final double MOST_REACH = 32;

    /** Between those, it is this share of the way's length. A flyer's own way is at most about twice that shorter. */
    private static final double REACH = 0.1;

    /** In nodes of a cost field: the most that may go into sharing one way. */
    private static final int MOST_WORK = 30_000;

    /** Offers it to those round the finder in order of index, and returns the work. */
    int offer(OrderContext finder, AvoidingMoveOrder order, AgentIndex agentIndex) {
        double radius = finder.kind().radius();
        double reach = Numbers.clamp(REACH * path.lengthInTheAir(0), LEAST_REACH * radius, MOST_REACH * radius);
        IntList near = new IntList();
        agentIndex.listNear(path.x(0), path.y(0), reach, near);
        near.sort();
        int work = 0;
        for (int index = 0; index < near.size() && work < MOST_WORK; index++) {
            int other = near.get(index);
            if (other != finder.agent
                    && finder.handlerOf(other) instanceof AvoidingMoveHandler handler
                    && handler.order.equals(order)
                    && finder.agents.team(other) == finder.team()
                    && finder.agents.kind(other).equals(finder.kind())
                    && finder.agents.position(other).distanceTo(path.point(0)) <= reach) {
                work += handler.route.takeShared(this);
            }
        }
        return work;
    }
}

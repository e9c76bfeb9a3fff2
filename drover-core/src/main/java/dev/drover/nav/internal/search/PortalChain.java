package dev.drover.nav.internal.search;

import dev.drover.internal.Numbers;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.nav.internal.walls.NodeIds;

/** Goes along the way that a {@link PortalSearch} has found, from portal to portal. It is valid as long as that is. */
final class PortalChain {
    private final PortalLabels labels;
    private int node;
    private int entry = PortalLabels.NONE;
    private int next;
    private int cost;

    /** In cells: the straight legs that it has walked, and what they have cost. */
    private double walked;

    private double paid;

    /** It starts at the node, from which the way goes to that entry and costs so much in all. */
    PortalChain(PortalLabels labels, int node, int next, int cost) {
        this.labels = labels;
        this.node = node;
        this.next = next;
        this.cost = cost;
    }

    int node() {
        return node;
    }

    /** The node of the present opening that lies best on the way from that one. */
    int nodeSeenFrom(int start) {
        if (entry == PortalLabels.NONE || labels.isLinkEnd(entry)) {
            return node;
        }
        double along = labels.crossing(entry, start, labels.turnOf(entry));
        return Double.isNaN(along)
                ? node
                : labels.beside(
                        entry, Numbers.clamp(Numbers.round(along), labels.openingFrom(entry), labels.openingTo(entry)));
    }

    /** From here to the goal, in the integers of a field. */
    int cost() {
        return cost;
    }

    /**
     * What each cell of the way so far has cost, but at most 1. A search along it that expected every cell to be a road
     * would look far and wide.
     */
    double costPerCell() {
        return walked == 0 ? 1 : Math.min(1, paid / walked);
    }

    /** Whether the rest of the way is within the present sector. */
    boolean isAtEnd() {
        return next == PortalLabels.GOAL;
    }

    /** Where the link that the way takes from here ends, or {@link NodeIds#NONE}. */
    int linkExit() {
        boolean isLink = entry != PortalLabels.NONE && labels.leaves[entry] && labels.isLinkEnd(entry);
        return isLink ? labels.node[next] : NodeIds.NONE;
    }

    /** Goes on foot until it has covered about so many cells, or is at a link or at the end. */
    void walk(double cells) {
        for (double left = cells; left > 0 && !isAtEnd() && linkExit() == NodeIds.NONE; ) {
            double leg = NodeIds.distance(node, labels.node[next]);
            left -= leg;
            walked += leg;
            paid += (double) (cost - labels.cost[next]) / NavProfile.UNIT_COST;
            advance();
        }
    }

    void advance() {
        entry = next;
        node = labels.node[entry];
        cost = labels.cost[entry];
        next = labels.next[entry];
    }
}

package dev.drover.nav.internal.search;

import dev.drover.nav.internal.walls.NodeIds;

/**
 * The view from the last turn of a way back through the openings that it has passed, as in the funnel algorithm (Lee
 * and Preparata, 1984). All its points are nodes, and its costs are in the integers of a field.
 */
final class Funnel {
    /** How many ints {@link #write} takes. */
    static final int SIZE = 4;

    private int apex;
    private int apexCost;

    /** The limits of the view. Both are {@link NodeIds#NONE} while it is all round. */
    private int right;

    private int left;

    /** The apex of the funnel that was written there. */
    static int apexAt(int[] store, int at) {
        return store[at];
    }

    /** Starts a view all round from a node that costs so much. */
    void startAt(int node, int cost) {
        apex = node;
        apexCost = cost;
        right = NodeIds.NONE;
        left = NodeIds.NONE;
    }

    void read(int[] store, int at) {
        apex = store[at];
        apexCost = store[at + 1];
        right = store[at + 2];
        left = store[at + 3];
    }

    void write(int[] store, int at) {
        store[at] = apex;
        store[at + 1] = apexCost;
        store[at + 2] = right;
        store[at + 3] = left;
    }

    void copy(Funnel other) {
        apex = other.apex;
        apexCost = other.apexCost;
        right = other.right;
        left = other.left;
    }

    /** Narrows the view to the opening between two nodes. It does nothing if the apex is in line with them. */
    void narrowTo(int one, int other) {
        long order = turn(one, other);
        if (order != 0) {
            int newRight = order > 0 ? one : other;
            int newLeft = order > 0 ? other : one;
            right = right == NodeIds.NONE || turn(right, newRight) > 0 ? newRight : right;
            left = left == NodeIds.NONE || turn(newLeft, left) > 0 ? newLeft : left;
        }
    }

    /** If the node is out of view, moves the apex to the limit that hides it, and returns true. */
    boolean turnTowards(int node) {
        int limit = right == NodeIds.NONE || turn(right, node) >= 0 ? NodeIds.NONE : right;
        limit = limit != NodeIds.NONE || left == NodeIds.NONE || turn(node, left) >= 0 ? limit : left;
        if (limit != NodeIds.NONE) {
            startAt(limit, costTo(limit));
        }
        return limit != NodeIds.NONE;
    }

    /** The cost of a node that is in view. */
    int costTo(int node) {
        return apexCost + SectorCosts.straight(apex, node);
    }

    /** It is positive if the second node is to the left of the first, as seen from the apex. */
    private long turn(int one, int other) {
        return (long) (NodeIds.x(one) - NodeIds.x(apex)) * (NodeIds.y(other) - NodeIds.y(apex))
                - (long) (NodeIds.y(one) - NodeIds.y(apex)) * (NodeIds.x(other) - NodeIds.x(apex));
    }
}

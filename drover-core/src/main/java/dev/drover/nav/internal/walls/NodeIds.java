package dev.drover.nav.internal.walls;

import dev.drover.internal.Numbers;

/**
 * A node of a {@link NavGrid} is one int, whose bits hold its storey, its row and its column. Nodes are stored in
 * square tiles, one for each storey.
 */
public final class NodeIds {
    public static final int NONE = -1;

    /** A column and a row each take so many bits, which is enough for the largest terrain. */
    private static final int BITS = 13;

    /** What to add to a node to get the one in the next row, and the one on the next storey. */
    public static final int ROW = 1 << BITS;

    public static final int STOREY = ROW * ROW;
    public static final int MAX_STOREYS = 32;

    public static final int TILE_SHIFT = 6;
    public static final int TILE = 1 << TILE_SHIFT;
    public static final int TILE_MASK = TILE - 1;
    public static final int PER_TILE = TILE * TILE;

    private NodeIds() {}

    public static int of(int x, int y) {
        return y << BITS | x;
    }

    public static int of(int x, int y, int storey) {
        return storey * STOREY | of(x, y);
    }

    public static int storey(int node) {
        return node >>> (2 * BITS);
    }

    public static int x(int node) {
        return node & (ROW - 1);
    }

    public static int y(int node) {
        return node >>> BITS & (ROW - 1);
    }

    /** The index within its tile. */
    public static int local(int x, int y) {
        return (y & TILE_MASK) << TILE_SHIFT | (x & TILE_MASK);
    }

    public static int local(int node) {
        return local(node, node >>> BITS);
    }

    /** In cells, as seen from above. */
    public static double distance(int one, int other) {
        return Numbers.length(x(one) - x(other), y(one) - y(other));
    }

    /** It is on the node's own storey. */
    public static int cornerOfTile(int node) {
        return node & ~of(TILE_MASK, TILE_MASK);
    }

    public static int tilesFor(int cells) {
        return (cells + TILE_MASK) >> TILE_SHIFT;
    }
}

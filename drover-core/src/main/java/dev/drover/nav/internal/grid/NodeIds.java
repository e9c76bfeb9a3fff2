package dev.drover.nav.internal.grid;

import dev.drover.internal.Numbers;

/** A node of a {@link NavGrid} is one int: row * 65536 + column. Nodes are stored in square tiles. */
public final class NodeIds {
    public static final int NONE = -1;

    /** What to add to a node to get the one in the next row. */
    public static final int ROW = 1 << 16;

    public static final int TILE_SHIFT = 6;
    public static final int TILE = 1 << TILE_SHIFT;
    public static final int TILE_MASK = TILE - 1;
    public static final int PER_TILE = TILE * TILE;

    private NodeIds() {}

    public static int of(int x, int y) {
        return y << 16 | x;
    }

    public static int x(int node) {
        return node & (ROW - 1);
    }

    public static int y(int node) {
        return node >>> 16;
    }

    /** The index within its tile. */
    public static int local(int x, int y) {
        return (y & TILE_MASK) << TILE_SHIFT | (x & TILE_MASK);
    }

    public static int local(int node) {
        return local(node, node >>> 16);
    }

    /** In cells. */
    public static double distance(int one, int other) {
        return Numbers.length(x(one) - x(other), y(one) - y(other));
    }

    public static int cornerOfTile(int node) {
        return node & ~of(TILE_MASK, TILE_MASK);
    }

    public static int tilesFor(int cells) {
        return (cells + TILE_MASK) >> TILE_SHIFT;
    }
}

package dev.drover.nav.internal;

/** A node of a {@link Lattice} is one int: row * 65536 + column. Nodes are stored in square tiles. */
public final class Nodes {
    public static final int NONE = -1;

    /** What to add to a node to get the one in the next row. */
    static final int ROW = 1 << 16;

    static final int TILE_SHIFT = 6;
    static final int TILE = 1 << TILE_SHIFT;
    static final int TILE_MASK = TILE - 1;
    static final int PER_TILE = TILE * TILE;

    private Nodes() {}

    static int of(int x, int y) {
        return y << 16 | x;
    }

    static int x(int node) {
        return node & (ROW - 1);
    }

    static int y(int node) {
        return node >>> 16;
    }

    /** The index within its tile. */
    static int local(int x, int y) {
        return (y & TILE_MASK) << TILE_SHIFT | (x & TILE_MASK);
    }

    static int local(int node) {
        return local(node, node >>> 16);
    }

    static int cornerOfTile(int node) {
        return node & ~of(TILE_MASK, TILE_MASK);
    }

    static int tilesFor(int cells) {
        return (cells + TILE_MASK) >> TILE_SHIFT;
    }
}

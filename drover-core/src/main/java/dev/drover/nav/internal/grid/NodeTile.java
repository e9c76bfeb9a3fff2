package dev.drover.nav.internal.grid;

import org.jspecify.annotations.Nullable;

/** One tile of a {@link NavGrid}. Immutable. */
public final class NodeTile {
    /** Bits of {@link #flags}. The first four say that a body can go straight to that neighbour. */
    public static final int EAST = 1;

    public static final int WEST = 2;
    public static final int NORTH = 4;
    public static final int SOUTH = 8;
    public static final int ALL_SIDES = 15;
    public static final int OPEN = 16;

    /** A ledge is close, so that the node's square is not all free. */
    public static final int BY_LEDGE = 32;

    /** This node or one round it is by a ledge or has a cost, so that a search cannot jump over it. */
    public static final int ROUGH = 64;

    /** It is on the tile's border or the tile has costs, so that a field cannot take its quick path. */
    public static final int SLOW_PATH = 128;

    static final NodeTile OUTSIDE = new NodeWindow().closedTile();
    static final NodeTile PLAIN = new NodeWindow().plainTile();

    public final byte[] flags;

    /** In units of {@link NavProfile#UNIT_COST}, or empty if every node costs 1. */
    final char[] costs;

    /** How far each node is moved to clear a ledge, as x and y in cells; or empty. */
    final float[] nudges;

    /** Nodes that are open, cost 1 and are not by a ledge: 64 rows, then 64 columns. */
    final long[] plain;

    /** Where a straight jump must stop: 64 lines each for east, west, north and south. */
    public final long[] stops;

    private volatile @Nullable TileRegions regions;

    NodeTile(byte[] flags, char[] costs, float[] nudges, long[] plain, long[] stops) {
        this.flags = flags;
        this.costs = costs;
        this.nudges = nudges;
        this.plain = plain;
        this.stops = stops;
    }

    public int cost(int local) {
        return costs.length == 0 ? NavProfile.UNIT_COST : costs[local];
    }

    TileRegions regions() {
        TileRegions known = regions;
        if (known == null) {
            known = new TileRegions(flags);
            regions = known;
        }
        return known;
    }
}

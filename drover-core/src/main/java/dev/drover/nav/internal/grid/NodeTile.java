package dev.drover.nav.internal.grid;

import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.nav.internal.walls.NodeIds;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One storey of one tile of a {@link NavGrid}. That of the first storey holds the others. Where a node's neighbour is
 * on another storey, there is a <i>seam</i> between them. Immutable.
 */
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

    /** This node or one round it is by a ledge or a seam or has a cost, so that a search cannot jump over it. */
    public static final int ROUGH = 64;

    /** It is on the tile's border, at a seam or beside a cost, so that a field cannot take its quick path. */
    public static final int SLOW_PATH = 128;

    /** Lines of {@link #plain} are summed up in bands of 2 to this power, and those in one for the whole tile. */
    static final int BAND_SHIFT = 3;

    private static final int BANDS = NodeIds.TILE >> BAND_SHIFT;

    static final int PLAIN_LINES = 2 * (NodeIds.TILE + BANDS + 1);

    static final NodeTile[] NO_STOREYS = {};

    static final NodeTile OUTSIDE = NodeWindow.filledTile(0);
    public static final NodeTile PLAIN = NodeWindow.filledTile(OPEN | ALL_SIDES);

    public final byte[] flags;

    /** In units of {@link NavProfile#UNIT_COST}, or empty if every node costs 1. */
    final char[] costs;

    /** How far each node is moved to clear a ledge, as x and y in cells; or empty. */
    final float[] nudges;

    /** Nodes that are open, cost 1 and are at no ledge or seam: 64 rows, then 64 columns, then their bands. */
    final long[] plain;

    /** Where a straight jump must stop: 64 lines each for east, west, north and south. */
    public final long[] stops;

    /** For each node and side: its storey XOR that of its neighbour. It is empty if there is no seam. */
    final byte[] seams;

    /** The storeys from the second on. */
    private final NodeTile[] upper;

    private final @Nullable SectorRegions[] regions = new SectorRegions[4];

    NodeTile(byte[] flags, char[] costs, float[] nudges, long[] plain, long[] stops, byte[] seams, NodeTile[] upper) {
        this.seams = seams;
        this.upper = upper;
        this.flags = flags;
        this.costs = costs;
        this.nudges = nudges;
        this.plain = plain;
        this.stops = stops;
        Arrays.fill(plain, 2 * NodeIds.TILE, PLAIN_LINES, -1L);
        for (int line = 0; line < 2 * NodeIds.TILE; line++) {
            plain[bandOf(line, BAND_SHIFT)] &= plain[line];
            plain[bandOf(line, NodeIds.TILE_SHIFT)] &= plain[line];
        }
    }

    public int storeys() {
        return 1 + upper.length;
    }

    /** For the tile of the first storey. One that it lacks has no open nodes. */
    public NodeTile on(int storey) {
        return storey == 0 ? this : storey <= upper.length ? upper[storey - 1] : OUTSIDE;
    }

    /** The neighbour of one of its nodes, to which that is connected on that side. */
    public int beside(int node, int side) {
        int next = node + Sector.stepTo(side);
        return seams.length == 0 ? next : next ^ seams[4 * NodeIds.local(node) + side] * NodeIds.STOREY;
    }

    public int cost(int local) {
        return costs.length == 0 ? NavProfile.UNIT_COST : costs[local];
    }

    /** The index in {@link #plain} of the band of 2 to that power of lines which holds this one. */
    static int bandOf(int line, int shift) {
        return (shift == 0 ? 0 : shift == BAND_SHIFT ? 2 * NodeIds.TILE : 2 * (NodeIds.TILE + BANDS)) + (line >> shift);
    }

    /** For the tile of the first storey: those of the sector that holds the node with that index. */
    SectorRegions regions(int local) {
        int column = (local & NodeIds.TILE_MASK) >> Sector.SHIFT;
        int row = local >> (NodeIds.TILE_SHIFT + Sector.SHIFT);
        SectorRegions known = regions[2 * row + column];
        if (known == null) {
            known = new SectorRegions(this, NodeIds.local(column << Sector.SHIFT, row << Sector.SHIFT));
            regions[2 * row + column] = known;
        }
        return known;
    }
}

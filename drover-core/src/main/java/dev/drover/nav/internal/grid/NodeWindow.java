package dev.drover.nav.internal.grid;

import java.util.Arrays;

/**
 * The nodes of one tile and a rim round it, while the tile is being built. Coordinates count from the tile's corner.
 */
final class NodeWindow {
    static final int RIM = 1;
    static final int SIDE = NodeIds.TILE + 2 * RIM;

    /** An open node with a cost other than 1. Only the window has this flag. */
    static final int COSTLY = 256;

    final int[] flags = new int[SIDE * SIDE];
    float[] nudges = {};

    static int index(int x, int y) {
        return (y + RIM) * SIDE + x + RIM;
    }

    NodeTile closedTile() {
        return toTile(new char[0]);
    }

    NodeTile plainTile() {
        Arrays.fill(flags, NodeTile.OPEN | NodeTile.ALL_SIDES);
        return toTile(new char[0]);
    }

    NodeTile toTile(char[] costs) {
        byte[] kept = new byte[NodeIds.PER_TILE];
        long[] plain = new long[2 * NodeIds.TILE];
        long[] stops = new long[4 * NodeIds.TILE];
        for (int y = 0; y < NodeIds.TILE; y++) {
            for (int x = 0; x < NodeIds.TILE; x++) {
                int at = index(x, y);
                int own = flags[at] & ~COSTLY;
                int sides = flags[at - 1] & flags[at + 1] & flags[at - SIDE] & flags[at + SIDE];
                int corners = flags[at - SIDE - 1] & flags[at - SIDE + 1] & flags[at + SIDE - 1] & flags[at + SIDE + 1];
                boolean awkward = costs.length > 0 || Math.min(x, y) == 0 || Math.max(x, y) == NodeIds.TILE_MASK;
                boolean rough = isRough(at);
                kept[NodeIds.local(x, y)] =
                        (byte) (own | (rough ? NodeTile.ROUGH : 0) | (awkward ? NodeTile.SLOW_PATH : 0));
                if ((flags[at] & (NodeTile.OPEN | NodeTile.BY_LEDGE | COSTLY)) == NodeTile.OPEN) {
                    plain[y] |= 1L << x;
                    plain[NodeIds.TILE + x] |= 1L << y;
                }
                if (rough || (own & sides & corners & NodeTile.OPEN) == 0) {
                    boolean always = rough || !isOpen(at);
                    stops[y] |= always || opensOut(at, 1, SIDE) ? 1L << x : 0;
                    stops[NodeIds.TILE + y] |= always || opensOut(at, -1, SIDE) ? 1L << x : 0;
                    stops[2 * NodeIds.TILE + x] |= always || opensOut(at, SIDE, 1) ? 1L << y : 0;
                    stops[3 * NodeIds.TILE + x] |= always || opensOut(at, -SIDE, 1) ? 1L << y : 0;
                }
            }
        }
        return new NodeTile(kept, costs, tileNudges(), plain, stops);
    }

    boolean isOpen(int at) {
        return (flags[at] & NodeTile.OPEN) != 0;
    }

    private boolean isRough(int at) {
        return ((rowOfThree(at - SIDE) | rowOfThree(at) | rowOfThree(at + SIDE)) & (NodeTile.BY_LEDGE | COSTLY)) != 0;
    }

    private int rowOfThree(int at) {
        return flags[at - 1] | flags[at] | flags[at + 1];
    }

    /** Whether a wall to either side has just ended: the forced neighbour of jump point search. */
    private boolean opensOut(int at, int ahead, int aside) {
        return (isOpen(at + aside) && !isOpen(at + aside - ahead))
                || (isOpen(at - aside) && !isOpen(at - aside - ahead));
    }

    private float[] tileNudges() {
        float[] kept = new float[nudges.length == 0 ? 0 : 2 * NodeIds.PER_TILE];
        for (int y = 0; kept.length > 0 && y < NodeIds.TILE; y++) {
            System.arraycopy(nudges, 2 * index(0, y), kept, 2 * NodeIds.local(0, y), 2 * NodeIds.TILE);
        }
        return kept;
    }
}

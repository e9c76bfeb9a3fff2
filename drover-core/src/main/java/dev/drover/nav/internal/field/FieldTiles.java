package dev.drover.nav.internal.field;

import dev.drover.internal.IntList;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.NodeTile;
import dev.drover.nav.internal.walls.CellRect;
import dev.drover.nav.internal.walls.NodeIds;
import java.util.Arrays;

/**
 * The costs of a field's nodes, in the tiles that it has reached. Within the field a node has an <i>address</i>: its
 * tile's number, shifted by {@link #TILE_BITS}, and its index within the tile.
 */
final class FieldTiles {
    static final int TILE_BITS = 2 * NodeIds.TILE_SHIFT;
    static final int LOCAL = NodeIds.PER_TILE - 1;

    private static final int[] ABSENT = {};

    /** By storey and then by tile; empty for one that is not in use. It grows with the storeys that are reached. */
    int[][] values;

    /** The flags of the grid's nodes, for each tile in use. No connection leads out of the window. */
    byte[][] flags;

    private final NavGrid grid;
    private final FieldWindow window;
    private final TilePool pool;
    private final int firstColumn;
    private final int firstRow;
    private final int across;
    private final int down;

    /** The first node of each tile in use. */
    private int[] corners;

    /** For each tile in use, a bucket before which none of its nodes was settled. */
    private int[] firstBucket;

    private final IntList inUse = new IntList();

    FieldTiles(NavGrid grid, FieldWindow window, TilePool pool) {
        this.grid = grid;
        this.window = window;
        this.pool = pool;
        CellRect bounds = window.bounds();
        firstColumn = bounds.x0() >> NodeIds.TILE_SHIFT;
        firstRow = bounds.y0() >> NodeIds.TILE_SHIFT;
        across = count(bounds.x0(), bounds.x1());
        down = count(bounds.y0(), bounds.y1());
        values = new int[across * down][];
        Arrays.fill(values, ABSENT);
        flags = new byte[values.length][];
        corners = new int[values.length];
        firstBucket = new int[values.length];
    }

    /** How many tiles the nodes from one to the other lie in. */
    static int count(int first, int last) {
        return Math.max(0, (last >> NodeIds.TILE_SHIFT) - (first >> NodeIds.TILE_SHIFT) + 1);
    }

    long bytes() {
        return (long) inUse.size() * (TilePool.VALUE_BYTES + TilePool.FLAG_BYTES);
    }

    /** The costs of the node's whole tile; empty if none of it is reached. The node may be anywhere. */
    int[] around(int node) {
        int column = (NodeIds.x(node) >> NodeIds.TILE_SHIFT) - firstColumn;
        int row = (NodeIds.y(node) >> NodeIds.TILE_SHIFT) - firstRow;
        int tile = (NodeIds.storey(node) * down + row) * across + column;
        return (column | row) < 0 || column >= across || row >= down || tile >= values.length ? ABSENT : values[tile];
    }

    int value(int node) {
        int[] tile = around(node);
        return tile.length == 0 ? CostField.UNREACHED : tile[NodeIds.local(node)];
    }

    /** The node must be in the window. */
    int addressOf(int node) {
        int column = (NodeIds.x(node) >> NodeIds.TILE_SHIFT) - firstColumn;
        int row = (NodeIds.y(node) >> NodeIds.TILE_SHIFT) - firstRow;
        return ((NodeIds.storey(node) * down + row) * across + column) << TILE_BITS | NodeIds.local(node);
    }

    boolean isInUse(int address) {
        return address >>> TILE_BITS < values.length && values[address >>> TILE_BITS].length > 0;
    }

    int nodeAt(int address) {
        return corners[address >>> TILE_BITS]
                + NodeIds.of(address & NodeIds.TILE_MASK, (address & LOCAL) >> NodeIds.TILE_SHIFT);
    }

    /** Takes a tile for the node, when the field is at that bucket. */
    void enter(int node, int bucket) {
        int tile = addressOf(node) >>> TILE_BITS;
        if (tile >= values.length) {
            grow((NodeIds.storey(node) + 1) * down * across);
        }
        values[tile] = pool.takeValues();
        flags[tile] = pool.takeFlags();
        corners[tile] = NodeIds.cornerOfTile(node);
        firstBucket[tile] = bucket;
        inUse.add(tile);
        readFlags(tile);
    }

    /** The grid has changed among those nodes. Returns the lowest cost that any of them has. */
    int noteChange(CellRect nodes) {
        int lowest = CostField.UNREACHED;
        for (int index = 0; index < inUse.size(); index++) {
            int tile = inUse.get(index);
            CellRect part = nodes.within(NodeIds.x(corners[tile]), NodeIds.y(corners[tile]));
            if (!part.isEmpty()) {
                readFlags(tile);
                for (int y = part.y0(); y <= part.y1(); y++) {
                    for (int x = part.x0(); x <= part.x1(); x++) {
                        lowest = Math.min(lowest, values[tile][NodeIds.local(x, y)]);
                    }
                }
            }
        }
        return lowest;
    }

    /**
     * Forgets all from that bucket on, which starts at the cost {@code level}, and lists the addresses of the nodes
     * that are left and cost at least {@code edgeLevel}.
     */
    void trim(int bucket, int level, int edgeLevel, IntList edge) {
        int kept = 0;
        for (int index = 0; index < inUse.size(); index++) {
            int tile = inUse.get(index);
            if (firstBucket[tile] < bucket && trimTile(tile, level, edgeLevel, edge)) {
                inUse.set(kept++, tile);
            } else {
                pool.giveBack(values[tile], flags[tile]);
                values[tile] = ABSENT;
            }
        }
        inUse.truncate(kept);
    }

    private void grow(int tiles) {
        int before = values.length;
        values = Arrays.copyOf(values, tiles);
        Arrays.fill(values, before, tiles, ABSENT);
        flags = Arrays.copyOf(flags, tiles);
        corners = Arrays.copyOf(corners, tiles);
        firstBucket = Arrays.copyOf(firstBucket, tiles);
    }

    /** Says whether any settled nodes are left. */
    private boolean trimTile(int tile, int level, int edgeLevel, IntList edge) {
        int[] costs = values[tile];
        if (!reachesAsFarAs(costs, edgeLevel)) {
            return true;
        }
        int lowest = CostField.UNREACHED;
        for (int local = 0; local < NodeIds.PER_TILE; local++) {
            lowest = Math.min(lowest, costs[local]);
            if (costs[local] >= level) {
                costs[local] = CostField.UNREACHED;
            } else if (costs[local] >= edgeLevel) {
                edge.add(tile << TILE_BITS | local);
            }
        }
        return lowest < level;
    }

    /** Whether any reached node costs that much. It goes by sign bits, so that the loop is vectorised. */
    private static boolean reachesAsFarAs(int[] costs, int level) {
        int signs = 0;
        for (int value : costs) {
            signs |= (level - 1 - value) & (value - CostField.UNREACHED);
        }
        return signs < 0;
    }

    private void readFlags(int tile) {
        int x0 = NodeIds.x(corners[tile]);
        int y0 = NodeIds.y(corners[tile]);
        byte[] own = flags[tile];
        System.arraycopy(grid.tile(corners[tile]).flags, 0, own, 0, own.length);
        CellRect bounds = window.bounds();
        CellRect part = bounds.within(x0, y0);
        cut(own, part.x1() == bounds.x1(), NodeIds.local(part.x1(), 0), NodeIds.TILE, NodeTile.EAST);
        cut(own, part.x0() == bounds.x0(), NodeIds.local(part.x0(), 0), NodeIds.TILE, NodeTile.WEST);
        cut(own, part.y1() == bounds.y1(), NodeIds.local(0, part.y1()), 1, NodeTile.NORTH);
        cut(own, part.y0() == bounds.y0(), NodeIds.local(0, part.y0()), 1, NodeTile.SOUTH);
        window.delays().markSlowNodes(own, part);
    }

    /** Takes a connection from each node of a row or column, if that is at the window's border. */
    private static void cut(byte[] flags, boolean atBorder, int first, int step, int connection) {
        for (int index = 0; atBorder && index < NodeIds.TILE; index++) {
            flags[first + index * step] &= (byte) ~connection;
        }
    }
}

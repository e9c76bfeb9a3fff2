package dev.drover.nav.internal.field;

import dev.drover.geometry.Rect;
import dev.drover.internal.IntList;
import dev.drover.nav.internal.grid.CellRect;
import dev.drover.nav.internal.grid.GoalNodes;
import dev.drover.nav.internal.grid.LinkEdge;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.NavProfile;
import dev.drover.nav.internal.grid.NodeIds;
import dev.drover.nav.internal.grid.NodeTile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cost from each node to a goal, worked out in order of cost and only as far as needed.
 *
 * <p>A node is reached across the triangle between a side neighbour and a diagonal one, as a straight wave would reach
 * it (Tsitsiklis, "Efficient algorithms for globally optimal trajectories", 1995), so that slopes point at any angle.
 * Costs are integers and do not depend on the order of work: the state is a pure function of the grid, the goal and
 * {@link #progress}, and a repair equals a rebuild.
 */
public final class CostField {

    /** Low enough that no difference of two costs overflows. It bounds a route at 3 million cells of cost 1. */
    static final int UNREACHED = Integer.MAX_VALUE >> 1;

    /** An address is a tile's number, shifted by this, and a node's index within it. */
    private static final int TILE_BITS = 2 * NodeIds.TILE_SHIFT;

    private static final int LOCAL = NodeIds.PER_TILE - 1;

    private static final int[] ABSENT = {};

    /** It is asked whether it is done after this many buckets, so it may go on that far past its end. */
    private static final int BUCKETS_AT_ONCE = 8;

    private final NavGrid grid;
    private final GoalNodes goalNodes;
    private final TilePool pool;
    private final int tilesAcross;
    private final int[][] tiles;

    /** The flags of the grid's nodes, for each tile in use. */
    private final byte[][] flags;

    /** The first node of each tile in use. */
    private final int[] corners;

    /** For each tile in use, a bucket before which none of its nodes was settled. */
    private final int[] firstBucket;

    private final IntList tilesInUse = new IntList();

    private final SettledArea settledArea;
    private final PendingLinks edges;
    private final IntList slowPath = new IntList();
    private BucketQueue queue;

    public CostField(NavGrid grid, GoalNodes goalNodes, TilePool pool) {
        this.grid = grid;
        this.goalNodes = goalNodes;
        this.pool = pool;
        tilesAcross = NodeIds.tilesFor(grid.terrain().width());
        tiles = new int[tilesAcross * NodeIds.tilesFor(grid.terrain().height())][];
        Arrays.fill(tiles, ABSENT);
        flags = new byte[tiles.length][];
        corners = new int[tiles.length];
        firstBucket = new int[tiles.length];
        queue = new BucketQueue(grid.terrain());
        settledArea = new SettledArea(grid);
        settledArea.shift = queue.shift;
        edges = new PendingLinks(this, grid.linkEdges());
    }

    public NavGrid grid() {
        return grid;
    }

    public GoalNodes goalNodes() {
        return goalNodes;
    }

    public SettledArea settledArea() {
        return settledArea;
    }

    public boolean hasLinks() {
        return !edges.isEmpty();
    }

    /** The link edge that the best way from this settled node starts with, if any. */
    public @Nullable LinkEdge linkFrom(int node) {
        return edges.takenFrom(node);
    }

    /** How many buckets are settled. */
    public int progress() {
        return settledArea.buckets();
    }

    public boolean isSettled(int node) {
        return value(node) < settledBelow();
    }

    /** In world units. The node must be settled. */
    public double cost(int node) {
        return grid.toWorld(value(node));
    }

    /** Whether everything that can be reached is settled. */
    boolean isFinished() {
        return (settledArea.isQuietFor(1 + (queue.longestStep >> queue.shift)) && !edges.isCrossing())
                || settledBelow() > UNREACHED - 16 * queue.longestStep;
    }

    /**
     * Grows until the node and its surroundings are settled, or about {@code budget} work is done.
     *
     * @return the work done, in nodes
     */
    public int settleAround(int node, int budget) {
        int work = 0;
        while (work < budget && !isSettledAround(node)) {
            // In a maze a bucket holds only a few nodes, too few to be worth asking after each.
            for (int round = 0; round < BUCKETS_AT_ONCE; round++) {
                work += settleBucket();
            }
        }
        return work;
    }

    /** Grows until the node is settled or all that costs less than the limit is, and returns the work done. */
    public int settleWithin(int node, double limit) {
        int work = 0;
        while (!isSettled(node) && grid.toWorld(settledBelow()) < limit && !isFinished()) {
            work += settleBucket();
        }
        return work;
    }

    /** Whether {@link #settleAround} has nothing left to do. */
    public boolean isSettledAround(int node) {
        return value(node) < settledBelow() - 3 * NavProfile.UNIT_COST || isFinished();
    }

    /** Grows until the settled nodes cover that area, in square world units, and returns the work done. */
    public int settleArea(double area) {
        int work = 0;
        while (!settledArea.covers(area) && !isFinished()) {
            work += settleBucket();
        }
        return work;
    }

    /** Takes back all that the changes could have altered. The grid must have forgotten them first. */
    public void repair(List<Rect> changes) {
        if (!queue.suits(grid.terrain())) {
            moveTo(0);
            queue = new BucketQueue(grid.terrain());
            settledArea.shift = queue.shift;
        }
        int lowest = edges.changeTo(grid.linkEdges());
        for (Rect changed : changes) {
            CellRect nodes = CellRect.under(changed.grown(grid.influence()), grid.cellSize())
                    .within(grid.allNodes());
            lowest = goalNodes.touches(nodes) ? 0 : lowest;
            for (int y = nodes.y0(); y <= nodes.y1() && lowest > 0; y++) {
                for (int x = nodes.x0(); x <= nodes.x1(); x++) {
                    lowest = Math.min(lowest, value(NodeIds.of(x, y)));
                }
            }
        }
        if (lowest != UNREACHED) {
            rewind(Math.min(progress(), lowest >> queue.shift));
        }
        edges.rewind();
        for (int index = 0; index < tilesInUse.size(); index++) {
            int corner = corners[tilesInUse.get(index)];
            flags[tilesInUse.get(index)] = grid.tile(NodeIds.x(corner), NodeIds.y(corner)).flags;
        }
    }

    /** Grows or shrinks to exactly that progress. */
    public void moveTo(int progress) {
        if (progress < progress()) {
            rewind(progress);
            edges.rewind();
        }
        while (progress() < progress) {
            settleBucket();
        }
    }

    /** Grows to that progress, unless it is finished well before. Returns whether it got there. */
    public boolean growsTo(int progress) {
        while (progress() < progress && !isFinished()) {
            settleBucket();
        }
        return progress - progress() <= BUCKETS_AT_ONCE;
    }

    public FieldCopy copy(long terrain) {
        List<FieldCopy.TileCopy> copies = new ArrayList<>();
        for (int tile : tilesInUse.toArray()) {
            copies.add(new FieldCopy.TileCopy(corners[tile], firstBucket[tile], tiles[tile].clone()));
        }
        return new FieldCopy(terrain, copies, settledArea.counts());
    }

    /**
     * Takes over a copy's cells, up to that progress. The terrain must be the copy's again, and the field repaired for
     * it.
     */
    public void takeOver(FieldCopy copy, int progress) {
        moveTo(0);
        for (FieldCopy.TileCopy each : copy.tiles()) {
            int tile = enter(each.corner());
            System.arraycopy(each.values(), 0, tiles[tile], 0, NodeIds.PER_TILE);
            firstBucket[tile] = each.firstBucket();
        }
        settledArea.replaceCounts(copy.settled());
        rewind(Math.min(progress, progress()));
        edges.rewind();
    }

    /** The costs of the node's whole tile; empty if none of it is reached. */
    int[] tileAround(int node) {
        return tiles[tileOf(node)];
    }

    public int value(int node) {
        int[] values = tileAround(node);
        return values.length == 0 ? UNREACHED : values[NodeIds.local(node)];
    }

    public int mostProgress() {
        return UNREACHED >> queue.shift;
    }

    int settledBelow() {
        return progress() << queue.shift;
    }

    private int settleBucket() {
        int bucket = progress();
        if (bucket == 0) {
            goalNodes.anyNode(grid, this::seed);
        }
        edges.offerBelow((bucket + 1) << queue.shift);
        int count = queue.take(bucket);
        int live = count == 0 ? 0 : spreadQuickly(queue.addresses(bucket), count, bucket);
        while (!slowPath.isEmpty()) {
            int node = nodeAt(slowPath.removeLast());
            spreadAnywhere(node, value(node), grid.flags(node));
        }
        settledArea.addBucket(live);
        return live + 1;
    }

    private boolean seed(int node) {
        offer(node, 0);
        return false;
    }

    /**
     * Offers the neighbours of a bucket's nodes a way through them, and returns how many nodes it really holds. Hard
     * cases are left in {@link #slowPath}. An index that is masked by its array's length needs no bounds check.
     */
    private int spreadQuickly(int[] addresses, int count, int bucket) {
        int shift = queue.shift;
        int live = 0;
        for (int index = 0; index < count; index++) {
            int address = addresses[index];
            int[] values = tiles[address >>> TILE_BITS];
            int mask = values.length - 1;
            int value = values[address & mask];
            if (value >> shift != bucket) {
                continue;
            }
            live++;
            int connections = flags[address >>> TILE_BITS][address & LOCAL];
            int east = values[(address + 1) & mask];
            int west = values[(address - 1) & mask];
            int north = values[(address + NodeIds.TILE) & mask];
            int south = values[(address - NodeIds.TILE) & mask];
            int lowX = Math.min(east, west);
            int lowY = Math.min(north, south);
            if ((connections & NodeTile.ALL_SIDES) != NodeTile.ALL_SIDES) {
                east |= cutUnless(connections & NodeTile.EAST);
                west |= cutUnless(connections & NodeTile.WEST);
                north |= cutUnless(connections & NodeTile.NORTH);
                south |= cutUnless(connections & NodeTile.SOUTH);
                lowX = Math.min(east & UNREACHED, west & UNREACHED);
                lowY = Math.min(north & UNREACHED, south & UNREACHED);
            }
            int alongX = value + EikonalStep.ordinary(value - lowY);
            int alongY = value + EikonalStep.ordinary(value - lowX);
            // The wave nearly always came from one side of each axis, and can gain only on the other.
            if ((connections & NodeTile.SLOW_PATH) != 0
                    || (alongX < lowX && (east | west) >= 0)
                    || (alongY < lowY && (north | south) >= 0)) {
                slowPath.add(address);
            } else {
                improve(values, address + (((east - west) >> 31) | 1), Math.max(east, west), alongX, shift);
                improve(
                        values,
                        address + (((north - south) >> 31) | 1) * NodeIds.TILE,
                        Math.max(north, south),
                        alongY,
                        shift);
            }
        }
        return live;
    }

    /**
     * 0 for a connection that is there, and otherwise -1: a cost that is never improved, and is unreached once masked.
     */
    private static int cutUnless(int link) {
        return (link - 1) >> 31;
    }

    private void improve(int[] values, int address, int before, int value, int shift) {
        if (value < before) {
            values[address & (values.length - 1)] = value;
            if (value >> shift != before >> shift) {
                queue.add(value >> shift, address);
            }
        }
    }

    /** The same as {@link #spreadQuickly} for one node, with neighbours that may have costs or be in other tiles. */
    private void spreadAnywhere(int node, int value, int connections) {
        int east = (connections & NodeTile.EAST) == 0 ? UNREACHED : value(node + 1);
        int west = (connections & NodeTile.WEST) == 0 ? UNREACHED : value(node - 1);
        int north = (connections & NodeTile.NORTH) == 0 ? UNREACHED : value(node + NodeIds.ROW);
        int south = (connections & NodeTile.SOUTH) == 0 ? UNREACHED : value(node - NodeIds.ROW);
        stepTo(connections & NodeTile.EAST, node + 1, east, value, EikonalStep.drop(value, north, south));
        stepTo(connections & NodeTile.WEST, node - 1, west, value, EikonalStep.drop(value, north, south));
        stepTo(connections & NodeTile.NORTH, node + NodeIds.ROW, north, value, EikonalStep.drop(value, east, west));
        stepTo(connections & NodeTile.SOUTH, node - NodeIds.ROW, south, value, EikonalStep.drop(value, east, west));
    }

    private void stepTo(int link, int neighbour, int known, int value, int drop) {
        if (link != 0 && known > value) {
            int cost = queue.uniform
                    ? NavProfile.UNIT_COST
                    : grid.tile(NodeIds.x(neighbour), NodeIds.y(neighbour)).cost(NodeIds.local(neighbour));
            int offered = value
                    + (cost == NavProfile.UNIT_COST ? EikonalStep.ordinary(drop) : EikonalStep.across(cost, drop));
            if (offered < known) {
                offer(neighbour, offered);
            }
        }
    }

    void offer(int node, int value) {
        int tile = tileOf(node);
        if (tiles[tile].length == 0) {
            enter(node);
        }
        improve(
                tiles[tile],
                tile << TILE_BITS | NodeIds.local(node),
                tiles[tile][NodeIds.local(node)],
                value,
                queue.shift);
    }

    /** Takes a tile for the node, and returns its number. */
    private int enter(int node) {
        int tile = tileOf(node);
        tiles[tile] = pool.take();
        flags[tile] = grid.tile(NodeIds.x(node), NodeIds.y(node)).flags;
        corners[tile] = NodeIds.cornerOfTile(node);
        firstBucket[tile] = progress();
        tilesInUse.add(tile);
        edges.enterTile(node);
        return tile;
    }

    /** Forgets every node from that bucket on, and lets those just before it reach out again. */
    private void rewind(int progress) {
        settledArea.truncate(progress);
        queue.clear();
        IntList edge = new IntList();
        int kept = 0;
        for (int index = 0; index < tilesInUse.size(); index++) {
            int tile = tilesInUse.get(index);
            if (firstBucket[tile] < progress && trim(tile, edge)) {
                tilesInUse.set(kept++, tile);
            } else {
                pool.giveBack(tiles[tile]);
                tiles[tile] = ABSENT;
            }
        }
        tilesInUse.truncate(kept);
        for (int index = 0; index < edge.size(); index++) {
            int node = edge.get(index);
            spreadAnywhere(node, value(node), grid.flags(node));
        }
    }

    /** Clears the tile's unsettled nodes, lists those on the edge, and says whether any settled ones are left. */
    private boolean trim(int tile, IntList edge) {
        int[] values = tiles[tile];
        int level = settledBelow();
        int edgeLevel = level - queue.longestStep;
        if (!reachesAsFarAs(values, edgeLevel)) {
            return true;
        }
        int lowest = UNREACHED;
        for (int local = 0; local < NodeIds.PER_TILE; local++) {
            lowest = Math.min(lowest, values[local]);
            if (values[local] >= level) {
                values[local] = UNREACHED;
            } else if (values[local] >= edgeLevel) {
                edge.add(nodeAt(tile << TILE_BITS | local));
            }
        }
        return lowest < level;
    }

    /** Whether any reached node costs that much. It goes by sign bits, so that the loop is vectorised. */
    private static boolean reachesAsFarAs(int[] values, int level) {
        int signs = 0;
        for (int value : values) {
            signs |= (level - 1 - value) & (value - UNREACHED);
        }
        return signs < 0;
    }

    private int nodeAt(int address) {
        return corners[address >>> TILE_BITS]
                + NodeIds.of(address & NodeIds.TILE_MASK, (address & LOCAL) >> NodeIds.TILE_SHIFT);
    }

    private int tileOf(int node) {
        return (NodeIds.y(node) >> NodeIds.TILE_SHIFT) * tilesAcross + (NodeIds.x(node) >> NodeIds.TILE_SHIFT);
    }
}

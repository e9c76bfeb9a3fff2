package dev.drover.nav.internal.field;

import dev.drover.geometry.Rect;
import dev.drover.internal.IntList;
import dev.drover.nav.internal.grid.GoalNodes;
import dev.drover.nav.internal.grid.LinkEdge;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.NodeTile;
import dev.drover.nav.internal.grid.Sector;
import dev.drover.nav.internal.walls.CellRect;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.nav.internal.walls.NodeIds;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cost from each node to a goal, worked out in order of cost and only as far as needed.
 *
 * <p>A node is reached across the triangle between a side neighbour and a diagonal one, as a straight wave would reach
 * it (Tsitsiklis, "Efficient algorithms for globally optimal trajectories", 1995), so that slopes point at any angle.
 * Costs are integers and do not depend on the order of work: the state is a pure function of the grid, the goal, the
 * window and {@link #progress}, and a repair equals a rebuild.
 */
public final class CostField {

    /** Low enough that no difference of two costs overflows. It bounds a route at 3 million cells of cost 1. */
    public static final int UNREACHED = Integer.MAX_VALUE >> 1;

    /** No node that costs more is settled, which leaves room for the dearest step. */
    public static final int MOST_COST = UNREACHED - (1 << 20);

    private static final int TILE_BITS = FieldTiles.TILE_BITS;
    private static final int LOCAL = FieldTiles.LOCAL;

    /** It is asked whether it is done after this many buckets, so it may go on that far past its end. */
    private static final int BUCKETS_AT_ONCE = 8;

    /** A node's surroundings are settled once all that costs this much more is. */
    private static final int AROUND = 3 * NavProfile.UNIT_COST;

    private final NavGrid grid;
    private final GoalNodes goalNodes;
    private final FieldWindow window;
    private final Delays delays;
    private final FieldTiles tiles;
    private final SettledArea settledArea;
    private final PendingLinks edges;
    private final IntList slowPath = new IntList();
    private BucketQueue queue;
    private int progress;

    /** The first of the window's exits that is not settled. */
    private int nextExit;

    /** A field of the whole map. */
    public CostField(NavGrid grid, GoalNodes goalNodes, TilePool pool) {
        this(grid, goalNodes, FieldWindow.of(grid.allNodes()), pool);
    }

    public CostField(NavGrid grid, GoalNodes goalNodes, FieldWindow window, TilePool pool) {
        this.grid = grid;
        this.goalNodes = goalNodes;
        this.window = window;
        delays = window.delays();
        tiles = new FieldTiles(grid, window, pool);
        queue = new BucketQueue(grid.terrain(), !window.delays().isEmpty());
        settledArea = new SettledArea(grid);
        settledArea.shift = queue.shift;
        edges = new PendingLinks(this, window.links().of(grid));
    }

    public NavGrid grid() {
        return grid;
    }

    public GoalNodes goalNodes() {
        return goalNodes;
    }

    public FieldWindow window() {
        return window;
    }

    /** It is kept only for a field without exits. */
    public SettledArea settledArea() {
        return settledArea;
    }

    /** What its tiles take now. */
    public long bytes() {
        return tiles.bytes();
    }

    /** Whether there was any congestion in its window when it was made. */
    public boolean countsQueues() {
        return !window.delays().isEmpty();
    }

    /** Whether there was any in its window, or on the ways beyond. */
    public boolean meetsQueues() {
        return countsQueues() || window.exits().meetQueues();
    }

    /** Whether a link starts in its window. */
    public boolean hasLinks() {
        return edges.anyStartsInside();
    }

    /** The link edge that the best way from this settled node starts with, if any. */
    public @Nullable LinkEdge linkFrom(int node) {
        return edges.takenFrom(node);
    }

    /** How many buckets are settled. */
    public int progress() {
        return progress;
    }

    public boolean isSettled(int node) {
        return value(node) < settledBelow();
    }

    /** In world units. The node must be settled. */
    public double cost(int node) {
        return grid.toWorld(value(node));
    }

    /** In world units: all that costs less than this is settled. */
    public double settledCost() {
        return grid.toWorld(settledBelow());
    }

    /** Whether everything that can be reached is settled. */
    public boolean isFinished() {
        return nextBusyBucket() >= mostProgress();
    }

    /**
     * Grows until the node and its surroundings are settled, or about {@code budget} work is done.
     *
     * @return the work done, in nodes
     */
    public int settleAround(int node, int budget) {
        int work = 0;
        while (work < budget && value(node) >= settledBelow() - AROUND && skipEmptyBuckets(mostProgress())) {
            // In a maze a bucket holds only a few nodes, too few to be worth asking after each.
            for (int round = 0; round < BUCKETS_AT_ONCE && progress < mostProgress(); round++) {
                work += settleBucket();
            }
        }
        return work;
    }

    /**
     * Grows until the node is settled or all that costs less than the limit is, or about {@code budget} work is done.
     * Returns the work done.
     */
    public int settleWithin(int node, double limit, int budget) {
        int work = 0;
        while (work < budget && !isSettled(node) && settledCost() < limit && !isFinished()) {
            work += settleBucket();
        }
        return work;
    }

    /** Whether the settled nodes cover that area, in square world units, or are all that can be reached. */
    public boolean covers(double area) {
        return settledArea.covers(area) || isFinished();
    }

    /** Grows until it {@link #covers} that area or about {@code budget} work is done, and returns the work done. */
    public int settleArea(double area, int budget) {
        int work = 0;
        while (work < budget && !covers(area)) {
            work += settleBucket();
        }
        return work;
    }

    /** Takes back all that the changes could have altered. The grid must have forgotten them first. */
    public void repair(List<Rect> changes) {
        if (!queue.suits(grid.terrain())) {
            moveTo(0);
            queue = new BucketQueue(grid.terrain(), !window.delays().isEmpty());
            settledArea.shift = queue.shift;
        }
        int lowest = edges.changeTo(window.links().of(grid));
        for (Rect changed : changes) {
            CellRect nodes = CellRect.under(changed.grown(grid.influence()), grid.layout())
                    .within(window.bounds());
            if (!nodes.isEmpty()) {
                lowest = Math.min(lowest, tiles.noteChange(nodes));
                lowest = Math.min(
                        lowest, goalNodes.touches(nodes) ? 0 : window.exits().lowestIn(nodes));
            }
        }
        if (lowest != UNREACHED) {
            rewind(Math.min(progress, lowest >> queue.shift));
        }
        edges.rewind();
    }

    /** Grows or shrinks to exactly that progress, and returns the work done. */
    public int moveTo(int wanted) {
        if (wanted < progress) {
            rewind(wanted);
            edges.rewind();
        }
        int work = 0;
        while (skipEmptyBuckets(wanted)) {
            work += settleBucket();
        }
        queue.clear(progress, wanted);
        progress = wanted;
        return work;
    }

    /** The costs of the node's whole tile; empty if none of it is reached. */
    int[] tileAround(int node) {
        return tiles.around(node);
    }

    public int value(int node) {
        return tiles.value(node);
    }

    public int mostProgress() {
        return (MOST_COST >> queue.shift) + 1;
    }

    int settledBelow() {
        return progress << queue.shift;
    }

    /** The first bucket that will settle anything, or one beyond {@link #mostProgress}. */
    private int nextBusyBucket() {
        if (progress == 0) {
            return 0;
        }
        int exit = nextExit < window.exits().size() ? window.exits().cost(nextExit) : UNREACHED;
        int limit = exit >> queue.shift;
        for (int bucket = progress; bucket < Math.min(limit, progress + queue.span()); bucket++) {
            for (int index = 0; index < queue.size(bucket); index++) {
                int address = queue.addresses(bucket)[index];
                if (tiles.values[address >>> TILE_BITS][address & LOCAL] >> queue.shift == bucket) {
                    return Math.min(bucket, edges.lowestWaiting() >> queue.shift);
                }
            }
        }
        return Math.min(limit, edges.lowestWaiting() >> queue.shift);
    }

    /**
     * Passes over the buckets that settle nothing, of which a window far from the goal starts with millions. Returns
     * false, and stays where it is, if none before that one settles anything.
     */
    private boolean skipEmptyBuckets(int end) {
        int next = progress < end ? nextBusyBucket() : end;
        if (next < end) {
            queue.clear(progress, next);
            progress = next;
        }
        return next < end;
    }

    private int settleBucket() {
        if (progress == 0) {
            goalNodes.anyNode(grid, window.bounds(), this::seed);
        }
        int limit = (progress + 1) << queue.shift;
        for (Exits exits = window.exits(); nextExit < exits.size() && exits.cost(nextExit) < limit; nextExit++) {
            if ((grid.flags(exits.node(nextExit)) & NodeTile.OPEN) != 0) {
                offer(exits.node(nextExit), exits.cost(nextExit));
            }
        }
        edges.offerBelow(limit);
        int count = queue.take(progress);
        int live = count == 0 ? 0 : spreadQuickly(queue.addresses(progress), count, progress);
        while (!slowPath.isEmpty()) {
            spreadAnywhere(slowPath.removeLast());
        }
        if (window.exits().size() == 0) {
            settledArea.add(progress, live);
        }
        progress++;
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
        int[][] allValues = tiles.values;
        byte[][] flags = tiles.flags;
        int live = 0;
        for (int index = 0; index < count; index++) {
            int address = addresses[index];
            int[] values = allValues[address >>> TILE_BITS];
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

    /**
     * The same as {@link #spreadQuickly} for one node, with neighbours that may have costs or be in other tiles or on
     * other storeys.
     */
    private void spreadAnywhere(int address) {
        int node = tiles.nodeAt(address);
        int[] values = tiles.values[address >>> TILE_BITS];
        int value = values[address & LOCAL];
        int connections = tiles.flags[address >>> TILE_BITS][address & LOCAL];
        NodeTile tile = grid.terrain().mayHaveStoreys() ? grid.tile(node) : NodeTile.PLAIN;
        int toEast = tile.beside(node, Sector.EAST);
        int toWest = tile.beside(node, Sector.WEST);
        int toNorth = tile.beside(node, Sector.NORTH);
        int toSouth = tile.beside(node, Sector.SOUTH);
        int east = valueBeside(connections & NodeTile.EAST, values, node, toEast);
        int west = valueBeside(connections & NodeTile.WEST, values, node, toWest);
        int north = valueBeside(connections & NodeTile.NORTH, values, node, toNorth);
        int south = valueBeside(connections & NodeTile.SOUTH, values, node, toSouth);
        int dropInX = EikonalStep.drop(value, east & UNREACHED, west & UNREACHED);
        int dropInY = EikonalStep.drop(value, north & UNREACHED, south & UNREACHED);
        stepTo(toEast, east, value, dropInY);
        stepTo(toWest, west, value, dropInY);
        stepTo(toNorth, north, value, dropInX);
        stepTo(toSouth, south, value, dropInX);
    }

    /** The cost of a neighbour of a node in that tile. Without a connection it is -1, as in {@link #cutUnless}. */
    private int valueBeside(int connection, int[] tile, int node, int neighbour) {
        if (connection == 0) {
            return -1;
        }
        return NodeIds.cornerOfTile(node ^ neighbour) == 0 ? tile[NodeIds.local(neighbour)] : value(neighbour);
    }

    private void stepTo(int neighbour, int known, int value, int drop) {
        if (known > value) {
            int cost =
                    (queue.uniform ? NavProfile.UNIT_COST : grid.stepCost(neighbour)) + delays.costAt(grid, neighbour);
            int offered = value
                    + (cost == NavProfile.UNIT_COST ? EikonalStep.ordinary(drop) : EikonalStep.across(cost, drop));
            if (offered < known) {
                offer(neighbour, offered);
            }
        }
    }

    /** The node must be in the window. */
    void offer(int node, int value) {
        int address = tiles.addressOf(node);
        if (!tiles.isInUse(address)) {
            tiles.enter(node, progress);
            edges.enterTile(node);
        }
        int[] values = tiles.values[address >>> TILE_BITS];
        improve(values, address, values[address & LOCAL], value, queue.shift);
    }

    /** Forgets every node from that bucket on, and lets those just before it reach out again. */
    private void rewind(int bucket) {
        progress = bucket;
        nextExit = window.exits().firstFrom(settledBelow());
        settledArea.truncate(bucket);
        queue.clear(0, queue.span());
        tiles.trim(bucket, settledBelow(), settledBelow() - queue.longestStep, slowPath);
        while (!slowPath.isEmpty()) {
            spreadAnywhere(slowPath.removeLast());
        }
    }
}

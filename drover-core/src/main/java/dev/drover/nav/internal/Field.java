package dev.drover.nav.internal;

import dev.drover.geometry.Rect;
import dev.drover.internal.IntList;
import java.util.Arrays;
import java.util.List;

/**
 * The cost from each node to a target, worked out in order of cost and only as far as needed.
 *
 * <p>A node is reached across the triangle between a side neighbour and a diagonal one, as a straight wave would reach
 * it (Tsitsiklis, "Efficient algorithms for globally optimal trajectories", 1995), so that slopes point at any angle.
 * Costs are integers and do not depend on the order of work: the state is a pure function of the lattice, the target and
 * {@link #progress}, and a repair equals a rebuild.
 */
public final class Field {
    /** The cost of crossing one cell of ordinary ground. */
    static final int UNIT = 320;

    /** Low enough that no difference of two costs overflows. It bounds a route at 3 million cells of cost 1. */
    static final int UNREACHED = Integer.MAX_VALUE >> 1;

    /** An address is a tile's number, shifted by this, and a node's index within it. */
    private static final int TILE_BITS = 2 * Nodes.TILE_SHIFT;

    private static final int LOCAL = Nodes.PER_TILE - 1;

    private static final int[] ABSENT = {};

    /** What a step adds to a node's cost, by how much cheaper its better neighbour to the side is. */
    private static final int[] STEP = stepTable();

    private final Lattice lattice;
    private final Target target;
    private final TilePool pool;
    private final int tilesAcross;
    private final int[][] tiles;

    /** The flags of the lattice's nodes, for each tile in use. */
    private final byte[][] flags;

    /** The first node of each tile in use. */
    private final int[] corners;

    /** For each tile in use, a bucket before which none of its nodes was settled. */
    private final int[] firstBucket;

    private final IntList tilesInUse = new IntList();

    /** For each settled bucket, how many nodes are in it and all before it. */
    private final IntList settledUpTo = new IntList();

    private final IntList awkward = new IntList();
    private Front front;

    public Field(Lattice lattice, Target target, TilePool pool) {
        this.lattice = lattice;
        this.target = target;
        this.pool = pool;
        tilesAcross = Nodes.tilesFor(lattice.terrain().width());
        tiles = new int[tilesAcross * Nodes.tilesFor(lattice.terrain().height())][];
        Arrays.fill(tiles, ABSENT);
        flags = new byte[tiles.length][];
        corners = new int[tiles.length];
        firstBucket = new int[tiles.length];
        front = new Front(lattice.terrain());
    }

    public Lattice lattice() {
        return lattice;
    }

    public Target target() {
        return target;
    }

    /** How many buckets are settled. */
    public int progress() {
        return settledUpTo.size();
    }

    public boolean isSettled(int node) {
        return value(node) < settledBelow();
    }

    /** In world units. The node must be settled. */
    public double cost(int node) {
        return toWorld(value(node));
    }

    /** Whether everything that can be reached is settled. */
    public boolean isFinished() {
        int oneStepAgo = progress() - 2 - (front.longestStep >> front.shift);
        return (oneStepAgo >= 0 && settledUpTo.get(oneStepAgo) == settledCount())
                || settledBelow() > UNREACHED - 16 * front.longestStep;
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
            for (int round = 0; round < 8; round++) {
                work += settleBucket();
            }
        }
        return work;
    }

    /** Whether {@link #settleAround} has nothing left to do. */
    public boolean isSettledAround(int node) {
        return value(node) < settledBelow() - 3 * UNIT || isFinished();
    }

    /** Grows until the settled nodes cover that area, in square world units, and returns the work done. */
    public int settleArea(double area) {
        int work = 0;
        while (settledCount() < nodesIn(area) && !isFinished()) {
            work += settleBucket();
        }
        return work;
    }

    /** Whether the nodes that cost less than that, in world units, cover no more than that area. */
    public boolean holdsAtMost(double cost, double area) {
        int bucket = Math.min(progress(), (int) (cost / lattice.cellSize() * UNIT) >> front.shift) - 1;
        return bucket < 0 || settledUpTo.get(bucket) <= nodesIn(area);
    }

    /**
     * The cost, in world units and at most {@code limit}, at which the wave from the target has shrunk to half of its
     * greatest length: where it leaves a room by the door.
     */
    public double costOfNeck(double limit) {
        int band = (2 * UNIT) >> front.shift;
        int longest = 0;
        for (int bucket = band;
                bucket < progress() && toWorld((bucket - band) << front.shift) < limit;
                bucket += band / 2) {
            int length = settledUpTo.get(bucket) - settledUpTo.get(bucket - band);
            if (2 * length < longest) {
                return toWorld((bucket - band) << front.shift);
            }
            longest = Math.max(longest, length);
        }
        return limit;
    }

    /** The cost, in world units, within which the settled nodes cover that area; or all that they reach. */
    public double costCovering(double area) {
        int low = 0;
        double nodes = Math.min(settledCount(), nodesIn(area));
        for (int high = progress() - 1; low < high; ) {
            int middle = (low + high) >>> 1;
            if (settledUpTo.get(middle) < nodes) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return toWorld(low << front.shift);
    }

    /** Takes back all that the changes could have altered. The lattice must have forgotten them first. */
    public void repair(List<Rect> changes) {
        if (!front.suits(lattice.terrain())) {
            moveTo(0);
            front = new Front(lattice.terrain());
        }
        int lowest = UNREACHED;
        for (Rect changed : changes) {
            Cells nodes = Cells.under(changed.grown(lattice.influence()), lattice.cellSize())
                    .within(lattice.allNodes());
            lowest = target.touches(nodes) ? 0 : lowest;
            for (int y = nodes.y0(); y <= nodes.y1() && lowest > 0; y++) {
                for (int x = nodes.x0(); x <= nodes.x1(); x++) {
                    lowest = Math.min(lowest, value(Nodes.of(x, y)));
                }
            }
        }
        if (lowest != UNREACHED) {
            rewind(Math.min(progress(), lowest >> front.shift));
        }
        for (int index = 0; index < tilesInUse.size(); index++) {
            int corner = corners[tilesInUse.get(index)];
            flags[tilesInUse.get(index)] = lattice.tile(Nodes.x(corner), Nodes.y(corner)).flags;
        }
    }

    /** Grows or shrinks to exactly that progress. */
    void moveTo(int progress) {
        if (progress < progress()) {
            rewind(progress);
        }
        while (progress() < progress) {
            settleBucket();
        }
    }

    /** The costs of the node's whole tile; empty if none of it is reached. */
    int[] tileAround(int node) {
        return tiles[tileOf(node)];
    }

    int value(int node) {
        int[] values = tileAround(node);
        return values.length == 0 ? UNREACHED : values[Nodes.local(node)];
    }

    int settledBelow() {
        return progress() << front.shift;
    }

    static int shortestStep(int cost) {
        return stepFor(cost, cost);
    }

    private int settleBucket() {
        int bucket = progress();
        if (bucket == 0) {
            target.anyNode(lattice, this::seed);
        }
        int count = front.take(bucket);
        int live = count == 0 ? 0 : spreadQuickly(front.addresses(bucket), count, bucket);
        while (!awkward.isEmpty()) {
            int node = nodeAt(awkward.removeLast());
            spreadAnywhere(node, value(node), lattice.flags(node));
        }
        settledUpTo.add(settledCount() + live);
        return live + 1;
    }

    private boolean seed(int node) {
        offer(node, 0);
        return false;
    }

    /**
     * Offers the neighbours of a bucket's nodes a way through them, and returns how many nodes it really holds. Hard cases
     * are left in {@link #awkward}. An index that is masked by its array's length needs no bounds check.
     */
    private int spreadQuickly(int[] addresses, int count, int bucket) {
        int shift = front.shift;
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
            int links = flags[address >>> TILE_BITS][address & LOCAL];
            int east = values[(address + 1) & mask];
            int west = values[(address - 1) & mask];
            int north = values[(address + Nodes.TILE) & mask];
            int south = values[(address - Nodes.TILE) & mask];
            int lowX = Math.min(east, west);
            int lowY = Math.min(north, south);
            if ((links & NodeTile.LINKS) != NodeTile.LINKS) {
                east |= cutUnless(links & NodeTile.EAST);
                west |= cutUnless(links & NodeTile.WEST);
                north |= cutUnless(links & NodeTile.NORTH);
                south |= cutUnless(links & NodeTile.SOUTH);
                lowX = Math.min(east & UNREACHED, west & UNREACHED);
                lowY = Math.min(north & UNREACHED, south & UNREACHED);
            }
            int alongX = value + ordinaryStep(value - lowY);
            int alongY = value + ordinaryStep(value - lowX);
            // The wave nearly always came from one side of each axis, and can gain only on the other.
            if ((links & NodeTile.AWKWARD) != 0
                    || (alongX < lowX && (east | west) >= 0)
                    || (alongY < lowY && (north | south) >= 0)) {
                awkward.add(address);
            } else {
                improve(values, address + (((east - west) >> 31) | 1), Math.max(east, west), alongX, shift);
                improve(
                        values,
                        address + (((north - south) >> 31) | 1) * Nodes.TILE,
                        Math.max(north, south),
                        alongY,
                        shift);
            }
        }
        return live;
    }

    private static int ordinaryStep(int drop) {
        return STEP[Math.min(UNIT, Math.max(0, drop))];
    }

    /** 0 for a link that is there, and otherwise -1: a cost that is never improved, and is unreached once masked. */
    private static int cutUnless(int link) {
        return (link - 1) >> 31;
    }

    private void improve(int[] values, int address, int before, int value, int shift) {
        if (value < before) {
            values[address & (values.length - 1)] = value;
            if (value >> shift != before >> shift) {
                front.add(value >> shift, address);
            }
        }
    }

    /** The same as {@link #spreadQuickly} for one node, with neighbours that may have costs or be in other tiles. */
    private void spreadAnywhere(int node, int value, int links) {
        int east = (links & NodeTile.EAST) == 0 ? UNREACHED : value(node + 1);
        int west = (links & NodeTile.WEST) == 0 ? UNREACHED : value(node - 1);
        int north = (links & NodeTile.NORTH) == 0 ? UNREACHED : value(node + Nodes.ROW);
        int south = (links & NodeTile.SOUTH) == 0 ? UNREACHED : value(node - Nodes.ROW);
        stepTo(links & NodeTile.EAST, node + 1, east, value, drop(value, north, south));
        stepTo(links & NodeTile.WEST, node - 1, west, value, drop(value, north, south));
        stepTo(links & NodeTile.NORTH, node + Nodes.ROW, north, value, drop(value, east, west));
        stepTo(links & NodeTile.SOUTH, node - Nodes.ROW, south, value, drop(value, east, west));
    }

    private void stepTo(int link, int neighbour, int known, int value, int drop) {
        if (link != 0 && known > value) {
            int cost = front.uniform
                    ? UNIT
                    : lattice.tile(Nodes.x(neighbour), Nodes.y(neighbour)).cost(Nodes.local(neighbour));
            int offered = value + (cost == UNIT ? ordinaryStep(drop) : stepFor(cost, drop));
            if (offered < known) {
                offer(neighbour, offered);
            }
        }
    }

    private void offer(int node, int value) {
        int tile = tileOf(node);
        if (tiles[tile].length == 0) {
            tiles[tile] = pool.take();
            flags[tile] = lattice.tile(Nodes.x(node), Nodes.y(node)).flags;
            corners[tile] = node & ~Nodes.of(Nodes.TILE_MASK, Nodes.TILE_MASK);
            firstBucket[tile] = progress();
            tilesInUse.add(tile);
        }
        improve(tiles[tile], tile << TILE_BITS | Nodes.local(node), tiles[tile][Nodes.local(node)], value, front.shift);
    }

    /** Forgets every node from that bucket on, and lets those just before it reach out again. */
    private void rewind(int progress) {
        settledUpTo.truncate(progress);
        front.clear();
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
            spreadAnywhere(node, value(node), lattice.flags(node));
        }
    }

    /** Clears the tile's unsettled nodes, lists those on the edge, and says whether any settled ones are left. */
    private boolean trim(int tile, IntList edge) {
        int[] values = tiles[tile];
        int level = settledBelow();
        int edgeLevel = level - front.longestStep;
        int lowest = UNREACHED;
        for (int local = 0; local < Nodes.PER_TILE; local++) {
            lowest = Math.min(lowest, values[local]);
            if (values[local] >= level) {
                values[local] = UNREACHED;
            } else if (values[local] >= edgeLevel) {
                edge.add(nodeAt(tile << TILE_BITS | local));
            }
        }
        return lowest < level;
    }

    /** How much cheaper the better of two neighbours is, or 0. */
    private static int drop(int value, int one, int other) {
        return Math.max(0, value - Math.min(one, other));
    }

    private static int stepFor(int cost, int drop) {
        double side = Math.min(drop, cost);
        boolean diagonal = 2 * side * side > (double) cost * cost;
        return (int) Math.round(diagonal ? Math.sqrt(2) * cost - side : Math.sqrt((double) cost * cost - side * side));
    }

    private static int[] stepTable() {
        int[] table = new int[UNIT + 1];
        for (int drop = 0; drop <= UNIT; drop++) {
            table[drop] = stepFor(UNIT, drop);
        }
        return table;
    }

    private int settledCount() {
        return settledUpTo.isEmpty() ? 0 : settledUpTo.get(progress() - 1);
    }

    private double nodesIn(double area) {
        return area / (lattice.cellSize() * lattice.cellSize());
    }

    private double toWorld(int value) {
        return value * lattice.cellSize() / UNIT;
    }

    private int nodeAt(int address) {
        return corners[address >>> TILE_BITS]
                + Nodes.of(address & Nodes.TILE_MASK, (address & LOCAL) >> Nodes.TILE_SHIFT);
    }

    private int tileOf(int node) {
        return (Nodes.y(node) >> Nodes.TILE_SHIFT) * tilesAcross + (Nodes.x(node) >> Nodes.TILE_SHIFT);
    }
}

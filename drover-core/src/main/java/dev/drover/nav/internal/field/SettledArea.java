package dev.drover.nav.internal.field;

import dev.drover.internal.IntList;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.NavProfile;

/** How much ground a field has settled at each cost. Costs and areas are in world units. */
public final class SettledArea {
    private final NavGrid grid;

    /** For each settled bucket, how many nodes are in it and all before it. */
    private final IntList settledUpTo = new IntList();

    /** That of the field's {@link BucketQueue}. */
    int shift;

    SettledArea(NavGrid grid) {
        this.grid = grid;
    }

    /** Whether the nodes that cost less than that cover no more than that area. */
    public boolean holdsAtMost(double cost, double area) {
        int bucket = Math.min(buckets(), (int) (cost / grid.cellSize() * NavProfile.UNIT_COST) >> shift) - 1;
        return bucket < 0 || settledUpTo.get(bucket) <= nodesIn(area);
    }

    /**
     * The cost, at most {@code limit}, at which the wave has shrunk to half of its greatest length: where it leaves a
     * room by the door.
     */
    public double costOfNeck(double limit) {
        int band = (2 * NavProfile.UNIT_COST) >> shift;
        int longest = 0;
        for (int bucket = band; bucket < buckets() && costOf(bucket - band) < limit; bucket += band / 2) {
            int length = settledUpTo.get(bucket) - settledUpTo.get(bucket - band);
            if (2 * length < longest) {
                return costOf(bucket - band);
            }
            longest = Math.max(longest, length);
        }
        return limit;
    }

    /** The cost within which the settled nodes cover that area; or all that they reach. */
    public double costCovering(double area) {
        int low = 0;
        double nodes = Math.min(nodes(), nodesIn(area));
        for (int high = buckets() - 1; low < high; ) {
            int middle = (low + high) >>> 1;
            if (settledUpTo.get(middle) < nodes) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return costOf(low);
    }

    int buckets() {
        return settledUpTo.size();
    }

    boolean covers(double area) {
        return nodes() >= nodesIn(area);
    }

    /** Whether that many of the last buckets were all empty. */
    boolean isQuietFor(int count) {
        return buckets() > count && settledUpTo.get(buckets() - 1 - count) == nodes();
    }

    void addBucket(int nodes) {
        settledUpTo.add(nodes() + nodes);
    }

    int[] counts() {
        return settledUpTo.toArray();
    }

    void replaceCounts(int[] counts) {
        settledUpTo.replaceWith(counts);
    }

    void truncate(int buckets) {
        settledUpTo.truncate(buckets);
    }

    private int nodes() {
        return settledUpTo.isEmpty() ? 0 : settledUpTo.get(buckets() - 1);
    }

    private double nodesIn(double area) {
        return area / (grid.cellSize() * grid.cellSize());
    }

    private double costOf(int bucket) {
        return grid.toWorld(bucket << shift);
    }
}

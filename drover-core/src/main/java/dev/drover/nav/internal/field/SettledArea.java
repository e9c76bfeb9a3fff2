package dev.drover.nav.internal.field;

import dev.drover.internal.IntList;
import dev.drover.nav.internal.grid.NavGrid;

/** How much ground a field has settled at each cost. Costs and areas are in world units. */
public final class SettledArea {
    private final NavGrid grid;

    /** The settled buckets that are not empty, and for each how many nodes are in it and all before it. */
    private final IntList buckets = new IntList();

    private final IntList settledUpTo = new IntList();

    /** That of the field's {@link BucketQueue}. */
    int shift;

    SettledArea(NavGrid grid) {
        this.grid = grid;
    }

    /** The cost within which the settled nodes cover that area; or all that they reach. */
    public double costCovering(double area) {
        int low = 0;
        double nodes = Math.min(nodes(), nodesIn(area));
        for (int high = buckets.size() - 1; low < high; ) {
            int middle = (low + high) >>> 1;
            if (settledUpTo.get(middle) < nodes) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return buckets.isEmpty() ? 0 : grid.toWorld(buckets.get(low) << shift);
    }

    boolean covers(double area) {
        return nodes() >= nodesIn(area);
    }

    /** Counts the nodes of the next bucket that is not empty. */
    void add(int bucket, int nodes) {
        if (nodes > 0) {
            settledUpTo.add(nodes() + nodes);
            buckets.add(bucket);
        }
    }

    /** Forgets that bucket and all after it. */
    void truncate(int bucket) {
        while (!buckets.isEmpty() && buckets.get(buckets.size() - 1) >= bucket) {
            buckets.removeLast();
            settledUpTo.removeLast();
        }
    }

    private int nodes() {
        return settledUpTo.isEmpty() ? 0 : settledUpTo.get(buckets.size() - 1);
    }

    private double nodesIn(double area) {
        return area / (grid.cellSize() * grid.cellSize());
    }
}

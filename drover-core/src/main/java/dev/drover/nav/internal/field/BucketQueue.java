package dev.drover.nav.internal.field;

import dev.drover.internal.Numbers;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.world.Terrain;
import java.util.Arrays;

/** The nodes that a field has reached and not yet settled, in a ring of buckets by cost (Dial, 1969). */
final class BucketQueue {
    private static final int[] EMPTY = {};

    /** A bucket spans 2 to this power of cost. No step is cheaper than that, so order within a bucket is irrelevant. */
    final int shift;

    /** The dearest single step. */
    final int longestStep;

    /** Whether every cell costs 1. */
    final boolean uniform;

    private final int[][] buckets;
    private final int[] sizes;
    private final int mask;

    /** The most that congestion adds to a step. */
    private final int longestDelay;

    BucketQueue(Terrain terrain, boolean delays) {
        longestDelay = delays ? Delays.HIGHEST_LEVEL * Delays.COST_OF_LEVEL : 0;
        shift = shiftFor(terrain);
        longestStep = longestStepFor(terrain) + longestDelay;
        uniform = terrain.cheapestCost() == terrain.dearestCost();
        int ring = 2 * Integer.highestOneBit((longestStep >> shift) + 1);
        buckets = new int[ring][];
        Arrays.fill(buckets, EMPTY);
        sizes = new int[ring];
        mask = ring - 1;
    }

    boolean suits(Terrain terrain) {
        return uniform == (terrain.cheapestCost() == terrain.dearestCost())
                && shift == shiftFor(terrain)
                && longestStep == longestStepFor(terrain) + longestDelay;
    }

    void add(int bucket, int address) {
        int slot = bucket & mask;
        int size = sizes[slot];
        if (size == buckets[slot].length) {
            buckets[slot] = Arrays.copyOf(buckets[slot], 2 * size + 32);
        }
        buckets[slot][size] = address;
        sizes[slot] = size + 1;
    }

    /** Holds nodes that have since moved to a cheaper bucket, too. */
    int[] addresses(int bucket) {
        return buckets[bucket & mask];
    }

    /** Empties the bucket and returns how many of its {@link #addresses} were in use. */
    int take(int bucket) {
        int size = sizes[bucket & mask];
        sizes[bucket & mask] = 0;
        return size;
    }

    /** How many of the bucket's {@link #addresses} are in use. */
    int size(int bucket) {
        return sizes[bucket & mask];
    }

    /** How many buckets in a row it can tell apart. */
    int span() {
        return sizes.length;
    }

    /** Empties the buckets from the first up to the second. */
    void clear(int from, int to) {
        for (int bucket = from; bucket < Math.min(to, from + span()); bucket++) {
            sizes[bucket & mask] = 0;
        }
    }

    private static int shiftFor(Terrain terrain) {
        return 31
                - Integer.numberOfLeadingZeros(
                        EikonalStep.shortest(Numbers.round(terrain.cheapestCost() * NavProfile.UNIT_COST)));
    }

    private static int longestStepFor(Terrain terrain) {
        return Numbers.round(terrain.dearestCost() * NavProfile.UNIT_COST);
    }
}

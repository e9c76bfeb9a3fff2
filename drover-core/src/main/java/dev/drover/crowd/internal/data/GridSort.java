package dev.drover.crowd.internal.data;

import dev.drover.internal.ParallelFor;
import java.util.Arrays;

/**
 * Sorts bodies by their keys in the {@link SortedGrid}. The result is that of a stable sort, on any number of threads.
 *
 * <p>The list is cut into chunks, and the keys into as many bands. Each band is sorted by itself, within the cache, by
 * counting columns and then rows. Since the bodies were in order a few ticks ago, only a few chunks hold any of a band.
 */
public final class GridSort {
    private static final int CHUNK = 1 << 13;

    /** Each band may have to look through every chunk, so there are no more than this many. */
    private static final int MOST_CHUNKS = 64;

    private final BodyTable bodies;
    private final SortedGrid grid;
    private final ParallelFor parallel;
    private final ParallelFor.Batch noteKeys = this::noteKeys;
    private final ParallelFor.Batch sortShare = this::sortShare;

    private final int[] lowestKey = new int[MOST_CHUNKS];
    private final int[] highestKey = new int[MOST_CHUNKS];

    /** The least key of each band, and then one that is above all. */
    private final int[] firstKey = new int[MOST_CHUNKS + 1];

    /** For each share of the bands: room to count in, and for a band's rows between the two passes. */
    private final int[][] counts;

    private final int[][] byColumn;

    private int[] unsorted = {};
    private int[] sorted = {};
    private int count;
    private int chunks;

    public GridSort(BodyTable bodies, SortedGrid grid, ParallelFor parallel) {
        this.bodies = bodies;
        this.grid = grid;
        this.parallel = parallel;
        counts = new int[Math.min(MOST_CHUNKS, parallel.threads())][0];
        byColumn = new int[counts.length][0];
    }

    /** Writes the first {@code howMany} entries of {@code rows} into {@code out}, in order of where the bodies are. */
    public void sort(int[] rows, int howMany, int[] out) {
        unsorted = rows;
        sorted = out;
        count = howMany;
        chunks = Math.min(MOST_CHUNKS, (count + CHUNK - 1) / CHUNK);
        parallel.run(noteKeys, chunks);
        for (int band = 0; band < chunks; band++) {
            firstKey[band] = band == 0 ? Integer.MIN_VALUE : grid.keys[unsorted[startOf(band)]];
        }
        Arrays.sort(firstKey, 0, chunks);
        firstKey[chunks] = Integer.MAX_VALUE;
        parallel.run(sortShare, Math.min(chunks, counts.length));
    }

    private int startOf(int chunk) {
        return (int) ((long) count * chunk / chunks);
    }

    private void noteKeys(int chunk) {
        int lowest = Integer.MAX_VALUE;
        int highest = Integer.MIN_VALUE;
        for (int index = startOf(chunk), end = startOf(chunk + 1); index < end; index++) {
            int row = unsorted[index];
            int key = grid.keyOfAnchor(grid.anchorX(bodies.x[row]), grid.anchorY(bodies.y[row]));
            grid.keys[row] = key;
            lowest = Math.min(lowest, key);
            highest = Math.max(highest, key);
        }
        lowestKey[chunk] = lowest;
        highestKey[chunk] = highest;
    }

    private void sortShare(int share) {
        for (int band = share; band < chunks; band += counts.length) {
            int from = countBelow(firstKey[band]);
            int size = gather(firstKey[band], firstKey[band + 1], from) - from;
            if (byColumn[share].length < size) {
                byColumn[share] = new int[size + size / 4];
            }
            countingSort(share, sorted, from, byColumn[share], 0, size, 0);
            countingSort(share, byColumn[share], 0, sorted, from, size, SortedGrid.ROW_SHIFT);
        }
    }

    private int countBelow(int limit) {
        int[] keys = grid.keys;
        int below = 0;
        for (int chunk = 0; chunk < chunks; chunk++) {
            if (highestKey[chunk] < limit) {
                below += startOf(chunk + 1) - startOf(chunk);
            } else if (lowestKey[chunk] < limit) {
                for (int index = startOf(chunk), end = startOf(chunk + 1); index < end; index++) {
                    below += keys[unsorted[index]] < limit ? 1 : 0;
                }
            }
        }
        return below;
    }

    /** Copies the rows whose keys are from the first up to the limit, and returns where they end. */
    private int gather(int first, int limit, int from) {
        int[] keys = grid.keys;
        int to = from;
        for (int chunk = 0; chunk < chunks; chunk++) {
            int end = highestKey[chunk] < first || lowestKey[chunk] >= limit ? 0 : startOf(chunk + 1);
            for (int index = startOf(chunk); index < end; index++) {
                int key = keys[unsorted[index]];
                if (key >= first && key < limit) {
                    sorted[to++] = unsorted[index];
                }
            }
        }
        return to;
    }

    /** Sorts by the 16 bits of the keys that start at {@code shift}. */
    private void countingSort(int share, int[] source, int from, int[] target, int to, int size, int shift) {
        int[] keys = grid.keys;
        int low = SortedGrid.COLUMN;
        int high = 0;
        for (int index = from; index < from + size; index++) {
            int digit = keys[source[index]] >> shift & SortedGrid.COLUMN;
            low = Math.min(low, digit);
            high = Math.max(high, digit);
        }
        int digits = Math.max(0, high - low + 1);
        if (counts[share].length <= digits) {
            counts[share] = new int[grid.mostColumns() + 1];
        }
        int[] next = counts[share];
        Arrays.fill(next, 0, digits + 1, 0);
        for (int index = from; index < from + size; index++) {
            next[(keys[source[index]] >> shift & SortedGrid.COLUMN) - low + 1]++;
        }
        next[0] = to;
        for (int digit = 0; digit < digits; digit++) {
            next[digit + 1] += next[digit];
        }
        for (int index = from; index < from + size; index++) {
            target[next[(keys[source[index]] >> shift & SortedGrid.COLUMN) - low]++] = source[index];
        }
    }
}

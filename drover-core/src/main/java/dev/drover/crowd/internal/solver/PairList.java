package dev.drover.crowd.internal.solver;

import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.SortedGrid;
import java.util.Arrays;

/**
 * The broad phase: the pairs of one strip that may touch before the next sort (a Verlet list). A pair with a body of
 * more than the common size is found by the bigger one, so that one giant does not make everyone search far. Only
 * bodies whose heights overlap are paired.
 */
public final class PairList {
    /**
     * A body of the smallest size lists at most this many, and others in proportion, which bounds the work for a heap.
     */
    private static final int MOST_EACH = 24;

    int[] first = {};
    int[] second = {};

    /** The squared distance within which the two may touch or crowd each other in one tick. */
    private float[] touchSquared = {};

    int count;

    private final CrowdData data;
    private final BodyTable bodies;
    private final SortedGrid bodyGrid;

    public PairList(CrowdData data) {
        this.data = data;
        bodies = data.bodies;
        bodyGrid = data.bodyGrid;
    }

    public void find(int from, int to) {
        count = 0;
        float common = data.pace.commonReach();
        int columns = bodyGrid.columnsWithin(2.0 * common);
        double perSmallest = 1 / data.pace.smallestRadius();
        int[] keys = bodyGrid.keys;
        // The first body of the next grid row that is near enough. Keys are sorted, so it only ever moves on.
        int below = from;
        for (int row = from; row < to; row++) {
            BodyParams params = data.paramsAt(row);
            // An idle body reaches as far as a large one, and so finds as many.
            double sizes =
                    (params.isIdle() ? Math.max(params.radius, params.pairReach / 2) : params.radius) * perSmallest;
            int limit = count + Math.min(bodies.awake, (int) (MOST_EACH * sizes * sizes + 0.5));
            if (limit > first.length) {
                grow(Math.max(limit + limit / 4, 2 * (to - from)));
            }
            if (params.pairReach > common) {
                findAllRound(row, params, limit);
            } else if (params.layers != 0) {
                // It looks only at the bodies after itself, since those before it have already paired with it.
                int keyBelow = keys[row] + SortedGrid.NEXT_ROW;
                while (keys[below] < keyBelow - columns) {
                    below++;
                }
                scan(row, params, common, row + 1, keys[row] + columns, limit);
                scan(row, params, common, below, keyBelow + columns, limit);
            }
        }
    }

    /**
     * Tests up to 64 pairs from that one on, and returns a bit for each that may touch in this tick. The loop writes
     * nothing: where a processor lets no read overtake a write to a place that is still unknown, a list would take
     * three times as long.
     */
    long findNear(int from) {
        double[] x = bodies.x;
        double[] y = bodies.y;
        long near = 0;
        for (int pair = Math.min(count, from + Long.SIZE) - 1; pair >= from; pair--) {
            double dx = x[second[pair]] - x[first[pair]];
            double dy = y[second[pair]] - y[first[pair]];
            near = near << 1 | Double.doubleToRawLongBits(dx * dx + dy * dy - touchSquared[pair]) >>> (Long.SIZE - 1);
        }
        return near;
    }

    private void findAllRound(int row, BodyParams params, int limit) {
        double reach = 2 * params.pairReach;
        int firstColumn = bodyGrid.columnOfAnchor(bodies.anchorX[row] - reach);
        int lastColumn = bodyGrid.columnOfAnchor(bodies.anchorX[row] + reach);
        int lastRow = Math.min(bodyGrid.lastRow, bodyGrid.rowOfAnchor(bodies.anchorY[row] + reach));
        for (int gridRow = Math.max(bodyGrid.firstRow, bodyGrid.rowOfAnchor(bodies.anchorY[row] - reach));
                gridRow <= lastRow;
                gridRow++) {
            scan(
                    row,
                    params,
                    params.pairReach,
                    bodyGrid.seek(gridRow, firstColumn),
                    SortedGrid.key(gridRow, lastColumn),
                    limit);
        }
    }

    /**
     * Goes through the bodies from {@code start} up to a key. None that counts reaches further than {@code longest}.
     */
    private void scan(int row, BodyParams params, float longest, int start, int lastKey, int limit) {
        int[] keys = bodyGrid.keys;
        float[] anchorX = bodies.anchorX;
        float[] anchorY = bodies.anchorY;
        float x = anchorX[row];
        float y = anchorY[row];
        float widest = (params.pairReach + longest) * (params.pairReach + longest);
        for (int other = start; keys[other] <= lastKey && count < limit; other++) {
            float dx = anchorX[other] - x;
            float dy = anchorY[other] - y;
            float squared = dx * dx + dy * dy;
            if (squared < widest) {
                addIfPaired(row, params, other, squared, longest);
            }
        }
    }

    /**
     * A body that reaches further than {@code longest} finds the pair itself, and of two that are equally big the first
     * does.
     */
    private void addIfPaired(int row, BodyParams params, int other, float squaredDistance, float longest) {
        BodyParams theirs = data.paramsAt(other);
        float reach = params.pairReach + theirs.pairReach;
        boolean isOwn = theirs.pairReach < longest || (theirs.pairReach == longest && other > row);
        if (isOwn && squaredDistance < reach * reach && (params.layers & theirs.layers) != 0) {
            float touch = params.touchReach + theirs.touchReach;
            first[count] = row;
            second[count] = other;
            touchSquared[count] = touch * touch;
            count += params.meetsAsBit(theirs, bodies.anchorZ[other] - bodies.anchorZ[row]);
        }
    }

    private void grow(int capacity) {
        first = Arrays.copyOf(first, capacity);
        second = Arrays.copyOf(second, capacity);
        touchSquared = Arrays.copyOf(touchSquared, capacity);
    }
}

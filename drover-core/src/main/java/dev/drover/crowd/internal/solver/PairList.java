package dev.drover.crowd.internal.solver;

import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.SortedGrid;
import dev.drover.internal.Numbers;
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
    float[] touchSquared = {};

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
        float common = data.paramsTable.commonReach();
        double smallest = data.paramsTable.smallestRadius();
        int columns = bodyGrid.columnsWithin(2.0 * common);
        int[] keys = bodyGrid.keys;
        // The first body of the next grid row that is near enough. Keys are sorted, so it only ever moves on.
        int below = from;
        for (int row = from; row < to; row++) {
            BodyParams params = data.paramsAt(row);
            double sizes = params.radius / smallest;
            int limit = count + (int) Numbers.clamp(MOST_EACH * sizes * sizes, 0, bodies.awake);
            if (limit >= first.length) {
                grow(Math.max(limit + limit / 4, 4 * (to - from)) + 1);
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
     * Bodies that reach further than {@code longest} find the pair themselves, and of two that are equally big the
     * first does.
     */
    private void scan(int row, BodyParams params, float longest, int start, int lastKey, int limit) {
        BodyParams[] allParams = data.paramsTable.all;
        float x = bodies.anchorX[row];
        float y = bodies.anchorY[row];
        float z = bodies.anchorZ[row];
        int kept = count;
        for (int other = start; bodyGrid.keys[other] <= lastKey && kept < limit; other++) {
            BodyParams theirs = allParams[bodies.paramsId[other]];
            if (theirs.pairReach > longest
                    || (params.layers & theirs.layers) == 0
                    || (other <= row && theirs.pairReach == longest)) {
                continue;
            }
            float dx = bodies.anchorX[other] - x;
            float dy = bodies.anchorY[other] - y;
            float reach = params.pairReach + theirs.pairReach;
            float touch = params.touchReach + theirs.touchReach;
            first[kept] = row;
            second[kept] = other;
            touchSquared[kept] = touch * touch;

            kept += Numbers.isNegative(dx * dx + dy * dy - reach * reach)
                    & params.meetsAsBit(theirs, bodies.anchorZ[other] - z);
        }
        count = kept;
    }

    private void grow(int capacity) {
        first = Arrays.copyOf(first, capacity);
        second = Arrays.copyOf(second, capacity);
        touchSquared = Arrays.copyOf(touchSquared, capacity);
    }
}

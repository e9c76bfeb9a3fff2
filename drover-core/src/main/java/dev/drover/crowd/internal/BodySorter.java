package dev.drover.crowd.internal;

import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.ColumnReorder;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.GridSort;
import dev.drover.crowd.internal.data.SleepingBodies;
import dev.drover.crowd.internal.data.SortedGrid;
import dev.drover.internal.Numbers;
import dev.drover.internal.ParallelFor;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.Arrays;

/** Puts the awake bodies in the order of the grid every few steps, and knows for how long that order holds. */
final class BodySorter {
    private static final int MOST_STEPS_BETWEEN_SORTS = 32;

    /** The rows of one task. */
    private static final int BATCH = 1 << 12;

    private final CrowdData data;
    private final BodyTable bodies;
    private final SortedGrid grid;
    private final SleepingBodies sleepers;
    private final ParallelFor parallel;
    private final GridSort gridSort;
    private final ColumnReorder[] reorders;
    private final ParallelFor.Batch reorder = this::reorder;
    private final ParallelFor.Batch dropAnchors = this::dropAnchors;

    private int[] unsorted = {};
    private int[] order = {};

    /** The seconds for which the pair lists were made, and how many of them are left. */
    private double horizon;

    private double secondsLeft;

    /** The longest dt that the pair lists allow for. */
    private double longestStep;

    BodySorter(CrowdData data, SleepingBodies sleepers, ParallelFor parallel) {
        this.data = data;
        this.sleepers = sleepers;
        this.parallel = parallel;
        bodies = data.bodies;
        grid = data.bodyGrid;
        gridSort = new GridSort(bodies, grid, parallel);
        reorders = new ColumnReorder[Math.min(4, parallel.threads())];
        Arrays.setAll(reorders, share -> new ColumnReorder(share, reorders.length));
    }

    /** Call when a body comes, goes or jumps. */
    void expire() {
        secondsLeft = 0;
    }

    /** How far from its anchor a body may be put, for the pair lists to hold until the next sort. */
    double slack(BodyParams params) {
        return secondsLeft <= 0 ? 0 : params.pairReach - params.radius - data.pace.fastest(params) * secondsLeft;
    }

    boolean isDue() {
        return secondsLeft < data.dt * 0.999 || data.dt > longestStep || sleepers.anyWoken();
    }

    /** Whether the bodies are in order, so that pair lists can be made from their anchors. */
    boolean isInForce() {
        return secondsLeft > 0;
    }

    /** Begins a step, and says whether the bodies have been sorted for it. */
    boolean sortIfDue() {
        boolean isDue = isDue();
        if (isDue) {
            sort();
        }
        secondsLeft -= data.dt;
        return isDue;
    }

    private void sort() {
        if (order.length < bodies.count) {
            unsorted = new int[bodies.x.length];
            order = new int[bodies.x.length];
        }
        horizon = data.dt
                * Numbers.clamp(Math.floor(data.pace.secondsBetweenSorts() / data.dt), 1, MOST_STEPS_BETWEEN_SORTS);
        secondsLeft = horizon;
        longestStep = 1.1 * data.dt;
        fitGrid();
        int staying = sleepers.partition(unsorted);
        gridSort.sort(unsorted, staying, order);
        System.arraycopy(unsorted, staying, order, staying, bodies.awake - staying);
        parallel.run(reorder, reorders.length);
        for (int row = staying; row < bodies.awake; row++) {
            bodies.rowOf[bodies.agent[row]] = row;
        }
        bodies.awake = staying;
        parallel.run(dropAnchors, (staying + BATCH - 1) / BATCH);
        grid.findRows(staying);
    }

    private void fitGrid() {
        data.pace.setHorizon(horizon, longestStep);
        grid.setRowHeight(2.001 * data.pace.commonReach(), data.terrain);
        grid.reserve(bodies.x.length);
    }

    private void reorder(int share) {
        bodies.byRow(reorders[share].to(order, bodies.awake));
    }

    private void dropAnchors(int batch) {
        int to = Math.min(bodies.awake, (batch + 1) * BATCH);
        for (int row = batch * BATCH; row < to; row++) {
            bodies.rowOf[bodies.agent[row]] = row;
            bodies.anchorX[row] = grid.anchorX(bodies.x[row]);
            bodies.anchorY[row] = grid.anchorY(bodies.y[row]);
        }
        System.arraycopy(bodies.z, batch * BATCH, bodies.anchorZ, batch * BATCH, to - batch * BATCH);
        noteKeysAndLimits(batch * BATCH, to);
    }

    private void noteKeysAndLimits(int from, int to) {
        for (int row = from; row < to; row++) {
            grid.keys[row] = grid.keyOfAnchor(bodies.anchorX[row], bodies.anchorY[row]);
            bodies.noteLimits(row, data.paramsAt(row));
        }
    }

    void save(StateWriter out) {
        out.putDouble(horizon);
        out.putDouble(longestStep);
        out.putDouble(secondsLeft);
        bodies.save(out, isInForce());
    }

    void restore(StateReader in) {
        horizon = in.getDouble();
        longestStep = in.getDouble();
        secondsLeft = in.getDouble();
        bodies.restore(in, isInForce());
    }

    /** Throws unless the restored timers and anchors are such as a sort leaves. */
    void check() {
        Require.between("the longest step", longestStep, 0, 2 * 3600);
        Require.between("the seconds between sorts", horizon, 0, MOST_STEPS_BETWEEN_SORTS * longestStep);
        Require.between("the seconds to the next sort", secondsLeft, -3600, horizon);
        if (isInForce()) {
            fitGrid();
            grid.requireSorted(bodies, data.terrain.bounds());
        }
    }

    /** Works out again what follows from the restored state. */
    void rebuildDerived() {
        sleepers.restore();
        if (isInForce()) {
            fitGrid();
            noteKeysAndLimits(0, bodies.awake);
            grid.findRows(bodies.awake);
        }
    }

    void clear() {
        horizon = 0;
        longestStep = 0;
        secondsLeft = 0;
    }
}

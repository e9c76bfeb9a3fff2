package dev.drover.crowd.internal;

import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.ColumnReorder;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.SleepingBodies;
import dev.drover.crowd.internal.data.SortedGrid;
import dev.drover.internal.Numbers;
import dev.drover.internal.ParallelFor;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.ArrayList;
import java.util.List;

/** Sorts the awake bodies every few ticks, cuts them into strips, and runs each stage of a tick over those. */
final class StripPipeline {
    /** Smaller strips would share out better, and have more seams. */
    private static final int BODIES_PER_STRIP = 1500;

    /** The most times that a crushed strip gets its passes. */
    private static final int ROUNDS = 3;

    private static final int MOST_STEPS_BETWEEN_SORTS = 32;

    private final CrowdData data;
    private final BodyTable bodies;
    private final SleepingBodies sleepers;
    private final ParallelFor parallel;
    private final GroundSpeeds groundSpeeds;
    private final List<Strip> strips = new ArrayList<>();
    private final ColumnReorder[] reorders;
    private int count;
    private int[] order = {};

    /** The seconds for which the pair lists were made, and how many of them are left. */
    private double horizon;

    private double secondsLeft;

    /** The longest dt that the pair lists allow for. */
    private double longestStep;

    private double lastDt;

    /** 0 while the even strips run, and 1 for the odd. */
    private int parity;

    private final ParallelFor.Batch reorder = this::reorder;
    private final ParallelFor.Batch findPairs = this::findPairs;
    private final ParallelFor.Batch adaptToDt = this::adaptToDt;
    private final ParallelFor.Batch steer = this::steer;
    private final ParallelFor.Batch propose = this::propose;
    private final ParallelFor.Batch solve = this::solve;
    private final ParallelFor.Batch checkSeams = this::checkSeams;
    private final ParallelFor.Batch stopClosing = this::stopClosing;
    private final ParallelFor.Batch stopShort = this::stopShort;
    private final ParallelFor.Batch commit = this::commit;

    StripPipeline(CrowdData data, SleepingBodies sleepers, ParallelFor parallel) {
        this.data = data;
        this.sleepers = sleepers;
        this.parallel = parallel;
        bodies = data.bodies;
        groundSpeeds = new GroundSpeeds(data);
        reorders = new ColumnReorder[Math.min(4, parallel.threads())];
        for (int share = 0; share < reorders.length; share++) {
            reorders[share] = new ColumnReorder(share, reorders.length);
        }
    }

    int count() {
        return count;
    }

    Strip get(int index) {
        return strips.get(index);
    }

    /** Call when a body comes, goes or jumps. */
    void expire() {
        secondsLeft = 0;
    }

    /** How far from its anchor a body may be put, for the pair lists to hold until the next sort. */
    double slack(BodyParams params) {
        return secondsLeft <= 0 ? 0 : params.pairReach - params.radius - data.paramsTable.fastest(params) * secondsLeft;
    }

    boolean isSortDue() {
        return secondsLeft < data.dt * 0.999 || data.dt > longestStep || sleepers.anyWoken();
    }

    /** Moves every awake body by one step. */
    void step() {
        boolean dtChanged = data.dt != lastDt;
        lastDt = data.dt;
        if (data.paramsTable.noteFastestGround() || isSortDue()) {
            sort();
        }
        groundSpeeds.update();
        secondsLeft -= data.dt;
        if (dtChanged) {
            parallel.run(adaptToDt, count);
        }
        runInTurns(steer);
        parallel.run(propose, count);
        for (int index = 0; index < count; index++) {
            get(index).unsolved = true;
            get(index).crushed = false;
        }
        boolean unsolved = true;
        for (int round = 0; round < ROUNDS && unsolved; round++) {
            runInTurns(solve);
            parallel.run(checkSeams, count > 1 ? (count + 1) / 2 : 0);
            unsolved = spreadCrush();
        }
        if (unsolved) {
            runInTurns(stopClosing);
        }
        if (data.paramsTable.haveVehicles()) {
            runInTurns(stopShort);
        }
        parallel.run(commit, count);
    }

    private void sort() {
        if (order.length < bodies.count) {
            order = new int[bodies.x.length];
        }
        double stride = data.paramsTable.secondsBetweenSorts();
        horizon = data.dt * Numbers.clamp(Math.floor(stride / data.dt), 1, MOST_STEPS_BETWEEN_SORTS);
        secondsLeft = horizon;
        longestStep = 1.1 * data.dt;
        fitGrid();
        int staying = sleepers.partition(order);
        data.bodyGrid.sort(bodies, order, staying);
        parallel.run(reorder, reorders.length);
        for (int row = 0; row < bodies.awake; row++) {
            bodies.rowOf[bodies.agent[row]] = row;
            bodies.anchorX[row] = data.bodyGrid.anchorX(bodies.x[row]);
            bodies.anchorY[row] = data.bodyGrid.anchorY(bodies.y[row]);
            bodies.anchorZ[row] = bodies.z[row];
        }
        bodies.awake = staying;
        cut();
    }

    private void fitGrid() {
        data.paramsTable.setHorizon(horizon, longestStep);
        data.bodyGrid.setRowHeight(2.001 * data.paramsTable.commonReach(), data.terrain);
    }

    private void cut() {
        SortedGrid bodyGrid = data.bodyGrid;
        bodyGrid.index(bodies);
        int fewestRows = 2
                * (Numbers.ceil((BodyParams.LOOK_RANGE + 4) * data.paramsTable.largestRadius() / bodyGrid.rowHeight())
                        + 1);
        count = 0;
        for (int gridRow = bodyGrid.firstRow; gridRow <= bodyGrid.lastRow; ) {
            int from = bodyGrid.start(gridRow);
            gridRow = Math.min(bodyGrid.lastRow + 1, gridRow + fewestRows);
            while (gridRow <= bodyGrid.lastRow
                    && (bodyGrid.start(gridRow) - from < BODIES_PER_STRIP
                            || bodies.awake - bodyGrid.start(gridRow) < BODIES_PER_STRIP / 2)) {
                gridRow++;
            }
            if (count == strips.size()) {
                strips.add(new Strip(data));
            }
            get(count).from = from;
            get(count++).to = bodyGrid.start(gridRow);
        }
        parallel.run(findPairs, count);
    }

    private void runInTurns(ParallelFor.Batch stage) {
        for (parity = 0; parity < 2; parity++) {
            parallel.run(stage, (count + 1 - parity) / 2);
        }
    }

    private boolean spreadCrush() {
        boolean any = false;
        for (int index = 0; index < count; index++) {
            get(index).unsolved = get(index).crushed
                    || (index > 0 && get(index - 1).crushed)
                    || (index + 1 < count && get(index + 1).crushed);
            any |= get(index).unsolved;
        }
        return any;
    }

    private void reorder(int share) {
        bodies.byRow(reorders[share].to(order, bodies.awake));
    }

    private void findPairs(int index) {
        Strip strip = get(index);
        strip.pairs.find(strip.from, strip.to);
        strip.integrator.noteLimits(strip.from, strip.to);
    }

    /** A body may now go further between steering updates than it has looked for walls. */
    private void adaptToDt(int index) {
        Strip strip = get(index);
        strip.integrator.noteLimits(strip.from, strip.to);
        for (int row = strip.from; row < strip.to; row++) {
            bodies.noteNearWall(row, data.paramsAt(row));
        }
    }

    private void steer(int task) {
        Strip strip = get(2 * task + parity);
        strip.steering.steer(strip.from, strip.to);
        strip.contacts.collect(strip.pairs);
        strip.rules.apply();
        strip.vehicleContacts.apply();
    }

    private void propose(int index) {
        Strip strip = get(index);
        strip.vehicleSteering.steer(strip.from, strip.to);
        strip.integrator.propose(strip.from, strip.to, strip.contacts.nearWalls);
        strip.vehicleSteering.propose();
    }

    private void solve(int task) {
        Strip strip = get(2 * task + parity);
        if (strip.crushed) {
            strip.integrator.limitSpeeds(strip.from, strip.to);
        }
        strip.crushed = strip.unsolved && strip.contacts.solve();
    }

    /** The odd strips had the last word on the bodies that they share with the even ones. */
    private void checkSeams(int task) {
        Strip strip = get(2 * task);
        strip.crushed = strip.crushed || strip.contacts.isUndone();
    }

    private void stopClosing(int task) {
        Strip strip = get(2 * task + parity);
        if (strip.unsolved) {
            strip.integrator.limitSpeeds(strip.from, strip.to);
            strip.contacts.stopClosing();
        }
    }

    private void stopShort(int task) {
        get(2 * task + parity).vehicleContacts.stopShort();
    }

    private void commit(int index) {
        Strip strip = get(index);
        strip.vehicleSteering.keepOnAxes();
        strip.integrator.commit(strip.from, strip.to);
    }

    void save(StateWriter out) {
        out.putDouble(lastDt);
        out.putDouble(horizon);
        out.putDouble(longestStep);
        out.putDouble(secondsLeft);
        bodies.save(out, secondsLeft > 0);
    }

    /** Call {@link #rebuildDerived} when the rest of the crowd is restored too. */
    void restore(StateReader in) {
        lastDt = in.getDouble();
        horizon = in.getDouble();
        longestStep = in.getDouble();
        secondsLeft = in.getDouble();
        bodies.restore(in, secondsLeft > 0);
    }

    /** Throws unless the restored timers and anchors are such as a sort leaves. */
    void check() {
        Require.between("the last step", lastDt, 0, 3600);
        Require.between("the longest step", longestStep, 0, 2 * 3600);
        Require.between("the seconds between sorts", horizon, 0, MOST_STEPS_BETWEEN_SORTS * longestStep);
        Require.between("the seconds to the next sort", secondsLeft, -3600, horizon);
        if (secondsLeft > 0) {
            fitGrid();
            data.bodyGrid.requireSorted(bodies, data.terrain.bounds());
        }
    }

    /** Works out again what follows from the restored state. */
    void rebuildDerived() {
        sleepers.restore();
        data.paramsTable.setDt(lastDt > 0 ? lastDt : 1);
        if (secondsLeft > 0) {
            fitGrid();
            cut();
        }
    }

    /** As before the first step. The bodies must be cleared first. */
    void clear() {
        lastDt = 0;
        horizon = 0;
        longestStep = 0;
        secondsLeft = 0;
        rebuildDerived();
    }
}

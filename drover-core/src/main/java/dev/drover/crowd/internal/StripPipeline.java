package dev.drover.crowd.internal;

import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.SortedGrid;
import dev.drover.internal.Numbers;
import dev.drover.internal.ParallelFor;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.ArrayList;
import java.util.List;

/** Cuts the sorted bodies into strips, and runs each stage of a tick over those. */
final class StripPipeline {
    /** Smaller strips would share out better, and have more seams. */
    private static final int BODIES_PER_STRIP = 1500;

    /** The most times that a crushed strip gets its passes. */
    private static final int ROUNDS = 3;

    private final CrowdData data;
    private final BodyTable bodies;
    private final BodySorter sorter;
    private final ParallelFor parallel;
    private final GroundSpeeds groundSpeeds;
    private final List<Strip> strips = new ArrayList<>();

    private int count;

    private double lastDt;

    /** 0 while the even strips run, and 1 for the odd. */
    private int parity;

    private final ParallelFor.Batch indexRows = this::indexRows;
    private final ParallelFor.Batch findPairs = this::findPairs;
    private final ParallelFor.Batch adaptToDt = this::adaptToDt;
    private final ParallelFor.Batch steer = this::steer;
    private final ParallelFor.Batch propose = this::propose;
    private final ParallelFor.Batch solve = this::solve;
    private final ParallelFor.Batch checkSeams = this::checkSeams;
    private final ParallelFor.Batch stopClosing = this::stopClosing;
    private final ParallelFor.Batch stopShort = this::stopShort;
    private final ParallelFor.Batch commit = this::commit;

    StripPipeline(CrowdData data, BodySorter sorter, ParallelFor parallel) {
        this.data = data;
        this.sorter = sorter;
        this.parallel = parallel;
        bodies = data.bodies;
        groundSpeeds = new GroundSpeeds(data);
    }

    int count() {
        return count;
    }

    Strip get(int index) {
        return strips.get(index);
    }

    /** Moves every awake body by one step. */
    void step() {
        boolean dtChanged = data.dt != lastDt;
        lastDt = data.dt;
        if (sorter.sortIfDue()) {
            cut();
        }
        if (!groundSpeeds.update()) {
            sorter.expire();
        }
        data.pace.refresh();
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
        if (data.pace.haveVehicles()) {
            runInTurns(stopShort);
        }
        parallel.run(commit, count);
    }

    private void cut() {
        SortedGrid bodyGrid = data.bodyGrid;
        int fewestRows =
                2 * (Numbers.ceil((BodyParams.LOOK_RANGE + 4) * data.pace.largestRadius() / bodyGrid.rowHeight()) + 1);
        count = 0;
        for (int gridRow = bodyGrid.firstRow; gridRow <= bodyGrid.lastRow; ) {
            int firstRow = gridRow;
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
            get(count).firstGridRow = firstRow;
            get(count).from = from;
            get(count++).to = bodyGrid.start(gridRow);
        }
        parallel.run(indexRows, count);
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

    private void indexRows(int index) {
        data.bodyGrid.indexRows(
                get(index).firstGridRow, index + 1 < count ? get(index + 1).firstGridRow : data.bodyGrid.lastRow + 1);
    }

    private void findPairs(int index) {
        Strip strip = get(index);
        strip.pairs.find(strip.from, strip.to);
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
        sorter.save(out);
    }

    /** Call {@link #rebuildDerived} when the rest of the crowd is restored too. */
    void restore(StateReader in) {
        lastDt = in.getDouble();
        sorter.restore(in);
    }

    /** Throws unless the restored timers and anchors are such as a sort leaves. */
    void check() {
        Require.between("the last step", lastDt, 0, 3600);
        sorter.check();
    }

    /** Works out again what follows from the restored state. */
    void rebuildDerived() {
        data.paramsTable.setDt(lastDt > 0 ? lastDt : 1);
        sorter.rebuildDerived();
        if (sorter.isInForce()) {
            cut();
        }
    }

    /** As before the first step. The bodies must be cleared first. */
    void clear() {
        lastDt = 0;
        sorter.clear();
        rebuildDerived();
    }
}

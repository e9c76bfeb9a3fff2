package dev.drover.crowd.internal;

import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.ArrayList;
import java.util.List;

/** Sorts the awake bodies every few ticks, cuts them into strips, and runs each stage of a tick over those. */
final class Strips {
    /** Smaller strips would share out better, and have more seams. */
    private static final int BODIES_PER_STRIP = 1500;

    /** The most times that a crushed strip gets its passes. */
    private static final int ROUNDS = 3;

    private static final int MOST_STEPS_BETWEEN_SORTS = 32;

    private final Scene scene;
    private final Bodies bodies;
    private final Sleepers sleepers;
    private final Workers workers;
    private final List<Strip> strips = new ArrayList<>();
    private final Reorder[] reorders;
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

    private final Workers.Job reorder = this::reorder;
    private final Workers.Job findPairs = this::findPairs;
    private final Workers.Job adaptToDt = this::adaptToDt;
    private final Workers.Job steer = this::steer;
    private final Workers.Job propose = this::propose;
    private final Workers.Job solve = this::solve;
    private final Workers.Job checkSeams = this::checkSeams;
    private final Workers.Job stopClosing = this::stopClosing;
    private final Workers.Job stopShort = this::stopShort;
    private final Workers.Job commit = this::commit;

    Strips(Scene scene, Sleepers sleepers, Workers workers) {
        this.scene = scene;
        this.sleepers = sleepers;
        this.workers = workers;
        bodies = scene.bodies;
        reorders = new Reorder[Math.min(4, workers.threads())];
        for (int share = 0; share < reorders.length; share++) {
            reorders[share] = new Reorder(share, reorders.length);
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
    double slack(Breed breed) {
        return secondsLeft <= 0 ? 0 : breed.pairReach - breed.radius - breed.speed * secondsLeft;
    }

    boolean isSortDue() {
        return secondsLeft < scene.dt * 0.999 || scene.dt > longestStep || sleepers.anyRoused();
    }

    /** Moves every awake body by one step. */
    void step() {
        boolean dtChanged = scene.dt != lastDt;
        lastDt = scene.dt;
        if (isSortDue()) {
            sort();
        }
        secondsLeft -= scene.dt;
        if (dtChanged) {
            workers.run(adaptToDt, count);
        }
        runInTurns(steer);
        workers.run(propose, count);
        for (int index = 0; index < count; index++) {
            get(index).unsolved = true;
            get(index).crushed = false;
        }
        boolean unsolved = true;
        for (int round = 0; round < ROUNDS && unsolved; round++) {
            runInTurns(solve);
            workers.run(checkSeams, count > 1 ? (count + 1) / 2 : 0);
            unsolved = spreadCrush();
        }
        if (unsolved) {
            runInTurns(stopClosing);
        }
        if (scene.breeds.haveVehicles()) {
            runInTurns(stopShort);
        }
        workers.run(commit, count);
    }

    private void sort() {
        if (order.length < bodies.count) {
            order = new int[bodies.x.length];
        }
        double stride = scene.breeds.secondsBetweenSorts();
        horizon = scene.dt * Numbers.clamp(Math.floor(stride / scene.dt), 1, MOST_STEPS_BETWEEN_SORTS);
        secondsLeft = horizon;
        longestStep = 1.1 * scene.dt;
        fitGrid();
        int staying = sleepers.sift(order);
        scene.grid.sort(bodies, order, staying);
        workers.run(reorder, reorders.length);
        for (int place = 0; place < bodies.awake; place++) {
            bodies.place[bodies.slot[place]] = place;
            bodies.anchorX[place] = (float) bodies.x[place];
            bodies.anchorY[place] = (float) bodies.y[place];
        }
        bodies.awake = staying;
        cut();
    }

    private void fitGrid() {
        scene.breeds.setHorizon(horizon, longestStep);
        scene.grid.setRowHeight(2.001 * scene.breeds.commonReach(), scene.terrain);
    }

    private void cut() {
        Grid grid = scene.grid;
        grid.index(bodies);
        int fewestRows = 2 * (Numbers.ceil((Breed.SIGHT + 4) * scene.breeds.largestRadius() / grid.rowHeight()) + 1);
        count = 0;
        for (int row = grid.firstRow; row <= grid.lastRow; ) {
            int from = grid.start(row);
            row = Math.min(grid.lastRow + 1, row + fewestRows);
            while (row <= grid.lastRow
                    && (grid.start(row) - from < BODIES_PER_STRIP
                            || bodies.awake - grid.start(row) < BODIES_PER_STRIP / 2)) {
                row++;
            }
            if (count == strips.size()) {
                strips.add(new Strip(scene));
            }
            get(count).from = from;
            get(count++).to = grid.start(row);
        }
        workers.run(findPairs, count);
    }

    private void runInTurns(Workers.Job job) {
        for (parity = 0; parity < 2; parity++) {
            workers.run(job, (count + 1 - parity) / 2);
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
        bodies.byPlace(reorders[share].to(order, bodies.awake));
    }

    private void findPairs(int index) {
        Strip strip = get(index);
        strip.pairs.find(strip.from, strip.to);
        strip.mover.noteLimits(strip.from, strip.to);
    }

    /** A body may now go further between thoughts than it has surveyed for. */
    private void adaptToDt(int index) {
        Strip strip = get(index);
        strip.mover.noteLimits(strip.from, strip.to);
        for (int place = strip.from; place < strip.to; place++) {
            bodies.survey(place, scene.breedAt(place));
        }
    }

    private void steer(int task) {
        Strip strip = get(2 * task + parity);
        strip.pilot.think(strip.from, strip.to);
        strip.contacts.collect(strip.pairs);
        strip.encounters.meet();
        strip.axles.meet();
    }

    private void propose(int index) {
        Strip strip = get(index);
        strip.wheels.steer(strip.from, strip.to);
        strip.mover.propose(strip.from, strip.to, strip.contacts.nearWalls);
        strip.wheels.propose();
    }

    private void solve(int task) {
        Strip strip = get(2 * task + parity);
        if (strip.crushed) {
            strip.mover.limitSpeeds(strip.from, strip.to);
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
            strip.mover.limitSpeeds(strip.from, strip.to);
            strip.contacts.stopClosing();
        }
    }

    private void stopShort(int task) {
        get(2 * task + parity).axles.stopShort();
    }

    private void commit(int index) {
        Strip strip = get(index);
        strip.wheels.keepOnAxes();
        strip.mover.commit(strip.from, strip.to);
    }

    void save(StateWriter out) {
        out.putDouble(lastDt);
        out.putDouble(horizon);
        out.putDouble(longestStep);
        out.putDouble(secondsLeft);
        bodies.save(out, secondsLeft > 0);
    }

    /** Call {@link #takeUp} when the rest of the crowd is restored too. */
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
            scene.grid.requireSorted(bodies, scene.terrain.bounds());
        }
    }

    /** Works out again what follows from the restored state. */
    void takeUp() {
        sleepers.restore();
        scene.breeds.setDt(lastDt > 0 ? lastDt : 1);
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
        takeUp();
    }
}

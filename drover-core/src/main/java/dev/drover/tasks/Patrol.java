package dev.drover.tasks;

import dev.drover.geometry.Vec3;
import dev.drover.htn.IntKey;
import dev.drover.htn.RealKey;
import dev.drover.htn.Step;
import dev.drover.htn.standard.Legs;
import dev.drover.htn.standard.Points;
import dev.drover.internal.Require;
import java.util.List;

/**
 * Walks from point to point, starting at the nearest, and leaves out those that it cannot reach. It fails if that is
 * all of them. It is free.
 */
public final class Patrol extends BodyTask {

    private final IntKey stop = slots().addInt("stop", 0);
    private final IntKey stopsMade = slots().addInt("stopsMade", 0);
    private final IntKey failures = slots().addInt("failures", 0);

    /** The seconds for which it still stands; negative while it walks. */
    private final RealKey pauseLeft = slots().addReal("pauseLeft", -1);

    private final List<Points> stops;
    private final double pause;
    private final int rounds;

    /** For ever, and without pauses. Points that are offsets from a key let many guards share one network. */
    public Patrol(List<Points> stops) {
        this(stops, 0, 0);
    }

    private Patrol(List<Points> stops, double pause, int rounds) {
        Require.positive("the number of points of a patrol", stops.size());
        this.stops = List.copyOf(stops);
        this.pause = pause;
        this.rounds = rounds;
        stops.forEach(this::using);
    }

    /** Stands for that many seconds at each point. */
    public Patrol pausing(double seconds) {
        return new Patrol(stops, Require.measure("pause", seconds), rounds);
    }

    /** Succeeds after that many rounds. 0 is for ever. */
    public Patrol rounds(int count) {
        return new Patrol(stops, pause, Require.between("rounds", count, 0, 1_000_000));
    }

    @Override
    public String name() {
        return "patrol";
    }

    @Override
    protected void onStart(Step step) {
        Vec3 here = mindOf(step).position();
        double nearest = Double.POSITIVE_INFINITY;
        for (int index = 0; index < stops.size(); index++) {
            Vec3 point = stops.get(index).position(step);
            if (point != null && point.distanceTo(here) < nearest) {
                nearest = point.distanceTo(here);
                step.set(stop, index);
            }
        }
        step.set(stopsMade, 0).set(failures, 0);
        setOff(step);
    }

    @Override
    protected void onTick(Step step, double elapsed) {
        if (step.get(pauseLeft) >= 0) {
            step.set(pauseLeft, Math.max(0, step.get(pauseLeft) - elapsed));
        } else {
            Legs.Progress progress = stops.get(step.get(stop)).position(step) == null
                    ? Legs.Progress.FAILED
                    : mindOf(step).progress();
            if (progress == Legs.Progress.WALKING) {
                return;
            }
            boolean arrived = progress == Legs.Progress.ARRIVED;
            step.set(failures, arrived ? 0 : step.get(failures) + 1).set(pauseLeft, arrived ? pause : 0);
        }
        if (step.get(pauseLeft) == 0) {
            goOn(step);
        }
    }

    private void goOn(Step step) {
        step.set(stop, (step.get(stop) + 1) % stops.size()).set(stopsMade, rounds == 0 ? 0 : step.get(stopsMade) + 1);
        if (step.get(failures) == stops.size()) {
            step.fail();
        } else if (rounds > 0 && step.get(stopsMade) == (long) rounds * stops.size()) {
            step.succeed();
        } else {
            setOff(step);
        }
    }

    private void setOff(Step step) {
        Vec3 point = stops.get(step.get(stop)).position(step);
        step.set(pauseLeft, -1);
        if (point != null) {
            walk(step, point, ALL_THE_WAY.towards(stops.get(step.get(stop)), step));
        }
    }
}

package dev.drover.bench;

import dev.drover.bench.scenes.Crossing;
import dev.drover.sim.Simulation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Measured times, in milliseconds. */
final class Times {
    private final List<Double> millis = new ArrayList<>();

    void add(double time) {
        millis.add(time);
    }

    /** Times one step. */
    double addStep(Simulation simulation) {
        return time(() -> simulation.step(Crossing.DT));
    }

    double time(Runnable work) {
        long start = System.nanoTime();
        work.run();
        add((System.nanoTime() - start) / 1e6);
        return millis.get(millis.size() - 1);
    }

    double median() {
        return millis.stream().sorted().toList().get(millis.size() / 2);
    }

    double mean() {
        return millis.stream().mapToDouble(Double::doubleValue).average().orElseThrow();
    }

    double worst() {
        return Collections.max(millis);
    }

    /** Each position's best time over so many runs, after one that warms the compiler up. */
    static Times bestOf(int runs, Supplier<Times> run) {
        return Stream.generate(run)
                .skip(1)
                .limit(runs)
                .reduce((one, other) -> one.bestOf(other))
                .orElseThrow();
    }

    /** Keeps, at each position, the shorter of its own time and the other's. */
    Times bestOf(Times other) {
        Times best = new Times();
        for (int index = 0; index < millis.size(); index++) {
            best.add(Math.min(millis.get(index), other.millis.get(index)));
        }
        return best;
    }
}

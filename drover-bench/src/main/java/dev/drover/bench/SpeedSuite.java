package dev.drover.bench;

import dev.drover.bench.scenes.Disturbance;
import dev.drover.bench.scenes.Hunt;
import dev.drover.bench.scenes.Trolls;
import dev.drover.bench.scenes.Workloads;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** Mean ticks beside those of release 0.1.0, and beside those of the same scene when nothing disturbs it. */
final class SpeedSuite {
    /** Rivals take turns of this many ticks, so that the drift of the machine's speed meets them alike. */
    private static final int TURN = 30;

    /** The ticks before the timing starts, and those that are timed. */
    private record Span(int skipped, int timed) {}

    private static final Span CROSSING = new Span(150, 150);

    private final Report report;
    private final BiFunction<String, Integer, Runnable> ours = new Workloads();
    private final BiFunction<String, Integer, Runnable> released;

    private SpeedSuite(Report report, Release release) {
        this.report = report;
        released = release.twinOf(ours);
    }

    static void run(Report report) throws IOException {
        try (Release release = new Release()) {
            SpeedSuite suite = new SpeedSuite(report, release);
            report.heading("The mean tick beside that of release 0.1.0, on one thread (ms)");
            suite.compare(Workloads.CROSSING, 8, CROSSING, 1.5);
            suite.compare(Workloads.BIG_CROSSING, 2, CROSSING, 1.5);
            suite.compare(Workloads.TOWN, 0, new Span(600, 300), 1.8);
            suite.compare(Workloads.MELEE, 2, new Span(Hunt.FIRST_TIMED, Hunt.TIMED), 1.8);
            suite.compare(Workloads.TROLLS, 2, new Span(300, 600), 2);
            suite.reportMemory(Workloads.TROLLS, 900, Trolls.COUNT, 1500);
            suite.measureMillion();
            suite.measureDisturbances();
        }
    }

    private void compare(String scene, int runs, Span span, double target) {
        double[] means = meansOf(runs, span, List.of(() -> ours.apply(scene, 1), () -> released.apply(scene, 1)));
        double ratio = means[1] / means[0];
        report.line(
                "%-24s %7.2f against %7.2f: %.2fx as fast %s",
                scene, means[0], means[1], ratio, report.atLeast(ratio, target));
    }

    private void measureMillion() {
        report.heading("The mean tick of 1,000,000 agents (ms)");
        double[] means = meansOf(
                0,
                CROSSING,
                List.of(
                        () -> ours.apply(Workloads.MILLION, 2),
                        () -> released.apply(Workloads.MILLION, 2),
                        () -> ours.apply(Workloads.MILLION, 1)));
        double overRelease = means[1] / means[0];
        double overOne = means[2] / means[0];
        report.line("two threads  %7.1f, or %.0f ticks a second", means[0], 1000 / means[0]);
        report.line("0.1.0 on two %7.1f: %.2fx as fast %s", means[1], overRelease, report.atLeast(overRelease, 1.5));
        report.line("one thread   %7.1f: %.2fx as fast %s", means[2], overOne, report.atLeast(overOne, 1.8));
        reportMemory(Workloads.MILLION, 60, 1_000_000, 350);
    }

    private void measureDisturbances() {
        report.heading("The mean tick of a scene that is disturbed, beside its quiet one (ms)");
        compareQuiet("a new point for 400 in formation", Disturbance::formation, 3);
        compareQuiet("one new speed for 5,000", Disturbance::sharedSpeed, 3);
        compareQuiet("a new speed for each of 5,000", Disturbance::ownSpeeds, 3);
        compareQuiet("an idle tiny fast body", Disturbance::bystander, 1.2);
    }

    private void compareQuiet(String name, Function<Boolean, Disturbance> scene, double target) {
        double[] means = meansOf(3, CROSSING, List.of(() -> scene.apply(true)::step, () -> scene.apply(false)::step));
        double ratio = means[0] / means[1];
        report.line(
                "%-34s %7.3f against %7.3f: %.1fx %s", name, means[0], means[1], ratio, report.atMost(ratio, target));
    }

    private void reportMemory(String scene, int ticks, int agents, double target) {
        long before = Heap.inUse();
        Runnable tick = ours.apply(scene, 1);
        play(tick, ticks);
        double bytes = (double) (Heap.inUse() - before) / agents;
        // One more tick keeps the scene alive until the heap has been measured.
        tick.run();
        report.line("%-24s %7.0f bytes an agent %s", scene, bytes, report.atMost(bytes, target));
    }

    /**
     * Returns the mean tick of each rival in ms. A first run warms the compiler up, and counts only if {@code runs} is
     * 0, for scenes whose skipped ticks are enough for that.
     */
    private static double[] meansOf(int runs, Span span, List<Supplier<Runnable>> rivals) {
        double[] millis = new double[rivals.size()];
        for (int run = 0; run <= runs; run++) {
            List<Runnable> ticks = rivals.stream().map(Supplier::get).toList();
            ticks.forEach(tick -> play(tick, span.skipped()));
            for (int done = 0; done < span.timed(); done += TURN) {
                for (int rival = 0; rival < millis.length; rival++) {
                    long start = System.nanoTime();
                    play(ticks.get(rival), TURN);
                    millis[rival] += run > 0 || runs == 0 ? (System.nanoTime() - start) / 1e6 : 0;
                }
            }
        }
        return Arrays.stream(millis)
                .map(sum -> sum / Math.max(1, runs) / span.timed())
                .toArray();
    }

    private static void play(Runnable tick, int ticks) {
        for (int done = 0; done < ticks; done++) {
            tick.run();
        }
    }
}

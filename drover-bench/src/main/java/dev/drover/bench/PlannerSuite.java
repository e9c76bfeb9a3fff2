package dev.drover.bench;

import dev.drover.bench.jmh.PlannerBenchmark;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;

/** The planner, beside a gdx-ai behaviour tree. */
final class PlannerSuite {

    private PlannerSuite() {}

    static void run(Report report) throws RunnerException {
        report.heading("The troll's network, beside a gdx-ai behaviour tree (ns)");
        double[] nanos = nanos(3, "plan", "treeDecision", "update", "treeStep", "planAndRun");
        report.line("%-24s %8s %8s %7s", "", "Drover", "tree", "ratio");
        report.line(
                "%-24s %8.0f %8.0f %6.1fx %s",
                "a whole plan", nanos[0], nanos[1], nanos[0] / nanos[1], report.atMost(nanos[0] / nanos[1], 4));
        report.line(
                "%-24s %8.0f %8.0f %6.1fx %s",
                "an update", nanos[2], nanos[3], nanos[2] / nanos[3], report.atMost(nanos[2] / nanos[3], 2));
        report.line(
                "%-24s %8.0f %8.0f %6.1fx %s",
                "a plan, run to its end",
                nanos[4],
                nanos[1],
                nanos[4] / nanos[1],
                report.atMost(nanos[4] / nanos[1], 6));
        long allocated = allocatedByUpdates();
        report.line("50,000 updates allocate %d bytes %s", allocated, report.atMost((double) allocated, 0));

        report.heading("Ten four-way cost choices in a row");
        nanos = nanos(1, "choices", "blindChoices");
        report.line(
                "costs known in advance   %8.1f microseconds, %d expansions",
                nanos[0] / 1000, PlannerBenchmark.tenChoices(false).plan().expansions());
        report.line(
                "costs only proposed      %8.1f microseconds, %d expansions",
                nanos[1] / 1000, PlannerBenchmark.tenChoices(true).plan().expansions());
    }

    private static double[] nanos(int rounds, String... methods) throws RunnerException {
        Jmh.Run[] runs = Stream.of(methods)
                .map(method -> new Jmh.Run(PlannerBenchmark.class, method))
                .toArray(Jmh.Run[]::new);
        return Jmh.inTurns(rounds, runs).stream()
                .mapToDouble(times -> times.median() * 1e6)
                .toArray();
    }

    private static long allocatedByUpdates() {
        PlannerBenchmark benchmark = new PlannerBenchmark();
        benchmark.setUp();
        long allocated = Long.MAX_VALUE;
        // The best of 20 rounds: the first one plans, and the JVM allocates a little whenever it compiles.
        for (int round = 0; round < 20; round++) {
            long before = Heap.allocated();
            for (int update = 0; update < 10_000; update++) {
                benchmark.update();
            }
            allocated = Math.min(allocated, Heap.allocated() - before);
        }
        return allocated;
    }
}

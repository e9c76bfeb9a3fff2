package dev.drover.bench;

import dev.drover.bench.jmh.ChainBenchmark;
import dev.drover.bench.jmh.RailBenchmark;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** A runner on a rail, or on a Box2D chain, of few points and of many. */
final class RailSuite {
    private RailSuite() {}

    static void run(Report report) throws RunnerException {
        report.heading("An update of a runner and its camera, at 60 a second");
        List<Times> times = Jmh.inTurns(
                2,
                new Jmh.Run(RailBenchmark.class, "update", "points", 10),
                new Jmh.Run(RailBenchmark.class, "update", "points", 10_000));
        double ratio = times.get(1).median() / times.get(0).median();
        report.line(
                "10 points: %.0f ns; 10,000 points: %.0f ns, %.2fx %s",
                times.get(0).median() * 1e6, times.get(1).median() * 1e6, ratio, report.atMost(ratio, 2));
        measureChains(report);
    }

    /**
     * The length of a chain must not matter. Its detail does, since Box2D calls back for each edge under the runner.
     */
    private static void measureChains(Report report) throws RunnerException {
        report.heading("An update of a runner on a Box2D chain");
        List<Times> times = Jmh.inTurns(
                2,
                new Jmh.Run(ChainBenchmark.class, "update", "points", 10),
                new Jmh.Run(ChainBenchmark.class, "update", "points", 4000),
                new Jmh.Run(ChainBenchmark.class, "update", "points", 4000, "spacing", 0.1),
                new Jmh.Run(ChainBenchmark.class, "update", "points", 4000, "spacing", 0.1, "isChain", false));
        double[] micros =
                times.stream().mapToDouble(each -> each.median() * 1e3).toArray();
        double ratio = micros[1] / micros[0];
        report.line(
                "a metre apart, 10 points: %.1f us; 4,000 points: %.1f us, %.2fx %s",
                micros[0], micros[1], ratio, report.atMost(ratio, 2));
        report.line(
                "4,000 points 0.1 m apart, as a chain: %.1f us; as separate edges: %.1f us, %.2fx",
                micros[2], micros[3], micros[2] / micros[3]);
    }
}

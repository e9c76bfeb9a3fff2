package dev.drover.bench;

import dev.drover.bench.jmh.RailBenchmark;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** A runner and its camera, on a rail of few points and on one of many. */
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
    }
}

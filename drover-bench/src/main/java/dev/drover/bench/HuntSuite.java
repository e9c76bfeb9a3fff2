package dev.drover.bench;

import dev.drover.bench.jmh.HuntBenchmark;
import dev.drover.bench.jmh.TickBenchmark;
import dev.drover.bench.scenes.Crossing;
import dev.drover.bench.scenes.Hunt;
import dev.drover.bench.scenes.Overlap;
import dev.drover.body.Status;
import dev.drover.sim.Simulation;
import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** A horde, a melee and a battle in a town, beside the tick of a {@link Crossing}. */
final class HuntSuite {
    private HuntSuite() {}

    static void run(Report report) throws IOException, RunnerException {
        report.heading("A tick of 10,000 agents that are after somebody (ms)");
        List<Times> times = Jmh.inTurns(
                3,
                new Jmh.Run(TickBenchmark.class, "tick"),
                new Jmh.Run(HuntBenchmark.class, "tick", "scene", Hunt.HORDE),
                new Jmh.Run(HuntBenchmark.class, "tick", "scene", Hunt.MELEE),
                new Jmh.Run(HuntBenchmark.class, "tick", "scene", Hunt.BATTLE));
        Times plain = times.get(0);
        report.line("%-10s %8s %8s %8s", "", "median", "mean", "ratio");
        report.line("%-10s %8.2f %8.2f", "crossing", plain.median(), plain.mean());
        describe(report, Hunt.HORDE, times.get(1), plain);
        describe(report, Hunt.MELEE, times.get(2), plain);
        describe(report, Hunt.BATTLE, times.get(3), plain);
    }

    /** The run that is looked at is the timed one over again, bit for bit. */
    private static void describe(Report report, String name, Times times, Times plain) throws IOException {
        double ratio = times.median() / plain.median();
        report.line("%-10s %8.2f %8.2f %7.1fx %s", name, times.median(), times.mean(), ratio, report.atMost(ratio, 3));
        Hunt hunt = Hunt.named(name);
        Simulation simulation = hunt.simulation();
        double overlap = 0;
        long fields = 0;
        long moving = 0;
        for (int tick = 0; tick < Hunt.FIRST_TIMED + Hunt.TIMED; tick++) {
            hunt.step();
            if (tick >= Hunt.FIRST_TIMED) {
                overlap =
                        Math.max(overlap, 100 * Overlap.worst(Overlap.positions(simulation), body -> Crossing.RADIUS));
                fields = Math.max(fields, simulation.inspector().fieldMemory());
                moving += simulation.count(Status.MOVING);
            }
        }
        report.line(
                "           %d move on average, %d hold at the end, fields take at most %d KiB; worst overlap %.1f%% %s",
                moving / Hunt.TIMED,
                simulation.count(Status.HOLDING),
                fields / 1024,
                overlap,
                report.atMost(overlap, CrowdSuites.MOST_OVERLAP));
    }
}

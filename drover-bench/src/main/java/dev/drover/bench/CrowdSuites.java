package dev.drover.bench;

import dev.drover.bench.jmh.TickBenchmark;
import dev.drover.bench.peers.DetourSolver;
import dev.drover.bench.peers.DroverSolver;
import dev.drover.bench.peers.Solver;
import dev.drover.bench.scenes.Crossing;
import dev.drover.bench.scenes.Overlap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;

/** The tick of a {@link Crossing}: beside the peers, and at ten times the size. */
final class CrowdSuites {
    /** A time with more overlap than this, in percent, does not count. */
    static final double MOST_OVERLAP = 12;

    private static final int LONGEST_CROSSING_TICKS = 6000;

    private CrowdSuites() {}

    static void peers(Report report) throws IOException, RunnerException, InterruptedException {
        report.heading("A tick of 10,000 agents on one thread (ms), and two blocks of 500 crossing");
        Map<String, Integer> targets = new LinkedHashMap<>();
        targets.put(Solver.GDX_GRID, 3);
        if (DetourSolver.prepare()) {
            targets.put(Solver.DETOUR, 20);
        } else {
            report.line("DetourCrowd is left out. To run it: apt-get install g++ librecast-dev");
        }
        Jmh.Run[] runs = Stream.concat(Stream.of(Solver.DROVER), targets.keySet().stream())
                .map(CrowdSuites::tickOf)
                .toArray(Jmh.Run[]::new);
        List<Times> times = new ArrayList<>(Jmh.inTurns(3, runs));
        // Once is enough for a peer that takes minutes.
        targets.put(Solver.GDX, 150);
        times.addAll(Jmh.inTurns(1, tickOf(Solver.GDX)));
        Times ours = times.remove(0);
        report.line("%-20s %8s %8s %9s %8s %8s", "", "median", "mean", "crossing", "overlap", "ratio");
        report.line("%-20s %8.2f %8.2f %s", Solver.DROVER, ours.median(), ours.mean(), crossing(Solver.DROVER));
        for (Map.Entry<String, Integer> target : targets.entrySet()) {
            Times theirs = times.remove(0);
            double ratio = theirs.median() / ours.median();
            report.line(
                    "%-20s %8.2f %8.2f %s %7.1fx %s",
                    target.getKey(),
                    theirs.median(),
                    theirs.mean(),
                    crossing(target.getKey()),
                    ratio,
                    report.atLeast(ratio, target.getValue()));
        }
        reportOverlap(report, 10_000);
    }

    static void scale(Report report) throws RunnerException {
        report.heading("100,000 agents (median ms a tick)");
        List<Times> times = Jmh.inTurns(3, tickOf(Solver.DROVER), bigTick("threads", 1), bigTick("threads", 2));
        double small = times.get(0).median();
        double big = times.get(1).median();
        double shared = times.get(2).median();
        double resting = Jmh.inTurns(1, bigTick("resting", true)).get(0).median();
        report.line(
                "one thread   %8.2f  %.1fx the %.2f of 10,000 %s",
                big, big / small, small, report.atMost(big / small, 11));
        report.line("two threads  %8.2f  %.2fx as fast %s", shared, big / shared, report.atLeast(big / shared, 1.6));
        report.line(
                "at rest      %8.3f  %.2f%% of a moving tick %s",
                resting, 100 * resting / big, report.atMost(100 * resting / big, 5));
        double bytes = bytesPerAgent(100_000);
        report.line("memory       %8.0f  bytes an agent %s", bytes, report.atMost(bytes, 400));
        reportOverlap(report, 100_000);
    }

    static Jmh.Run bigTick(String parameter, Object value) {
        return new Jmh.Run(TickBenchmark.class, "tick", "agents", 100_000, parameter, value);
    }

    private static Jmh.Run tickOf(String solver) {
        return new Jmh.Run(TickBenchmark.class, "tick", "solver", solver);
    }

    /** The seconds until everyone is through, and the worst overlap until then. */
    private static String crossing(String name) throws IOException {
        Crossing scene = new Crossing(1000);
        BitSet crossed = new BitSet();
        double overlap = 0;
        int ticks = 0;
        try (Solver solver = Solver.named(name, scene, 1)) {
            for (; ticks < LONGEST_CROSSING_TICKS && crossed.cardinality() < scene.agents(); ticks++) {
                solver.step();
                float[] positions = solver.positions();
                overlap = Math.max(overlap, Overlap.worst(positions, body -> Crossing.RADIUS));
                IntStream.range(0, scene.agents())
                        .filter(agent -> scene.hasCrossed(agent, positions[2 * agent]))
                        .forEach(crossed::set);
            }
        }
        return String.format(
                Locale.ROOT,
                "%s%6.0f s %7.0f%%",
                ticks < LONGEST_CROSSING_TICKS ? " " : ">",
                ticks * Crossing.DT,
                100 * overlap);
    }

    /** The run is the timed one over again, bit for bit. */
    private static void reportOverlap(Report report, int agents) {
        double overlap = 0;
        try (DroverSolver solver = new DroverSolver(new Crossing(agents), 1)) {
            for (int tick = 0; tick < 2 * TickBenchmark.FIRST_TIMED; tick++) {
                solver.step();
                overlap = Math.max(overlap, 100 * Overlap.worst(solver.positions(), body -> Crossing.RADIUS));
            }
        }
        report.line(
                "Drover's worst overlap in the timed run: %.1f%% %s", overlap, report.atMost(overlap, MOST_OVERLAP));
    }

    private static double bytesPerAgent(int agents) {
        Crossing scene = new Crossing(agents);
        long before = Heap.inUse();
        try (DroverSolver solver = new DroverSolver(scene, 1)) {
            for (int tick = 0; tick < 2 * TickBenchmark.FIRST_TIMED; tick++) {
                solver.step();
            }
            return (double) (Heap.inUse() - before) / scene.agents();
        }
    }
}

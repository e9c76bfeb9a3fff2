package dev.drover.bench;

import dev.drover.bench.scenes.Maps;
import dev.drover.bench.scenes.Streets;
import dev.drover.bench.scenes.Walks;
import dev.drover.sim.SimulationSettings;
import java.io.IOException;
import java.util.DoubleSummaryStatistics;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** How good routes are: their lengths beside those of release 0.1.0, and the time that a crowd saves by splitting. */
final class RouteQualitySuite {
    /** The smallest group that steers by fields is 9. */
    private static final int[] GROUP_SIZES = {1, 12};

    private RouteQualitySuite() {}

    static void run(Report report) throws IOException {
        report.heading("The way walked on 12 random trips, as a multiple of that of release 0.1.0");
        try (Release release = new Release()) {
            BiFunction<String, Integer, double[]> released = release.twinOf(new Walks());
            for (String map : Maps.GENERATED) {
                for (int size : GROUP_SIZES) {
                    double[] now = new Walks().apply(map, size);
                    double[] then = released.apply(map, size);
                    DoubleSummaryStatistics ratios = IntStream.range(0, now.length)
                            .mapToDouble(trip -> now[trip] / then[trip])
                            .summaryStatistics();
                    report.line(
                            "%-5s in groups of %2d: mean %.3f %s, worst %.3f %s",
                            map,
                            size,
                            ratios.getAverage(),
                            report.atMost(ratios.getAverage(), 1.02),
                            ratios.getMax(),
                            report.atMost(ratios.getMax(), 1.1));
                }
            }
        }

        report.heading("10,000 agents cross a town with five streets");
        double split = Streets.secondsToCross(SimulationSettings.DEFAULTS);
        double queued = Streets.secondsToCross(SimulationSettings.DEFAULTS.withCongestion(false));
        double saved = 100 * (1 - split / queued);
        report.line(
                "%.0f s, against %.0f s with congestion off: %.0f%% sooner %s",
                split, queued, saved, report.atLeast(saved, 25));
    }
}

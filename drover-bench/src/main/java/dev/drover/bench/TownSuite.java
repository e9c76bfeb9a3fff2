package dev.drover.bench;

import dev.drover.bench.scenes.Crossing;
import dev.drover.bench.scenes.Overlap;
import dev.drover.bench.scenes.Town;
import dev.drover.body.Status;
import dev.drover.sim.Simulation;
import org.openjdk.jmh.runner.RunnerException;

/** The long run: a whole {@link Town} crosses itself. */
final class TownSuite {
    private static final int AGENTS = 100_000;
    private static final int MOST_TICKS = 60_000;
    private static final int TICKS_A_LOOK = 30;

    private TownSuite() {}

    static void run(Report report) throws RunnerException {
        report.heading("100,000 agents of three sizes cross a 1024 x 1024 town to four areas, on one thread");
        double reference =
                Jmh.inTurns(3, CrowdSuites.bigTick("threads", 1)).get(0).median();
        Simulation simulation = Town.populate(AGENTS);
        Times all = new Times();
        Times beforeArrivals = new Times();
        double overlap = 0;
        for (int moving = AGENTS;
                moving > 0 && simulation.ticks() < MOST_TICKS;
                moving = simulation.count(Status.MOVING)) {
            for (int tick = 0; tick < TICKS_A_LOOK; tick++) {
                double millis = all.addStep(simulation);
                if (moving > 0.95 * AGENTS) {
                    beforeArrivals.add(millis);
                }
            }
            overlap = Math.max(overlap, 100 * Overlap.worst(simulation));
            if (simulation.ticks() % (100 * TICKS_A_LOOK) == 0) {
                report.line("  after %4.0f s, %6d are moving", simulation.ticks() * Crossing.DT, moving);
            }
        }
        int arrived = simulation.count(Status.ARRIVED);
        double ratio = beforeArrivals.median() / reference;
        report.line(
                "%d arrived in %.0f s %s", arrived, simulation.ticks() * Crossing.DT, report.atLeast(arrived, AGENTS));
        report.line(
                "median tick %.2f ms over the whole run, and %.2f ms while 95%% are moving",
                all.median(), beforeArrivals.median());
        report.line(
                "the second is %.2fx the %.2f ms of 100,000 in two blocks %s",
                ratio, reference, report.atMost(ratio, 2));
        report.line(
                "worst overlap, looked at once a second: %.1f%% %s",
                overlap, report.atMost(overlap, CrowdSuites.MOST_OVERLAP));
    }
}

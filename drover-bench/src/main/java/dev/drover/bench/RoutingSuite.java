package dev.drover.bench;

import dev.drover.bench.scenes.Crossing;
import dev.drover.bench.scenes.Maps;
import dev.drover.bench.scenes.March;
import dev.drover.bench.scenes.Overlap;
import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.sim.Order;
import dev.drover.sim.Simulation;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Link;
import dev.drover.world.Terrain;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * How evenly the work of finding routes is spread over ticks. Each tick counts with its best time over five equal runs.
 */
final class RoutingSuite {
    static final int RUNS = 5;
    private static final int EVENT_PERIOD = 30;
    private static final int EVENTS = 24;
    private static final int GROUPS = 4;
    private static final Kind KIND = Kind.of(Crossing.RADIUS, Crossing.SPEED);

    /** The times of one run, and the most ticks for which anyone was left without a route. */
    private record Outcome(Times times, int longestWait, double overlap) {}

    private RoutingSuite() {}

    static void run(Report report) throws IOException {
        FarOrderSuite.run(report);
        goalsAndGates(report);
        edits(report);
        ownGoals(report);
        RouteQualitySuite.run(report);
    }

    private static void goalsAndGates(Report report) {
        report.heading(
                "10,000 agents in 4 groups on 512 x 512 rooms, with a new goal or a closing gate every 30 ticks");
        Outcome events = best(RoutingSuite::playGoalsAndGates);
        double spike = events.times().worst() / events.times().median();
        report.line(
                "worst tick %.2f ms, median %.2f ms: %.1fx %s",
                events.times().worst(), events.times().median(), spike, report.atMost(spike, 4));
        report.line(
                "everyone has a new route within %d ticks %s",
                events.longestWait(), report.atMost(events.longestWait(), 15));
        report.line(
                "worst overlap %.1f%% %s", events.overlap(), report.atMost(events.overlap(), CrowdSuites.MOST_OVERLAP));
    }

    private static void edits(Report report) {
        report.heading("10,000 march across 512 x 512 with buildings, with ten random edits in every tick");
        Times quiet = Times.bestOf(RUNS, () -> march(new March(0)));
        Times edited = Times.bestOf(RUNS, () -> march(new March(10)));
        double ratio = edited.mean() / quiet.mean();
        report.line(
                "mean tick %.2f ms against %.2f ms without: %.2fx %s; worst tick %.2f ms",
                edited.mean(), quiet.mean(), ratio, report.atMost(ratio, 1.5), edited.worst());
        double quietSeconds = new March(0).secondsToArrive();
        double editedSeconds = new March(10).secondsToArrive();
        double later = 100 * (editedSeconds / quietSeconds - 1);
        report.line(
                "all arrive in %.0f s against %.0f s: %.1f%% later %s",
                editedSeconds, quietSeconds, later, report.atMost(later, 5));
    }

    /** The edits count as part of their tick. */
    private static Times march(March march) {
        Times times = new Times();
        for (int tick = 0; tick < 600; tick++) {
            times.time(march::step);
        }
        return times;
    }

    private static void ownGoals(Report report) {
        report.heading("1,000 agents with 1,000 goals on 512 x 512 rooms");
        double[] totals = new double[2];
        for (int index = 0; index < totals.length; index++) {
            int links = 100 * index;
            Outcome many = best(() -> ownGoals(links));
            totals[index] = many.times().mean();
            report.line(
                    "%3d links: all routed in %d ticks %s; worst tick %.2f ms, mean of the first 15 ticks %.2f ms",
                    links,
                    many.longestWait(),
                    report.atMost(many.longestWait(), 10),
                    many.times().worst(),
                    totals[index]);
        }
        double ratio = Math.max(totals[0], totals[1]) / Math.min(totals[0], totals[1]);
        report.line("the slower takes %.2fx the time of the other %s", ratio, report.atMost(ratio, 1.5));
    }

    private static Outcome best(Supplier<Outcome> scene) {
        // The first run warms the compiler up.
        return Stream.generate(scene).limit(1 + RUNS).toList().subList(1, 1 + RUNS).stream()
                .reduce((one, other) ->
                        new Outcome(one.times().bestOf(other.times()), one.longestWait(), one.overlap()))
                .orElseThrow();
    }

    private static Outcome playGoalsAndGates() {
        Terrain terrain = Maps.rooms(512);
        Simulation simulation = new Simulation(terrain);
        List<AgentId> all = simulation.spawn(KIND, 0, 10_000, terrain.bounds());
        Rng random = new Rng(2);
        Times times = new Times();
        int longestWait = 0;
        double overlap = 0;
        for (int event = 0; event < EVENTS; event++) {
            for (int group = 0; group < GROUPS; group++) {
                if (event == 0 || (event % 2 == 0 && event / 2 % GROUPS == group)) {
                    Vec2 goal = Maps.anywhere(terrain, random);
                    int chosen = group;
                    simulation.order(
                            all.stream()
                                    .filter(agent -> agent.index() % GROUPS == chosen)
                                    .toList(),
                            Order.moveTo(goal.x(), goal.y()));
                }
            }
            if (event % 2 == 1) {
                int x = Maps.ROOM * (1 + random.nextInt(terrain.width() / Maps.ROOM - 1));
                int y = Maps.ROOM * random.nextInt(terrain.height() / Maps.ROOM);
                terrain.fill(new Rect(x, y, x + 1, y + Maps.ROOM), Cell.WALL);
            }
            longestWait = Math.max(longestWait, stepAndWait(simulation, EVENT_PERIOD, times));
            overlap = Math.max(overlap, 100 * Overlap.worst(simulation));
        }
        return new Outcome(times, longestWait, overlap);
    }

    /** Each link is a ladder over a wall. */
    private static Outcome ownGoals(int links) {
        Terrain terrain = Maps.rooms(512);
        Rng places = new Rng(4);
        for (int link = 0; link < links; link++) {
            int x = Maps.ROOM * (1 + places.nextInt(terrain.width() / Maps.ROOM - 1));
            int y = Maps.ROOM * places.nextInt(terrain.height() / Maps.ROOM) + Maps.ROOM / 2;
            terrain.add(Link.between(x - 1, y, x + 1, y));
        }
        Simulation simulation = new Simulation(terrain);
        Rng random = new Rng(3);
        for (AgentId agent : simulation.spawn(KIND, 0, 1000, terrain.bounds())) {
            Vec2 goal = Maps.anywhere(terrain, random);
            simulation.order(agent, Order.moveTo(goal.x(), goal.y()));
        }
        Times times = new Times();
        int wait = stepAndWait(simulation, 15, times);
        for (; simulation.inspector().routeBacklog() > 0; wait++) {
            simulation.step(Crossing.DT);
        }
        return new Outcome(times, wait, 0);
    }

    /** Returns the number of the first tick after which nobody was left waiting again. */
    private static int stepAndWait(Simulation simulation, int ticks, Times times) {
        int wait = 1;
        for (int tick = 1; tick <= ticks; tick++) {
            times.addStep(simulation);
            wait = simulation.inspector().routeBacklog() > 0 ? tick + 1 : wait;
        }
        return wait;
    }
}

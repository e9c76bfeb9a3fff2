package dev.drover.bench;

import dev.drover.bench.peers.GdxPaths;
import dev.drover.bench.scenes.Crossing;
import dev.drover.bench.scenes.Maps;
import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.nav.Destination;
import dev.drover.nav.Navigator;
import dev.drover.sim.Order;
import dev.drover.sim.Simulation;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;

/** An order across a whole map, and a single far path. */
final class FarOrderSuite {
    /** A walled yard whose only exit faces west, away from the goal. */
    private static final Rect YARD = new Rect(100, 100, 170, 170);

    private static final int TICKS = 600;
    private static final int PATHS = 10;

    private final Terrain terrain;
    private int longestTurn;
    private double loadMillis;
    private long heap;

    private FarOrderSuite(int side) {
        terrain = Maps.buildings(side);
        terrain.fill(YARD.grown(12), Cell.OPEN);
        terrain.fill(YARD.grown(1), Cell.WALL);
        terrain.fill(YARD, Cell.OPEN);
        terrain.fill(new Rect(YARD.x0() - 1, YARD.y0() + 20, YARD.x0(), YARD.y1() - 20), Cell.OPEN);
        terrain.fill(new Rect(side - 80, side - 80, side, side), Cell.OPEN);
    }

    static void run(Report report) {
        report.heading("1,000 bodies of three sizes leave a yard for the far corner of a map with buildings");
        for (int side : new int[] {512, 2048, 8192}) {
            FarOrderSuite suite = new FarOrderSuite(side);
            Times times = Times.bestOf(RoutingSuite.RUNS, suite::leaveYard);
            double spike = times.worst() / times.median();
            report.line(
                    "%4d: all head for the exit in %d ticks %s; worst tick %.2f ms, %.1fx the median %s",
                    side,
                    suite.longestTurn,
                    report.atMost(suite.longestTurn, 2),
                    times.worst(),
                    spike,
                    report.atMost(spike, 4));
            report.line(
                    "      the spawns prepare the map in %.0f ms; heap %.0f MB %s",
                    suite.loadMillis, suite.heap / 1e6, report.atMost(suite.heap / 1e6, 256));
        }
        farPaths(report);
    }

    private Times leaveYard() {
        long terrainAlone = Heap.inUse();
        Simulation simulation = new Simulation(terrain);
        List<AgentId> army = new ArrayList<>();
        loadMillis = new Times().time(() -> {
            spawnRanks(simulation, Crossing.RADIUS, 800, YARD.y0() + 3, army);
            spawnRanks(simulation, 0.8, 150, YARD.y0() + 29, army);
            spawnRanks(simulation, 1.3, 50, YARD.y0() + 52, army);
        });
        simulation.step(Crossing.DT);
        simulation.order(army, Order.moveTo(terrain.width() - 40, terrain.height() - 40));
        Times times = new Times();
        longestTurn = TICKS;
        for (int tick = 1; tick <= TICKS; tick++) {
            times.addStep(simulation);
            if (tick < longestTurn
                    && army.stream()
                            .allMatch(agent -> simulation.velocity(agent).x() < 0)) {
                longestTurn = tick;
            }
        }
        try {
            heap = Heap.inUse() - terrainAlone;
        } finally {
            Reference.reachabilityFence(simulation);
        }
        return times;
    }

    /** They stand apart, so that nobody's first step is a push. */
    private static void spawnRanks(Simulation simulation, double radius, int count, double y, List<AgentId> army) {
        double spacing = 3 * radius;
        int inRank = (int) (50 / spacing);
        for (int index = 0; index < count; index++) {
            int rank = index / inRank;
            army.add(simulation.spawn(
                    Kind.of(radius, Crossing.SPEED), 0, YARD.x0() + 15 + index % inRank * spacing, y + rank * spacing));
        }
    }

    private static void farPaths(Report report) {
        report.heading("A path between far corners of 2048 x 2048, beside gdx-ai's A* (ms)");
        for (Terrain terrain : List.of(Maps.buildings(2048), Maps.rooms(2048))) {
            Navigator navigator = new Navigator(terrain, Crossing.RADIUS);
            GdxPaths peer = new GdxPaths(terrain);
            List<Vec2[]> ends = farEnds(terrain, navigator);
            double[] lengths = new double[2];
            Times ours = Times.bestOf(
                    4 * RoutingSuite.RUNS,
                    () -> timeEach(
                            ends, (from, to) -> navigator.quickRoute(from, to).length(), lengths, 0));
            Times theirs = Times.bestOf(2, () -> timeEach(ends, peer::length, lengths, 1));
            double ratio = theirs.mean() / ours.mean();
            report.line(
                    "%.2f against %.0f: %.0fx as fast %s, and %.3f times as long a way",
                    ours.mean(), theirs.mean(), ratio, report.atLeast(ratio, 100), lengths[0] / lengths[1]);
        }
    }

    /** Pairs of places that are connected, and at least the map's width apart. */
    private static List<Vec2[]> farEnds(Terrain terrain, Navigator navigator) {
        Rng random = new Rng(7);
        return Stream.generate(() -> new Vec2[] {Maps.anywhere(terrain, random), Maps.anywhere(terrain, random)})
                .filter(ends -> ends[0].distanceTo(ends[1]) >= terrain.width()
                        && navigator.canReach(ends[0], Destination.point(ends[1].x(), ends[1].y())))
                .limit(PATHS)
                .toList();
    }

    private static Times timeEach(List<Vec2[]> queries, ToDoubleBiFunction<Vec2, Vec2> path, double[] sums, int index) {
        Times times = new Times();
        sums[index] = 0;
        for (Vec2[] ends : queries) {
            times.time(() -> sums[index] += path.applyAsDouble(ends[0], ends[1]));
        }
        return times;
    }
}

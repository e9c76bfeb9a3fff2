package dev.drover.bench;

import dev.drover.bench.jmh.TickBenchmark;
import dev.drover.bench.peers.DetourSolver;
import dev.drover.bench.peers.RecastBake;
import dev.drover.bench.peers.Solver;
import dev.drover.bench.scenes.Blocks;
import dev.drover.body.Kind;
import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Navigator;
import dev.drover.sim.Queries;
import dev.drover.sim.Simulation;
import dev.drover.state.Rng;
import dev.drover.world.Bake;
import dev.drover.world.Terrain;
import dev.drover.world.TriangleMesh;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.openjdk.jmh.runner.RunnerException;

/** Crowds on several storeys, and the baking of 3D levels and paths on them, beside Recast, Detour and recast4j. */
final class StoreySuite {
    private static final Kind SOLDIER = Kind.of(0.4, 3).withHeight(1.8);
    private static final Bake BAKE = Bake.withCellSize(Bake.DEFAULT_CELL_SIZE);
    private static final int TRIPS = 200;
    private static final int DOORS = 100;

    private record Trip(Vec3 from, Vec3 to) {}

    private final Report report;
    private final double[] corners;
    private final Terrain terrain;
    private final Navigator navigator;
    private final List<Vec3> places = new ArrayList<>();

    private StoreySuite(Report report, TriangleMesh level) {
        this.report = report;
        terrain = BAKE.mesh(level);
        corners = cornersOf(terrain);
        navigator = new Navigator(terrain, SOLDIER);
        Queries queries = new Simulation(terrain).queries();
        Rng random = new Rng(1);
        Rect area = level.bounds();
        for (int tries = 0; tries < 100 * TRIPS && places.size() < 10 * TRIPS; tries++) {
            Vec3 near = new Vec3(
                    random.nextDouble(area.x0(), area.x1()),
                    random.nextDouble(area.y0(), area.y1()),
                    random.nextDouble(level.bottom(), level.top() + 1));
            queries.freePlace(SOLDIER, 0, near, 1).ifPresent(places::add);
        }
    }

    static void run(Report report, Map<String, TriangleMesh> levels)
            throws IOException, RunnerException, InterruptedException {
        double tick = ticks(report);
        for (Map.Entry<String, TriangleMesh> level : levels.entrySet()) {
            report.heading(
                    level.getKey() + ": " + level.getValue().triangleCount() + " triangles, in cells of 0.2 (ms)");
            new StoreySuite(report, level.getValue()).measure(tick);
        }
    }

    /** Returns the milliseconds of a tick on a plain grid. */
    private static double ticks(Report report) throws RunnerException, InterruptedException {
        report.heading("A tick of 10,000 agents on one storey and on four (median ms)");
        List<Times> times = Jmh.inTurns(
                3, tickOf(Solver.DROVER, 1), tickOf(Solver.DROVER_ON_MESH, 1), tickOf(Solver.DROVER_ON_MESH, 4));
        double one = times.get(1).median();
        double four = times.get(2).median();
        report.line("a plain grid            %8.2f", times.get(0).median());
        report.line("a mesh of one storey    %8.2f", one);
        report.line(
                "a mesh of four storeys  %8.2f  %.2fx one storey %s", four, four / one, report.atMost(four / one, 1.3));
        if (DetourSolver.prepare()) {
            double theirs = Jmh.inTurns(2, tickOf(Solver.DETOUR, 4)).get(0).median();
            report.line(
                    "DetourCrowd on four     %8.2f  %.1fx %s",
                    theirs, theirs / four, report.atLeast(theirs / four, 20));
        }
        return times.get(0).median();
    }

    private static Jmh.Run tickOf(String solver, int storeys) {
        return new Jmh.Run(TickBenchmark.class, "tick", "solver", solver, "storeys", storeys);
    }

    private void measure(double tick) throws IOException, InterruptedException {
        double ours = Times.bestOf(8, this::bake).median();
        double again = Times.bestOf(5, this::openAndShutDoors).median();
        report.line("baking                  %8.1f", ours);
        report.line(
                "baking a door again     %8.2f  %.1f ticks of 10,000 %s",
                again, again / tick, report.atMost(again / tick, 2));
        Optional<RecastBake> recast = RecastBake.of(corners, Bake.DEFAULT_CELL_SIZE, SOLDIER);
        if (recast.isEmpty()) {
            report.line("Recast and recast4j are left out. To run them: apt-get install g++ librecast-dev");
            return;
        }
        double theirs = recast.get().millis();
        report.line("Recast's baking         %8.1f  %.2fx %s", theirs, theirs / ours, report.atLeast(theirs / ours, 1));
        comparePaths(recast.get());
    }

    /** From the bare triangles until a crowd can be sent anywhere. */
    private Times bake() {
        Times times = new Times();
        int[] indices = IntStream.range(0, corners.length / 3).toArray();
        times.time(() -> new Simulation(BAKE.mesh(TriangleMesh.of(corners, indices)))
                .edits()
                .prepare(SOLDIER));
        return times;
    }

    /** Each time is that of putting a door up or taking it away, and of a short route there, which has it baked. */
    private Times openAndShutDoors() {
        Times times = new Times();
        for (Vec3 place : places.subList(0, Math.min(DOORS, places.size()))) {
            Blocks leaf = new Blocks();
            leaf.box(new Rect(-0.5, -0.05, 0.5, 0.05), 0, 2);
            TriangleMesh door = leaf.mesh(place::plus);
            Vec3 step = new Vec3(0, 0.6, 0);
            for (Runnable change : List.<Runnable>of(() -> terrain.add(door), () -> terrain.remove(door))) {
                times.time(() -> {
                    change.run();
                    navigator.quickRoute(place.minus(step), place.plus(step));
                });
            }
        }
        return times;
    }

    private void comparePaths(RecastBake recast) {
        List<Trip> trips = IntStream.range(0, places.size() / 2)
                .mapToObj(index -> new Trip(places.get(2 * index), places.get(2 * index + 1)))
                .filter(trip -> recast.route(trip.from(), trip.to()) > 0
                        && navigator.quickRoute(trip.from(), trip.to()).isComplete())
                .limit(TRIPS)
                .toList();
        double ours = meanMillis(trips, trip -> navigator.quickRoute(trip.from(), trip.to()));
        double theirs = meanMillis(trips, trip -> recast.route(trip.from(), trip.to()));
        double longer = trips.stream()
                        .mapToDouble(trip ->
                                navigator.quickRoute(trip.from(), trip.to()).length())
                        .sum()
                / trips.stream()
                        .mapToDouble(trip -> recast.route(trip.from(), trip.to()))
                        .sum();
        report.line("a path, mean of %3d     %8.3f  %.3f times as long as recast4j's", trips.size(), ours, longer);
        report.line("recast4j's path         %8.3f  %.2fx %s", theirs, theirs / ours, report.atLeast(theirs / ours, 1));
    }

    private static double meanMillis(List<Trip> trips, Consumer<Trip> search) {
        return Times.bestOf(20, () -> {
                    Times times = new Times();
                    trips.forEach(trip -> times.time(() -> search.accept(trip)));
                    return times;
                })
                .mean();
    }

    private static double[] cornersOf(Terrain terrain) {
        DoubleStream.Builder all = DoubleStream.builder();
        terrain.draw(new DebugDraw() {
            @Override
            public void line(Ink ink, double x0, double y0, double z0, double x1, double y1, double z1) {
                // A triangle is drawn as its three sides, in order.
                all.add(x0).add(y0).add(z0);
            }
        });
        return all.build().toArray();
    }
}

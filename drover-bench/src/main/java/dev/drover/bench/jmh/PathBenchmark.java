package dev.drover.bench.jmh;

import dev.drover.bench.peers.GdxPaths;
import dev.drover.bench.scenes.Crossing;
import dev.drover.bench.scenes.Maps;
import dev.drover.geometry.Vec2;
import dev.drover.nav.Navigator;
import dev.drover.nav.Route;
import dev.drover.state.Rng;
import dev.drover.world.Terrain;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Single queries between random cells that are connected. */
@State(Scope.Benchmark)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@BenchmarkMode(Mode.AverageTime)
@OperationsPerInvocation(PathBenchmark.QUERIES)
@SuppressWarnings("NullAway.Init") // JMH calls setUp first.
public class PathBenchmark {
    static final int QUERIES = 50;

    @Param("rooms")
    public String map;

    private final List<Vec2[]> queries = new ArrayList<>();
    private Navigator navigator;
    private GdxPaths peer;

    @Setup
    public void setUp() throws IOException {
        Terrain terrain = Maps.named(map);
        navigator = new Navigator(terrain, Crossing.RADIUS);
        peer = new GdxPaths(terrain);
        Rng random = new Rng(1);
        while (queries.size() < QUERIES) {
            Vec2[] ends = {Maps.anywhere(terrain, random), Maps.anywhere(terrain, random)};
            Route route = navigator.route(ends[0], ends[1]);
            if (route.isComplete()) {
                queries.add(ends);
                if (Math.abs(route.gridCost() - peer.length(ends[0], ends[1])) > 1e-3 * route.gridCost()) {
                    throw new IllegalStateException("the two disagree on the way from " + ends[0] + " to " + ends[1]);
                }
            }
        }
    }

    @Benchmark
    public double drover() {
        return queries.stream()
                .mapToDouble(ends -> navigator.route(ends[0], ends[1]).length())
                .sum();
    }

    @Benchmark
    public double peer() {
        return queries.stream()
                .mapToDouble(ends -> peer.length(ends[0], ends[1]))
                .sum();
    }
}

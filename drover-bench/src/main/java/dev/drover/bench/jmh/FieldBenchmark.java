package dev.drover.bench.jmh;

import dev.drover.bench.peers.QueueDijkstra;
import dev.drover.bench.scenes.Crossing;
import dev.drover.bench.scenes.Maps;
import dev.drover.geometry.Vec2;
import dev.drover.nav.Destination;
import dev.drover.nav.Navigator;
import dev.drover.state.Rng;
import dev.drover.world.Terrain;
import java.io.IOException;
import java.util.Comparator;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A flow field over a whole map. */
@State(Scope.Benchmark)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@BenchmarkMode(Mode.AverageTime)
@SuppressWarnings("NullAway.Init") // JMH calls setUp first.
public class FieldBenchmark {
    @Param("rooms")
    public String map;

    private Terrain terrain;
    private Navigator navigator;
    private QueueDijkstra peer;
    private Vec2 goal;
    private Vec2 furthest;

    /** Of a few random places, the one from which most of the map can be reached. */
    public static Vec2 goalOn(Terrain terrain, QueueDijkstra peer) {
        Rng random = new Rng(1);
        Vec2 goal = Stream.generate(() -> Maps.anywhere(terrain, random))
                .limit(5)
                .max(Comparator.comparingInt(place -> {
                    peer.costsTo(place);
                    return peer.cells();
                }))
                .orElseThrow();
        peer.costsTo(goal);
        return goal;
    }

    @Setup
    public void setUp() throws IOException {
        terrain = Maps.named(map);
        navigator = new Navigator(terrain, Crossing.RADIUS);
        peer = new QueueDijkstra(terrain);
        goal = goalOn(terrain, peer);
        furthest = peer.furthest();
    }

    @Benchmark
    public double drover() {
        return wholeField(navigator);
    }

    /** With the work that a size of body needs once: clearance and connected regions. */
    @Benchmark
    public double first() {
        return wholeField(new Navigator(terrain, Crossing.RADIUS));
    }

    @Benchmark
    public float[] peer() {
        return peer.costsTo(goal);
    }

    /** Reading the furthest cell settles all the others. */
    private double wholeField(Navigator finder) {
        return finder.flowField(Destination.point(goal.x(), goal.y())).cost(furthest.x(), furthest.y());
    }
}

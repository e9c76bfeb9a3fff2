package dev.drover.bench.jmh;

import dev.drover.bench.scenes.Rubble;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.state.Rng;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Terrain;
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

/** Level rays of length 30, from anywhere and in any direction. */
@State(Scope.Benchmark)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@BenchmarkMode(Mode.AverageTime)
@OperationsPerInvocation(RayBenchmark.RAYS)
@SuppressWarnings("NullAway.Init") // JMH calls setUp first.
public class RayBenchmark {
    static final int RAYS = 10_000;

    private static final double LENGTH = 30;

    @Param("100")
    public int solids;

    private final Vec3[] ends = new Vec3[2 * RAYS];
    private final Hit hit = new Hit();
    private Terrain terrain;

    @Setup
    public void setUp() {
        terrain = Rubble.of(solids);
        Rng random = new Rng(2);
        for (int ray = 0; ray < RAYS; ray++) {
            Vec2 way = new Vec2(LENGTH, 0).rotated(random.nextDouble(0, 360));
            ends[2 * ray] = new Vec3(
                    random.nextDouble(LENGTH, terrain.width() - LENGTH),
                    random.nextDouble(LENGTH, terrain.height() - LENGTH),
                    1.6);
            ends[2 * ray + 1] = ends[2 * ray].plus(new Vec3(way.x(), way.y(), 0));
        }
    }

    @Benchmark
    public int rays() {
        int hits = 0;
        for (int ray = 0; ray < RAYS; ray++) {
            hits += terrain.raycast(ends[2 * ray], ends[2 * ray + 1], Mask.SIGHT, hit) ? 1 : 0;
        }
        return hits;
    }
}

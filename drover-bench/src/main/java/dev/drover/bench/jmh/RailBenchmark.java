package dev.drover.bench.jmh;

import dev.drover.camera.CameraSettings;
import dev.drover.camera.SideCamera;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.rail.Rail;
import dev.drover.rail.Runner;
import dev.drover.rail.RunnerSettings;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A runner that jumps its way round a circle of 600 units, which is given by few points or by many. */
@State(Scope.Benchmark)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@BenchmarkMode(Mode.AverageTime)
@SuppressWarnings("NullAway.Init") // JMH calls setUp first.
public class RailBenchmark {
    private static final double DT = 1.0 / 60;

    @Param("10")
    public int points;

    private Runner runner;
    private SideCamera camera;
    private int updates;

    @Setup
    public void setUp() {
        Terrain terrain = new Terrain(240, 240);
        List<Vec3> circle = IntStream.range(0, points)
                .mapToObj(index -> new Vec2(95, 0).rotated(360.0 * index / points))
                .map(offset -> new Vec3(120 + offset.x(), 120 + offset.y(), 0))
                .toList();
        runner = new Runner(RunnerSettings.DEFAULTS, terrain, Rail.through(circle, true), circle.get(0));
        camera = new SideCamera(CameraSettings.DEFAULTS, terrain, runner);
        runner.setInput(1);
    }

    @Benchmark
    public double update() {
        runner.setJump(updates++ % 120 < 30);
        runner.update(DT);
        camera.update(DT);
        return camera.x();
    }
}

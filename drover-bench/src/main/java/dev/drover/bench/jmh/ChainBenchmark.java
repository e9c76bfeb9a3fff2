package dev.drover.bench.jmh;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.ChainShape;
import com.badlogic.gdx.physics.box2d.EdgeShape;
import com.badlogic.gdx.physics.box2d.World;
import dev.drover.gdx.Box2DSpace;
import dev.drover.geometry.Vec3;
import dev.drover.rail.Rail;
import dev.drover.rail.Runner;
import dev.drover.rail.RunnerSettings;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A runner that goes to and fro over rolling ground, which is one Box2D chain of few points or of many. */
@State(Scope.Benchmark)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@BenchmarkMode(Mode.AverageTime)
@SuppressWarnings("NullAway.Init") // JMH calls setUp first.
public class ChainBenchmark {
    private static final double DT = 1.0 / 60;

    @Param("10")
    public int points;

    /** The metres from one point to the next. */
    @Param("1")
    public double spacing;

    /** Whether the ground is one chain, or an edge shape for each of its edges. */
    @Param("true")
    public boolean isChain;

    private Runner runner;
    private double length;

    @Setup
    public void setUp() {
        Box2D.init();
        length = (points - 1) * spacing;
        float[] vertices = new float[2 * points];
        for (int point = 0; point < points; point++) {
            vertices[2 * point] = (float) (point * spacing);
            vertices[2 * point + 1] = (float) (0.5 * Math.sin(point * spacing / 2));
        }
        World world = new World(new Vector2(), false);
        addGround(world.createBody(new BodyDef()), vertices);
        Rail track = Rail.polyline(List.of(new Vec3(0, 0, 0), new Vec3(length, 0, 0)), false);
        runner = new Runner(RunnerSettings.DEFAULTS, Box2DSpace.fromTheSide(world), track, new Vec3(2, 0, 1));
        runner.setInput(1);
    }

    @Benchmark
    public double update() {
        if (runner.x() < 2 || runner.x() > length - 2) {
            runner.setInput(runner.x() < 2 ? 1 : -1);
        }
        runner.update(DT);
        return runner.z();
    }

    private void addGround(Body body, float[] vertices) {
        if (isChain) {
            ChainShape chain = new ChainShape();
            chain.createChain(vertices);
            body.createFixture(chain, 0);
            chain.dispose();
            return;
        }
        EdgeShape edge = new EdgeShape();
        for (int at = 0; at + 2 < vertices.length; at += 2) {
            edge.set(vertices[at], vertices[at + 1], vertices[at + 2], vertices[at + 3]);
            body.createFixture(edge, 0);
        }
        edge.dispose();
    }
}

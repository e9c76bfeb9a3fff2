package dev.drover.bench.jmh;

import dev.drover.bench.peers.DroverSolver;
import dev.drover.bench.peers.Solver;
import dev.drover.bench.scenes.Crossing;
import dev.drover.sim.Order;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Ticks 150 to 299 of a {@link Crossing}, each timed by itself. */
@State(Scope.Benchmark)
@Warmup(iterations = 0)
@Measurement(iterations = TickBenchmark.FIRST_TIMED)
@BenchmarkMode(Mode.SingleShotTime)
@SuppressWarnings("NullAway.Init") // JMH calls setUp first.
public class TickBenchmark {
    public static final int FIRST_TIMED = 150;

    /** The compiler warms up on whole runs of the scene, for about this long. */
    private static final long WARM_UP_NANOS = 5_000_000_000L;

    @Param(Solver.DROVER)
    public String solver;

    @Param("10000")
    public int agents;

    @Param("1")
    public int threads;

    @Param("1")
    public int storeys;

    /** Whether everyone is told to stop, and given time to come to rest. For Drover only. */
    @Param("false")
    public boolean resting;

    private Solver crowd;

    @Setup
    public void setUp() throws IOException {
        Crossing scene = new Crossing(agents, storeys);
        for (long end = System.nanoTime() + WARM_UP_NANOS; System.nanoTime() < end; ) {
            try (Solver warmUp = Solver.named(solver, scene, threads)) {
                for (int tick = 0; tick < 2 * FIRST_TIMED && System.nanoTime() < end; tick++) {
                    warmUp.step();
                }
            }
        }
        crowd = Solver.named(solver, scene, threads);
        advance();
        if (resting && crowd instanceof DroverSolver drover) {
            drover.simulation().order(drover.simulation().agents(), Order.STOP);
            advance();
        }
    }

    @TearDown
    public void tearDown() throws IOException {
        crowd.close();
    }

    @Benchmark
    public void tick() throws IOException {
        crowd.step();
    }

    private void advance() throws IOException {
        for (int tick = 0; tick < FIRST_TIMED; tick++) {
            crowd.step();
        }
    }
}

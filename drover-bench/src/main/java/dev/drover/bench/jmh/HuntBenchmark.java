package dev.drover.bench.jmh;

import dev.drover.bench.scenes.Hunt;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The timed ticks of a {@link Hunt}, each by itself. */
@State(Scope.Benchmark)
@Warmup(iterations = 0)
@Measurement(iterations = Hunt.TIMED)
@BenchmarkMode(Mode.SingleShotTime)
@SuppressWarnings("NullAway.Init") // JMH calls setUp first.
public class HuntBenchmark {
    @Param(Hunt.HORDE)
    public String scene;

    private Hunt hunt;

    /** The compiler warms up on one whole run. */
    @Setup
    public void setUp() throws IOException {
        run(Hunt.FIRST_TIMED + Hunt.TIMED);
        run(Hunt.FIRST_TIMED);
    }

    @Benchmark
    public void tick() {
        hunt.step();
    }

    private void run(int ticks) throws IOException {
        hunt = Hunt.named(scene);
        for (int tick = 0; tick < ticks; tick++) {
            hunt.step();
        }
    }
}

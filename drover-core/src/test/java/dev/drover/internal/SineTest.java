package dev.drover.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.state.Rng;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SineTest {
    private static final double HALF_PI = Math.PI / 2;

    private final Rng random = new Rng(1);

    @Test
    void itHasTheBitsOfStrictMathAllOverItsRange() {
        assertSameBits(
                DoubleStream.generate(() -> random.nextDouble(0, HALF_PI)).limit(2_000_000));
        assertSameBits(IntStream.rangeClosed(0, 90_000).mapToDouble(step -> Math.toRadians(step / 1000.0)));
    }

    @Test
    void soItHasWhereItsMethodChanges() {
        for (double edge : new double[] {0, Math.PI / 4, HALF_PI - 0.78125, HALF_PI - 0.3, HALF_PI}) {
            assertSameBits(DoubleStream.generate(
                            () -> edge + Math.scalb(random.nextDouble(-1, 1), -15 - random.nextInt(40)))
                    .filter(angle -> angle <= HALF_PI)
                    .limit(200_000));
        }
    }

    private static void assertSameBits(DoubleStream angles) {
        assertThat(angles.flatMap(angle -> DoubleStream.of(angle, -angle))
                        .filter(angle -> Double.compare(Sine.of(angle), StrictMath.sin(angle)) != 0)
                        .limit(5))
                .isEmpty();
    }
}

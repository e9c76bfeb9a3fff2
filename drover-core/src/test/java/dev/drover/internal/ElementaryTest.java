package dev.drover.internal;

import static java.util.function.DoubleUnaryOperator.identity;
import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.state.Rng;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

class ElementaryTest {

    @Test
    void eachFunctionIsWithinTwoUlpOfStrictMath() {
        assertClose(Elementary::exp, StrictMath::exp, -2, 2, identity());
        assertClose(Elementary::exp, StrictMath::exp, -750, 709, identity());
        assertClose(Elementary::exp2, ElementaryTest::twoToThe, -1080, 1023, identity());
        assertClose(Elementary::log, StrictMath::log, 0.5, 2, identity());
        assertClose(Elementary::log, StrictMath::log, -1074, 1023, ElementaryTest::twoToThe);
        assertClose(Elementary::cbrt, StrictMath::cbrt, -1074, 1023, ElementaryTest::twoToThe);
    }

    @Test
    void theEndsOfEachRangeAreExact() {
        assertThat(Elementary.exp(0)).isEqualTo(1);
        assertThat(Elementary.exp(Double.NEGATIVE_INFINITY)).isZero();
        assertThat(Elementary.exp(710)).isInfinite();
        assertThat(Elementary.exp2(-3)).isEqualTo(0.125);
        assertThat(Elementary.exp2(Double.POSITIVE_INFINITY)).isInfinite();
        assertThat(Elementary.log(1)).isZero();
        assertThat(Elementary.log(0)).isEqualTo(Double.NEGATIVE_INFINITY);
        assertThat(Elementary.log(Double.POSITIVE_INFINITY)).isEqualTo(Double.POSITIVE_INFINITY);
        assertThat(Elementary.log(-1)).isNaN();
        assertThat(Elementary.cbrt(0)).isZero();
        assertThat(Elementary.powerOfTwoUpTo(0.499)).isEqualTo(0.25);
        assertThat(Elementary.powerOfTwoUpTo(8)).isEqualTo(8);
    }

    /** It spreads the draws over every size of number. */
    private static double twoToThe(double power) {
        return StrictMath.pow(2, power);
    }

    private static void assertClose(
            DoubleUnaryOperator ours, DoubleUnaryOperator strict, double from, double to, DoubleUnaryOperator spread) {
        Rng random = new Rng(1);
        double worst = 0;
        for (int draw = 0; draw < 200_000; draw++) {
            double argument = spread.applyAsDouble(random.nextDouble(from, to));
            double expected = strict.applyAsDouble(argument);
            worst = Math.max(worst, Math.abs(ours.applyAsDouble(argument) - expected) / Math.ulp(expected));
        }
        assertThat(worst).as("the worst error from %s to %s, in ulp", from, to).isLessThanOrEqualTo(2);
    }
}

package dev.drover.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NumbersTest {
    @Test
    void roundingGivesTheResultsOfTheJdk() {
        for (double size :
                new double[] {0, 0.25, 0.49999999999999994, 0.5, 1.5, 2.5, 0x1p52 - 0.5, 0x1p52 + 1, 1e300}) {
            for (double value : new double[] {size, -size}) {
                assertThat(Double.compare(Numbers.rint(value), Math.rint(value)))
                        .as("%s", value)
                        .isZero();
                assertThat(Numbers.round(value)).as("%s", value).isEqualTo((int) (double) Math.round(value));
            }
        }
    }
}

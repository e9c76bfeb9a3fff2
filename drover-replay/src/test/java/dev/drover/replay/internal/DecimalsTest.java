package dev.drover.replay.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DecimalsTest {
    @Test
    void itRoundsToThreeDigitsAndKeepsTwoDecimals() {
        assertThat(Decimals.rounded("needs alarm < 0.005, but alarm is 0.00731999"))
                .endsWith("is 0.00732");
        assertThat(Decimals.rounded("move to [1234.567891234, -0.126666666]")).isEqualTo("move to [1234.57, -0.127]");
    }

    @Test
    void itKeepsTheDigitsThatDecideAComparison() {
        assertThat(Decimals.rounded("needs fuel >= 1, but fuel is 0.999941234")).endsWith("is 0.9999");
        assertThat(Decimals.rounded("needs a <= 0.12, but a is 0.12000123456")).endsWith("is 0.120001");
    }

    @Test
    void itLeavesTypedNumbersAndNamesAlone() {
        String text = "v1.23456789 at 0.12345, 7 and 2.5E30\n";
        assertThat(Decimals.rounded(text)).isEqualTo(text);
    }
}

package dev.drover.teavm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.state.Rng;
import org.junit.jupiter.api.Test;

/** {@code .ci/platforms web} checks the other operations, which only a browser can tell from the plain ones. */
class JavaOperationsTest {
    @Test
    void theRemainderIsThatOfJavaForNumbersOfEverySize() {
        Rng random = new Rng(1);
        for (int draw = 0; draw < 20_000; draw++) {
            double dividend = Double.longBitsToDouble(random.nextLong());
            double divisor = draw % 2 == 0 ? 360 : Double.longBitsToDouble(random.nextLong());

            assertThat(Double.compare(JavaOperations.remainder(dividend, divisor), dividend % divisor))
                    .as("%s %% %s", dividend, divisor)
                    .isZero();
        }
    }
}

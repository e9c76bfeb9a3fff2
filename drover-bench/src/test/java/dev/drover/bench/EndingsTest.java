package dev.drover.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.bench.endings.EndingTrial;
import org.junit.jupiter.api.Test;

/** The short run of {@code ./bench endings}. */
class EndingsTest {
    @Test
    void inScenesDrawnAtRandomEveryOrderEndsAndItsStatusIsTrue() {
        for (int seed = 0; seed < 100; seed++) {
            assertThat(EndingTrial.play(seed).faults()).as("seed %d", seed).isEmpty();
        }
    }

    @Test
    void soItIsAmongStoreysAndNobodyLosesItsFooting() {
        for (int seed = 0; seed < 40; seed++) {
            assertThat(EndingTrial.playStoreys(seed).faults())
                    .as("seed %d", seed)
                    .isEmpty();
        }
    }

    @Test
    void soItIsForFlyersIndoors() {
        for (int seed = 0; seed < 20; seed++) {
            assertThat(EndingTrial.playIndoors(seed).faults())
                    .as("seed %d", seed)
                    .isEmpty();
        }
    }
}

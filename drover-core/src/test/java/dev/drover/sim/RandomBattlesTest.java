package dev.drover.sim;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RandomBattlesTest {
    @Test
    void nobodyHitsThroughAWallOrWaitsByAFreePlaceAndEveryBattleEndsWithoutFlicker() {
        for (long seed = 0; seed < 4L * Integer.getInteger("seeds", 5); seed++) {
            assertThat(new BattleJudge(new RandomBattle(seed)).play())
                    .as("seed %d", seed)
                    .isEmpty();
        }
    }
}

package dev.drover.htn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;

/** Gives each test a {@link Rig}, and holds every one of them to the pairing of hooks. */
abstract class RiggedTest {
    final Rig rig = new Rig();
    final IntKey x = rig.x;
    final IntKey ammo = rig.ammo;
    final BoolKey flag = rig.flag;

    @AfterEach
    void everyStartHasOneFinishAndNothingThrew() {
        rig.assertPaired();
        assertThat(rig.errors).isEmpty();
    }

    static Task proposing(boolean inOrder, Consumer<Step> proposals) {
        return new Task() {
            @Override
            protected void propose(Step step) {
                proposals.accept(step);
            }

            @Override
            protected boolean proposesInOrder() {
                return inOrder;
            }
        };
    }
}

package dev.drover.nav.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.state.BadStateException;
import dev.drover.state.StateWriter;
import dev.drover.world.MovementClass;
import dev.drover.world.Terrain;
import org.junit.jupiter.api.Test;

class TargetTest {
    @Test
    void aSavedTargetThatWouldTakeForEverToVisitIsRefused() {
        Terrain terrain = new Terrain(40, 40);
        Lattice lattice = new Lattice(terrain, Profile.of(terrain, 0.4, 2, MovementClass.LEGS), new Discs());
        StateWriter out = new StateWriter();
        Target.NOWHERE.save(out);
        assertThat(Target.read(out.reader(), lattice)).isEqualTo(Target.NOWHERE);

        out.sink().clear();
        out.putInts(new int[] {3, 3, 3, Integer.MAX_VALUE}, 4);
        out.putBoolean(false);
        assertThatThrownBy(() -> Target.read(out.reader(), lattice))
                .isInstanceOf(BadStateException.class)
                .hasMessageContaining("beyond the map");
    }
}

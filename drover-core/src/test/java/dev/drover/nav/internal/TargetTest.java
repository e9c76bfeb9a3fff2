package dev.drover.nav.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.state.BadStateException;
import dev.drover.state.StateWriter;
import org.junit.jupiter.api.Test;

class TargetTest {
    @Test
    void aSavedTargetThatWouldTakeForEverToVisitIsRefused() {
        StateWriter out = new StateWriter();
        Target.NOWHERE.save(out);
        assertThat(Target.read(out.reader())).isEqualTo(Target.NOWHERE);

        out.clear();
        out.putInts(new int[] {3, 3, 3, Integer.MAX_VALUE}, 4);
        out.putBoolean(false);
        assertThatThrownBy(() -> Target.read(out.reader()))
                .isInstanceOf(BadStateException.class)
                .hasMessageContaining("beyond any map");
    }
}

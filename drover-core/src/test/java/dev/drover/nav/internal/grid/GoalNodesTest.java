package dev.drover.nav.internal.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.nav.internal.walls.BlockerDiscs;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.state.BadStateException;
import dev.drover.state.StateWriter;
import dev.drover.world.MovementClass;
import dev.drover.world.Terrain;
import org.junit.jupiter.api.Test;

class GoalNodesTest {
    @Test
    void aSavedTargetThatWouldTakeForEverToVisitIsRefused() {
        Terrain terrain = new Terrain(40, 40);
        NavGrid grid = new NavGrid(
                terrain,
                NavProfile.of(terrain, 0.4, 2, MovementClass.LEGS),
                new BlockerDiscs(),
                new SectorCache(terrain));
        StateWriter out = new StateWriter();
        GoalNodes.NOWHERE.save(out);
        assertThat(GoalNodes.read(out.reader(), grid)).isEqualTo(GoalNodes.NOWHERE);

        out.sink().clear();
        out.putInts(new int[] {3, 3, 3, Integer.MAX_VALUE}, 4);
        out.putBoolean(false);
        assertThatThrownBy(() -> GoalNodes.read(out.reader(), grid))
                .isInstanceOf(BadStateException.class)
                .hasMessageContaining("beyond the map");
    }
}

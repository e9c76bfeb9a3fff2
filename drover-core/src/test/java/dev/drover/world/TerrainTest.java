package dev.drover.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.state.StateWriter;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TerrainTest {
    @Test
    void fillTakesEveryCellThatItCovers() {
        Terrain terrain = new Terrain(10, 10, 0.1);
        terrain.fill(new Rect(0.3, 0.25, 0.6, 0.3), Cell.WALL);
        assertThat(IntStream.range(0, 100)
                        .filter(cell -> terrain.cell(cell % 10, cell / 10).isBlocked()))
                .containsExactly(23, 24, 25);
    }

    @Test
    void aSnapshotKeepsWhatLaterChangesOverwrite() {
        Terrain terrain = new Terrain(100, 100);
        Solid pillar = Solid.pillar(new Vec3(5, 5, 0), 1, 2);
        terrain.set(70, 3, Cell.WALL);
        terrain.add(pillar);
        StateWriter out = new StateWriter();
        terrain.save(out);
        terrain.set(70, 3, Cell.OPEN);
        terrain.remove(pillar);
        long revision = terrain.revision();
        terrain.restore(out.toSnapshot().reader());
        assertThat(terrain.cell(70, 3)).isEqualTo(Cell.WALL);
        assertThat(terrain.solids()).containsExactly(pillar);
        assertThat(terrain.changesSince(revision))
                .anyMatch(area -> area.contains(70.5, 3.5))
                .anyMatch(area -> area.contains(5, 5))
                .noneMatch(area -> area.contains(30, 90));
    }

    @Test
    void badArgumentsAreRefusedByName() {
        assertThatThrownBy(() -> new Terrain(9000, 5)).hasMessage("width must be from 1 to 8192, but is 9000");
        assertThatThrownBy(() -> Cell.OPEN.withCost(Double.NaN))
                .hasMessage("cost must be from 0.25 to 100, but is NaN");
        List<Vec2> dart = List.of(new Vec2(0, 0), new Vec2(4, 0), new Vec2(1, 1), new Vec2(0, 4));
        assertThatThrownBy(() -> Solid.prism(dart, 0, 1)).hasMessageContaining("convex");
    }
}

package dev.drover.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.state.StateWriter;
import dev.drover.world.internal.TerrainChange;
import java.util.List;
import org.junit.jupiter.api.Test;

class RoutingChangesTest {
    private static final Rect FIRST = new Rect(0, 0, 8, 8);
    private static final Rect FAR = new Rect(64, 8, 72, 16);

    private final Terrain terrain = new Terrain(100, 100);

    private List<TerrainChange> changesOf(Cell before, Cell after) {
        terrain.set(1, 1, before);
        long revision = terrain.revision();
        terrain.set(1, 1, after);
        assertThat(terrain.changesSince(revision)).containsExactly(FIRST);
        return terrain.routingChangesSince(revision);
    }

    @Test
    void aCostOfOneClassConcernsOnlyThatClass() {
        Cell rough = Cell.OPEN.withCost("wheels", 3).withCost("legs", 2);
        List<TerrainChange> changes = changesOf(rough, rough.withCost("wheels", Cell.IMPASSABLE));
        assertThat(changes).containsExactly(new TerrainChange(FIRST, "wheels"));
        assertThat(changes.get(0).concerns(MovementClass.named("wheels"))).isTrue();
        assertThat(changes.get(0).concerns(MovementClass.LEGS)).isFalse();
        assertThat(changesOf(rough, Cell.OPEN))
                .containsExactly(new TerrainChange(FIRST, "legs"), new TerrainChange(FIRST, "wheels"));
    }

    @Test
    void soDoesASpeedOfOneClass() {
        assertThat(changesOf(Cell.OPEN, Cell.OPEN.withSpeed("wheels", 2)))
                .containsExactly(new TerrainChange(FIRST, "wheels"));
    }

    @Test
    void whatNoRouteNoticesIsNotListed() {
        assertThat(changesOf(Cell.OPEN, Cell.OPEN.withSurface("grass"))).isEmpty();
        assertThat(changesOf(Cell.OPEN, Cell.OPEN.withCost("wheels", 1))).isEmpty();
        assertThat(changesOf(Cell.WALL, Cell.WALL.withCost(5))).isEmpty();
    }

    @Test
    void allElseConcernsEveryClass() {
        TerrainChange forAll = new TerrainChange(FIRST, null);
        for (Cell cell : List.of(
                Cell.WALL.withHeight(0),
                Cell.OPEN.withHeight(1),
                Cell.OPEN.withCost(2),
                Cell.OPEN.withSpeed(2),
                Cell.OPEN.onlyFor(1))) {
            assertThat(changesOf(Cell.OPEN, cell)).containsExactly(forAll);
        }
        long revision = terrain.revision();
        terrain.add(Solid.pillar(new Vec3(4, 4, 0), 1, 2));
        assertThat(terrain.routingChangesSince(revision)).containsExactly(forAll);
        assertThat(forAll.concerns(MovementClass.LEGS)).isTrue();
    }

    @Test
    void aLaterEditOfABlockHidesNoEarlierOne() {
        terrain.set(1, 1, Cell.WALL);
        long between = terrain.revision();
        terrain.set(2, 2, Cell.OPEN.withCost("wheels", 2));
        terrain.set(3, 3, Cell.OPEN.withSurface("grass"));
        assertThat(terrain.routingChangesSince(between)).containsExactly(new TerrainChange(FIRST, "wheels"));
        assertThat(terrain.routingChangesSince(0))
                .containsExactly(new TerrainChange(FIRST, null), new TerrainChange(FIRST, "wheels"));
    }

    @Test
    void aRestoreListsWhatItUndoesInTheSameWay() {
        StateWriter out = new StateWriter();
        terrain.save(out);
        terrain.set(1, 1, Cell.OPEN.withCost("wheels", 2));
        terrain.set(70, 9, Cell.WALL);
        terrain.set(30, 30, Cell.OPEN.withSurface("grass"));
        long revision = terrain.revision();
        terrain.restore(out.toSnapshot().reader());
        assertThat(terrain.routingChangesSince(revision))
                .containsExactly(new TerrainChange(FAR, null), new TerrainChange(FIRST, "wheels"));
    }
}

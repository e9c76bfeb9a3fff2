package dev.drover.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.RandomWorlds;
import dev.drover.geometry.Angles;
import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import org.junit.jupiter.api.Test;

class FlowFieldTest {
    private final MutableVec2 direction = new MutableVec2();

    @Test
    void directionsAndCostsAreAnyAngle() {
        FlowField field = new Navigator(new Terrain(200, 200), 0.4).flowField(Destination.point(100.5, 100.5));
        for (int degrees = 0; degrees < 360; degrees += 7) {
            Vec2 from = new Vec2(-80, 0).rotated(degrees).plus(new Vec2(100.5, 100.5));
            assertThat(field.direction(from.x(), from.y(), direction)).isTrue();
            assertThat(Angles.wrap(Angles.heading(direction.x(), direction.y()) - degrees))
                    .isCloseTo(0, within(3.0));
            assertThat(field.cost(from.x(), from.y())).isCloseTo(80, within(1.3));
        }
    }

    @Test
    void followingItLeadsToTheNearestOfSeveralCells() {
        Terrain terrain = new Terrain(60, 30);
        terrain.fill(new Rect(20, 0, 21, 28), Cell.WALL);
        FlowField field = new Navigator(terrain, 0.4).flowField(Destination.cells(terrain, 15, 2, 50, 2));
        Vec2 at = new Vec2(24, 2);
        for (int step = 0; step < 300; step++) {
            assertThat(field.direction(at.x(), at.y(), direction)).isTrue();
            at = at.plus(direction.toVec2().times(0.1));
        }
        assertThat(at.distanceTo(new Vec2(50.5, 2.5))).isLessThan(0.8);
        assertThat(field.direction(20.5, 5, direction)).isFalse();
    }

    @Test
    void aRepairEqualsARebuild() {
        Rng random = new Rng(8);
        for (int trial = 0; trial < 6; trial++) {
            Terrain terrain = RandomWorlds.blocks(random, 140, 100, trial % 2 == 0);
            Vec2 goal = RandomWorlds.openCell(random, terrain);
            Destination destination =
                    trial < 4 ? Destination.point(goal.x(), goal.y()) : Destination.area(new Rect(60, 40, 75, 50));
            FlowField repaired = new Navigator(terrain, 0.4 + trial % 3 * 0.3).flowField(destination);
            for (int change = 0; change < 10; change++) {
                FlowField rebuilt = new Navigator(terrain, 0.4 + trial % 3 * 0.3).flowField(destination);
                // Few reads, so that changes often land beyond the part that is settled.
                for (int read = 0; read < (change % 3 == 2 ? 200 : 2); read++) {
                    Vec2 at = RandomWorlds.openCell(random, terrain);
                    assertThat(repaired.cost(at.x(), at.y())).isEqualTo(rebuilt.cost(at.x(), at.y()));
                }
                terrain.fill(RandomWorlds.patch(random, terrain), RandomWorlds.anyCell(random));
                terrain.add(RandomWorlds.prop(random, terrain));
            }
        }
    }

    @Test
    void aWallBuiltBeyondTheSettledPartIsNotMissed() {
        Terrain terrain = new Terrain(60, 60);
        FlowField field = new Navigator(terrain, 0.4).flowField(Destination.point(2.5, 2.5));
        assertThat(field.cost(7.5, 2.5)).isCloseTo(5, within(0.1));
        terrain.fill(new Rect(45, 0, 46, 50), Cell.WALL);
        assertThat(field.cost(50.5, 2.5)).isGreaterThan(100);
    }
}

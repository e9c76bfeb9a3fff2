package dev.drover.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.state.StateWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class CellTest {
    private static final MovementClass WHEELS = MovementClass.named("wheels");

    @Test
    void aRoutePaysTheCostOverTheSpeedWithinWhatAGridHolds() {
        Cell cell = Cell.OPEN.withCost(3).withSpeed(0.5).withSpeed("wheels", 4);
        assertThat(cell.cost(MovementClass.LEGS)).isEqualTo(3);
        assertThat(cell.routeCost(MovementClass.LEGS)).isEqualTo(6);
        assertThat(cell.routeCost(WHEELS)).isEqualTo(0.75);
        assertThat(List.of(cell.minCost(), cell.maxCost())).containsExactly(0.75, 6.0);
        assertThat(cell.withCost(90).routeCost(MovementClass.LEGS)).isEqualTo(100);
        assertThat(cell.withCost(0.5).routeCost(WHEELS)).isEqualTo(0.25);
        assertThat(cell.withCost(Cell.IMPASSABLE).routeCost(WHEELS)).isEqualTo(Cell.IMPASSABLE);
        assertThat(Cell.OPEN.withCost(5).speed(WHEELS)).isEqualTo(1);
    }

    @Test
    void aGateIsItsSetOfTeams() {
        Cell gate = Cell.OPEN.onlyFor(255, 3, 3);
        assertThat(gate).isEqualTo(Cell.OPEN.onlyFor(3, 255)).isNotEqualTo(Cell.OPEN.onlyFor(3));
        assertThat(List.of(gate.admits(3), gate.admits(255), gate.admits(0))).containsExactly(true, true, false);
        assertThat(Cell.OPEN.onlyFor().admits(0)).isFalse();
        assertThat(gate.forEveryTeam().withSpeed(2).withSpeed(1)).isEqualTo(Cell.OPEN);
    }

    @Test
    void speedsAndGatesAreSavedAndCountInTheFingerprint() {
        List<Cell> cells = List.of(
                Cell.OPEN,
                Cell.OPEN.withSpeed(2),
                Cell.OPEN.withSpeed("wheels", 2),
                Cell.OPEN.onlyFor(),
                Cell.OPEN.onlyFor(0),
                Cell.OPEN.onlyFor(0, 7).withSpeed(0.1).withCost("wheels", 2));
        assertThat(cells.stream().map(Cell::contentHash)).doesNotHaveDuplicates();
        Terrain terrain = new Terrain(10, 1);
        for (int x = 0; x < cells.size(); x++) {
            terrain.set(x, 0, cells.get(x));
        }
        StateWriter out = new StateWriter();
        terrain.save(out);
        Terrain restored = new Terrain(10, 1);
        restored.restore(out.toSnapshot().reader());
        for (int x = 0; x < cells.size(); x++) {
            assertThat(restored.cell(x, 0)).isEqualTo(cells.get(x));
        }
        assertThat(restored.fastestSpeed()).isEqualTo(2);
        assertThat(restored.dearestCost()).isEqualTo(20);
    }

    @Test
    void badValuesAreRefusedByName() {
        assertThatThrownBy(() -> Cell.OPEN.withSpeed(0)).hasMessage("speed must be from 0.1 to 4, but is 0");
        assertThatThrownBy(() -> Cell.OPEN.withSpeed("wheels", Double.NaN))
                .hasMessage("speed must be from 0.1 to 4, but is NaN");
        assertThatThrownBy(() -> Cell.OPEN.onlyFor(1, 256)).hasMessage("team must be from 0 to 255, but is 256");
    }
}

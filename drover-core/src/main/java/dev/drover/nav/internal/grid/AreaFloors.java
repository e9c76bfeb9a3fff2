package dev.drover.nav.internal.grid;

import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.walls.CellRect;
import dev.drover.nav.internal.walls.FloorSampler;
import dev.drover.nav.internal.walls.NodeIds;
import dev.drover.nav.internal.walls.Walls;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Chooses the floor that an area or a set of cells stands for. */
final class AreaFloors {
    private final NavGrid grid;
    private final double z;

    /** Of the floors where a body fits: the nearest to z, and the lowest. */
    private double nearest = FloorSampler.NONE;

    private double lowest = FloorSampler.NONE;

    /** The heights of the lowest floors that have another above them. */
    private final List<Double> covered = new ArrayList<>();

    private boolean hasCliffs;

    private AreaFloors(NavGrid grid, double z) {
        this.grid = grid;
        this.z = z;
    }

    /**
     * The area with the height of its floor that is nearest to its z or, without one, of what lies under its upper
     * floors. It has no z where there is nothing to choose, as on a hillside.
     */
    static Destination onItsFloor(NavGrid grid, Destination area) {
        Terrain terrain = grid.terrain();
        if (area.z().isEmpty() && !terrain.mayHaveStoreys()) {
            return area;
        }
        AreaFloors floors = new AreaFloors(grid, area.zOrLowest());
        CellRect nodes = GoalNodes.of(grid, area).bounds();
        for (int y = nodes.y0(); y <= nodes.y1(); y++) {
            for (int x = nodes.x0(); x <= nodes.x1(); x++) {
                floors.survey(x, y, nodes);
            }
        }
        double chosen = floors.choose();
        return Double.isFinite(chosen) ? area.withZ(Require.nearestCoordinate(chosen)) : area.withoutZ();
    }

    private double choose() {
        if (z == Walls.LOWEST) {
            Collections.sort(covered);
            return covered.isEmpty() ? z : covered.get(covered.size() / 2);
        } else if (nearest == FloorSampler.NONE) {
            return grid.terrain().mayHaveStoreys() ? z : Walls.LOWEST;
        }
        // A z on the ground says no more than none does.
        boolean meansGround = grid.terrain().hasGround()
                && z <= Math.min(0, lowest) + grid.walls().stepHeight();
        return covered.isEmpty() && (!hasCliffs || meansGround) ? Walls.LOWEST : nearest;
    }

    private void survey(int x, int y, CellRect nodes) {
        int floors = 0;
        for (int storey = 0; storey < grid.tile(x, y).storeys(); storey++) {
            double height = grid.nodeZ(NodeIds.of(x, y, storey));
            if ((grid.flags(x, y, storey) & NodeTile.OPEN) != 0) {
                nearest = Math.abs(height - z) < Math.abs(nearest - z) ? height : nearest;
                lowest = Math.min(lowest, height);
            }
            floors += Double.isNaN(height) ? 0 : 1;
            hasCliffs |= (x > nodes.x0() && jumpsTo(x - 1, y, height)) || (y > nodes.y0() && jumpsTo(x, y - 1, height));
        }
        if (floors > 1) {
            covered.add(grid.nodeZ(grid.nodeNearest(x, y, Walls.LOWEST)));
        }
    }

    private boolean jumpsTo(int x, int y, double height) {
        double most = grid.walls().stepHeight() + grid.walls().sampler.steepest * grid.cellSize();
        return Math.abs(grid.nodeZ(grid.nodeNearest(x, y, height)) - height) > most;
    }
}

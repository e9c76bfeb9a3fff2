package dev.drover.nav.internal.grid;

import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.util.Arrays;

/** One tile of the terrain's cells as one movement class sees them. Immutable. A row is a long, with a bit a cell. */
final class GroundTile {
    private static final char[] UNIFORM = {};

    static final GroundTile OUTSIDE = new GroundTile(filled(-1L), filled(0), UNIFORM);
    static final GroundTile BARE = new GroundTile(filled(0), filled(0), UNIFORM);

    final long[] walls;

    /** Cells that can be walked on and are not at height 0. */
    final long[] raised;

    /** The cost of each cell in units of {@link NavProfile#UNIT_COST}, or empty if all cost 1. */
    final char[] costs;

    private GroundTile(long[] walls, long[] raised, char[] costs) {
        this.walls = walls;
        this.raised = raised;
        this.costs = costs;
    }

    static GroundTile read(Terrain terrain, NavProfile profile, int x0, int y0) {
        long[] walls = filled(0);
        long[] raised = filled(0);
        char[] costs = UNIFORM;
        for (int row = 0; row < NodeIds.TILE; row++) {
            for (int column = 0; column < NodeIds.TILE; column++) {
                Cell cell = terrain.cell(x0 + column, y0 + row);
                double cost = profile.cost(cell, terrain.cellSize());
                if (cost == Cell.IMPASSABLE) {
                    walls[row] |= 1L << column;
                } else if (profile.height(cell) != 0) {
                    raised[row] |= 1L << column;
                }
                if (cost != 1 && cost != Cell.IMPASSABLE) {
                    if (costs.length == 0) {
                        costs = new char[NodeIds.PER_TILE];
                        Arrays.fill(costs, (char) NavProfile.UNIT_COST);
                    }
                    costs[NodeIds.local(column, row)] = (char) Math.round(cost * NavProfile.UNIT_COST);
                }
            }
        }
        boolean bare = costs.length == 0 && Arrays.equals(walls, BARE.walls) && Arrays.equals(raised, BARE.raised);
        return bare ? BARE : new GroundTile(walls, raised, costs);
    }

    private static long[] filled(long bits) {
        long[] rows = new long[NodeIds.TILE];
        Arrays.fill(rows, bits);
        return rows;
    }
}

package dev.drover.nav.internal.grid;

import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One tile of the terrain's cells as one movement class sees them. Immutable. A row is a long, with a bit a cell. */
final class GroundTile {
    private static final char[] UNIFORM = {};

    static final GroundTile OUTSIDE = new GroundTile(filled(-1L), filled(0), UNIFORM, null);
    static final GroundTile BARE = new GroundTile(filled(0), filled(0), UNIFORM, null);

    final long[] walls;

    /** Cells that can be walked on and are not at height 0. */
    final long[] raised;

    /** The cost of each cell in units of {@link NavProfile#UNIT_COST}, or empty if all cost 1. */
    final char[] costs;

    /** Holds all its cells that only some teams may pass, and perhaps others. */
    final @Nullable CellRect gates;

    private GroundTile(long[] walls, long[] raised, char[] costs, @Nullable CellRect gates) {
        this.gates = gates;
        this.walls = walls;
        this.raised = raised;
        this.costs = costs;
    }

    /** Outside the part, it is like the one before. */
    static GroundTile read(Terrain terrain, NavProfile profile, @Nullable GroundTile before, CellRect part) {
        GroundTile start = before == null ? BARE : before;
        long[] walls = start.walls.clone();
        long[] raised = start.raised.clone();
        char[] costs = start.costs.clone();
        CellRect gates = start.gates;
        for (int y = part.y0(); y <= part.y1(); y++) {
            int row = y & NodeIds.TILE_MASK;
            for (int first = part.x0(), last; first <= part.x1(); first = last + 1) {
                Cell cell = terrain.cell(first, y);
                last = first;
                while (last < part.x1() && isSame(terrain.cell(last + 1, y), cell)) {
                    last++;
                }
                long run = CellRect.bits(first, last);
                double cost = profile.cost(cell, terrain.cellSize());
                boolean isWall = cost == Cell.IMPASSABLE;
                walls[row] = isWall ? walls[row] | run : walls[row] & ~run;
                raised[row] = !isWall && profile.height(cell) != 0 ? raised[row] | run : raised[row] & ~run;
                costs = withCost(costs, NodeIds.local(first, y), NodeIds.local(last, y), (int)
                        Math.round((isWall ? 1 : cost) * NavProfile.UNIT_COST));
                if (profile.isGate(cell)) {
                    CellRect cells = new CellRect(first, y, last, y);
                    gates = gates == null ? cells : gates.union(cells);
                }
            }
        }
        boolean level = Arrays.equals(raised, BARE.raised);
        return level && costs.length == 0 && Arrays.equals(walls, BARE.walls)
                ? BARE
                : new GroundTile(walls, level ? BARE.raised : raised, costs.length == 0 ? UNIFORM : costs, gates);
    }

    @SuppressWarnings("ReferenceEquality") // Equal cells that are not one object only make the runs shorter.
    private static boolean isSame(Cell one, Cell other) {
        return one == other;
    }

    /** Sets a run of a tile's costs, which stay empty while all are 1. */
    static char[] withCost(char[] costs, int first, int last, int cost) {
        char[] all = costs;
        if (all.length == 0 && cost != NavProfile.UNIT_COST) {
            all = new char[NodeIds.PER_TILE];
            Arrays.fill(all, (char) NavProfile.UNIT_COST);
        }
        if (all.length > 0) {
            Arrays.fill(all, first, last + 1, (char) cost);
        }
        return all;
    }

    private static long[] filled(long bits) {
        long[] rows = new long[NodeIds.TILE];
        Arrays.fill(rows, bits);
        return rows;
    }
}

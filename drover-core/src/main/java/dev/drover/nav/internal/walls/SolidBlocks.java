package dev.drover.nav.internal.walls;

import dev.drover.geometry.Rect;
import dev.drover.world.Cell;
import dev.drover.world.Mask;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import dev.drover.world.internal.Blocking;
import dev.drover.world.internal.GridLayout;
import java.util.Arrays;
import java.util.List;

/**
 * The solids that stop movement in one tile, filed by blocks of a few cells. Each list has the lowest first. Immutable.
 */
public final class SolidBlocks {
    static final Solid[] NO_SOLIDS = {};
    static final SolidBlocks NONE = new SolidBlocks(new Solid[0][]);

    private static final int SHIFT = 2;
    private static final int ACROSS = NodeIds.TILE >> SHIFT;

    private final Solid[][] blocks;

    private SolidBlocks(Solid[][] blocks) {
        this.blocks = blocks;
    }

    /** For the tile that holds that cell. */
    static SolidBlocks of(Terrain terrain, int x, int y) {
        CellRect tile = CellRect.square(x & ~NodeIds.TILE_MASK, y & ~NodeIds.TILE_MASK, NodeIds.TILE);
        List<Solid> solids =
                terrain.solidsIn(tile.toWorld(terrain.layout()).grown(-1e-6 * terrain.cellSize()), Mask.MOVEMENT);
        if (solids.isEmpty()) {
            return NONE;
        }
        Solid[][] blocks = new Solid[ACROSS * ACROSS][];
        Arrays.fill(blocks, NO_SOLIDS);
        for (Solid solid : solids) {
            CellRect cells = CellRect.under(solid.bounds(), terrain.layout()).within(tile);
            for (int row = cells.y0() >> SHIFT; row <= cells.y1() >> SHIFT; row++) {
                for (int column = cells.x0() >> SHIFT; column <= cells.x1() >> SHIFT; column++) {
                    int block = blockOf(column << SHIFT, row << SHIFT);
                    blocks[block] = Arrays.copyOf(blocks[block], blocks[block].length + 1);
                    blocks[block][blocks[block].length - 1] = solid;
                }
            }
        }
        return new SolidBlocks(blocks);
    }

    boolean isEmpty() {
        return blocks.length == 0;
    }

    /** At least those that touch the cell. */
    public Solid[] at(int x, int y) {
        return isEmpty() ? NO_SOLIDS : blocks[blockOf(x, y)];
    }

    /** Whether any reaches into the cell by its bounds. */
    boolean touch(GridLayout layout, int x, int y) {
        for (Solid solid : at(x, y)) {
            if (reachesInto(solid, layout, x, y)) {
                return true;
            }
        }
        return false;
    }

    /** Whether any may make a floor over a part of the cell, though the cell has none itself. */
    boolean mayCover(Terrain terrain, int x, int y) {
        Cell cell = terrain.cell(x, y);
        for (Solid solid : at(x, y)) {
            if (reachesInto(solid, terrain.layout(), x, y)
                    && (!terrain.hasGround()
                            || terrain.mayHaveStoreys(x, y)
                            || Blocking.covers(cell, solid.bottom(), solid.top()))
                    && solid.top() > terrain.groundHeight(cell)) {
                return true;
            }
        }
        return false;
    }

    private static boolean reachesInto(Solid solid, GridLayout layout, int x, int y) {
        Rect bounds = solid.bounds();
        return bounds.x0() < layout.x(x + 1)
                && bounds.x1() > layout.x(x)
                && bounds.y0() < layout.y(y + 1)
                && bounds.y1() > layout.y(y);
    }

    private static int blockOf(int x, int y) {
        return ((y & NodeIds.TILE_MASK) >> SHIFT) * ACROSS + ((x & NodeIds.TILE_MASK) >> SHIFT);
    }
}

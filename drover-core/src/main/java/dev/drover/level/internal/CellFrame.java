package dev.drover.level.internal;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.world.Terrain;
import dev.drover.world.internal.GridLayout;
import java.math.BigInteger;

/** Lays the square cells of a terrain over the pixels of a level. */
final class CellFrame {
    /**
     * The cells along a tile's shorter side where walls lie off the grid. Routes go from cell to cell, so with one cell
     * to a tile, a door that is a tile wide would often count as shut.
     */
    private static final int FINE = 4;

    /** Unless the game asks for it, tiles are not split into more cells than this in all. */
    private static final double MAX_CELLS = 4096.0 * 4096;

    private final LevelGrid grid;
    private final Vec2 tileSize;
    private final Vec2 cellsPerTile;
    private final boolean isYUp;
    private final GridLayout layout;

    /** The cells follow {@code grid}, and positions count from the corner of {@code map}. */
    CellFrame(LevelGrid grid, LevelGrid map, BuildOptions options, boolean hasWallsOffGrid) {
        grid.requireSize("the map");
        this.grid = grid;
        isYUp = options.isYUp();
        boolean isInPixels = options.tileWidth() == grid.pitch().x();
        tileSize = isInPixels ? grid.pitch() : new Vec2(options.tileWidth(), options.tileWidth());
        double cellSize = options.isSideView() ? tileSize.x() : cellSizeFor(options.cellsPerTile(), hasWallsOffGrid);
        cellsPerTile =
                options.isSideView() ? new Vec2(1, 1) : new Vec2(tileSize.x() / cellSize, tileSize.y() / cellSize);

        Rect extent = grid.extent();
        Rect cells = new Rect(
                0,
                0,
                Numbers.rint(extent.width() * cellsPerTile.x()),
                Numbers.rint(extent.height() * cellsPerTile.y()));
        new LevelGrid(cells, grid.pitch(), grid.offset()).requireSize("with that many cells to a tile, the map");
        Vec2 zero = options.keepsEditorOrigin()
                ? map.toPixels(0, isYUp ? map.extent().y1() : 0)
                : map.toPixels(
                        map.extent().x0(),
                        isYUp ? map.extent().y1() : map.extent().y0());
        Vec2 origin = new Vec2(0, 0).minus(toCells(zero).times(cellSize));
        layout = new GridLayout(origin.x(), origin.y(), cellSize, (int) cells.width(), (int) cells.height());
    }

    GridLayout layout() {
        return layout;
    }

    /** Returns the height of a tile in world units. From the side, a tile is one cell even if it is not square. */
    double tileHeight() {
        return tileSize.y();
    }

    /** Converts a point in pixels to the terrain's columns and rows, with their fractions. */
    Vec2 toCells(Vec2 pixels) {
        Vec2 tile = grid.fromPixels(pixels);
        Rect extent = grid.extent();
        return new Vec2(
                (tile.x() - extent.x0()) * cellsPerTile.x(),
                (isYUp ? extent.y1() - tile.y() : tile.y() - extent.y0()) * cellsPerTile.y());
    }

    /** Returns the side of a cell in world units. {@code asked} is the cells along a tile's shorter side, or 0. */
    private double cellSizeFor(int asked, boolean hasWallsOffGrid) {
        double shorter = Math.min(tileSize.x(), tileSize.y());
        if (asked > 0) {
            return shorter / asked;
        }
        int exact = cellsForExactFit();
        int split = exact > FINE ? FINE : hasWallsOffGrid ? exact * ((FINE + exact - 1) / exact) : exact;
        while (split > 1 && !fits(shorter / split)) {
            split--;
        }
        return fits(shorter / split) ? shorter / split : Math.max(tileSize.x(), tileSize.y());
    }

    /** Returns the fewest cells along a tile's shorter side with which the longer has a whole number too. */
    private int cellsForExactFit() {
        if (tileSize.x() == tileSize.y()) {
            return 1;
        }
        BigInteger common = BigInteger.valueOf((long) tileSize.x()).gcd(BigInteger.valueOf((long) tileSize.y()));
        return (int) Math.min(tileSize.x(), tileSize.y()) / common.intValue();
    }

    private boolean fits(double cellSize) {
        double width = grid.extent().width() * tileSize.x() / cellSize;
        double height = grid.extent().height() * tileSize.y() / cellSize;
        return Math.max(width, height) <= Terrain.MAX_SIDE && width * height <= MAX_CELLS;
    }
}

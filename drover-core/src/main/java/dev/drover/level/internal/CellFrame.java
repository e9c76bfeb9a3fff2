package dev.drover.level.internal;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.world.internal.GridLayout;
import java.math.BigInteger;

/** Lays the square cells of a terrain over the pixels of a level. */
final class CellFrame {
    /** The shorter side of a tile is split into at most this many cells, even if the longer then ends inside one. */
    private static final int MAX_SPLIT = 4;

    private final LevelGrid grid;
    private final Vec2 cellsPerTile;
    private final boolean isYUp;
    private final GridLayout layout;

    /** The cells follow {@code grid}, and positions count from the corner of {@code map}. */
    CellFrame(LevelGrid grid, LevelGrid map, BuildOptions options) {
        grid.requireSize("the map");
        this.grid = grid;
        isYUp = options.isYUp();
        Vec2 pitch = grid.pitch();
        boolean isInPixels = options.cellSize() == pitch.x();
        double cellSize = isInPixels ? squareThatFits(pitch) : options.cellSize();
        cellsPerTile = isInPixels ? new Vec2(pitch.x() / cellSize, pitch.y() / cellSize) : new Vec2(1, 1);

        Rect extent = grid.extent();
        Rect cells = new Rect(
                0, 0, Math.rint(extent.width() * cellsPerTile.x()), Math.rint(extent.height() * cellsPerTile.y()));
        new LevelGrid(cells, pitch, grid.offset()).requireSize("with its tiles split into squares, the map");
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

    /** Converts a point in pixels to the terrain's columns and rows, with their fractions. */
    Vec2 toCells(Vec2 pixels) {
        Vec2 tile = grid.fromPixels(pixels);
        Rect extent = grid.extent();
        return new Vec2(
                (tile.x() - extent.x0()) * cellsPerTile.x(),
                (isYUp ? extent.y1() - tile.y() : tile.y() - extent.y0()) * cellsPerTile.y());
    }

    /** Returns the side, in pixels, of the largest square of which a tile holds a whole number. */
    private static double squareThatFits(Vec2 tile) {
        BigInteger common = BigInteger.valueOf((long) tile.x()).gcd(BigInteger.valueOf((long) tile.y()));
        return Math.max(common.doubleValue(), Math.min(tile.x(), tile.y()) / MAX_SPLIT);
    }
}

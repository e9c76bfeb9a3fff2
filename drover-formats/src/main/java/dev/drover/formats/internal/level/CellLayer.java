package dev.drover.formats.internal.level;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import java.util.function.IntFunction;

/**
 * A layer of tiles or of integers, from either editor.
 *
 * @param extent the bounds of the layer, in its own columns and rows
 * @param pitch the size of a cell, in pixels
 * @param offset the position of cell (0, 0), in pixels
 * @param tiles gives the properties that go with a cell's number
 */
public record CellLayer(
        String path,
        Rect extent,
        Vec2 pitch,
        Vec2 offset,
        LevelProperties properties,
        IntFunction<LevelProperties> tiles,
        Cells cells) {
    /** The cells of a layer. They are decoded only when they are visited, and never held all at once. */
    interface Cells {
        /** Visits the cells that are not empty. */
        void forEach(Visitor visitor);
    }

    interface Visitor {
        void visit(int column, int row, int tile);
    }

    Vec2 toPixels(double column, double row) {
        return new Vec2(offset.x() + column * pitch.x(), offset.y() + row * pitch.y());
    }

    /** Converts a point in pixels to cells from the corner of the extent. */
    Vec2 fromPixels(Vec2 point) {
        return new Vec2(
                (point.x() - offset.x()) / pitch.x() - extent.x0(), (point.y() - offset.y()) / pitch.y() - extent.y0());
    }

    /** Counts the cells that are not empty, which decodes the whole layer. */
    public long countCells() {
        long[] count = {0};
        cells.forEach((column, row, tile) -> count[0]++);
        return count[0];
    }
}

package dev.drover.world.internal;

import dev.drover.geometry.Rect;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;

/**
 * Where the cells of a terrain lie in the world.
 *
 * @param originX with {@code originY}, the corner of cell (0, 0) in world units
 * @param width in cells, as {@code height} is
 */
public record GridLayout(double originX, double originY, double cellSize, int width, int height) {
    /** The column that holds a coordinate. It may be off the grid. */
    public int column(double x) {
        return Numbers.floor((x - originX) / cellSize);
    }

    public int row(double y) {
        return Numbers.floor((y - originY) / cellSize);
    }

    /** The column of the grid that is nearest to a coordinate. */
    public int nearestColumn(double x) {
        return Numbers.clamp(column(x), 0, width - 1);
    }

    public int nearestRow(double y) {
        return Numbers.clamp(row(y), 0, height - 1);
    }

    public boolean holds(int column, int row) {
        return column >= 0 && row >= 0 && column < width && row < height;
    }

    /** The coordinate at which a column starts. Its middle is half a column on. */
    public double x(double column) {
        return originX + column * cellSize;
    }

    public double y(double row) {
        return originY + row * cellSize;
    }

    /** The ground of the cells from one to another, both included. */
    public Rect area(int firstColumn, int firstRow, int lastColumn, int lastRow) {
        return new Rect(x(firstColumn), y(firstRow), x(lastColumn + 1), y(lastRow + 1));
    }

    /** From a point to the nearest place of a cell. */
    public double distanceTo(int column, int row, double x, double y) {
        return Numbers.length(x - Numbers.clamp(x, x(column), x(column + 1)), y - Numbers.clamp(y, y(row), y(row + 1)));
    }

    public Rect bounds() {
        return area(0, 0, width - 1, height - 1);
    }

    @Override
    public String toString() {
        return width + " x " + height + " cells of size " + Require.text(cellSize)
                + (originX == 0 && originY == 0 ? "" : " from " + Require.list(originX, originY));
    }
}

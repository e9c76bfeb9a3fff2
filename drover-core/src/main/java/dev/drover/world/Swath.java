package dev.drover.world;

import dev.drover.internal.Numbers;

/** A cursor over the squares of a grid that a cast passes over, up to its nearest hit so far. */
final class Swath {
    int column;
    int row;

    private final Cast cast;
    private double size;
    private double perSize;
    private int columns;
    private int rows;
    private double reach;
    private double perDy;
    private int columnStep;
    private int rowStep;
    private int lastColumn;

    /** The cast's nearest hit when the row's span was worked out. */
    private double limit;

    Swath(Cast cast) {
        this.cast = cast;
    }

    Swath over(double squareSize, int across, int down) {
        size = squareSize;
        perSize = 1 / squareSize;
        columns = across;
        rows = down;
        reach = cast.shape.radius() + 4 * cast.skin;
        perDy = 1 / cast.dy;
        columnStep = cast.dx < 0 ? -1 : 1;
        rowStep = cast.dy < 0 ? -1 : 1;
        row = indexOf(cast.y - rowStep * reach, rows);
        spanRow();
        column -= columnStep;
        return this;
    }

    boolean next() {
        if (cast.nearest < limit) {
            int here = column;
            spanRow();
            column = here;
        }
        column += columnStep;
        if ((lastColumn - column) * columnStep >= 0) {
            return true;
        }
        row += rowStep;
        if ((indexOf(cast.y + limit * cast.dy + rowStep * reach, rows) - row) * rowStep < 0) {
            return false;
        }
        spanRow();
        return true;
    }

    private void spanRow() {
        limit = cast.nearest < 1 ? cast.nearest : 1;
        double from = 0;
        double to = limit;
        if (Math.abs(cast.dy) > cast.skin) {
            double low = (row * size - reach - cast.y) * perDy;
            double high = ((row + 1) * size + reach - cast.y) * perDy;
            double enter = rowStep > 0 ? low : high;
            double exit = rowStep > 0 ? high : low;
            from = enter < 0 ? 0 : enter > limit ? limit : enter;
            to = exit > limit ? limit : exit < from ? from : exit;
        }
        column = indexOf(cast.x + from * cast.dx - columnStep * reach, columns);
        lastColumn = indexOf(cast.x + to * cast.dx + columnStep * reach, columns);
    }

    /** Rounding towards zero will do, since all below zero is clamped. */
    private int indexOf(double coordinate, int count) {
        return Numbers.clamp((int) (coordinate * perSize), 0, count - 1);
    }
}

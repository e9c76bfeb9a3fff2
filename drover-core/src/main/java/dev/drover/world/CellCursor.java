package dev.drover.world;

import dev.drover.internal.Numbers;
import dev.drover.world.internal.GridLayout;

/** Visits the squares of a grid that a sweep passes over, up to its nearest hit so far. */
final class CellCursor {
    int column;
    int row;

    private final SweepState sweep;
    private double startX;
    private double startY;
    private double size;
    private double perSize;
    private int columns;
    private int rows;
    private double reach;
    private double perDy;
    private int columnStep;
    private int rowStep;
    private int lastColumn;

    /** The sweep's nearest hit when the row's span was worked out. */
    private double limit;

    CellCursor(SweepState sweep) {
        this.sweep = sweep;
    }

    /** The first square starts at the layout's origin. */
    CellCursor over(GridLayout layout, double squareSize, int across, int down) {
        startX = sweep.x - layout.originX();
        startY = sweep.y - layout.originY();
        size = squareSize;
        perSize = 1 / squareSize;
        columns = across;
        rows = down;
        reach = sweep.shape.radius() + 4 * sweep.skin;
        perDy = 1 / sweep.dy;
        columnStep = sweep.dx < 0 ? -1 : 1;
        rowStep = sweep.dy < 0 ? -1 : 1;
        row = indexOf(startY - rowStep * reach, rows);
        spanRow();
        column -= columnStep;
        return this;
    }

    boolean next() {
        if (sweep.nearest < limit) {
            int here = column;
            spanRow();
            column = here;
        }
        column += columnStep;
        if ((lastColumn - column) * columnStep >= 0) {
            return true;
        }
        row += rowStep;
        if ((indexOf(startY + limit * sweep.dy + rowStep * reach, rows) - row) * rowStep < 0) {
            return false;
        }
        spanRow();
        return true;
    }

    private void spanRow() {
        limit = sweep.nearest < 1 ? sweep.nearest : 1;
        double from = 0;
        double to = limit;
        if (Math.abs(sweep.dy) > sweep.skin) {
            double low = (row * size - reach - startY) * perDy;
            double high = ((row + 1) * size + reach - startY) * perDy;
            double enter = rowStep > 0 ? low : high;
            double exit = rowStep > 0 ? high : low;
            from = enter < 0 ? 0 : enter > limit ? limit : enter;
            to = exit > limit ? limit : exit < from ? from : exit;
        }
        column = indexOf(startX + from * sweep.dx - columnStep * reach, columns);
        lastColumn = indexOf(startX + to * sweep.dx + columnStep * reach, columns);
    }

    /** Rounding towards zero will do, since all below zero is clamped. */
    private int indexOf(double coordinate, int count) {
        return Numbers.clamp((int) (coordinate * perSize), 0, count - 1);
    }
}

package dev.drover.nav.internal.grid;

import dev.drover.geometry.Rect;
import dev.drover.internal.Numbers;

/** A rectangle of cells or nodes, with both ends included. It is empty where an end comes before its start. */
public record CellRect(int x0, int y0, int x1, int y1) {
    /** Far enough off any map, and near enough that sums cannot overflow. */
    private static final int FAR = 1 << 20;

    public static CellRect under(Rect area, double cellSize) {
        return new CellRect(
                cell(area.x0(), cellSize),
                cell(area.y0(), cellSize),
                cell(area.x1(), cellSize),
                cell(area.y1(), cellSize));
    }

    /** The part in the tile that starts at that cell. */
    CellRect within(int tileX, int tileY) {
        return within(new CellRect(tileX, tileY, tileX + NodeIds.TILE_MASK, tileY + NodeIds.TILE_MASK));
    }

    public CellRect within(CellRect other) {
        return new CellRect(
                Math.max(x0, other.x0), Math.max(y0, other.y0), Math.min(x1, other.x1), Math.min(y1, other.y1));
    }

    boolean isEmpty() {
        return x1 < x0 || y1 < y0;
    }

    /** Sets its bits in the rows of the one tile that it lies in. */
    void markIn(long[] rows) {
        for (int y = y0; y <= y1 && x0 <= x1; y++) {
            rows[y & NodeIds.TILE_MASK] |= -1L << x0 & -1L >>> ~x1;
        }
    }

    private static int cell(double coordinate, double cellSize) {
        return Numbers.clamp(Numbers.floor(coordinate / cellSize), -FAR, FAR);
    }
}

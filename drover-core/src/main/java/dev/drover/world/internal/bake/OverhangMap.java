package dev.drover.world.internal.bake;

import dev.drover.geometry.Rect;
import dev.drover.world.Mask;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import dev.drover.world.internal.ChangeStamps;
import dev.drover.world.internal.GridLayout;
import java.util.BitSet;

/**
 * Which squares of a terrain, each a {@link SpanTile}, may have one floor above another. Navigation numbers the storeys
 * of such a square as a whole, so any change in it counts as a change of all of it. It is a pure function of the
 * terrain's content.
 */
public final class OverhangMap {
    private final Terrain terrain;
    private final BakedGeometry baked;
    private final GridLayout layout;
    private final int across;
    private final BitSet squares = new BitSet();

    public OverhangMap(Terrain terrain, BakedGeometry baked, GridLayout layout) {
        this.terrain = terrain;
        this.baked = baked;
        this.layout = layout;
        across = ((layout.width() - 1) >> SpanTile.SHIFT) + 1;
    }

    public boolean isEmpty() {
        return squares.isEmpty();
    }

    /** For the square that holds a cell of the grid. */
    public boolean has(int x, int y) {
        return squares.get(indexOf(x, y));
    }

    /** Looks again at the squares under an area that has changed, and marks those that had or have an overhang. */
    public void update(Rect area, ChangeStamps changes) {
        for (int y = layout.nearestRow(area.y0()) & -SpanTile.SIDE;
                y <= layout.nearestRow(area.y1());
                y += SpanTile.SIDE) {
            for (int x = layout.nearestColumn(area.x0()) & -SpanTile.SIDE;
                    x <= layout.nearestColumn(area.x1());
                    x += SpanTile.SIDE) {
                boolean has = findsOverhang(x, y);
                if (has || has(x, y)) {
                    markSquare(x, y, changes);
                }
                squares.set(indexOf(x, y), has);
            }
        }
    }

    /** Marks the whole square that holds a cell. */
    public void markSquare(int x, int y, ChangeStamps changes) {
        changes.markRenumbered(
                x & -SpanTile.SIDE, y & -SpanTile.SIDE, lastOf(x, layout.width()), lastOf(y, layout.height()));
    }

    private boolean findsOverhang(int firstColumn, int firstRow) {
        int lastColumn = lastOf(firstColumn, layout.width());
        int lastRow = lastOf(firstRow, layout.height());
        Rect square = layout.area(firstColumn, firstRow, lastColumn, lastRow).grown(-1e-6 * layout.cellSize());
        if (baked.mayHaveSpans(firstColumn, firstRow, square)) {
            return true;
        }
        for (Solid solid : terrain.solidsIn(square, Mask.MOVEMENT)) {
            Rect bounds = solid.bounds();
            for (int y = Math.max(firstRow, layout.row(bounds.y0()));
                    y <= Math.min(lastRow, layout.row(bounds.y1()));
                    y++) {
                for (int x = Math.max(firstColumn, layout.column(bounds.x0()));
                        x <= Math.min(lastColumn, layout.column(bounds.x1()));
                        x++) {
                    if (solid.bottom() > terrain.groundHeight(terrain.cell(x, y))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static int lastOf(int cell, int count) {
        return Math.min(count - 1, cell | (SpanTile.SIDE - 1));
    }

    private int indexOf(int x, int y) {
        return (y >> SpanTile.SHIFT) * across + (x >> SpanTile.SHIFT);
    }
}

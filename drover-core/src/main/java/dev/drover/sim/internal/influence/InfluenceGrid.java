package dev.drover.sim.internal.influence;

import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.world.internal.GridLayout;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The values of one layer over a terrain, in tiles. A tile whose values are all 0 need not be there. */
public final class InfluenceGrid {
    /** No value is further from 0. */
    public static final double LARGEST = 1e9;

    /** In metres: how far a place may be above or below a floor to be on it. */
    private static final double SAME_FLOOR = 1.25;

    /** A value is drawn as a strip in one of this many widths. */
    private static final int SHADES = 4;

    /** In cells. The gaps between strips let the ground and its walls show. */
    private static final double WIDEST_STRIP = 0.4;

    final GridLayout layout;
    final int tilesAcross;
    final @Nullable InfluenceTile[] tiles;
    private final double tolerance;

    InfluenceGrid(Rect bounds, double cellSize, double scale) {
        int columns = Math.max(1, Numbers.ceil(bounds.width() / cellSize - 1e-9));
        int rows = Math.max(1, Numbers.ceil(bounds.height() / cellSize - 1e-9));
        layout = new GridLayout(bounds.x0(), bounds.y0(), cellSize, columns, rows);
        tilesAcross = (columns + InfluenceTile.SIDE - 1) >> InfluenceTile.SHIFT;
        tiles = new InfluenceTile[tilesAcross * ((rows + InfluenceTile.SIDE - 1) >> InfluenceTile.SHIFT)];
        tolerance = SAME_FLOOR * scale;
    }

    public double cellSize() {
        return layout.cellSize();
    }

    /**
     * A place in a cell without a floor at its height, as beside a wall, has the highest value of the cells round it.
     */
    public double valueAt(double x, double y, double z) {
        int column = layout.column(x);
        int row = layout.row(y);
        double own = valueOfCell(column, row, z);
        if (!Double.isNaN(own)) {
            return own;
        }
        double highest = 0;
        for (int side = 0; side < 4; side++) {
            int step = side % 2 * 2 - 1;
            double value = valueOfCell(column + (side < 2 ? step : 0), row + (side < 2 ? 0 : step), z);
            highest = value > highest ? value : highest;
        }
        return highest;
    }

    /** Adds the amount at the centre, and ever less out to the radius. The cell that holds the centre gets it all. */
    void stamp(Vec2 center, double radius, double amount, IntFunction<InfluenceTile> tileAt) {
        for (int row = layout.nearestRow(center.y() - radius); row <= layout.nearestRow(center.y() + radius); row++) {
            for (int column = layout.nearestColumn(center.x() - radius);
                    column <= layout.nearestColumn(center.x() + radius);
                    column++) {
                double distance = Numbers.length(layout.x(column + 0.5) - center.x(), layout.y(row + 0.5) - center.y());
                boolean holdsCenter = column == layout.column(center.x()) && row == layout.row(center.y());
                if (holdsCenter || distance < radius) {
                    float[] values = tileAt.apply(tileOf(column, row)).values;
                    int cell = InfluenceTile.cell(column, row);
                    double sum = values[cell] + amount * (holdsCenter ? 1 : 1 - distance / radius);
                    values[cell] = (float) Numbers.clamp(sum, -LARGEST, LARGEST);
                }
            }
        }
    }

    InfluenceTile tileOrNew(int index) {
        InfluenceTile tile = tiles[index];
        if (tile == null) {
            tile = new InfluenceTile();
            tiles[index] = tile;
        }
        return tile;
    }

    int column(int tile, int cell) {
        return tile % tilesAcross * InfluenceTile.SIDE + cell % InfluenceTile.SIDE;
    }

    int row(int tile, int cell) {
        return tile / tilesAcross * InfluenceTile.SIDE + cell / InfluenceTile.SIDE;
    }

    /** Draws a strip along each run of like cells, which is the wider the nearer their value is to the largest. */
    public void draw(DebugDraw draw) {
        double largest = draw.wants(Ink.INFLUENCE) || draw.wants(Ink.NEGATIVE_INFLUENCE) ? largestValue() : 0;
        for (int index = 0; index < tiles.length && largest > 0; index++) {
            InfluenceTile tile = tiles[index];
            for (int start = 0, end; tile != null && start < tile.values.length; start = end) {
                int shade = shade(tile, start, largest);
                for (end = start + 1; end % InfluenceTile.SIDE != 0; end++) {
                    if (shade(tile, end, largest) != shade || heightOf(tile, end) != heightOf(tile, start)) {
                        break;
                    }
                }
                if (shade != 0) {
                    drawStrip(draw, index, start % InfluenceTile.CELLS, end - start, shade, heightOf(tile, start));
                }
            }
        }
    }

    void save(RecordWriter record) {
        record.beginList("tiles");
        for (int index = 0; index < tiles.length; index++) {
            InfluenceTile tile = tiles[index];
            if (tile != null) {
                tile.save(record.begin().integer("index", index));
                record.end();
            }
        }
        record.end();
    }

    void restore(SavedRecord saved, boolean hasFloors) {
        for (SavedRecord tile : saved.list("tiles")) {
            tiles[tile.integer("index", 0, tiles.length - 1)] = InfluenceTile.read(tile, hasFloors);
        }
    }

    private double valueOfCell(int column, int row, double z) {
        InfluenceTile tile = layout.holds(column, row) ? tiles[tileOf(column, row)] : null;
        return tile == null ? 0 : tile.valueAt(InfluenceTile.cell(column, row), z, tolerance);
    }

    private int tileOf(int column, int row) {
        return (row >> InfluenceTile.SHIFT) * tilesAcross + (column >> InfluenceTile.SHIFT);
    }

    private double largestValue() {
        double largest = 0;
        for (InfluenceTile tile : tiles) {
            for (int at = 0; tile != null && at < tile.values.length; at++) {
                largest = Math.max(largest, Math.abs(tile.values[at]));
            }
        }
        return largest;
    }

    /** It has the sign of the value. */
    private static int shade(InfluenceTile tile, int at, double largest) {
        return Numbers.round(SHADES * Math.abs(tile.values[at]) / largest) * (tile.values[at] < 0 ? -1 : 1);
    }

    private static double heightOf(InfluenceTile tile, int at) {
        return tile.heights.length == 0 ? 0 : tile.heights[at];
    }

    private void drawStrip(DebugDraw draw, int tile, int cell, int length, int shade, double z) {
        double x0 = layout.x(column(tile, cell));
        double x1 = layout.x(column(tile, cell) + length);
        double y0 = layout.y(row(tile, cell) + 0.5 - WIDEST_STRIP / 2 * Math.abs(shade) / SHADES);
        double y1 = layout.y(row(tile, cell) + 0.5 + WIDEST_STRIP / 2 * Math.abs(shade) / SHADES);
        draw.polygon(
                shade > 0 ? Ink.INFLUENCE : Ink.NEGATIVE_INFLUENCE, new double[] {x0, y0, x1, y0, x1, y1, x0, y1}, z);
    }
}

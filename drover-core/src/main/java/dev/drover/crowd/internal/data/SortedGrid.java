package dev.drover.crowd.internal.data;

import dev.drover.geometry.Rect;
import dev.drover.internal.Numbers;
import dev.drover.state.internal.Resume;
import dev.drover.world.Terrain;
import java.util.Arrays;

/**
 * Finds the awake bodies near a point. They are sorted by the row, and then the column, of their anchors. Each row has
 * a small table into its own stretch of bodies, so that time and memory follow the number of bodies and not the map.
 */
public final class SortedGrid {
    /** What one row adds to a key. */
    public static final int NEXT_ROW = 1 << 16;

    /** Columns are narrower than rows are tall, so that a window into a row fits closely. */
    private static final int COLUMNS_PER_ROW = 4;

    /** Keeps a row and a column within 16 bits each. */
    private static final int MOST_ROWS = 16_000;

    private static final int COLUMN = 0xFFFF;

    /** Row * 65536 + column, for each awake body. */
    public int[] keys = {};

    public int firstRow;
    public int lastRow;

    private double originX;
    private double originY;
    private double rowHeight;
    private int mapRows;
    private double perRow;
    private double perColumn;
    private int[] rowStart = {};
    private int[] tableStart = {};
    private int[] tableShift = {};
    private int[] table = {};
    private int[] counts = {};
    private int[] byColumn = {};

    public void setRowHeight(double wanted, Terrain terrain) {
        double extent = Math.max(terrain.width(), terrain.height()) * terrain.cellSize();
        originX = terrain.bounds().x0();
        originY = terrain.bounds().y0();
        rowHeight = Math.max(wanted, extent / MOST_ROWS);
        mapRows = Numbers.ceil(extent / rowHeight) + 1;
        perRow = 1 / rowHeight;
        perColumn = COLUMNS_PER_ROW / rowHeight;
    }

    public double rowHeight() {
        return rowHeight;
    }

    public int row(double y) {
        return rowOfAnchor(y - originY);
    }

    public int column(double x) {
        return columnOfAnchor(x - originX);
    }

    /** An anchor is measured from the map's corner, so that a float holds it well wherever the map is. */
    public float anchorX(double x) {
        return (float) (x - originX);
    }

    public float anchorY(double y) {
        return (float) (y - originY);
    }

    public int rowOfAnchor(double y) {
        return (int) (y * perRow);
    }

    public int columnOfAnchor(double x) {
        return Numbers.clamp((int) (x * perColumn), 0, COLUMN);
    }

    /** By how many columns two points can differ that are nearer than that. */
    public int columnsWithin(double distance) {
        return Numbers.ceil(distance * perColumn);
    }

    public static int key(int gridRow, int column) {
        return gridRow << 16 | column;
    }

    /** The first body of a grid row, which is from {@link #firstRow} to one past {@link #lastRow}. */
    public int start(int gridRow) {
        return rowStart[gridRow - firstRow];
    }

    /** A body of the grid row at or shortly before the first whose column is that or more. */
    public int seek(int gridRow, int column) {
        int index = gridRow - firstRow;
        int start = rowStart[index];
        int entry = Math.max(0, column - (keys[start] & COLUMN)) >> tableShift[index];
        return table[Math.min(tableStart[index] + entry, tableStart[index + 1] - 1)];
    }

    /**
     * Sorts the bodies in the first {@code count} entries of {@code order} by where they are. It is a stable
     * counting sort by column and then by row.
     */
    public void sort(BodyTable bodies, int[] order, int count) {
        reserve(bodies);
        int lowColumn = COLUMN;
        int highColumn = 0;
        int lowRow = MOST_ROWS;
        int highRow = 0;
        for (int index = 0; index < count; index++) {
            int row = order[index];
            int gridRow = rowOfAnchor(anchorY(bodies.y[row]));
            int column = columnOfAnchor(anchorX(bodies.x[row]));
            keys[row] = key(gridRow, column);
            lowColumn = Math.min(lowColumn, column);
            highColumn = Math.max(highColumn, column);
            lowRow = Math.min(lowRow, gridRow);
            highRow = Math.max(highRow, gridRow);
        }
        if (count > 0) {
            countingSort(order, byColumn, count, 0, lowColumn, highColumn);
            countingSort(byColumn, order, count, 16, lowRow, highRow);
        }
    }

    /** Builds the tables from the anchors, which must be in sorted order. */
    public void index(BodyTable bodies) {
        reserve(bodies);
        int count = bodies.awake;
        for (int row = 0; row < count; row++) {
            keys[row] = key(rowOfAnchor(bodies.anchorY[row]), columnOfAnchor(bodies.anchorX[row]));
        }
        keys[count] = Integer.MAX_VALUE;
        firstRow = count == 0 ? 0 : keys[0] >> 16;
        lastRow = count == 0 ? -1 : keys[count - 1] >> 16;
        int rows = lastRow - firstRow + 1;
        int row = 0;
        int entries = 0;
        for (int index = 0; index < rows; index++) {
            int start = row;
            while (keys[row] >> 16 == firstRow + index) {
                row++;
            }
            rowStart[index] = start;
            tableStart[index] = entries;
            entries = indexRow(index, start, row, entries);
        }
        rowStart[rows] = count;
        tableStart[rows] = entries;
    }

    /** Throws unless {@link #index} can take the anchors. */
    public void requireSorted(BodyTable bodies, Rect map) {
        Rect rounded = new Rect(0, 0, map.width(), map.height()).grown(1e-6 * (map.width() + map.height()));
        for (int row = 0, before = 0; row < bodies.awake; row++) {
            int key = key(rowOfAnchor(bodies.anchorY[row]), columnOfAnchor(bodies.anchorX[row]));
            Resume.require(
                    rounded.contains(bodies.anchorX[row], bodies.anchorY[row]) && key >= before,
                    "the bodies are not in the order of the grid");
            before = key;
        }
    }

    /** Takes at most two entries for each body, and two more. */
    private int indexRow(int index, int start, int end, int firstEntry) {
        int width = start == end ? 0 : keys[end - 1] - keys[start];
        int shift = 0;
        while (width >> shift > 2 * (end - start)) {
            shift++;
        }
        tableShift[index] = shift;
        int entries = (width >> shift) + 2;
        Arrays.fill(table, firstEntry, firstEntry + entries, end);
        for (int row = end - 1; row >= start; row--) {
            table[firstEntry + ((keys[row] - keys[start]) >> shift)] = row;
        }
        for (int entry = firstEntry + entries - 2; entry >= firstEntry; entry--) {
            table[entry] = Math.min(table[entry], table[entry + 1]);
        }
        return firstEntry + entries;
    }

    private void countingSort(int[] from, int[] to, int count, int shift, int low, int high) {
        Arrays.fill(counts, 0, high - low + 2, 0);
        for (int index = 0; index < count; index++) {
            counts[(keys[from[index]] >> shift & COLUMN) - low + 1]++;
        }
        for (int digit = 0; digit < high - low; digit++) {
            counts[digit + 1] += counts[digit];
        }
        for (int index = 0; index < count; index++) {
            to[counts[(keys[from[index]] >> shift & COLUMN) - low]++] = from[index];
        }
    }

    private void reserve(BodyTable bodies) {
        if (byColumn.length < bodies.x.length || rowStart.length < mapRows + 2) {
            byColumn = new int[bodies.x.length];
            keys = new int[bodies.x.length + 1];
            rowStart = new int[mapRows + 2];
            tableStart = new int[mapRows + 2];
            tableShift = new int[mapRows + 2];
            counts = new int[COLUMNS_PER_ROW * (mapRows + 2)];
            table = new int[2 * (bodies.x.length + mapRows + 2)];
        }
    }
}

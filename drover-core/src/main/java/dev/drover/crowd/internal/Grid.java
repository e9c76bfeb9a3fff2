package dev.drover.crowd.internal;

import dev.drover.geometry.Rect;
import dev.drover.internal.Numbers;
import dev.drover.state.internal.Resume;
import dev.drover.world.Terrain;
import java.util.Arrays;

/**
 * Finds the awake bodies near a point. They are sorted by the row, and then the column, of their anchors. Each row has a
 * small table into its own stretch of places, so that time and memory follow the number of bodies and not the map.
 */
final class Grid {
    /** What one row adds to a key. */
    static final int NEXT_ROW = 1 << 16;

    /** Columns are narrower than rows are tall, so that a window into a row fits closely. */
    private static final int COLUMNS_PER_ROW = 4;

    /** Keeps a row and a column within 16 bits each. */
    private static final int MOST_ROWS = 16_000;

    private static final int COLUMN = 0xFFFF;

    /** Row * 65536 + column, for each awake place. */
    int[] keys = {};

    int firstRow;
    int lastRow;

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

    void setRowHeight(double wanted, Terrain terrain) {
        double extent = Math.max(terrain.width(), terrain.height()) * terrain.cellSize();
        rowHeight = Math.max(wanted, extent / MOST_ROWS);
        mapRows = Numbers.ceil(extent / rowHeight) + 1;
        perRow = 1 / rowHeight;
        perColumn = COLUMNS_PER_ROW / rowHeight;
    }

    double rowHeight() {
        return rowHeight;
    }

    int row(double y) {
        return (int) (y * perRow);
    }

    int column(double x) {
        return Numbers.clamp((int) (x * perColumn), 0, COLUMN);
    }

    /** By how many columns two points can differ that are nearer than that. */
    int columnsWithin(double distance) {
        return Numbers.ceil(distance * perColumn);
    }

    static int key(int row, int column) {
        return row << 16 | column;
    }

    /** The first place of a row, which is from {@link #firstRow} to one past {@link #lastRow}. */
    int start(int row) {
        return rowStart[row - firstRow];
    }

    /** A place of the row at or shortly before the first whose column is that or more. */
    int seek(int row, int column) {
        int index = row - firstRow;
        int start = rowStart[index];
        int entry = Math.max(0, column - (keys[start] & COLUMN)) >> tableShift[index];
        return table[Math.min(tableStart[index] + entry, tableStart[index + 1] - 1)];
    }

    /**
     * Sorts the places in the first {@code count} entries of {@code order} by where their bodies are. It is a stable
     * counting sort by column and then by row.
     */
    void sort(Bodies bodies, int[] order, int count) {
        reserve(bodies);
        int lowColumn = COLUMN;
        int highColumn = 0;
        int lowRow = MOST_ROWS;
        int highRow = 0;
        for (int index = 0; index < count; index++) {
            int place = order[index];
            int row = row((float) bodies.y[place]);
            int column = column((float) bodies.x[place]);
            keys[place] = key(row, column);
            lowColumn = Math.min(lowColumn, column);
            highColumn = Math.max(highColumn, column);
            lowRow = Math.min(lowRow, row);
            highRow = Math.max(highRow, row);
        }
        if (count > 0) {
            countingSort(order, byColumn, count, 0, lowColumn, highColumn);
            countingSort(byColumn, order, count, 16, lowRow, highRow);
        }
    }

    /** Builds the tables from the anchors, which must be in sorted order. */
    void index(Bodies bodies) {
        reserve(bodies);
        int count = bodies.awake;
        for (int place = 0; place < count; place++) {
            keys[place] = key(row(bodies.anchorY[place]), column(bodies.anchorX[place]));
        }
        keys[count] = Integer.MAX_VALUE;
        firstRow = count == 0 ? 0 : keys[0] >> 16;
        lastRow = count == 0 ? -1 : keys[count - 1] >> 16;
        int rows = lastRow - firstRow + 1;
        int place = 0;
        int entries = 0;
        for (int index = 0; index < rows; index++) {
            int start = place;
            while (keys[place] >> 16 == firstRow + index) {
                place++;
            }
            rowStart[index] = start;
            tableStart[index] = entries;
            entries = indexRow(index, start, place, entries);
        }
        rowStart[rows] = count;
        tableStart[rows] = entries;
    }

    /** Throws unless {@link #index} can take the anchors. */
    void requireSorted(Bodies bodies, Rect map) {
        Rect rounded = map.grown(1e-6 * (map.width() + map.height()));
        for (int place = 0, before = 0; place < bodies.awake; place++) {
            int key = key(row(bodies.anchorY[place]), column(bodies.anchorX[place]));
            Resume.require(
                    rounded.contains(bodies.anchorX[place], bodies.anchorY[place]) && key >= before,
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
        for (int place = end - 1; place >= start; place--) {
            table[firstEntry + ((keys[place] - keys[start]) >> shift)] = place;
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

    private void reserve(Bodies bodies) {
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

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

    static final int ROW_SHIFT = 16;
    static final int COLUMN = NEXT_ROW - 1;

    /** Columns are narrower than rows are tall, so that a window into a row fits closely. */
    private static final int COLUMNS_PER_ROW = 4;

    /** Keeps a row and a column within 16 bits each. */
    private static final int MOST_ROWS = 16_000;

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
    private int[] lastEntry = {};
    private int[] tableShift = {};
    private int[] table = {};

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
        return gridRow << ROW_SHIFT | column;
    }

    public int keyOfAnchor(float x, float y) {
        return key(rowOfAnchor(y), columnOfAnchor(x));
    }

    /** No fewer than the map has, of columns or of rows. */
    int mostColumns() {
        return COLUMNS_PER_ROW * (rowStart.length + 1);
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
        return table[2 * (start + index) + Math.min(entry, lastEntry[index])];
    }

    /**
     * Finds where each grid row starts. The first {@code count} keys must be in order. {@link #indexRows} must follow.
     */
    public void findRows(int count) {
        keys[count] = Integer.MAX_VALUE;
        firstRow = count == 0 ? 0 : keys[0] >> ROW_SHIFT;
        lastRow = count == 0 ? -1 : keys[count - 1] >> ROW_SHIFT;
        rowStart[0] = 0;
        for (int index = 1; index <= lastRow - firstRow + 1; index++) {
            int low = rowStart[index - 1];
            for (int high = count; low < high; ) {
                int middle = (low + high) >>> 1;
                if (keys[middle] < key(firstRow + index, 0)) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            rowStart[index] = low;
        }
    }

    /** Builds the tables of the grid rows from the first up to the second. Threads may share the rows. */
    public void indexRows(int from, int to) {
        for (int gridRow = from; gridRow < to; gridRow++) {
            indexRow(gridRow - firstRow, start(gridRow), start(gridRow + 1));
        }
    }

    /** Throws unless {@link #findRows} can take the anchors. */
    public void requireSorted(BodyTable bodies, Rect map) {
        Rect rounded = new Rect(0, 0, map.width(), map.height()).grown(1e-6 * (map.width() + map.height()));
        for (int row = 0, before = 0; row < bodies.awake; row++) {
            int key = keyOfAnchor(bodies.anchorX[row], bodies.anchorY[row]);
            Resume.require(
                    rounded.contains(bodies.anchorX[row], bodies.anchorY[row]) && key >= before,
                    "the bodies are not in the order of the grid");
            before = key;
        }
    }

    /** Takes at most two entries for each body, and two more. */
    private void indexRow(int index, int start, int end) {
        int width = start == end ? 0 : keys[end - 1] - keys[start];
        int shift = 0;
        while (width >> shift > 2 * (end - start)) {
            shift++;
        }
        int firstEntry = 2 * (start + index);
        tableShift[index] = shift;
        lastEntry[index] = (width >> shift) + 1;
        Arrays.fill(table, firstEntry, firstEntry + lastEntry[index] + 1, end);
        for (int row = end - 1; row >= start; row--) {
            table[firstEntry + ((keys[row] - keys[start]) >> shift)] = row;
        }
        for (int entry = firstEntry + lastEntry[index] - 1, next = end; entry >= firstEntry; entry--) {
            next = Math.min(next, table[entry]);
            table[entry] = next;
        }
    }

    /** Makes room for that many bodies. Call it after {@link #setRowHeight}. */
    public void reserve(int bodies) {
        if (keys.length <= bodies || rowStart.length < mapRows + 2) {
            int rows = 2 * mapRows + 2;
            keys = new int[bodies + 1];
            rowStart = new int[rows];
            lastEntry = new int[rows];
            tableShift = new int[rows];
            table = new int[2 * (bodies + rows)];
        }
    }
}

package dev.drover.sim;

import dev.drover.body.Kind;
import dev.drover.internal.Numbers;
import java.util.Arrays;

/** Some bodies at one moment, filed in a grid over just the ground that they cover, with about two to a square. */
final class Locator {
    static final int NONE = -1;

    /** Hears of the bodies in an area. */
    interface Visitor {
        void visit(int slot, Kind kind, double x, double y, double z);
    }

    /** Of the last {@link #nearest}. */
    double nearestSquared;

    double largestRadius;

    private int count;
    private int[] slots = new int[4];
    private double[] points = new double[12];
    private Kind[] kinds = new Kind[4];

    /** Entries in the order of their squares, and where each square starts. */
    private int[] order = {};

    private int[] starts = {};
    private boolean filed;
    private double left;
    private double top;
    private double right;
    private double bottom;
    private double size;
    private int columns;
    private int rows;

    boolean isEmpty() {
        return count == 0;
    }

    void clear() {
        count = 0;
        filed = false;
        largestRadius = 0;
    }

    void add(int slot, Kind kind, double x, double y, double z) {
        if (count == slots.length) {
            slots = Arrays.copyOf(slots, 2 * count);
            points = Arrays.copyOf(points, 6 * count);
            kinds = Arrays.copyOf(kinds, 2 * count);
        }
        slots[count] = slot;
        kinds[count] = kind;
        points[3 * count] = x;
        points[3 * count + 1] = y;
        points[3 * count + 2] = z;
        largestRadius = Math.max(largestRadius, kind.radius());
        count++;
    }

    /** The slot that is nearest in 3D and nearer than the root of {@code squaredLimit}, or of equals the lowest. */
    int nearest(double x, double y, double z, int except, double squaredLimit) {
        file();
        nearestSquared = squaredLimit;
        int best = NONE;
        int column = columnOf(x);
        int row = rowOf(y);
        double outsideX = x - Numbers.clamp(x, left, right);
        double outsideY = y - Numbers.clamp(y, top, bottom);
        for (int ring = 0; count > 0 && ring < Math.max(columns, rows); ring++) {
            double gap = Math.max(0, ring - 1) * size;
            if (outsideX * outsideX + outsideY * outsideY + gap * gap > nearestSquared) {
                break;
            }
            for (int at = Math.max(0, row - ring); at <= Math.min(rows - 1, row + ring); at++) {
                if (Math.abs(at - row) == ring) {
                    best = nearestIn(at, column - ring, column + ring, x, y, z, except, best);
                } else {
                    best = nearestIn(at, column - ring, column - ring, x, y, z, except, best);
                    best = nearestIn(at, column + ring, column + ring, x, y, z, except, best);
                }
            }
        }
        return best;
    }

    /** Visits at least the bodies whose centres are within {@code reach} of a segment, as seen from above. */
    void visitAlong(double x, double y, double dx, double dy, double reach, Visitor visitor) {
        file();
        boolean misses = Math.max(x, x + dx) + reach < left
                || Math.min(x, x + dx) - reach > right
                || Math.max(y, y + dy) + reach < top
                || Math.min(y, y + dy) - reach > bottom;
        for (int row = rowOf(Math.min(y, y + dy) - reach);
                count > 0 && !misses && row <= rowOf(Math.max(y, y + dy) + reach);
                row++) {
            double from = dy == 0 ? 0 : Numbers.clamp((top + row * size - reach - y) / dy, 0, 1);
            double to = dy == 0 ? 1 : Numbers.clamp((top + (row + 1) * size + reach - y) / dy, 0, 1);
            int last = starts[row * columns + columnOf(x + Math.max(from * dx, to * dx) + reach) + 1];
            for (int at = starts[row * columns + columnOf(x + Math.min(from * dx, to * dx) - reach)]; at < last; at++) {
                int entry = order[at];
                visitor.visit(
                        slots[entry], kinds[entry], points[3 * entry], points[3 * entry + 1], points[3 * entry + 2]);
            }
        }
    }

    private int nearestIn(
            int row, int firstColumn, int lastColumn, double x, double y, double z, int except, int bestSoFar) {
        if (lastColumn < 0 || firstColumn >= columns) {
            return bestSoFar;
        }
        int best = bestSoFar;
        int last = starts[row * columns + Math.min(columns - 1, lastColumn) + 1];
        for (int at = starts[row * columns + Math.max(0, firstColumn)]; at < last; at++) {
            int entry = order[at];
            double dx = points[3 * entry] - x;
            double dy = points[3 * entry + 1] - y;
            double dz = points[3 * entry + 2] - z;
            double squared = dx * dx + dy * dy + dz * dz;
            if (slots[entry] != except
                    && (squared < nearestSquared || (squared == nearestSquared && slots[entry] < best))) {
                nearestSquared = squared;
                best = slots[entry];
            }
        }
        return best;
    }

    /** A counting sort. */
    private void file() {
        if (filed || count == 0) {
            return;
        }
        filed = true;
        measure();
        if (order.length < slots.length) {
            order = new int[slots.length];
            starts = new int[3 * slots.length + 4];
        }
        Arrays.fill(starts, 0, columns * rows + 2, 0);
        for (int entry = 0; entry < count; entry++) {
            starts[squareOf(entry) + 2]++;
        }
        for (int square = 0; square < columns * rows; square++) {
            starts[square + 2] += starts[square + 1];
        }
        for (int entry = 0; entry < count; entry++) {
            order[starts[squareOf(entry) + 1]++] = entry;
        }
    }

    private void measure() {
        left = points[0];
        right = points[0];
        top = points[1];
        bottom = points[1];
        for (int entry = 1; entry < count; entry++) {
            double x = points[3 * entry];
            double y = points[3 * entry + 1];
            left = x < left ? x : left;
            right = x > right ? x : right;
            top = y < top ? y : top;
            bottom = y > bottom ? y : bottom;
        }
        double longer = Math.max(right - left, bottom - top);
        size = Math.max(
                Math.sqrt(2 * (right - left) * (bottom - top) / count), Math.max(longer / count, 2 * largestRadius));
        columns = (int) ((right - left) / size) + 1;
        rows = (int) ((bottom - top) / size) + 1;
    }

    private int squareOf(int entry) {
        return rowOf(points[3 * entry + 1]) * columns + columnOf(points[3 * entry]);
    }

    private int columnOf(double x) {
        return Numbers.clamp((int) ((x - left) / size), 0, Math.max(0, columns - 1));
    }

    private int rowOf(double y) {
        return Numbers.clamp((int) ((y - top) / size), 0, Math.max(0, rows - 1));
    }
}

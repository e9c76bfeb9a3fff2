package dev.drover.world.internal.bake;

import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.Arrays;

/**
 * What fills each column of a square of cells, as <i>spans</i> from a bottom to a top (Mononen's Recast, 2009). The
 * spans of a column are numbered in a row, by their bottoms, and may overlap. It is the same for every body. Immutable.
 */
public final class SpanTile {
    public static final int SHIFT = 5;
    public static final int SIDE = 1 << SHIFT;
    public static final int COLUMNS = SIDE * SIDE;
    public static final SpanTile EMPTY = new SpanTile(new int[COLUMNS + 1], new float[0]);

    /** The places of a span's numbers. Its surface has four heights, at the cell's corners by row. */
    private static final int BOTTOM = 0;

    private static final int TOP = 1;
    private static final int SURFACE = 2;
    private static final int FOOTING = 6;
    private static final int LENGTH = 9;

    private final int[] starts;
    private final float[] numbers;

    /** It is 0 until it is first asked for. */
    private long contentHash;

    /**
     * How steep a span is to stand on. Each slope is given by the z of its normal, which is 1 where it is level.
     *
     * @param onTop that of its highest face
     * @param flattest that of its flattest face, which lies {@code depth} below its top
     */
    public record Footing(double onTop, double flattest, double depth) {
        public static final Footing LEVEL = new Footing(1, 1, 0);
    }

    private SpanTile(int[] starts, float[] numbers) {
        this.starts = starts;
        this.numbers = numbers;
    }

    /** The number of a cell's column within its tile. */
    public static int columnOf(int x, int y) {
        return (y & (SIDE - 1)) << SHIFT | (x & (SIDE - 1));
    }

    public boolean isEmpty() {
        return numbers.length == 0;
    }

    public int first(int column) {
        return starts[column];
    }

    /** One past the column's last span. */
    public int end(int column) {
        return starts[column + 1];
    }

    public double bottom(int span) {
        return numbers[LENGTH * span + BOTTOM];
    }

    /** The height of its highest point. */
    public double top(int span) {
        return numbers[LENGTH * span + TOP];
    }

    /** The height of its surface at a place in the cell, which is given from 0 to 1 along each axis. */
    public double heightAt(int span, double alongX, double alongY) {
        int at = LENGTH * span + SURFACE;
        double near = numbers[at] + alongX * (numbers[at + 1] - numbers[at]);
        double far = numbers[at + 2] + alongX * (numbers[at + 3] - numbers[at + 2]);
        return near + alongY * (far - near);
    }

    /** Whether its surface has one height. */
    public boolean isLevel(int span) {
        int at = LENGTH * span + SURFACE;
        return numbers[at] == numbers[at + 1] && numbers[at] == numbers[at + 2] && numbers[at] == numbers[at + 3];
    }

    /** Whether its top is flat enough, or is only a bump of at most a step on a face that is. */
    public boolean isStandable(int span, double leastNormalZ, double step) {
        int at = LENGTH * span + FOOTING;
        return numbers[at] >= leastNormalZ || (numbers[at + 1] >= leastNormalZ && numbers[at + 2] <= step);
    }

    /** Whether a column has the same spans as one of another tile. */
    public boolean isSame(int column, SpanTile other, int otherColumn) {
        int length = LENGTH * (end(column) - first(column));
        boolean same = length == LENGTH * (other.end(otherColumn) - other.first(otherColumn));
        for (int at = 0; same && at < length; at++) {
            same = numbers[LENGTH * first(column) + at] == other.numbers[LENGTH * other.first(otherColumn) + at];
        }
        return same;
    }

    /** A tile with the spans of both. */
    public SpanTile plus(SpanTile other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        Builder both = new Builder();
        for (int column = 0; column < COLUMNS; column++) {
            for (int own = first(column), theirs = other.first(column);
                    own < end(column) || theirs < other.end(column); ) {
                if (theirs == other.end(column) || (own < end(column) && bottom(own) <= other.bottom(theirs))) {
                    both.copy(this, own++);
                } else {
                    both.copy(other, theirs++);
                }
            }
            both.endColumn();
        }
        return both.build();
    }

    /** Part of a terrain's fingerprint, so it must never change. */
    public long contentHash() {
        long hash = contentHash;
        if (hash == 0) {
            for (int start : starts) {
                hash = Numbers.fold(hash, start);
            }
            for (float number : numbers) {
                hash = Numbers.fold(hash, Float.floatToIntBits(number));
            }
            contentHash = hash;
        }
        return hash;
    }

    public void save(StateWriter out) {
        out.beginRecord()
                .ints("starts", starts, isEmpty() ? 0 : starts.length)
                .column("spans", numbers, numbers.length)
                .end();
    }

    public static SpanTile read(StateReader in) {
        SavedRecord saved = in.getRecord();
        double[] values = saved.doubles("spans");
        if (values.length == 0) {
            return EMPTY;
        }
        int[] starts = saved.ints("starts", COLUMNS + 1);
        float[] numbers = new float[values.length];
        for (int at = 0; at < numbers.length; at++) {
            numbers[at] = (float) Require.coordinate("a span's height", values[at]);
        }
        for (int column = 0; column < COLUMNS; column++) {
            Require.between("the start of a column's spans", starts[column], 0, starts[column + 1]);
        }
        Require.between("the number of spans", starts[COLUMNS], 0, numbers.length / LENGTH);
        return new SpanTile(starts, numbers);
    }

    /** Takes the columns in the order of their numbers, and the spans of each from the bottom up. */
    public static final class Builder {
        private final int[] starts = new int[COLUMNS + 1];
        private float[] numbers = new float[LENGTH * COLUMNS];
        private int columns;
        private int spans;

        /** Adds a span with a level top. */
        public void add(double bottom, double top) {
            add(bottom, top, new double[] {top, top, top, top}, Footing.LEVEL);
        }

        /** {@code surface} has the heights at the cell's corners, by row. */
        public void add(double bottom, double top, double[] surface, Footing footing) {
            int at = reserve();
            numbers[at + BOTTOM] = (float) bottom;
            numbers[at + TOP] = (float) top;
            for (int corner = 0; corner < 4; corner++) {
                numbers[at + SURFACE + corner] = (float) surface[corner];
            }
            numbers[at + FOOTING] = (float) footing.onTop();
            numbers[at + FOOTING + 1] = (float) footing.flattest();
            numbers[at + FOOTING + 2] = (float) footing.depth();
        }

        public void copy(SpanTile from, int span) {
            int at = reserve();
            System.arraycopy(from.numbers, LENGTH * span, numbers, at, LENGTH);
        }

        public void endColumn() {
            starts[++columns] = spans;
        }

        public SpanTile build() {
            return spans == 0 ? EMPTY : new SpanTile(starts, Arrays.copyOf(numbers, LENGTH * spans));
        }

        private int reserve() {
            if (LENGTH * spans == numbers.length) {
                numbers = Arrays.copyOf(numbers, 2 * numbers.length);
            }
            return LENGTH * spans++;
        }
    }
}

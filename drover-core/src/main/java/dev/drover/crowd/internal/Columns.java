package dev.drover.crowd.internal;

import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.Arrays;

/** An operation on every array of a table. Each method returns the array to use from then on. */
interface Columns {
    double[] apply(double[] column);

    float[] apply(float[] column);

    int[] apply(int[] column);

    record Resize(int capacity) implements Columns {
        @Override
        public double[] apply(double[] column) {
            return Arrays.copyOf(column, capacity);
        }

        @Override
        public float[] apply(float[] column) {
            return Arrays.copyOf(column, capacity);
        }

        @Override
        public int[] apply(int[] column) {
            return Arrays.copyOf(column, capacity);
        }
    }

    record Save(StateWriter out, int rows) implements Columns {
        @Override
        public double[] apply(double[] column) {
            out.putDoubles(column, rows);
            return column;
        }

        @Override
        public float[] apply(float[] column) {
            out.putFloats(column, rows);
            return column;
        }

        @Override
        public int[] apply(int[] column) {
            out.putInts(column, rows);
            return column;
        }
    }

    /** Leaves the rows after the restored ones at zero. */
    record Restore(StateReader in, int rows) implements Columns {
        @Override
        public double[] apply(double[] column) {
            in.getDoubles(column, rows);
            Arrays.fill(column, rows, column.length, 0);
            return column;
        }

        @Override
        public float[] apply(float[] column) {
            in.getFloats(column, rows);
            Arrays.fill(column, rows, column.length, 0);
            return column;
        }

        @Override
        public int[] apply(int[] column) {
            in.getInts(column, rows);
            Arrays.fill(column, rows, column.length, 0);
            return column;
        }
    }

    record Clear(int row) implements Columns {
        @Override
        public double[] apply(double[] column) {
            column[row] = 0;
            return column;
        }

        @Override
        public float[] apply(float[] column) {
            column[row] = 0;
            return column;
        }

        @Override
        public int[] apply(int[] column) {
            column[row] = 0;
            return column;
        }
    }

    final class Swap implements Columns {
        int one;
        int other;

        @Override
        public double[] apply(double[] column) {
            double kept = column[one];
            column[one] = column[other];
            column[other] = kept;
            return column;
        }

        @Override
        public float[] apply(float[] column) {
            float kept = column[one];
            column[one] = column[other];
            column[other] = kept;
            return column;
        }

        @Override
        public int[] apply(int[] column) {
            int kept = column[one];
            column[one] = column[other];
            column[other] = kept;
            return column;
        }
    }
}

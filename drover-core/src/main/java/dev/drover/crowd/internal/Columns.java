package dev.drover.crowd.internal;

import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.Arrays;

/** An operation on every array of a table. Each method returns the array to use from then on. */
interface Columns {
    double[] apply(String name, double[] column);

    float[] apply(String name, float[] column);

    int[] apply(String name, int[] column);

    record Resize(int capacity) implements Columns {
        @Override
        public double[] apply(String name, double[] column) {
            return Arrays.copyOf(column, capacity);
        }

        @Override
        public float[] apply(String name, float[] column) {
            return Arrays.copyOf(column, capacity);
        }

        @Override
        public int[] apply(String name, int[] column) {
            return Arrays.copyOf(column, capacity);
        }
    }

    record Save(StateWriter out, int rows) implements Columns {
        @Override
        public double[] apply(String name, double[] column) {
            out.putColumn(name, column, rows);
            return column;
        }

        @Override
        public float[] apply(String name, float[] column) {
            out.putColumn(name, column, rows);
            return column;
        }

        @Override
        public int[] apply(String name, int[] column) {
            out.putColumn(name, column, rows);
            return column;
        }
    }

    /** Leaves the rows after the restored ones at zero. */
    record Restore(StateReader in, int rows) implements Columns {
        @Override
        public double[] apply(String name, double[] column) {
            in.getDoubles(column, rows);
            Arrays.fill(column, rows, column.length, 0);
            return column;
        }

        @Override
        public float[] apply(String name, float[] column) {
            in.getFloats(column, rows);
            Arrays.fill(column, rows, column.length, 0);
            return column;
        }

        @Override
        public int[] apply(String name, int[] column) {
            in.getInts(column, rows);
            Arrays.fill(column, rows, column.length, 0);
            return column;
        }
    }

    record Clear(int row) implements Columns {
        @Override
        public double[] apply(String name, double[] column) {
            column[row] = 0;
            return column;
        }

        @Override
        public float[] apply(String name, float[] column) {
            column[row] = 0;
            return column;
        }

        @Override
        public int[] apply(String name, int[] column) {
            column[row] = 0;
            return column;
        }
    }

    final class Swap implements Columns {
        int one;
        int other;

        @Override
        public double[] apply(String name, double[] column) {
            double kept = column[one];
            column[one] = column[other];
            column[other] = kept;
            return column;
        }

        @Override
        public float[] apply(String name, float[] column) {
            float kept = column[one];
            column[one] = column[other];
            column[other] = kept;
            return column;
        }

        @Override
        public int[] apply(String name, int[] column) {
            int kept = column[one];
            column[one] = column[other];
            column[other] = kept;
            return column;
        }
    }
}

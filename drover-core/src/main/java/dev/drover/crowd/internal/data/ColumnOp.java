package dev.drover.crowd.internal.data;

import dev.drover.internal.Require;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.Arrays;

/** An operation on every array of a table. Each method returns the array to use from then on. */
public interface ColumnOp {
    double[] apply(String name, double[] column);

    float[] apply(String name, float[] column);

    int[] apply(String name, int[] column);

    record ResizeColumn(int capacity) implements ColumnOp {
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

    record WriteColumn(RecordWriter record, int rows) implements ColumnOp {
        @Override
        public double[] apply(String name, double[] column) {
            record.column(name, column, rows);
            return column;
        }

        @Override
        public float[] apply(String name, float[] column) {
            record.column(name, column, rows);
            return column;
        }

        @Override
        public int[] apply(String name, int[] column) {
            record.column(name, column, rows);
            return column;
        }
    }

    /** Finds each column by its name, and leaves the rows after the restored ones at zero. */
    record ReadColumn(SavedRecord saved, int rows) implements ColumnOp {
        @Override
        public double[] apply(String name, double[] column) {
            saved.column(name, column, rows);
            Arrays.fill(column, rows, column.length, 0);
            return column;
        }

        @Override
        public float[] apply(String name, float[] column) {
            saved.column(name, column, rows);
            Arrays.fill(column, rows, column.length, 0);
            return column;
        }

        @Override
        public int[] apply(String name, int[] column) {
            saved.column(name, column, rows);
            Arrays.fill(column, rows, column.length, 0);
            return column;
        }
    }

    /**
     * Throws for a number that is NaN, or so large that its square overflows a float. Only {@code unbounded} may be
     * infinite.
     */
    record RequireFinite(int rows, String unbounded) implements ColumnOp {
        @Override
        public double[] apply(String name, double[] column) {
            for (int row = 0; row < rows; row++) {
                Require.coordinate(name, column[row]);
            }
            return column;
        }

        @Override
        public float[] apply(String name, float[] column) {
            for (int row = 0; row < rows; row++) {
                if (name.equals(unbounded)) {
                    Require.between(name, column[row], 0, Double.POSITIVE_INFINITY);
                } else {
                    Require.coordinate(name, column[row]);
                }
            }
            return column;
        }

        @Override
        public int[] apply(String name, int[] column) {
            return column;
        }
    }

    record ClearRow(int row) implements ColumnOp {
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

    final class SwapRows implements ColumnOp {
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

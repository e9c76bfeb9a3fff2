package dev.drover.crowd.internal.data;

/** Puts rows in a new order. Several of these can share a table, each taking every n-th column. */
public final class ColumnReorder implements ColumnOp {
    private final int share;
    private final int shares;
    private double[] doubles = {};
    private int[] ints = {};
    private int[] order = {};
    private int rows;
    private int seen;

    public ColumnReorder(int share, int shares) {
        this.share = share;
        this.shares = shares;
    }

    /** Row n is to become what row {@code order[n]} is now. */
    public ColumnReorder to(int[] order, int rows) {
        this.order = order;
        this.rows = rows;
        seen = 0;
        if (ints.length < rows) {
            doubles = new double[order.length];
            ints = new int[order.length];
        }
        return this;
    }

    @Override
    public double[] apply(String name, double[] column) {
        if (seen++ % shares == share) {
            for (int row = 0; row < rows; row++) {
                doubles[row] = column[order[row]];
            }
            System.arraycopy(doubles, 0, column, 0, rows);
        }
        return column;
    }

    /** Floats go through the array of ints as their bits, which spares four bytes a body. */
    @Override
    public float[] apply(String name, float[] column) {
        if (seen++ % shares == share) {
            for (int row = 0; row < rows; row++) {
                ints[row] = Float.floatToRawIntBits(column[order[row]]);
            }
            for (int row = 0; row < rows; row++) {
                column[row] = Float.intBitsToFloat(ints[row]);
            }
        }
        return column;
    }

    @Override
    public int[] apply(String name, int[] column) {
        if (seen++ % shares == share) {
            for (int row = 0; row < rows; row++) {
                ints[row] = column[order[row]];
            }
            System.arraycopy(ints, 0, column, 0, rows);
        }
        return column;
    }
}

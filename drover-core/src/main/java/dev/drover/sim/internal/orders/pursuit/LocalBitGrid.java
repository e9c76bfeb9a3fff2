package dev.drover.sim.internal.orders.pursuit;

import dev.drover.geometry.Rect;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.search.Path;
import java.util.Arrays;

/**
 * A small grid round one body, on which a way is found breadth first. Squares under bodies that can be pushed past come
 * last. A row of it is the bits of a long.
 */
final class LocalBitGrid {
    static final int NONE = -1;

    /** The most squares to each side of the middle one. */
    static final int MOST_REACH = 31;

    private static final int SHIFT = 6;
    private static final int ROW = 1 << SHIFT;

    /** Where it cannot pass or has been already; where it cannot stand; and where it is by a target. */
    private final long[] closed = new long[ROW];

    private final long[] taken = new long[ROW];
    private final long[] wanted = new long[ROW];

    /** Where it must push past a body, and where no slot can be. */
    private final long[] crowded = new long[ROW];

    private final long[] filled = new long[ROW];

    /** The crowded squares that have been reached, which wait until there are no others. */
    private final short[] putOff = new short[ROW * ROW];

    private int putOffCount;
    private final short[] parents = new short[ROW * ROW];
    private final short[] steps = new short[ROW * ROW];
    /** The floor at each square that has been taken, or before that at its parent. */
    private final double[] floors = new double[ROW * ROW];

    private final short[] queue = new short[ROW * ROW];
    private int head;
    private int tail;
    private int half;
    private double left;
    private double top;
    private double squareSize;
    private double perSquare;
    private boolean reachedEdge;
    private boolean enteredCrowd;

    /** It reaches that many squares to each side of the point, which is the first to be reached. */
    void begin(double x, double y, double z, double size, int squares) {
        half = squares;
        squareSize = size;
        perSquare = 1 / size;
        left = x - half * squareSize;
        top = y - half * squareSize;
        Arrays.fill(closed, 0);
        Arrays.fill(taken, 0);
        Arrays.fill(wanted, 0);
        Arrays.fill(crowded, 0);
        Arrays.fill(filled, 0);
        putOffCount = 0;
        head = 0;
        tail = 0;
        reachedEdge = false;
        enteredCrowd = false;
        offer(half * ROW + half, NONE, 0);
        floors[half * ROW + half] = z;
    }

    /** From its middle to its edge. */
    double reach() {
        return half * squareSize;
    }

    void markNoSlot(double x, double y, double radius) {
        markDisc(x, y, radius, filled);
    }

    void markTarget(Rect area) {
        int first = Numbers.ceil(Numbers.clamp((area.x0() - left) * perSquare, 0, ROW));
        int last = Numbers.floor(Numbers.clamp((area.x1() - left) * perSquare, -1, 2 * half));
        for (int row = 0; row <= 2 * half && first <= last; row++) {
            double y = top + row * squareSize;
            wanted[row] |= y >= area.y0() && y <= area.y1() ? (-1L << first) & (-1L >>> (ROW - 1 - last)) : 0;
        }
    }

    void markBody(double x, double y, double solid, double noRoom, boolean canBePassed) {
        markDisc(x, y, solid, canBePassed ? crowded : closed);
        markDisc(x, y, noRoom, taken);
    }

    void markTarget(double x, double y, double radius) {
        markDisc(x, y, radius, wanted);
    }

    /** The squares that have been reached, nearest first. */
    int nextReached() {
        if (head == tail && putOffCount > 0) {
            System.arraycopy(putOff, 0, queue, tail, putOffCount);
            tail += putOffCount;
            enteredCrowd = true;
            putOffCount = 0;
            Arrays.fill(crowded, 0);
        }
        return head < tail ? queue[head++] : NONE;
    }

    /** The outermost squares lead nowhere. Straight steps come first, so that ways do not zigzag. */
    void spreadFrom(int square) {
        int column = square & (ROW - 1);
        int row = square >> SHIFT;
        if (Math.min(column, row) == 0 || Math.max(column, row) == 2 * half) {
            reachedEdge = true;
        } else if ((~(closed[row - 1] & closed[row] & closed[row + 1]) >>> (column - 1) & 7) != 0) {
            int next = steps[square] + 1;
            offer(square + 1, square, next);
            offer(square - 1, square, next);
            offer(square + ROW, square, next);
            offer(square - ROW, square, next);
            offer(square + ROW + 1, square, next);
            offer(square + ROW - 1, square, next);
            offer(square - ROW + 1, square, next);
            offer(square - ROW - 1, square, next);
        }
    }

    boolean hasEnteredCrowd() {
        return enteredCrowd;
    }

    boolean hasReachedEdge() {
        return reachedEdge;
    }

    int steps(int square) {
        return steps[square];
    }

    boolean mayBeSlot(int square) {
        return has(wanted, square) && !has(filled, square);
    }

    boolean isTaken(int square) {
        return has(taken, square);
    }

    double x(int square) {
        return left + (square & (ROW - 1)) * squareSize;
    }

    double y(int square) {
        return top + (square >> SHIFT) * squareSize;
    }

    double z(int square) {
        return floors[square];
    }

    void setZ(int square, double floor) {
        floors[square] = floor;
    }

    /** The squares on the way and then the given end, all at that z. */
    Path pathTo(int square, double endX, double endY, double z) {
        double[] points = new double[3 * steps[square] + 3];
        Arrays.fill(points, z);
        points[points.length - 3] = endX;
        points[points.length - 2] = endY;
        for (int at = square; steps[at] > 0; at = parents[at]) {
            points[3 * steps[at] - 3] = x(at);
            points[3 * steps[at] - 2] = y(at);
        }
        return Path.of(points);
    }

    private static boolean has(long[] rows, int square) {
        return (rows[square >> SHIFT] >>> square & 1) != 0;
    }

    private void offer(int square, int parent, int count) {
        if (!has(closed, square)) {
            closed[square >> SHIFT] |= 1L << square;
            parents[square] = (short) parent;
            floors[square] = parent == NONE ? 0 : floors[parent];
            steps[square] = (short) count;
            if (has(crowded, square)) {
                putOff[putOffCount++] = (short) square;
            } else {
                queue[tail++] = (short) square;
            }
        }
    }

    private void markDisc(double x, double y, double radius, long[] rows) {
        double column = (x - left) * perSquare;
        double row = (y - top) * perSquare;
        double squares = radius * perSquare;
        for (int at = row > squares ? (int) (row - squares) + 1 : 0; at <= 2 * half && at <= row + squares; at++) {
            double across = Math.sqrt(squares * squares - (at - row) * (at - row));
            int first = column > across ? (int) (column - across) + 1 : 0;
            int last = Math.min(2 * half, (int) (column + across + 1) - 1);
            rows[at] |= first > last ? 0 : (-1L << first) & (-1L >>> (ROW - 1 - last));
        }
    }
}

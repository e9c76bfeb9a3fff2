package dev.drover.nav.internal;

import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import java.util.Arrays;

/** A runner and a pursuer flood the ground round the runner at equal speed, to find where it can get first. */
public final class Race {
    /** The furthest that a runner looks, in cells, however far it was asked to. */
    private static final int MOST_CELLS = 64;

    private static final float DIAGONAL = 1.4142135f;
    private static final int[] STEP_X = {1, -1, 0, 0};
    private static final int[] STEP_Y = {0, 0, 1, -1};
    private static final int[] LINK = {NodeTile.EAST, NodeTile.WEST, NodeTile.NORTH, NodeTile.SOUTH};

    private final Lattice lattice;
    private final int side;
    private final int left;
    private final int top;
    private final float reach;

    /** By square of the window: its links that stay inside, and the distances in cells. */
    private final byte[] links;

    private final float[] pursuer;
    private final float[] runner;
    private final int[] cameFrom;
    private final IntList open = new IntList();
    private int work;

    /** {@code start} is the runner's node, and {@code distance} how far it may walk in world units. */
    public Race(Lattice lattice, int start, double distance) {
        this.lattice = lattice;
        reach = (float) Numbers.clamp(distance / lattice.cellSize(), 2, MOST_CELLS);
        int half = Numbers.ceil(reach);
        side = 2 * half + 1;
        left = Nodes.x(start) - half;
        top = Nodes.y(start) - half;
        links = new byte[side * side];
        pursuer = new float[side * side];
        runner = new float[side * side];
        cameFrom = new int[side * side];
        Arrays.fill(pursuer, Float.POSITIVE_INFINITY);
        Arrays.fill(runner, Float.POSITIVE_INFINITY);
        for (int square = 0; square < links.length; square++) {
            int flags = lattice.flags(left + square % side, top + square / side);
            for (int way = 0; way < 4; way++) {
                boolean inside = isInWindow(square % side + STEP_X[way], square / side + STEP_Y[way]);
                links[square] |= (byte) (inside ? flags & LINK[way] : 0);
            }
        }
    }

    /** How many squares were visited. */
    public int work() {
        return work;
    }

    /** The places on the way, as x, y, x, y and so on, to the one that is furthest from the pursuer and beyond {@code least}. */
    public double[] run(double pursuerX, double pursuerY, double least) {
        seedPursuer(pursuerX, pursuerY);
        flood(pursuer, Float.POSITIVE_INFINITY);
        int start = links.length / 2;
        runner[start] = 0;
        open.add(start);
        flood(runner, reach);
        int best = start;
        double furthest = least;
        for (int square = 0; square < runner.length; square++) {
            double distance = runner[square] <= reach ? distanceFrom(square, pursuerX, pursuerY) : 0;
            if (distance > furthest) {
                furthest = distance;
                best = square;
            }
        }
        IntList way = new IntList();
        for (int square = best; square != start; square = cameFrom[square]) {
            way.add(square);
        }
        if (best != start) {
            way.add(start);
        }
        way.reverse();
        double[] places = new double[2 * way.size()];
        for (int index = 0; index < way.size(); index++) {
            places[2 * index] = lattice.placeX(nodeOf(way.get(index)));
            places[2 * index + 1] = lattice.placeY(nodeOf(way.get(index)));
        }
        return places;
    }

    /** It starts at its node. Where it may come from outside the window, or stands on no node, it is taken to go straight. */
    private void seedPursuer(double x, double y) {
        int node = lattice.terrain().bounds().contains(x, y) ? lattice.nodeAt(x, y) : Nodes.NONE;
        boolean inside = node != Nodes.NONE && isInWindow(Nodes.x(node) - left, Nodes.y(node) - top);
        for (int square = 0; square < links.length; square++) {
            boolean border =
                    square < side || square >= links.length - side || square % side == 0 || square % side == side - 1;
            if (links[square] != 0 && (node == Nodes.NONE || (inside ? nodeOf(square) == node : border))) {
                pursuer[square] = (float) (distanceFrom(square, x, y) / lattice.cellSize());
                open.add(square);
            }
        }
    }

    /** Bellman-Ford with a queue, which on a grid of even costs visits most squares once. */
    private void flood(float[] distance, float limit) {
        for (int head = 0; head < open.size(); head++) {
            int square = open.get(head);
            for (int way = 0; way < 4; way++) {
                if ((links[square] & LINK[way]) != 0) {
                    offer(distance, square, square + STEP_X[way] + STEP_Y[way] * side, 1, limit);
                }
                int across = way & 1;
                int down = 2 + (way >> 1);
                int corner = LINK[across] | LINK[down];
                if ((links[square] & corner) == corner
                        && (links[square + STEP_X[across]] & LINK[down]) != 0
                        && (links[square + STEP_Y[down] * side] & LINK[across]) != 0) {
                    offer(distance, square, square + STEP_X[across] + STEP_Y[down] * side, DIAGONAL, limit);
                }
            }
        }
        work += open.size();
        open.clear();
    }

    private void offer(float[] distance, int from, int to, float step, float limit) {
        float walked = distance[from] + step;
        // For the pursuer's own flood, the last test is the first again.
        if (walked < distance[to] - 1e-3f && walked <= limit && walked < pursuer[to]) {
            distance[to] = walked;
            cameFrom[to] = from;
            open.add(to);
        }
    }

    private boolean isInWindow(int column, int row) {
        return column >= 0 && row >= 0 && column < side && row < side;
    }

    private int nodeOf(int square) {
        return Nodes.of(left + square % side, top + square / side);
    }

    private double distanceFrom(int square, double x, double y) {
        return Numbers.length(lattice.placeX(nodeOf(square)) - x, lattice.placeY(nodeOf(square)) - y);
    }
}

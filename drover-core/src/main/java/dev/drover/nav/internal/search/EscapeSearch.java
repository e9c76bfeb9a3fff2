package dev.drover.nav.internal.search;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.NodeIds;
import dev.drover.nav.internal.grid.NodeTile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A body that flees and its pursuer flood the ground round it at equal speed, to find where it can get first. */
public final class EscapeSearch {
    /** The furthest that the body looks, in cells, however far it was asked to. */
    private static final int MOST_CELLS = 64;

    private static final float DIAGONAL = 1.4142135f;
    private static final int[] STEP_X = {1, -1, 0, 0};
    private static final int[] STEP_Y = {0, 0, 1, -1};
    private static final int[] LINK = {NodeTile.EAST, NodeTile.WEST, NodeTile.NORTH, NodeTile.SOUTH};

    private final NavGrid grid;
    private final int side;
    private final int left;
    private final int top;
    private final float reach;

    /** By square of the window: its connections that stay inside, and the distances in cells. */
    private final byte[] connections;

    private final float[] pursuer;
    private final float[] fleer;
    private final int[] cameFrom;
    private final IntList open = new IntList();
    private int work;

    /** {@code start} is the node of the body that flees, and {@code distance} how far it may walk in world units. */
    public EscapeSearch(NavGrid grid, int start, double distance) {
        this.grid = grid;
        reach = (float) Numbers.clamp(distance / grid.cellSize(), 2, MOST_CELLS);
        int half = Numbers.ceil(reach);
        side = 2 * half + 1;
        left = NodeIds.x(start) - half;
        top = NodeIds.y(start) - half;
        connections = new byte[side * side];
        pursuer = new float[side * side];
        fleer = new float[side * side];
        cameFrom = new int[side * side];
        Arrays.fill(pursuer, Float.POSITIVE_INFINITY);
        Arrays.fill(fleer, Float.POSITIVE_INFINITY);
        for (int square = 0; square < connections.length; square++) {
            int flags = grid.flags(left + square % side, top + square / side);
            for (int way = 0; way < 4; way++) {
                boolean inside = isInWindow(square % side + STEP_X[way], square / side + STEP_Y[way]);
                connections[square] |= (byte) (inside ? flags & LINK[way] : 0);
            }
        }
    }

    /** How many squares were visited. */
    public int work() {
        return work;
    }

    /** The path to the place that is furthest from the pursuer and beyond {@code least}. */
    public Path run(double startZ, double pursuerX, double pursuerY, double least) {
        seedPursuer(pursuerX, pursuerY);
        flood(pursuer, Float.POSITIVE_INFINITY);
        int start = connections.length / 2;
        fleer[start] = 0;
        open.add(start);
        flood(fleer, reach);
        int best = start;
        double furthest = least;
        for (int square = 0; square < fleer.length; square++) {
            double distance = fleer[square] <= reach ? distanceFrom(square, pursuerX, pursuerY) : 0;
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
        List<Vec3> points = new ArrayList<>();
        for (int index = 0; index < way.size(); index++) {
            Vec2 point = grid.position(nodeOf(way.get(index)));
            points.add(new Vec3(point.x(), point.y(), grid.heightAt(point.x(), point.y(), startZ)));
        }
        return Path.of(points);
    }

    /**
     * It starts at its node. Where it may come from outside the window, or stands on no node, it is taken to go
     * straight.
     */
    private void seedPursuer(double x, double y) {
        int node = grid.terrain().bounds().contains(x, y) ? grid.nodeAt(x, y) : NodeIds.NONE;
        boolean inside = node != NodeIds.NONE && isInWindow(NodeIds.x(node) - left, NodeIds.y(node) - top);
        for (int square = 0; square < connections.length; square++) {
            boolean border = square < side
                    || square >= connections.length - side
                    || square % side == 0
                    || square % side == side - 1;
            if (connections[square] != 0 && (node == NodeIds.NONE || (inside ? nodeOf(square) == node : border))) {
                pursuer[square] = (float) (distanceFrom(square, x, y) / grid.cellSize());
                open.add(square);
            }
        }
    }

    /** Bellman-Ford with a queue, which on a grid of even costs visits most squares once. */
    private void flood(float[] distance, float limit) {
        for (int head = 0; head < open.size(); head++) {
            int square = open.get(head);
            for (int way = 0; way < 4; way++) {
                if ((connections[square] & LINK[way]) != 0) {
                    offer(distance, square, square + STEP_X[way] + STEP_Y[way] * side, 1, limit);
                }
                int across = way & 1;
                int down = 2 + (way >> 1);
                int corner = LINK[across] | LINK[down];
                if ((connections[square] & corner) == corner
                        && (connections[square + STEP_X[across]] & LINK[down]) != 0
                        && (connections[square + STEP_Y[down] * side] & LINK[across]) != 0) {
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
        return NodeIds.of(left + square % side, top + square / side);
    }

    private double distanceFrom(int square, double x, double y) {
        return Numbers.length(grid.nodeX(nodeOf(square)) - x, grid.nodeY(nodeOf(square)) - y);
    }
}

package dev.drover.nav.internal.search;

import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.NodeTile;
import dev.drover.nav.internal.walls.NodeIds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A body that flees and its pursuer flood the ground round it at equal speed, to find where it can get
 * first. Where floors lie above each other, it looks only at those that the body gets to soonest.
 */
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

    private final int[] nodes;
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
        nodes = new int[side * side];
        Arrays.setAll(
                nodes,
                square -> grid.terrain().mayHaveStoreys()
                                || !grid.layout().holds(left + square % side, top + square / side)
                        ? NodeIds.NONE
                        : NodeIds.of(left + square % side, top + square / side));
        if (grid.terrain().mayHaveStoreys()) {
            chooseFloors(start);
        }
        for (int square = 0; square < connections.length; square++) {
            for (int way = 0; way < 4 && nodes[square] != NodeIds.NONE; way++) {
                int next = beside(square, way);
                connections[square] |=
                        (byte) (next >= 0 && nodes[next] == grid.beside(nodes[square], way) ? LINK[way] : 0);
            }
        }
    }

    /** Gives each square the first node over it that a flood from the start reaches. */
    private void chooseFloors(int start) {
        nodes[nodes.length / 2] = start;
        open.add(nodes.length / 2);
        for (int head = 0; head < open.size(); head++) {
            for (int way = 0; way < 4; way++) {
                int next = beside(open.get(head), way);
                if (next >= 0 && nodes[next] == NodeIds.NONE) {
                    nodes[next] = grid.beside(nodes[open.get(head)], way);
                    open.add(next);
                }
            }
        }
        open.clear();
    }

    /** The square of the window that a square's node is connected to that way, or -1. */
    private int beside(int square, int way) {
        boolean inside = isInWindow(square % side + STEP_X[way], square / side + STEP_Y[way]);
        return inside && (grid.flags(nodes[square]) & LINK[way]) != 0 ? square + STEP_X[way] + STEP_Y[way] * side : -1;
    }

    /** How many squares were visited. */
    public int work() {
        return work;
    }

    /** The path to the place that is furthest from the pursuer and beyond {@code least}. */
    public Path run(Vec3 threat, double least) {
        double pursuerX = threat.x();
        double pursuerY = threat.y();
        seedPursuer(pursuerX, pursuerY, threat.z());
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
            points.add(grid.position(nodes[way.get(index)]));
        }
        return Path.of(points);
    }

    /**
     * It starts at its node. Where it may come from outside the window, or stands on none of its nodes, it is taken to
     * go straight.
     */
    private void seedPursuer(double x, double y, double z) {
        int node = grid.terrain().bounds().contains(x, y) ? grid.locate(x, y, z) : NodeIds.NONE;
        boolean inside = node != NodeIds.NONE && isInWindow(NodeIds.x(node) - left, NodeIds.y(node) - top);
        if (inside && nodes[(NodeIds.y(node) - top) * side + NodeIds.x(node) - left] != node) {
            node = NodeIds.NONE;
        }
        for (int square = 0; square < connections.length; square++) {
            boolean border = square < side
                    || square >= connections.length - side
                    || square % side == 0
                    || square % side == side - 1;
            if (connections[square] != 0 && (node == NodeIds.NONE || (inside ? nodes[square] == node : border))) {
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

    private double distanceFrom(int square, double x, double y) {
        return Numbers.length(grid.nodeX(nodes[square]) - x, grid.nodeY(nodes[square]) - y);
    }
}

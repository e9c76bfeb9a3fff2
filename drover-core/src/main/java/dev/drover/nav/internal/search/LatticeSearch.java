package dev.drover.nav.internal.search;

import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.walls.NodeIds;
import dev.drover.nav.internal.walls.Walls;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Searches the ground near a body by Dijkstra's algorithm, on a lattice of one radius that starts at the body. Each
 * step slides along the exact walls as the body would, so it finds every gap that the body fits, whatever the size of a
 * cell.
 */
public final class LatticeSearch {
    /** The work of taking one point, in nodes of a cost field. */
    private static final int POINT_WORK = 30;

    /** In radii: how far a wall may keep the body from a point of the lattice. */
    private static final double NEAR_ENOUGH = 0.9;

    /** The column and row of the start. A search of fewer points than this cannot leave the lattice. */
    private static final int MIDDLE = 1 << 12;

    /** What a search is for. */
    public interface Rules {
        /** What a unit of length costs there: at least 1, and infinite where the body may not go. */
        double costAt(double x, double y, double z);

        /** Whether the way may end there, after that cost. */
        boolean isEnd(double x, double y, double z, double cost);
    }

    private final SearchNodes nodes = new SearchNodes();
    private final MutableVec2 point = new MutableVec2();

    /** By entry: where the body really stands. */
    private double[] placeX = new double[256];

    private double[] placeY = new double[256];
    private double[] placeZ = new double[256];
    private Vec3 start = new Vec3(0, 0, 0);
    private int last;
    private int work;

    /** The cheapest way to an end, from the start on. It is empty if none is among that many points. */
    public Path find(Walls walls, double radius, Vec3 from, Rules rules, int mostPoints) {
        start = from;
        nodes.clear();
        note(nodes.offer(NodeIds.of(MIDDLE, MIDDLE), SearchNodes.NO_PARENT, 0, 0), from.x(), from.y(), from.z());
        for (int left = Math.min(mostPoints, MIDDLE), entry = nodes.take(); left > 0 && entry >= 0; left--) {
            last = entry;
            work += POINT_WORK;
            if (rules.isEnd(placeX[entry], placeY[entry], placeZ[entry], nodes.cost(entry))) {
                return furthest();
            }
            for (int side = 0; side < 9; side++) {
                step(walls, radius, rules, entry, side % 3 - 1, side / 3 - 1);
            }
            entry = nodes.take();
        }
        return Path.EMPTY;
    }

    /** The way to the last point that the last search took, whether or not that was an end. */
    public Path furthest() {
        List<Vec3> points = new ArrayList<>();
        for (int entry = last; entry != SearchNodes.NO_PARENT; entry = nodes.parent(entry)) {
            points.add(new Vec3(placeX[entry], placeY[entry], placeZ[entry]));
        }
        Collections.reverse(points);
        return Path.of(points);
    }

    /** The cost of that way. */
    public double cost() {
        return nodes.cost(last);
    }

    /** The work done since this was last asked, in nodes of a cost field. */
    public int takeWork() {
        int done = work;
        work = 0;
        return done;
    }

    private void step(Walls walls, double radius, Rules rules, int from, int columns, int rows) {
        int node = nodes.node(from) + columns + rows * NodeIds.ROW;
        double length = radius * Numbers.length(columns, rows);
        if (nodes.isKnownWithin(node, nodes.cost(from) + length)) {
            return;
        }
        double x = start.x() + (NodeIds.x(node) - MIDDLE) * radius;
        double y = start.y() + (NodeIds.y(node) - MIDDLE) * radius;
        point.set(placeX[from], placeY[from]);
        double z = walls.slide(point, placeZ[from], x - point.x(), y - point.y(), radius);
        if (Numbers.length(x - point.x(), y - point.y()) <= NEAR_ENOUGH * radius) {
            double cost = nodes.cost(from) + length * rules.costAt(point.x(), point.y(), z);
            int entry = cost < Double.POSITIVE_INFINITY ? nodes.offer(node, from, cost, 0) : -1;
            if (entry >= 0) {
                note(entry, point.x(), point.y(), z);
            }
        }
    }

    private void note(int entry, double x, double y, double z) {
        if (entry >= placeX.length) {
            placeX = Arrays.copyOf(placeX, 2 * entry);
            placeY = Arrays.copyOf(placeY, 2 * entry);
            placeZ = Arrays.copyOf(placeZ, 2 * entry);
        }
        placeX[entry] = x;
        placeY[entry] = y;
        placeZ[entry] = z;
    }
}

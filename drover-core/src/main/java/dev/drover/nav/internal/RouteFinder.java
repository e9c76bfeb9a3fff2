package dev.drover.nav.internal;

import dev.drover.geometry.Vec2;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import org.jspecify.annotations.Nullable;

/** Finds one body's way: a {@link JumpSearch}, then the cheapest chain of straight legs through its jump points. */
public final class RouteFinder {
    /** How many earlier points each one tries to reach straight, besides the start of the leg before it. */
    private static final int LOOK_BACK = 6;

    /** In a hurry, the distance still to go counts this many times over. Routes get a few percent longer. */
    private static final double HASTE = 1.5;

    private final Sight sight = new Sight();
    private final IntList points = new IntList();
    private final IntList corners = new IntList();
    private @Nullable JumpSearch search;
    private double gridCost;
    private int work;

    /** Of the last route, in cells. */
    public double gridCost() {
        return gridCost;
    }

    /** Of the last search, in the units of {@link Field#settleAround}. */
    public int work() {
        return work;
    }

    /** The turns and the end, as x, y, x, y and so on; or nothing if the budget runs out. Both ends must be at nodes. */
    public double[] find(Lattice lattice, Vec2 from, Vec2 to, int budget, boolean hurry) {
        if (search == null || !search.lattice().equals(lattice)) {
            search = new JumpSearch(lattice);
        }
        boolean found = search.find(
                lattice.nodeAt(from.x(), from.y()), lattice.nodeAt(to.x(), to.y()), budget, hurry ? HASTE : 1, points);
        gridCost = search.cost();
        double[] turns = found ? pullTaut(lattice, from, to) : new double[0];
        work = search.work() + sight.takeWork();
        return turns;
    }

    private double[] pullTaut(Lattice lattice, Vec2 from, Vec2 to) {
        keepCorners(lattice);
        int count = corners.size() + 2;
        double[] x = new double[count];
        double[] y = new double[count];
        for (int index = 0; index < count; index++) {
            boolean end = index == 0 || index == count - 1;
            x[index] = end ? (index == 0 ? from : to).x() : lattice.placeX(corners.get(index - 1));
            y[index] = end ? (index == 0 ? from : to).y() : lattice.placeY(corners.get(index - 1));
        }
        double[] best = new double[count];
        int[] before = new int[count];
        for (int index = 1; index < count; index++) {
            best[index] = best[index - 1] + stepCost(lattice, x, y, index);
            before[index] = index - 1;
            if (index == count - 1) {
                tryLeg(lattice, x, y, 0, index, best, before);
            }
            tryLeg(lattice, x, y, before[index - 1], index, best, before);
            for (int earlier = Math.max(before[index - 1] + 1, index - LOOK_BACK); earlier < index - 1; earlier++) {
                tryLeg(lattice, x, y, earlier, index, best, before);
            }
        }
        return turns(x, y, before);
    }

    /** A taut route turns only beside the corners of walls, which jump points may pass without stopping. */
    private void keepCorners(Lattice lattice) {
        corners.clear();
        corners.add(points.get(0));
        for (int index = 1; index < points.size(); index++) {
            int from = points.get(index - 1);
            int to = points.get(index);
            int step = Integer.signum(Nodes.x(to) - Nodes.x(from))
                    + Integer.signum(Nodes.y(to) - Nodes.y(from)) * Nodes.ROW;
            for (int node = from + step; node != to; node += step) {
                if (isByCorner(lattice, node)) {
                    corners.add(node);
                }
            }
            corners.add(to);
        }
    }

    private static boolean isByCorner(Lattice lattice, int node) {
        int links = lattice.flags(node);
        int sideways = links & (NodeTile.EAST | NodeTile.WEST);
        return ((links & NodeTile.NORTH) != 0 && (sideways & ~lattice.flags(node + Nodes.ROW)) != 0)
                || ((links & NodeTile.SOUTH) != 0 && (sideways & ~lattice.flags(node - Nodes.ROW)) != 0);
    }

    /** The grid's own steps are always allowed, though one may bend round a solid's corner. */
    private static double stepCost(Lattice lattice, double[] x, double[] y, int index) {
        double costs = lattice.cost(lattice.indexOf(x[index - 1]), lattice.indexOf(y[index - 1]))
                + lattice.cost(lattice.indexOf(x[index]), lattice.indexOf(y[index]));
        return Numbers.length(x[index] - x[index - 1], y[index] - y[index - 1]) * costs / 2;
    }

    /** Of legs that cost the same, the one that starts earliest wins, which drops points that lie in line. */
    private void tryLeg(Lattice lattice, double[] x, double[] y, int from, int to, double[] best, int[] before) {
        double limit = best[to] - best[from] + (from < before[to] ? 1e-9 : -1e-9) * lattice.cellSize();
        if (Numbers.length(x[to] - x[from], y[to] - y[from]) * lattice.terrain().cheapestCost() < limit) {
            double cost = sight.cost(lattice, x[from], y[from], x[to], y[to]);
            if (cost < limit) {
                best[to] = best[from] + cost;
                before[to] = from;
            }
        }
    }

    private static double[] turns(double[] x, double[] y, int[] before) {
        IntList kept = new IntList();
        for (int index = x.length - 1; index > 0; index = before[index]) {
            if (kept.isEmpty() || x[index] != x[before[index]] || y[index] != y[before[index]]) {
                kept.add(index);
            }
        }
        kept.reverse();
        double[] turns = new double[2 * kept.size()];
        for (int index = 0; index < kept.size(); index++) {
            turns[2 * index] = x[kept.get(index)];
            turns[2 * index + 1] = y[kept.get(index)];
        }
        return turns;
    }
}

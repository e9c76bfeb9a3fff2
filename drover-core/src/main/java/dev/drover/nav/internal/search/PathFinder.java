package dev.drover.nav.internal.search;

import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.grid.LineWalk;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.NodeTile;
import dev.drover.nav.internal.grid.Sector;
import dev.drover.nav.internal.walls.NodeIds;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds one body's way: a {@link JumpPointSearch}, then the cheapest chain of straight legs through its jump points.
 */
public final class PathFinder {
    /** How many earlier points each one tries to reach straight, besides the start of the leg before it. */
    private static final int LOOK_BACK = 6;

    /** In a hurry, the distance still to go counts this many times over. Routes get a few percent longer. */
    static final double HURRIED_WEIGHT = 1.5;

    private final LineWalk lineWalk = new LineWalk();
    private final IntList points = new IntList();
    private final IntList piece = new IntList();
    private final SearchNodes met = new SearchNodes();
    private final IntList corners = new IntList();
    private @Nullable JumpPointSearch search;
    private double gridCost;
    private int work;

    /** Of the last route, in cells. */
    double gridCost() {
        return gridCost;
    }

    /** Of the last search, in nodes of a cost field. */
    public int work() {
        return work;
    }

    /** The turns and the end, or an empty path if the budget runs out. Both ends must be at nodes. */
    public Path find(NavGrid grid, Vec3 from, Vec3 to, int budget, boolean hurry) {
        begin(grid, from);
        return finish(grid, from, to, goOnTo(grid, grid.locate(to), budget, hurry ? HURRIED_WEIGHT : 1));
    }

    /**
     * The same for a way that is searched from each of those nodes to the next. It need not pass through them. The
     * search expects each cell to cost so much, or the least that any does if that is more.
     */
    Path findVia(NavGrid grid, Vec3 from, IntList via, Vec3 to, double costPerCell) {
        begin(grid, from);
        boolean found = true;
        for (int index = 0; found && index <= via.size(); index++) {
            int end = index < via.size() ? via.get(index) : grid.locate(to);
            found = goOnTo(
                    grid,
                    end,
                    Integer.MAX_VALUE,
                    Math.max(1, costPerCell / grid.terrain().cheapestCost()));
        }
        return finish(grid, from, to, found);
    }

    private void begin(NavGrid grid, Vec3 from) {
        points.clear();
        points.add(grid.locate(from.x(), from.y(), from.z()));
        gridCost = 0;
        work = 0;
    }

    /** Adds the jump points from the last one to that node, and says whether it got there. */
    private boolean goOnTo(NavGrid grid, int end, int budget, double weight) {
        if (search == null || !search.grid().equals(grid)) {
            search = new JumpPointSearch(grid, met);
        }
        boolean found = search.find(points.removeLast(), end, budget, weight, piece);
        points.takeAll(piece);
        gridCost += search.cost();
        work += search.work();
        return found;
    }

    private Path finish(NavGrid grid, Vec3 from, Vec3 to, boolean found) {
        Path turns = found ? pullTaut(grid, from, to) : Path.EMPTY;
        work += lineWalk.takeWork();
        return turns;
    }

    private Path pullTaut(NavGrid grid, Vec3 from, Vec3 to) {
        keepCorners(grid);
        int count = corners.size() + 2;
        Vec3[] places = new Vec3[count];
        Arrays.setAll(
                places, index -> index == 0 ? from : index == count - 1 ? to : placeOf(grid, corners.get(index - 1)));
        double[] best = new double[count];
        int[] before = new int[count];
        for (int index = 1; index < count; index++) {
            best[index] = best[index - 1] + stepCost(grid, places[index - 1], places[index]);
            before[index] = index - 1;
            if (index == count - 1) {
                tryLeg(grid, places, 0, index, best, before);
            }
            tryLeg(grid, places, before[index - 1], index, best, before);
            for (int earlier = Math.max(before[index - 1] + 1, index - LOOK_BACK); earlier < index - 1; earlier++) {
                tryLeg(grid, places, earlier, index, best, before);
            }
        }
        return turns(grid, places, before);
    }

    private static Vec3 placeOf(NavGrid grid, int node) {
        return new Vec3(grid.nodeX(node), grid.nodeY(node), grid.nodeZ(node));
    }

    /** A taut route turns only beside the corners of walls, which jump points may pass without stopping. */
    private void keepCorners(NavGrid grid) {
        corners.clear();
        corners.add(points.get(0));
        for (int index = 1; index < points.size(); index++) {
            int from = points.get(index - 1);
            int to = points.get(index);
            int step = Integer.signum(NodeIds.x(to) - NodeIds.x(from))
                    + Integer.signum(NodeIds.y(to) - NodeIds.y(from)) * NodeIds.ROW;
            // Only a single step can cross a seam.
            int steps = Math.max(Math.abs(NodeIds.x(to) - NodeIds.x(from)), Math.abs(NodeIds.y(to) - NodeIds.y(from)));
            for (int node = from + step; --steps > 0; node += step) {
                if (isByCorner(grid, node)) {
                    corners.add(node);
                }
            }
            corners.add(to);
        }
    }

    private static boolean isByCorner(NavGrid grid, int node) {
        int links = grid.flags(node);
        int sideways = links & (NodeTile.EAST | NodeTile.WEST);
        return ((links & NodeTile.NORTH) != 0 && (sideways & ~grid.flags(grid.beside(node, Sector.NORTH))) != 0)
                || ((links & NodeTile.SOUTH) != 0 && (sideways & ~grid.flags(grid.beside(node, Sector.SOUTH))) != 0);
    }

    /** The grid's own steps are always allowed, though one may bend round a solid's corner. */
    private static double stepCost(NavGrid grid, Vec3 from, Vec3 to) {
        return Numbers.length(to.x() - from.x(), to.y() - from.y()) * (costAt(grid, from) + costAt(grid, to)) / 2;
    }

    private static double costAt(NavGrid grid, Vec3 place) {
        int column = grid.columnOf(place.x());
        int row = grid.rowOf(place.y());
        return grid.layout().holds(column, row) ? grid.cost(grid.nodeNearest(column, row, place.z())) : 1;
    }

    /** Of legs that cost the same, the one that starts earliest wins, which drops points that lie in line. */
    private void tryLeg(NavGrid grid, Vec3[] places, int from, int to, double[] best, int[] before) {
        double limit = best[to] - best[from] + (from < before[to] ? 1e-9 : -1e-9) * grid.cellSize();
        Vec3 start = places[from];
        Vec3 end = places[to];
        if (Numbers.length(end.x() - start.x(), end.y() - start.y())
                        * grid.terrain().cheapestCost()
                < limit) {
            double cost = lineWalk.cost(grid, start.x(), start.y(), start.z(), end.x(), end.y(), end.z());
            if (cost < limit) {
                best[to] = best[from] + cost;
                before[to] = from;
            }
        }
    }

    private static Path turns(NavGrid grid, Vec3[] places, int[] before) {
        IntList kept = new IntList();
        for (int index = places.length - 1; index > 0; index = before[index]) {
            if (kept.isEmpty() || !places[index].xy().equals(places[before[index]].xy())) {
                kept.add(index);
            }
        }
        kept.reverse();
        double[] turns = new double[3 * kept.size()];
        for (int index = 0; index < kept.size(); index++) {
            Vec3 turn = places[kept.get(index)];
            turns[3 * index] = turn.x();
            turns[3 * index + 1] = turn.y();
            turns[3 * index + 2] = grid.walls().feetAt(turn.x(), turn.y(), turn.z());
        }
        return Path.of(turns);
    }
}

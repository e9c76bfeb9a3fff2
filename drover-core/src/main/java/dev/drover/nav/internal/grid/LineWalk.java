package dev.drover.nav.internal.grid;

import dev.drover.internal.Numbers;

/** Asks whether a straight line between two points of the map, in world units, can be walked. One for each thread. */
public final class LineWalk {
    /** Enough to keep a line from slipping between two nodes that touch at a corner. */
    private static final double HAIR = 1e-6;

    private int work;

    /** Whether the last line that was not plain failed at a node with a cost or a ledge, and not at a wall. */
    private boolean metRough;

    /** The work done since this was last asked, in nodes of a cost field. */
    public int takeWork() {
        int done = work;
        work = 0;
        return done;
    }

    /** Whether the line crosses only ordinary open ground, with room for the body to pass corners untouched. */
    public boolean isPlain(NavGrid grid, double x0, double y0, double x1, double y1) {
        return isPlain(grid, x0, y0, x1, y1, margin(grid));
    }

    /** Whether it is plain, and neither cheap ground nor a link may offer a better way. */
    public boolean isBest(NavGrid grid, double x0, double y0, double x1, double y1) {
        return grid.terrain().cheapestCost() >= 1
                && isPlain(grid, x0, y0, x1, y1)
                && !grid.linkEdges().mayShorten(grid, x0, y0, x1, y1);
    }

    /** Whether a body would get there by heading straight on, even if it brushes a corner. */
    public boolean isPassable(NavGrid grid, double x0, double y0, double x1, double y1) {
        return isPlain(grid, x0, y0, x1, y1, HAIR) || trace(grid, x0, y0, x1, y1, 0.2) < Double.POSITIVE_INFINITY;
    }

    /** The cost of walking the line, in world units; infinite if the body would touch anything. */
    public double cost(NavGrid grid, double x0, double y0, double x1, double y1) {
        if (isPlain(grid, x0, y0, x1, y1)) {
            return Numbers.length(x1 - x0, y1 - y0);
        }
        return metRough && isClear(grid, x0, y0, x1, y1) ? trace(grid, x0, y0, x1, y1, 0.99) : Double.POSITIVE_INFINITY;
    }

    private boolean isClear(NavGrid grid, double x0, double y0, double x1, double y1) {
        int pieces = Numbers.ceil(Numbers.length(x1 - x0, y1 - y0) / (2 * grid.cellSize()));
        double dx = (x1 - x0) / pieces;
        double dy = (y1 - y0) / pieces;
        for (int piece = 0; piece < pieces; piece++) {
            work += 4;
            if (!grid.walls()
                    .isClear(
                            x0 + piece * dx,
                            y0 + piece * dy,
                            x0 + (piece + 1) * dx,
                            y0 + (piece + 1) * dy,
                            0.99 * grid.walls().radius())) {
                return false;
            }
        }
        return true;
    }

    /**
     * Nodes are only open where the body fits at their middle, so this much of its radius is still to be kept clear.
     */
    private static double margin(NavGrid grid) {
        return Math.min(0.49, grid.profile().radius() - (grid.profile().span() - 1) / 2.0);
    }

    /** Tests a run of bits in each row that the line crosses or, if it is steep, in each column. */
    private boolean isPlain(NavGrid grid, double x0, double y0, double x1, double y1, double margin) {
        boolean steep = Math.abs(y1 - y0) > Math.abs(x1 - x0);
        double along0 = grid.toNodeUnits(steep ? y0 : x0);
        double along1 = grid.toNodeUnits(steep ? y1 : x1);
        double across0 = grid.toNodeUnits(steep ? x0 : y0);
        double across1 = grid.toNodeUnits(steep ? x1 : y1);
        double low = Math.min(across0, across1);
        double high = Math.max(across0, across1);
        boolean level = high - low < HAIR;
        double slope = level ? 0 : (along1 - along0) / (across1 - across0);
        int step = across1 >= across0 ? 1 : -1;
        int last = Numbers.floor(across1 + step * margin);
        for (int line = Numbers.floor(across0 - step * margin); line != last + step; line += step) {
            double enters = level ? along0 : along0 + slope * (Numbers.clamp(line - margin, low, high) - across0);
            double leaves = level ? along1 : along0 + slope * (Numbers.clamp(line + 1 + margin, low, high) - across0);
            int from = Numbers.floor((enters < leaves ? enters : leaves) - margin);
            int to = Numbers.floor((enters < leaves ? leaves : enters) + margin);
            if (!isPlainRun(grid, steep, line, from, to)) {
                return false;
            }
        }
        return true;
    }

    private boolean isPlainRun(NavGrid grid, boolean steep, int line, int from, int to) {
        for (int start = from; start <= to; start = (start | NodeIds.TILE_MASK) + 1) {
            work++;
            NodeTile tile = steep ? grid.tile(line, start) : grid.tile(start, line);
            long wanted = -1L << start
                    & -1L >>> (NodeIds.TILE_MASK - Math.min(NodeIds.TILE_MASK, to - (start & ~NodeIds.TILE_MASK)));
            long missing = wanted & ~tile.plain[(steep ? NodeIds.TILE : 0) + (line & NodeIds.TILE_MASK)];
            if (missing != 0) {
                int at = Long.numberOfTrailingZeros(missing);
                metRough =
                        (tile.flags[steep ? NodeIds.local(line, at) : NodeIds.local(at, line)] & NodeTile.ROUGH) != 0;
                return false;
            }
        }
        return true;
    }

    /** Walks the line node by node (Amanatides and Woo, 1987), keeping {@code clearance} radii from ledges. */
    private double trace(NavGrid grid, double x0, double y0, double x1, double y1, double clearance) {
        double u = grid.toNodeUnits(x0);
        double v = grid.toNodeUnits(y0);
        double du = grid.toNodeUnits(x1) - u;
        double dv = grid.toNodeUnits(y1) - v;
        int column = Numbers.floor(u);
        int row = Numbers.floor(v);
        double done = 0;
        double cost = 0;
        while (true) {
            work += 2;
            int flags = grid.flags(column, row);
            if ((flags & NodeTile.BY_LEDGE) != 0 && grazes(grid, column, row, x0, y0, x1, y1, clearance)) {
                return Double.POSITIVE_INFINITY;
            }
            double nextColumn = du == 0 ? Double.POSITIVE_INFINITY : (column + (du > 0 ? 1 : 0) - u) / du;
            double nextRow = dv == 0 ? Double.POSITIVE_INFINITY : (row + (dv > 0 ? 1 : 0) - v) / dv;
            double next = Math.min(1, Math.min(nextColumn, nextRow));
            cost += (next - done) * grid.cost(column, row);
            done = next;
            if (done >= 1) {
                return (flags & NodeTile.OPEN) == 0
                        ? Double.POSITIVE_INFINITY
                        : cost * Numbers.length(x1 - x0, y1 - y0);
            }
            int linkX = nextColumn <= nextRow + HAIR ? (du > 0 ? NodeTile.EAST : NodeTile.WEST) : 0;
            int linkY = nextRow <= nextColumn + HAIR ? (dv > 0 ? NodeTile.NORTH : NodeTile.SOUTH) : 0;
            if ((flags & (linkX | linkY)) != (linkX | linkY)) {
                return Double.POSITIVE_INFINITY;
            }
            column += nextColumn <= nextRow ? (int) Math.signum(du) : 0;
            row += nextColumn <= nextRow ? 0 : (int) Math.signum(dv);
        }
    }

    private static boolean grazes(
            NavGrid grid, int column, int row, double x0, double y0, double x1, double y1, double clearance) {
        for (Ledge ledge : grid.walls().ledgesNear(grid.center(column), grid.center(row))) {
            if (ledge.gapTo(x0, y0, x1, y1) < clearance * grid.walls().radius()) {
                return true;
            }
        }
        return false;
    }
}

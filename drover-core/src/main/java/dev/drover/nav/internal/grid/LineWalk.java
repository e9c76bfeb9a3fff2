package dev.drover.nav.internal.grid;

import dev.drover.internal.Numbers;
import dev.drover.nav.internal.walls.CellRect;
import dev.drover.nav.internal.walls.Ledge;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.nav.internal.walls.NodeIds;
import dev.drover.nav.internal.walls.Walls;

/**
 * Asks whether a straight line between two points of the map, in world units, can be walked. One for each thread.
 *
 * <p>A line starts on the floor that is nearest to {@code z0}, and follows that. It must end on the floor that is
 * nearest to {@code z1}, which may be {@link Walls#LOWEST} or {@link #ANY_FLOOR}.
 */
public final class LineWalk {
    /** In place of the z of a line's end. */
    public static final double ANY_FLOOR = Double.NaN;

    /** Enough to keep a line from slipping between two nodes that touch at a corner. */
    private static final double HAIR = 1e-6;

    /** A line that crosses no more rows than this is tested row by row. */
    private static final int SHORT = 16;

    // The line that is being tested, in node units. "Along" is the axis in which it goes further.
    private int storey;
    private boolean steep;
    private double margin;
    private double along0;
    private double along1;
    private double across0;
    private double low;
    private double high;
    private double slope;

    private int work;

    /** Whether the last line that was not plain failed at a node with a cost, a ledge or a seam, and not at a wall. */
    private boolean metRough;

    /** The work done since this was last asked, in nodes of a cost field. */
    public int takeWork() {
        int done = work;
        work = 0;
        return done;
    }

    /** Whether the line crosses only ordinary open ground, with room for the body to pass corners untouched. */
    public boolean isPlain(NavGrid grid, double x0, double y0, double z0, double x1, double y1, double z1) {
        return isPlain(grid, x0, y0, z0, x1, y1, z1, margin(grid));
    }

    /**
     * Whether the line between the middles of two nodes crosses only ordinary open ground, whatever the body's size.
     */
    public boolean joins(NavGrid grid, int one, int other) {
        storey = NodeIds.storey(one);
        return storey == NodeIds.storey(other)
                && isPlainInNodes(
                        grid,
                        NodeIds.x(one) + 0.5,
                        NodeIds.y(one) + 0.5,
                        NodeIds.x(other) + 0.5,
                        NodeIds.y(other) + 0.5,
                        HAIR);
    }

    /** Whether it is plain, and neither cheap ground nor a link may offer a better way. */
    public boolean isBest(NavGrid grid, double x0, double y0, double z0, double x1, double y1, double z1) {
        return grid.terrain().cheapestCost() >= 1
                && isPlain(grid, x0, y0, z0, x1, y1, z1)
                && !grid.linkEdges().mayShorten(grid, x0, y0, x1, y1);
    }

    /** Whether a body would get there by heading straight on, even if it brushes a corner. */
    public boolean isPassable(NavGrid grid, double x0, double y0, double z0, double x1, double y1, double z1) {
        return isPlain(grid, x0, y0, z0, x1, y1, z1, HAIR)
                || trace(grid, x0, y0, z0, x1, y1, z1, 0.2) < Double.POSITIVE_INFINITY;
    }

    /** The cost of walking the line, in world units; infinite if the body would touch anything. */
    public double cost(NavGrid grid, double x0, double y0, double z0, double x1, double y1, double z1) {
        if (isPlain(grid, x0, y0, z0, x1, y1, z1)) {
            return Numbers.length(x1 - x0, y1 - y0);
        }
        return metRough && isClear(grid, x0, y0, z0, x1, y1)
                ? trace(grid, x0, y0, z0, x1, y1, z1, 0.99)
                : Double.POSITIVE_INFINITY;
    }

    private boolean isClear(NavGrid grid, double x0, double y0, double z0, double x1, double y1) {
        Walls walls = grid.walls();
        int pieces = Numbers.ceil(Numbers.length(x1 - x0, y1 - y0) / (2 * grid.cellSize()));
        double dx = (x1 - x0) / pieces;
        double dy = (y1 - y0) / pieces;
        // A body that is at least a cell wide cannot reach a wall from the middle of a piece that is near none.
        boolean mayPassQuickly = walls.radius() >= grid.cellSize();
        double z = walls.floorAt(x0, y0, z0);
        for (int piece = 0; piece < pieces; piece++) {
            work += 4;
            double x = x0 + piece * dx;
            double y = y0 + piece * dy;
            if ((!mayPassQuickly || walls.isNear(x + dx / 2, y + dy / 2, z))
                    && !walls.isClear(x, y, z, x0 + (piece + 1) * dx, y0 + (piece + 1) * dy, 0.99 * walls.radius())) {
                return false;
            }
            z = mayPassQuickly && !walls.isUneven(x + dx / 2, y + dy / 2) ? z : walls.follow(x, y, z, x + dx, y + dy);
            if (Double.isNaN(z)) {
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

    private boolean isPlain(
            NavGrid grid, double x0, double y0, double z0, double x1, double y1, double z1, double clearance) {
        storey = grid.storeyAt(x0, y0, z0);
        metRough = true;
        if (storey < 0
                || !isPlainInNodes(
                        grid,
                        grid.nodeUnitsX(x0),
                        grid.nodeUnitsY(y0),
                        grid.nodeUnitsX(x1),
                        grid.nodeUnitsY(y1),
                        clearance)) {
            return false;
        }
        metRough = false;
        return endsOn(grid, storey, x1, y1, z1);
    }

    private static boolean endsOn(NavGrid grid, int storey, double x, double y, double z) {
        return Double.isNaN(z) || grid.storeyAt(x, y, z) == storey;
    }

    /** Tests a run of bits in each row that the line crosses or, if it is steep, in each column. */
    private boolean isPlainInNodes(NavGrid grid, double x0, double y0, double x1, double y1, double clearance) {
        steep = Math.abs(y1 - y0) > Math.abs(x1 - x0);
        margin = clearance;
        along0 = steep ? y0 : x0;
        along1 = steep ? y1 : x1;
        across0 = steep ? x0 : y0;
        double across1 = steep ? x1 : y1;
        low = Math.min(across0, across1);
        high = Math.max(across0, across1);
        slope = high - low < HAIR ? 0 : (along1 - along0) / (across1 - across0);
        int step = across1 >= across0 ? 1 : -1;
        int shift = high - low > NodeIds.TILE ? NodeIds.TILE_SHIFT : high - low > SHORT ? NodeTile.BAND_SHIFT : 0;
        return arePlain(grid, Numbers.floor(across0 - step * margin), Numbers.floor(across1 + step * margin), shift);
    }

    /** Tests the lines in bands of 2 to that power, and in finer ones only where a band is not plain. */
    private boolean arePlain(NavGrid grid, int first, int last, int shift) {
        int step = last >= first ? 1 : -1;
        int mask = (1 << shift) - 1;
        for (int line = first, end; line != last + step; line = end + step) {
            end = step > 0 ? Math.min(last, line | mask) : Math.max(last, line & ~mask);
            double enters = slope == 0 ? along0 : alongAt(Math.min(line, end) - margin);
            double leaves = slope == 0 ? along1 : alongAt(Math.max(line, end) + 1 + margin);
            int from = Numbers.floor((enters < leaves ? enters : leaves) - margin);
            int to = Numbers.floor((enters < leaves ? leaves : enters) + margin);
            if (!isPlainRun(grid, line, shift, from, to)
                    && (shift == 0 || !arePlain(grid, line, end, shift - NodeTile.BAND_SHIFT))) {
                return false;
            }
        }
        return true;
    }

    private double alongAt(double across) {
        return along0 + slope * (Numbers.clamp(across, low, high) - across0);
    }

    /** It goes the way of the line, so that it looks at no tile beyond the first obstacle. */
    private boolean isPlainRun(NavGrid grid, int line, int shift, int from, int to) {
        int band = NodeTile.bandOf((steep ? NodeIds.TILE : 0) + (line & NodeIds.TILE_MASK), shift);
        int firstTile = from >> NodeIds.TILE_SHIFT;
        int lastTile = to >> NodeIds.TILE_SHIFT;
        for (int done = 0; done <= lastTile - firstTile; done++) {
            work++;
            int start = (along1 < along0 ? lastTile - done : firstTile + done) << NodeIds.TILE_SHIFT;
            NodeTile tile = (steep ? grid.tile(line, start) : grid.tile(start, line)).on(storey);
            long wanted = CellRect.bits(Math.max(from, start), Math.min(to, start + NodeIds.TILE_MASK));
            long missing = wanted & ~tile.plain[band];
            if (missing != 0) {
                int at = Long.numberOfTrailingZeros(missing);
                // The line may go on over a seam, and then what stopped it is on another floor.
                metRough = tile.seams.length > 0
                        || (tile.flags[steep ? NodeIds.local(line, at) : NodeIds.local(at, line)] & NodeTile.ROUGH)
                                != 0;
                return false;
            }
        }
        return true;
    }

    /** Walks the line node by node (Amanatides and Woo, 1987), keeping {@code clearance} radii from ledges. */
    private double trace(
            NavGrid grid, double x0, double y0, double z0, double x1, double y1, double z1, double clearance) {
        double u = grid.nodeUnitsX(x0);
        double v = grid.nodeUnitsY(y0);
        double du = grid.nodeUnitsX(x1) - u;
        double dv = grid.nodeUnitsY(y1) - v;
        int start = grid.storeyAt(x0, y0, z0);
        if (start < 0 || !grid.layout().holds(Numbers.floor(u), Numbers.floor(v))) {
            return Double.POSITIVE_INFINITY;
        }
        int sideX = du > 0 ? Sector.EAST : Sector.WEST;
        int sideY = dv > 0 ? Sector.NORTH : Sector.SOUTH;
        double done = 0;
        double cost = 0;
        for (int node = NodeIds.of(Numbers.floor(u), Numbers.floor(v), start); ; ) {
            work += 2;
            NodeTile tile = grid.tile(node);
            int flags = tile.flags[NodeIds.local(node)];
            if ((flags & NodeTile.BY_LEDGE) != 0 && grazes(grid, node, x0, y0, x1, y1, clearance)) {
                return Double.POSITIVE_INFINITY;
            }
            double nextColumn = du == 0 ? Double.POSITIVE_INFINITY : (NodeIds.x(node) + (du > 0 ? 1 : 0) - u) / du;
            double nextRow = dv == 0 ? Double.POSITIVE_INFINITY : (NodeIds.y(node) + (dv > 0 ? 1 : 0) - v) / dv;
            double next = Math.min(1, Math.min(nextColumn, nextRow));
            cost += (next - done) * ((double) tile.cost(NodeIds.local(node)) / NavProfile.UNIT_COST);
            done = next;
            if (done >= 1) {
                boolean arrives = (flags & NodeTile.OPEN) != 0 && endsOn(grid, NodeIds.storey(node), x1, y1, z1);
                return arrives ? cost * Numbers.length(x1 - x0, y1 - y0) : Double.POSITIVE_INFINITY;
            }
            int needed = (nextColumn <= nextRow + HAIR ? Sector.connectionTo(sideX) : 0)
                    | (nextRow <= nextColumn + HAIR ? Sector.connectionTo(sideY) : 0);
            if ((flags & needed) != needed) {
                return Double.POSITIVE_INFINITY;
            }
            node = tile.beside(node, nextColumn <= nextRow ? sideX : sideY);
        }
    }

    private static boolean grazes(
            NavGrid grid, int node, double x0, double y0, double x1, double y1, double clearance) {
        double z = grid.nodeZ(node);
        for (Ledge ledge : grid.walls().ledgesNear(grid.centerX(NodeIds.x(node)), grid.centerY(NodeIds.y(node)))) {
            if (ledge.stops(z) && ledge.isWithin(clearance * grid.walls().radius(), x0, y0, x1, y1)) {
                return true;
            }
        }
        return false;
    }
}

package dev.drover.nav.internal.grid;

import dev.drover.geometry.MutableVec2;
import dev.drover.internal.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * Decides where a body can stand in one tile, and between which of those places it can walk. Wall cells are judged a
 * row of bits at a time. Near a ledge, a node is moved within its square until the body fits, and every connection is
 * checked against the exact shapes, so that gaps are found that do not line up with the grid.
 */
final class NodeTileBuilder {
    /** A node keeps this many radii from ledges where there is room, which leaves its connections some slack. */
    private static final double[] COMFORT = {1.2, 1.05, 1};

    /** How many times a blocked connection may be halved and bent round a corner. */
    private static final int BENDS = 2;

    private final NavGrid grid;
    private final Walls walls;
    private final NodeWindow window;
    private final MutableVec2 point = new MutableVec2();

    private NodeTileBuilder(NavGrid grid, CellRect part) {
        this.grid = grid;
        this.walls = grid.walls();
        window = new NodeWindow(part);
    }

    /** Outside the part, the tile is like the one before. */
    static NodeTile build(NavGrid grid, @Nullable NodeTile before, CellRect part) {
        Walls walls = grid.walls();
        int x0 = part.x0() & ~NodeIds.TILE_MASK;
        int y0 = part.y0() & ~NodeIds.TILE_MASK;
        boolean bare = true;
        boolean details = false;
        for (int y = y0 - 1; y < y0 + 2 * NodeIds.TILE - 1; y += NodeIds.TILE_MASK) {
            for (int x = x0 - 1; x < x0 + 2 * NodeIds.TILE - 1; x += NodeIds.TILE_MASK) {
                bare &= walls.ground(x, y).equals(GroundTile.BARE);
                details |= walls.ground(x, y).costs.length > 0
                        || (!part.grown(1)
                                        .within(x & ~NodeIds.TILE_MASK, y & ~NodeIds.TILE_MASK)
                                        .isEmpty()
                                && walls.hasLedges(x, y));
            }
        }
        if (before == null && bare && !details) {
            return NodeTile.PLAIN;
        }
        NodeTileBuilder builder = new NodeTileBuilder(grid, part);
        builder.judgeNodes(part.grown(1), details);
        return builder.window.toTile(
                before, grid.offset() == 0 ? builder.cornerCosts(before, details) : walls.ground(x0, y0).costs);
    }

    /** Without {@code details} there are neither ledges nor costs. */
    private void judgeNodes(CellRect nodes, boolean details) {
        for (int y = nodes.y0(); y <= nodes.y1(); y++) {
            for (int start = nodes.x0(); start <= nodes.x1(); start += Long.SIZE) {
                long open = ~closedByWallCells(start, y);
                for (int x = start; x <= Math.min(nodes.x1(), start + Long.SIZE - 1); x++) {
                    window.flags[window.index(x, y)] = (int) (open >>> (x - start) & 1) * NodeTile.OPEN;
                }
            }
            for (int x = nodes.x0(); details && x <= nodes.x1(); x++) {
                judgeDetails(x, y);
            }
        }
        for (int y = nodes.y0(); y < nodes.y1(); y++) {
            for (int x = nodes.x0(); x < nodes.x1(); x++) {
                link(x, y, 1, 0, NodeTile.EAST, NodeTile.WEST);
                link(x, y, 0, 1, NodeTile.NORTH, NodeTile.SOUTH);
            }
        }
    }

    /** The costs of a tile whose nodes are at the corners of cells. They are empty if all are 1. */
    private char[] cornerCosts(@Nullable NodeTile before, boolean details) {
        char[] costs = before == null ? new char[0] : before.costs.clone();
        CellRect part = window.part;
        for (int y = part.y0(); (details || costs.length > 0) && y <= part.y1(); y++) {
            for (int x = part.x0(); x <= part.x1(); x++) {
                int local = NodeIds.local(x, y);
                costs = GroundTile.withCost(costs, local, local, costAt(x, y));
            }
        }
        return costs;
    }

    /** A node at a corner costs as much as the dearest of its four cells, since a body on it may be in any of them. */
    private int costAt(int x, int y) {
        if (grid.offset() != 0) {
            return cellCost(x, y);
        }
        return Math.max(
                Math.max(cellCost(x, y), cellCost(x - 1, y)), Math.max(cellCost(x, y - 1), cellCost(x - 1, y - 1)));
    }

    private int cellCost(int x, int y) {
        char[] costs = walls.ground(x, y).costs;
        return costs.length == 0 ? NavProfile.UNIT_COST : costs[NodeIds.local(x, y)];
    }

    /** For 64 nodes of a row: whether a body there would overlap a wall cell. */
    private long closedByWallCells(int x, int y) {
        int reach = grid.profile().span() / 2;
        double radius = grid.profile().radius() - 1e-9;
        long closed = 0;
        for (int dy = -reach; dy <= reach; dy++) {
            for (int dx = -reach; dx <= reach; dx++) {
                closed |= Numbers.length(gapToCell(dx), gapToCell(dy)) < radius ? walls.wallBits(x + dx, y + dy) : 0;
            }
        }
        return closed;
    }

    private double gapToCell(int cells) {
        return Math.abs(grid.offset() - Numbers.clamp(grid.offset(), cells, cells + 1));
    }

    private void judgeDetails(int x, int y) {
        int at = window.index(x, y);
        if (!window.isOpen(at)) {
            return;
        }
        if (costAt(x, y) != NavProfile.UNIT_COST) {
            window.flags[at] |= NodeWindow.COSTLY;
        }
        double centerX = grid.center(x);
        double centerY = grid.center(y);
        double gap = Double.POSITIVE_INFINITY;
        for (Ledge ledge : walls.ledgesNear(centerX, centerY)) {
            gap = Math.min(gap, ledge.gapTo(centerX, centerY));
        }
        if (gap < walls.radius() + 0.71 * walls.cellSize()) {
            window.flags[at] |= NodeTile.BY_LEDGE;
        }
        if (gap < walls.radius() * COMFORT[0]) {
            nudge(at, centerX, centerY, gap > -0.71 * walls.cellSize());
        }
    }

    private void nudge(int at, double centerX, double centerY, boolean worthTrying) {
        if (!worthTrying || !findPlace(centerX, centerY)) {
            window.flags[at] &= ~NodeTile.OPEN;
            return;
        }
        if (window.nudges.length == 0) {
            window.nudges = new float[2 * window.flags.length];
        }
        window.nudges[2 * at] = (float) ((point.x() - centerX) / walls.cellSize());
        window.nudges[2 * at + 1] = (float) ((point.y() - centerY) / walls.cellSize());
    }

    /** Leaves in {@link #point} a place within half a cell of (x, y) where the body fits. */
    private boolean findPlace(double x, double y) {
        double half = 0.501 * walls.cellSize();
        for (double comfort : COMFORT) {
            point.set(x, y);
            if (walls.pushOut(point, comfort * walls.radius())
                    && Math.abs(point.x() - x) <= half
                    && Math.abs(point.y() - y) <= half) {
                return true;
            }
        }
        return false;
    }

    private void link(int x, int y, int dx, int dy, int forth, int back) {
        int from = window.index(x, y);
        int to = window.index(x + dx, y + dy);
        if ((window.flags[from] & window.flags[to] & NodeTile.OPEN) == 0) {
            return;
        }
        if (((window.flags[from] | window.flags[to]) & NodeTile.BY_LEDGE) == 0
                || canWalk(
                        place(x, 2 * from),
                        place(y, 2 * from + 1),
                        place(x + dx, 2 * to),
                        place(y + dy, 2 * to + 1),
                        BENDS)) {
            window.flags[from] |= forth;
            window.flags[to] |= back;
        }
    }

    private double place(int node, int nudge) {
        return grid.center(node) + (window.nudges.length == 0 ? 0 : window.nudges[nudge] * walls.cellSize());
    }

    private boolean canWalk(double fromX, double fromY, double toX, double toY, int bends) {
        if (walls.isClear(fromX, fromY, toX, toY, walls.radius())) {
            return true;
        }
        if (bends == 0 || !findPlace((fromX + toX) / 2, (fromY + toY) / 2)) {
            return false;
        }
        double bendX = point.x();
        double bendY = point.y();
        return canWalk(fromX, fromY, bendX, bendY, bends - 1) && canWalk(bendX, bendY, toX, toY, bends - 1);
    }
}

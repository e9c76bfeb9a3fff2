package dev.drover.nav.internal.grid;

import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.walls.CellRect;
import dev.drover.nav.internal.walls.GroundTile;
import dev.drover.nav.internal.walls.Ledge;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.nav.internal.walls.NodeIds;
import dev.drover.nav.internal.walls.Walls;
import dev.drover.world.Cell;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Decides where a body can stand in one tile, and between which of those places it can walk. Wall cells are judged a
 * row of bits at a time. Near a ledge, a node is moved within its square until the body fits, and every connection is
 * checked against the exact shapes, so that gaps are found that do not line up with the grid. To a body that is wider
 * than a cell, a ledge along a cell's edge is like a wall cell: it only closes nodes.
 */
final class NodeTileBuilder {
    /** A node keeps this many radii from ledges where there is room, which leaves its connections some slack. */
    private static final double[] COMFORT = {1.2, 1.05, 1};

    /** How many times a blocked connection may be halved and bent round a corner. */
    private static final int BENDS = 2;

    private static final int NO_STOREY = -1;

    private final NodeGrid grid;
    private final Walls walls;
    private final CellRect part;

    /** The part and its rim. */
    private final CellRect nodes;

    /** By storey. */
    private final NodeWindow[] windows;

    private final MutableVec2 point = new MutableVec2();

    private NodeTileBuilder(NodeGrid grid, CellRect part, int storeys) {
        this.grid = grid;
        this.part = part;
        walls = grid.walls();
        // Whether a node of the rim is at a seam depends on the nodes beyond it.
        int rim = storeys > 1 ? 2 : 1;
        nodes = part.grown(rim);
        windows = new NodeWindow[storeys];
        Arrays.setAll(windows, storey -> new NodeWindow(part, rim));
    }

    /** Outside the part, the tile is like the one before. */
    static NodeTile build(NodeGrid grid, @Nullable NodeTile before, CellRect part) {
        Walls walls = grid.walls();
        int x0 = part.x0() & ~NodeIds.TILE_MASK;
        int y0 = part.y0() & ~NodeIds.TILE_MASK;
        boolean bare = true;
        boolean details = false;
        int storeys = 1;
        for (int y = y0 - 1; y < y0 + 2 * NodeIds.TILE - 1; y += NodeIds.TILE_MASK) {
            for (int x = x0 - 1; x < x0 + 2 * NodeIds.TILE - 1; x += NodeIds.TILE_MASK) {
                bare &= walls.ground(x, y).equals(GroundTile.BARE);
                details |= walls.ground(x, y).costs.length > 0;
                if (!part.grown(2)
                        .within(x & ~NodeIds.TILE_MASK, y & ~NodeIds.TILE_MASK)
                        .isEmpty()) {
                    details |= walls.hasLedges(x, y) || !walls.ground(x, y).isLevel();
                    storeys = Math.max(storeys, grid.floors(x, y).storeys());
                }
            }
        }
        if (before == null && bare && !details) {
            return NodeTile.PLAIN;
        }
        NodeTileBuilder builder = new NodeTileBuilder(grid, part, storeys);
        builder.judgeNodes(details);
        builder.connectNodes();
        return builder.toTile(before, details);
    }

    private NodeTile toTile(@Nullable NodeTile before, boolean details) {
        NodeTile[] upper = new NodeTile[grid.floors(part.x0(), part.y0()).storeys() - 1];
        for (int storey = 1; storey <= upper.length; storey++) {
            NodeTile earlier = before == null ? null : before.on(storey);
            upper[storey - 1] = windows[storey].toTile(earlier, costsOf(storey, earlier, details), NodeTile.NO_STOREYS);
        }
        GroundTile ground = walls.ground(part.x0(), part.y0());
        boolean hasCostsOfCells = grid.offset() != 0 && ground.isLevel();
        return windows[0].toTile(before, hasCostsOfCells ? ground.costs : costsOf(0, before, details), upper);
    }

    /** Without {@code details} there are no ledges, costs or heights. */
    private void judgeNodes(boolean details) {
        for (int y = nodes.y0(); y <= nodes.y1(); y++) {
            for (int start = nodes.x0(); start <= nodes.x1(); start += Long.SIZE) {
                long open =
                        ~closedByWallCells(start, y) & CellRect.bits(0, Math.min(Long.SIZE - 1, nodes.x1() - start));
                for (; open != 0; open &= open - 1) {
                    int x = start + Long.numberOfTrailingZeros(open);
                    if (details) {
                        judgeColumn(x, y);
                    } else {
                        windows[0].flags[windows[0].index(x, y)] = NodeTile.OPEN;
                    }
                }
            }
        }
    }

    /** The costs of one storey. They are empty if all are 1. */
    private char[] costsOf(int storey, @Nullable NodeTile before, boolean details) {
        char[] costs = before == null ? new char[0] : before.costs.clone();
        boolean anyCosts = costs.length > 0
                || (details && grid.terrain().cheapestCost() != grid.terrain().dearestCost());
        for (int y = part.y0(); anyCosts && y <= part.y1(); y++) {
            for (int x = part.x0(); x <= part.x1(); x++) {
                int local = NodeIds.local(x, y);
                costs = GroundTile.withCost(costs, local, local, costAt(x, y, storey));
            }
        }
        return costs;
    }

    /**
     * A node at a corner costs as much as the dearest of its four cells, since a body on it may be in any of them. A
     * bridge has no cell's cost.
     */
    private int costAt(int x, int y, int storey) {
        int cost = grid.offset() != 0
                ? cellCost(x, y)
                : Math.max(
                        Math.max(cellCost(x, y), cellCost(x - 1, y)),
                        Math.max(cellCost(x, y - 1), cellCost(x - 1, y - 1)));
        if (cost == NavProfile.UNIT_COST) {
            return cost;
        }
        double z = grid.floors(x, y).height(storey, NodeIds.local(x, y));
        boolean isAbove = Double.isNaN(z)
                ? storey > 0
                : !walls.hasItsCellsCosts(
                        grid.layout().x(x + 0.5), grid.layout().y(y + 0.5), z);
        return isAbove ? NavProfile.UNIT_COST : cost;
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

    private void judgeColumn(int x, int y) {
        FloorTile floors = grid.floors(x, y);
        Cell cell = grid.terrain().cell(x, y);
        // Storeys are numbered without regard to what the cell forbids.
        boolean mayForbid = grid.profile().cost(cell) == Cell.IMPASSABLE;
        for (int storey = 0; storey < floors.storeys(); storey++) {
            double z = floors.height(storey, NodeIds.local(x, y));
            if (!Double.isNaN(z)
                    && (!mayForbid || walls.isOnSameFloor(walls.floorAt(grid.centerX(x), grid.centerY(y), z), z))) {
                judgeNode(x, y, storey, z);
            }
        }
    }

    private void judgeNode(int x, int y, int storey, double z) {
        NodeWindow window = windows[storey];
        int at = window.index(x, y);
        double centerX = grid.centerX(x);
        double centerY = grid.centerY(y);
        double byLedge = walls.radius() + 0.71 * walls.cellSize();
        double range = Math.max(byLedge, walls.radius() * COMFORT[0]);
        double gap = Double.POSITIVE_INFINITY;
        boolean meetsEdge = false;
        for (Ledge ledge : walls.ledgesNear(centerX, centerY)) {
            if (!ledge.stops(z) || !ledge.mayBeWithin(range, centerX, centerY, centerX, centerY)) {
                continue;
            }
            if (ledge.isCellEdge() && grid.profile().span() > 1) {
                meetsEdge |= ledge.gapTo(centerX, centerY) < walls.radius() * (1 - 1e-6);
            } else {
                gap = Math.min(gap, ledge.gapTo(centerX, centerY));
            }
        }
        if (!meetsEdge) {
            window.flags[at] = NodeTile.OPEN
                    | (costAt(x, y, storey) != NavProfile.UNIT_COST ? NodeWindow.COSTLY : 0)
                    | (gap < byLedge ? NodeTile.BY_LEDGE : 0);
        }
        if (!meetsEdge && gap < walls.radius() * COMFORT[0]) {
            nudge(window, at, centerX, centerY, z, gap > -0.71 * walls.cellSize());
        }
    }

    private void nudge(NodeWindow window, int at, double centerX, double centerY, double z, boolean worthTrying) {
        if (!worthTrying || !findPlace(centerX, centerY, z) || Double.isNaN(walls.stepTo(point.x(), point.y(), z, 0))) {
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
    private boolean findPlace(double x, double y, double z) {
        double half = 0.501 * walls.cellSize();
        for (double comfort : COMFORT) {
            point.set(x, y);
            if (walls.pushOut(point, z, comfort * walls.radius())
                    && Math.abs(point.x() - x) <= half
                    && Math.abs(point.y() - y) <= half) {
                return true;
            }
        }
        return false;
    }

    private void connectNodes() {
        for (int storey = 0; storey < windows.length; storey++) {
            for (int y = nodes.y0(); y < nodes.y1(); y++) {
                for (int x = nodes.x0(); x < nodes.x1(); x++) {
                    if (windows[storey].isOpen(windows[storey].index(x, y))) {
                        connect(x, y, storey, Sector.EAST);
                        connect(x, y, storey, Sector.NORTH);
                    }
                }
            }
        }
    }

    /** Connects an open node to the next one east or north that is on its floor, if it can walk there. */
    private void connect(int x, int y, int storey, int side) {
        int toX = side == Sector.EAST ? x + 1 : x;
        int toY = side == Sector.EAST ? y : y + 1;
        NodeWindow own = windows[storey];
        int from = own.index(x, y);
        int to = own.index(toX, toY);
        int toStorey = windows.length == 1 ? 0 : storeyBeside(x, y, storey, toX, toY);
        if (toStorey == NO_STOREY) {
            markIrregularIfOpen(own, from, to);
            return;
        }
        NodeWindow other = windows[toStorey];
        boolean byLedge = ((own.flags[from] | other.flags[to]) & NodeTile.BY_LEDGE) != 0;
        boolean connects = (other.flags[to] & (NodeTile.OPEN | Sector.connectionTo(side ^ 1))) == NodeTile.OPEN
                && (!byLedge || canWalk(placeOf(x, y, storey), placeOf(toX, toY, toStorey), BENDS));
        if (connects) {
            own.flags[from] |= Sector.connectionTo(side);
            other.flags[to] |= Sector.connectionTo(side ^ 1);
        }
        if (connects && toStorey != storey) {
            own.setSeam(from, side, storey ^ toStorey);
            other.setSeam(to, side ^ 1, storey ^ toStorey);
        }
        if (toStorey != storey) {
            markIrregularIfOpen(own, from, to);
        }
    }

    /** Two open nodes lie side by side on one storey, but on different floors. */
    private static void markIrregularIfOpen(NodeWindow window, int one, int other) {
        if (window.isOpen(other)) {
            window.flags[one] |= NodeWindow.IRREGULAR;
            window.flags[other] |= NodeWindow.IRREGULAR;
        }
    }

    /** The storey on which a node's floor goes on at a neighbour, if it does. */
    private int storeyBeside(int x, int y, int storey, int toX, int toY) {
        double z = grid.floors(x, y).height(storey, NodeIds.local(x, y));
        FloorTile floors = grid.floors(toX, toY);
        int nearest = floors.nearest(NodeIds.local(toX, toY), z);
        double rise = Math.abs(floors.height(nearest, NodeIds.local(toX, toY)) - z);
        if (rise < walls.headroom() / 4) {
            return nearest;
        }
        double followed = walls.follow(grid.centerX(x), grid.centerY(y), z, grid.centerX(toX), grid.centerY(toY));
        if (Double.isNaN(followed)) {
            // A node that was moved may get round what is in the straight way, which its ledges tell.
            return rise < walls.headroom() ? nearest : NO_STOREY;
        }
        nearest = floors.nearest(NodeIds.local(toX, toY), followed);
        return walls.isOnSameFloor(floors.height(nearest, NodeIds.local(toX, toY)), followed) ? nearest : NO_STOREY;
    }

    private Vec3 placeOf(int x, int y, int storey) {
        NodeWindow window = windows[storey];
        int at = 2 * window.index(x, y);
        boolean isNudged = window.nudges.length > 0;
        return new Vec3(
                grid.centerX(x) + (isNudged ? window.nudges[at] * walls.cellSize() : 0),
                grid.centerY(y) + (isNudged ? window.nudges[at + 1] * walls.cellSize() : 0),
                grid.floors(x, y).height(storey, NodeIds.local(x, y)));
    }

    /** The ledges of both ends count, or a deck's edge would be connected to the ground below it. */
    private boolean canWalk(Vec3 from, Vec3 to, int bends) {
        if (walls.isClear(from.x(), from.y(), from.z(), to.x(), to.y(), walls.radius())
                && (from.z() == to.z() || walls.isClear(from.x(), from.y(), to.z(), to.x(), to.y(), walls.radius()))) {
            return true;
        }
        if (bends == 0 || !findPlace((from.x() + to.x()) / 2, (from.y() + to.y()) / 2, from.z())) {
            return false;
        }
        Vec3 bend = new Vec3(point.x(), point.y(), from.z());
        return canWalk(from, bend, bends - 1) && canWalk(bend, to, bends - 1);
    }
}

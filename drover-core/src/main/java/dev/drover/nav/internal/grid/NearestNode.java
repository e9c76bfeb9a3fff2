package dev.drover.nav.internal.grid;

import dev.drover.internal.Numbers;
import dev.drover.nav.internal.walls.NodeIds;
import dev.drover.nav.internal.walls.Walls;
import java.util.function.IntPredicate;

/** Finds the open node nearest to a place, as the crow flies, in widening rings of sectors. */
public final class NearestNode {
    private final NavGrid grid;
    private final double x;
    private final double y;
    private final double z;
    private final double riseWeight;
    private final IntPredicate regionTest;
    private final IntPredicate nodeTest;
    private int nearest = NodeIds.NONE;
    private double best = Double.POSITIVE_INFINITY;

    private NearestNode(
            NavGrid grid,
            double x,
            double y,
            double z,
            double riseWeight,
            IntPredicate regionTest,
            IntPredicate nodeTest) {
        this.riseWeight = riseWeight;
        this.grid = grid;
        this.x = x;
        this.y = y;
        this.z = z;
        this.regionTest = regionTest;
        this.nodeTest = nodeTest;
    }

    /** Among the nodes that pass the test. With a z of {@link Walls#LOWEST}, distances are as seen from above. */
    public static int matching(NavGrid grid, double x, double y, double z, IntPredicate test) {
        return matching(grid, x, y, z, 1, test);
    }

    /** The same, where a difference in height counts so many times. */
    public static int matching(NavGrid grid, double x, double y, double z, double riseWeight, IntPredicate test) {
        return new NearestNode(grid, x, y, z, riseWeight, node -> true, test).find();
    }

    /** The same, for a test whose answer is the same throughout a connected region. */
    static int inRegions(NavGrid grid, double x, double y, double z, IntPredicate test) {
        return new NearestNode(grid, x, y, z, 1, test, node -> true).find();
    }

    private int find() {
        int homeX = Numbers.clamp(grid.columnOf(x), 0, grid.terrain().width()) & ~Sector.MASK;
        int homeY = Numbers.clamp(grid.rowOf(y), 0, grid.terrain().height()) & ~Sector.MASK;
        int widest = Math.max(grid.terrain().width(), grid.terrain().height());
        for (int ring = 0; ring <= widest && (ring - Sector.SIDE) * grid.cellSize() < best; ring += Sector.SIDE) {
            for (int dy = -ring; dy <= ring; dy += Sector.SIDE) {
                for (int dx = -ring; dx <= ring; dx += Math.abs(dy) == ring ? Sector.SIDE : 2 * ring) {
                    searchSector(homeX + dx, homeY + dy);
                }
            }
        }
        return nearest;
    }

    private void searchSector(int x0, int y0) {
        double gapX = x - Numbers.clamp(x, grid.centerX(x0), grid.centerX(x0 + Sector.MASK));
        double gapY = y - Numbers.clamp(y, grid.centerY(y0), grid.centerY(y0 + Sector.MASK));
        if (Numbers.length(gapX, gapY) >= best || !grid.layout().holds(x0, y0)) {
            return;
        }
        NodeTile tile = grid.tile(x0, y0);
        SectorRegions regions = tile.regions(NodeIds.local(x0, y0));
        boolean[] wanted = new boolean[regions.count()];
        boolean any = false;
        for (int region = 0; region < wanted.length; region++) {
            wanted[region] = regionTest.test(NodeIds.of(x0, y0) + regions.firstNode(region));
            any |= wanted[region];
        }
        int before = nearest;
        for (int storey = 0; any && storey < tile.storeys(); storey++) {
            searchRows(tile.on(storey), NodeIds.of(x0, y0, storey), node -> wanted[regions.of(node)], before);
        }
    }

    /** Outwards from the point's row, so that few rows are looked at. Of equals in one sector, the lowest node wins. */
    private void searchRows(NodeTile tile, int corner, IntPredicate isWanted, int before) {
        int x0 = NodeIds.x(corner);
        int y0 = NodeIds.y(corner);
        int home = Numbers.clamp(grid.rowOf(y), y0, y0 + Sector.MASK);
        for (int turn = 0; turn < 2 * Sector.SIDE; turn++) {
            int row = home + (turn % 2 == 0 ? turn / 2 : -1 - turn / 2);
            double dy = grid.centerY(row) - y;
            boolean mayGain = row >= y0 && row < y0 + Sector.SIDE && Math.abs(dy) <= best;
            for (int column = x0; mayGain && column < x0 + Sector.SIDE; column++) {
                int node = NodeIds.of(column, row, NodeIds.storey(corner));
                if ((tile.flags[NodeIds.local(node)] & NodeTile.OPEN) != 0 && isWanted.test(node)) {
                    double distance = Numbers.length(
                            grid.centerX(column) - x, dy, z == Walls.LOWEST ? 0 : riseWeight * (grid.nodeZ(node) - z));
                    if ((distance < best || (distance == best && nearest != before && node < nearest))
                            && nodeTest.test(node)) {
                        best = distance;
                        nearest = node;
                    }
                }
            }
        }
    }
}

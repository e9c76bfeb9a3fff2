package dev.drover.nav.internal.grid;

import dev.drover.internal.Numbers;
import java.util.function.IntPredicate;

/** Finds the open node nearest to a point, as the crow flies, in widening rings of sectors. */
public final class NearestNode {
    private final NavGrid grid;
    private final double x;
    private final double y;
    private final IntPredicate regionTest;
    private final IntPredicate nodeTest;
    private int nearest = NodeIds.NONE;
    private double best = Double.POSITIVE_INFINITY;

    private NearestNode(NavGrid grid, double x, double y, IntPredicate regionTest, IntPredicate nodeTest) {
        this.grid = grid;
        this.x = x;
        this.y = y;
        this.regionTest = regionTest;
        this.nodeTest = nodeTest;
    }

    /** Among the nodes that pass the test. The point must be on the map. */
    public static int matching(NavGrid grid, double x, double y, IntPredicate test) {
        return new NearestNode(grid, x, y, node -> true, test).find();
    }

    /** The same, for a test whose answer is the same throughout a connected region. */
    static int inRegions(NavGrid grid, double x, double y, IntPredicate test) {
        return new NearestNode(grid, x, y, test, node -> true).find();
    }

    private int find() {
        int homeX = grid.indexOf(x) & ~Sector.MASK;
        int homeY = grid.indexOf(y) & ~Sector.MASK;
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
        double gapX = x - Numbers.clamp(x, grid.center(x0), grid.center(x0 + Sector.MASK));
        double gapY = y - Numbers.clamp(y, grid.center(y0), grid.center(y0 + Sector.MASK));
        if (Numbers.length(gapX, gapY) >= best) {
            return;
        }
        NodeTile tile = grid.tile(x0, y0);
        SectorRegions regions = tile.regions(NodeIds.local(x0, y0));
        boolean[] wanted = new boolean[regions.count()];
        boolean any = false;
        for (int region = 0; region < wanted.length; region++) {
            int first = regions.firstNode(region);
            wanted[region] = regionTest.test(
                    NodeIds.of(x0 + (first & Sector.MASK), y0 + (first >> NodeIds.TILE_SHIFT & Sector.MASK)));
            any |= wanted[region];
        }
        if (any) {
            searchRows(tile, wanted, x0, y0);
        }
    }

    /** Outwards from the point's row, so that few rows are looked at. Of equals in one sector, the lowest node wins. */
    private void searchRows(NodeTile tile, boolean[] wanted, int x0, int y0) {
        int home = Numbers.clamp(grid.indexOf(y), y0, y0 + Sector.MASK);
        int before = nearest;
        for (int turn = 0; turn < 2 * Sector.SIDE; turn++) {
            int row = home + (turn % 2 == 0 ? turn / 2 : -1 - turn / 2);
            double dy = grid.center(row) - y;
            boolean mayGain = row >= y0 && row < y0 + Sector.SIDE && Math.abs(dy) <= best;
            for (int column = x0; mayGain && column < x0 + Sector.SIDE; column++) {
                int node = NodeIds.of(column, row);
                int local = NodeIds.local(node);
                if ((tile.flags[local] & NodeTile.OPEN) != 0
                        && wanted[tile.regions(local).of(local)]) {
                    double distance = Numbers.length(grid.center(column) - x, dy);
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

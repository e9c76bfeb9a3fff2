package dev.drover.nav.internal;

import dev.drover.internal.Numbers;

/** Finds the open node nearest to a point, as the crow flies, in widening rings of tiles. */
public final class NearestNode {
    private final Lattice lattice;
    private final double x;
    private final double y;
    private final NodeTest regionTest;
    private final NodeTest nodeTest;
    private int nearest = Nodes.NONE;
    private double best = Double.POSITIVE_INFINITY;

    private NearestNode(Lattice lattice, double x, double y, NodeTest regionTest, NodeTest nodeTest) {
        this.lattice = lattice;
        this.x = x;
        this.y = y;
        this.regionTest = regionTest;
        this.nodeTest = nodeTest;
    }

    /** Among the nodes that pass the test. The point must be on the map. */
    public static int matching(Lattice lattice, double x, double y, NodeTest test) {
        return new NearestNode(lattice, x, y, node -> true, test).find();
    }

    /** The same, for a test whose answer is the same throughout a connected region. */
    static int inRegions(Lattice lattice, double x, double y, NodeTest test) {
        return new NearestNode(lattice, x, y, test, node -> true).find();
    }

    private int find() {
        int homeX = lattice.indexOf(x) & ~Nodes.TILE_MASK;
        int homeY = lattice.indexOf(y) & ~Nodes.TILE_MASK;
        int widest = Math.max(lattice.terrain().width(), lattice.terrain().height());
        for (int ring = 0; ring <= widest && (ring - Nodes.TILE) * lattice.cellSize() < best; ring += Nodes.TILE) {
            for (int dy = -ring; dy <= ring; dy += Nodes.TILE) {
                for (int dx = -ring; dx <= ring; dx += Math.abs(dy) == ring ? Nodes.TILE : 2 * ring) {
                    searchTile(homeX + dx, homeY + dy);
                }
            }
        }
        return nearest;
    }

    private void searchTile(int x0, int y0) {
        double gapX = x - Numbers.clamp(x, lattice.center(x0), lattice.center(x0 + Nodes.TILE_MASK));
        double gapY = y - Numbers.clamp(y, lattice.center(y0), lattice.center(y0 + Nodes.TILE_MASK));
        if (Numbers.length(gapX, gapY) >= best) {
            return;
        }
        NodeTile tile = lattice.tile(x0, y0);
        boolean[] wanted = new boolean[tile.regions().count()];
        boolean any = false;
        for (int region = 0; region < wanted.length; region++) {
            int first = tile.regions().firstNode(region);
            wanted[region] =
                    regionTest.holds(Nodes.of(x0 + (first & Nodes.TILE_MASK), y0 + (first >> Nodes.TILE_SHIFT)));
            any |= wanted[region];
        }
        for (int local = 0; any && local < Nodes.PER_TILE; local++) {
            if ((tile.flags[local] & NodeTile.OPEN) != 0
                    && wanted[tile.regions().of(local)]) {
                int column = x0 + (local & Nodes.TILE_MASK);
                int row = y0 + (local >> Nodes.TILE_SHIFT);
                double distance = Numbers.length(lattice.center(column) - x, lattice.center(row) - y);
                if (distance < best && nodeTest.holds(Nodes.of(column, row))) {
                    best = distance;
                    nearest = Nodes.of(column, row);
                }
            }
        }
    }
}

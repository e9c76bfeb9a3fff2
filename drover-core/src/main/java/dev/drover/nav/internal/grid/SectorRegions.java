package dev.drover.nav.internal.grid;

import dev.drover.internal.IntList;
import dev.drover.internal.UnionFind;
import dev.drover.nav.internal.walls.NodeIds;

/** The connected parts of one sector, over all its storeys, numbered from 0. Immutable. */
final class SectorRegions {
    private static final int PER_STOREY = Sector.SIDE * Sector.SIDE;

    private final char[] regionOf;
    private final int[] firstNodes;

    /**
     * Joins each node to the ones before it in its row and column, and to those across its seams. Then it numbers the
     * groups. {@code corner} is the index of the sector's first node in the tile.
     */
    SectorRegions(NodeTile tile, int corner) {
        regionOf = new char[tile.storeys() * PER_STOREY];
        UnionFind groups = new UnionFind();
        for (int storey = 0; storey < tile.storeys(); storey++) {
            joinRuns(tile.on(storey), corner, storey * PER_STOREY, groups);
        }
        for (int storey = 0; storey < tile.storeys(); storey++) {
            joinSeams(tile.on(storey), corner, storey, groups);
        }
        int[] numbers = new int[groups.size()];
        IntList firsts = new IntList();
        for (int storey = 0; storey < tile.storeys(); storey++) {
            byte[] flags = tile.on(storey).flags;
            for (int at = storey * PER_STOREY; at < (storey + 1) * PER_STOREY; at++) {
                if ((flags[localOf(corner, at)] & NodeTile.OPEN) != 0) {
                    int root = regionOf[at];
                    root = numbers[root] != 0 ? root : groups.root(root);
                    if (numbers[root] == 0) {
                        firsts.add(NodeIds.of(at & Sector.MASK, at >> Sector.SHIFT & Sector.MASK, storey));
                        numbers[root] = firsts.size();
                    }
                    numbers[regionOf[at]] = numbers[root];
                    regionOf[at] = (char) (numbers[root] - 1);
                }
            }
        }
        firstNodes = firsts.toArray();
    }

    int count() {
        return firstNodes.length;
    }

    /** The region of an open node. */
    int of(int node) {
        return regionOf[indexOf(node)];
    }

    /** A node of the region, counted from the sector's corner. */
    int firstNode(int region) {
        return firstNodes[region];
    }

    private void joinRuns(NodeTile tile, int corner, int first, UnionFind groups) {
        int run = 0;
        int joined = -1;
        for (int at = first; at < first + PER_STOREY; at++) {
            int local = localOf(corner, at);
            if ((tile.flags[local] & NodeTile.OPEN) != 0) {
                boolean continues = staysOnStorey(tile, local, Sector.WEST) && at % Sector.SIDE != 0;
                run = continues ? run : groups.add();
                regionOf[at] = (char) run;
                joined = continues ? joined : -1;
                if (staysOnStorey(tile, local, Sector.SOUTH)
                        && at >= first + Sector.SIDE
                        && regionOf[at - Sector.SIDE] != joined) {
                    joined = regionOf[at - Sector.SIDE];
                    groups.join(run, joined);
                }
            }
        }
    }

    private void joinSeams(NodeTile tile, int corner, int storey, UnionFind groups) {
        for (int at = 0; at < PER_STOREY && tile.seams.length > 0; at++) {
            int local = localOf(corner, at);
            int node = NodeIds.of(local & NodeIds.TILE_MASK, local >> NodeIds.TILE_SHIFT, storey);
            for (int side = Sector.EAST; side < Sector.LINK_END; side += 2) {
                if (tile.seams[4 * local + side] != 0
                        && Sector.cornerOf(tile.beside(node, side)) == Sector.cornerOf(node)) {
                    groups.join(of(node), of(tile.beside(node, side)));
                }
            }
        }
    }

    private static boolean staysOnStorey(NodeTile tile, int local, int side) {
        return (tile.flags[local] & Sector.connectionTo(side)) != 0
                && (tile.seams.length == 0 || tile.seams[4 * local + side] == 0);
    }

    private static int indexOf(int node) {
        return NodeIds.storey(node) * PER_STOREY
                + ((NodeIds.y(node) & Sector.MASK) << Sector.SHIFT | (node & Sector.MASK));
    }

    private static int localOf(int corner, int at) {
        return corner + NodeIds.local(at & Sector.MASK, at >> Sector.SHIFT & Sector.MASK);
    }
}

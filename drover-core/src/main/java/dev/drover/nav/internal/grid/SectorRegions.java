package dev.drover.nav.internal.grid;

import dev.drover.internal.IntList;
import dev.drover.internal.UnionFind;

/** The connected parts of one sector, numbered from 0. Nodes are given by their index in the tile. Immutable. */
final class SectorRegions {
    private final char[] regionOf = new char[Sector.SIDE * Sector.SIDE];
    private final int[] firstNodes;

    /** Joins each node to the ones before it in its row and column, then numbers the groups. */
    SectorRegions(byte[] flags, int corner) {
        UnionFind groups = new UnionFind();
        int run = 0;
        int joined = -1;
        for (int at = 0; at < regionOf.length; at++) {
            int own = flags[localOf(corner, at)];
            if ((own & NodeTile.OPEN) != 0) {
                boolean continues = (own & NodeTile.WEST) != 0 && at % Sector.SIDE != 0;
                run = continues ? run : groups.add();
                regionOf[at] = (char) run;
                joined = continues ? joined : -1;
                if ((own & NodeTile.SOUTH) != 0 && at >= Sector.SIDE && regionOf[at - Sector.SIDE] != joined) {
                    joined = regionOf[at - Sector.SIDE];
                    groups.join(run, joined);
                }
            }
        }
        int[] numbers = new int[groups.size()];
        IntList firsts = new IntList();
        for (int at = 0; at < regionOf.length; at++) {
            if ((flags[localOf(corner, at)] & NodeTile.OPEN) != 0) {
                int root = regionOf[at];
                root = numbers[root] != 0 ? root : groups.root(root);
                if (numbers[root] == 0) {
                    firsts.add(localOf(corner, at));
                    numbers[root] = firsts.size();
                }
                numbers[regionOf[at]] = numbers[root];
                regionOf[at] = (char) (numbers[root] - 1);
            }
        }
        firstNodes = firsts.toArray();
    }

    int count() {
        return firstNodes.length;
    }

    /** The region of an open node. */
    int of(int local) {
        return regionOf[(local >> NodeIds.TILE_SHIFT & Sector.MASK) << Sector.SHIFT | (local & Sector.MASK)];
    }

    int firstNode(int region) {
        return firstNodes[region];
    }

    private static int localOf(int corner, int at) {
        return corner + NodeIds.local(at & Sector.MASK, at >> Sector.SHIFT);
    }
}

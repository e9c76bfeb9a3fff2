package dev.drover.nav.internal.grid;

import dev.drover.internal.IntList;

/** The connected parts of one tile, numbered from 0. Immutable. */
final class TileRegions {
    private final char[] regionOf = new char[NodeIds.PER_TILE];
    private final int[] firstNodes;

    /** Joins each node to the ones before it in its row and column, then numbers the groups. */
    TileRegions(byte[] flags) {
        UnionFind groups = new UnionFind();
        int run = 0;
        int joined = -1;
        for (int local = 0; local < NodeIds.PER_TILE; local++) {
            if ((flags[local] & NodeTile.OPEN) != 0) {
                boolean continues = (flags[local] & NodeTile.WEST) != 0 && (local & NodeIds.TILE_MASK) != 0;
                run = continues ? run : groups.add();
                regionOf[local] = (char) run;
                joined = continues ? joined : -1;
                if ((flags[local] & NodeTile.SOUTH) != 0
                        && local >= NodeIds.TILE
                        && regionOf[local - NodeIds.TILE] != joined) {
                    joined = regionOf[local - NodeIds.TILE];
                    groups.join(run, joined);
                }
            }
        }
        int[] numbers = new int[groups.size()];
        IntList firsts = new IntList();
        for (int local = 0; local < NodeIds.PER_TILE; local++) {
            if ((flags[local] & NodeTile.OPEN) != 0) {
                int root = regionOf[local];
                root = numbers[root] != 0 ? root : groups.root(root);
                if (numbers[root] == 0) {
                    firsts.add(local);
                    numbers[root] = firsts.size();
                }
                numbers[regionOf[local]] = numbers[root];
                regionOf[local] = (char) (numbers[root] - 1);
            }
        }
        firstNodes = firsts.toArray();
    }

    int count() {
        return firstNodes.length;
    }

    /** The region of an open node. */
    int of(int local) {
        return regionOf[local];
    }

    int firstNode(int region) {
        return firstNodes[region];
    }
}

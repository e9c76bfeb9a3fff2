package dev.drover.nav.internal;

import dev.drover.internal.IntList;

/**
 * Which nodes are connected. Tiles are joined up in a window that widens round the question until the answer is sure, so
 * a short trip or a small island does not pay for the map. Valid until the lattice changes.
 */
final class Regions {
    private final Lattice lattice;
    private final int across;
    private final int down;
    private final Groups groups = new Groups();

    /** For each tile, 1 + the member number of its first region; 0 until it is joined. */
    private final int[] firstMember;

    /** For each root, how many links lead from its group into tiles that are not yet joined. */
    private final IntList looseEnds = new IntList();

    Regions(Lattice lattice) {
        this.lattice = lattice;
        across = Nodes.tilesFor(lattice.terrain().width());
        down = Nodes.tilesFor(lattice.terrain().height());
        firstMember = new int[across * down];
    }

    /** Both nodes must be open. */
    boolean connected(int one, int other) {
        int first = member(Nodes.x(one), Nodes.y(one));
        int second = member(Nodes.x(other), Nodes.y(other));
        for (int margin = 0; groups.root(first) != groups.root(second); margin = 2 * margin + Nodes.TILE) {
            if (looseEnds.get(groups.root(first)) == 0 || looseEnds.get(groups.root(second)) == 0) {
                return false;
            }
            int x1 = Math.min(across * Nodes.TILE - 1, Math.max(Nodes.x(one), Nodes.x(other)) + margin);
            int y1 = Math.min(down * Nodes.TILE - 1, Math.max(Nodes.y(one), Nodes.y(other)) + margin);
            int x0 = Math.max(0, Math.min(Nodes.x(one), Nodes.x(other)) - margin) & ~Nodes.TILE_MASK;
            int y0 = Math.max(0, Math.min(Nodes.y(one), Nodes.y(other)) - margin) & ~Nodes.TILE_MASK;
            for (int y = y0; y <= y1; y += Nodes.TILE) {
                for (int x = x0; x <= x1; x += Nodes.TILE) {
                    joinTile(x, y);
                }
            }
        }
        return true;
    }

    private int member(int x, int y) {
        joinTile(x & ~Nodes.TILE_MASK, y & ~Nodes.TILE_MASK);
        return firstMember[tileOf(x, y)] - 1 + lattice.tile(x, y).regions().of(Nodes.local(x, y));
    }

    private void joinTile(int x0, int y0) {
        if (firstMember[tileOf(x0, y0)] != 0) {
            return;
        }
        firstMember[tileOf(x0, y0)] = groups.size() + 1;
        for (int region = lattice.tile(x0, y0).regions().count(); region > 0; region--) {
            groups.add();
            looseEnds.add(0);
        }
        for (int along = 0; along < Nodes.TILE; along++) {
            cross(x0 + Nodes.TILE_MASK, y0 + along, NodeTile.EAST, 1, 0);
            cross(x0, y0 + along, NodeTile.WEST, -1, 0);
            cross(x0 + along, y0 + Nodes.TILE_MASK, NodeTile.NORTH, 0, 1);
            cross(x0 + along, y0, NodeTile.SOUTH, 0, -1);
        }
    }

    private void cross(int x, int y, int link, int dx, int dy) {
        if ((lattice.flags(x, y) & link) == 0) {
            return;
        }
        int own = groups.root(member(x, y));
        if (firstMember[tileOf(x + dx, y + dy)] == 0) {
            looseEnds.set(own, looseEnds.get(own) + 1);
            return;
        }
        int other = groups.root(member(x + dx, y + dy));
        int loose = looseEnds.get(other) - 1 + (own == other ? 0 : looseEnds.get(own));
        groups.join(own, other);
        looseEnds.set(groups.root(own), loose);
    }

    private int tileOf(int x, int y) {
        return (y >> Nodes.TILE_SHIFT) * across + (x >> Nodes.TILE_SHIFT);
    }
}

package dev.drover.nav.internal.grid;

import dev.drover.internal.IntList;

/**
 * Which nodes are connected. Tiles are joined up in a window that widens round the question until the answer is sure,
 * so a short trip or a small island does not pay for the map. Valid until the grid changes.
 */
public final class Regions {
    private final NavGrid grid;
    private final int across;
    private final int down;
    private final UnionFind groups = new UnionFind();

    /** For each tile, 1 + the member number of its first region; 0 until it is joined. */
    private final int[] firstMember;

    /** For each root, how many connections lead from its group into tiles that are not yet joined. */
    private final IntList looseEnds = new IntList();

    public Regions(NavGrid grid) {
        this.grid = grid;
        across = NodeIds.tilesFor(grid.terrain().width());
        down = NodeIds.tilesFor(grid.terrain().height());
        firstMember = new int[across * down];
    }

    /** Both nodes must be open. */
    boolean connected(int one, int other) {
        int first = member(NodeIds.x(one), NodeIds.y(one));
        int second = member(NodeIds.x(other), NodeIds.y(other));
        for (int margin = 0; groups.root(first) != groups.root(second); margin = 2 * margin + NodeIds.TILE) {
            if (looseEnds.get(groups.root(first)) == 0 || looseEnds.get(groups.root(second)) == 0) {
                return false;
            }
            int x1 = Math.min(across * NodeIds.TILE - 1, Math.max(NodeIds.x(one), NodeIds.x(other)) + margin);
            int y1 = Math.min(down * NodeIds.TILE - 1, Math.max(NodeIds.y(one), NodeIds.y(other)) + margin);
            int x0 = Math.max(0, Math.min(NodeIds.x(one), NodeIds.x(other)) - margin) & ~NodeIds.TILE_MASK;
            int y0 = Math.max(0, Math.min(NodeIds.y(one), NodeIds.y(other)) - margin) & ~NodeIds.TILE_MASK;
            for (int y = y0; y <= y1; y += NodeIds.TILE) {
                for (int x = x0; x <= x1; x += NodeIds.TILE) {
                    joinTile(x, y);
                }
            }
        }
        return true;
    }

    private int member(int x, int y) {
        joinTile(x & ~NodeIds.TILE_MASK, y & ~NodeIds.TILE_MASK);
        return firstMember[tileOf(x, y)] - 1 + grid.tile(x, y).regions().of(NodeIds.local(x, y));
    }

    private void joinTile(int x0, int y0) {
        if (firstMember[tileOf(x0, y0)] != 0) {
            return;
        }
        firstMember[tileOf(x0, y0)] = groups.size() + 1;
        for (int region = grid.tile(x0, y0).regions().count(); region > 0; region--) {
            groups.add();
            looseEnds.add(0);
        }
        for (int along = 0; along < NodeIds.TILE; along++) {
            cross(x0 + NodeIds.TILE_MASK, y0 + along, NodeTile.EAST, 1, 0);
            cross(x0, y0 + along, NodeTile.WEST, -1, 0);
            cross(x0 + along, y0 + NodeIds.TILE_MASK, NodeTile.NORTH, 0, 1);
            cross(x0 + along, y0, NodeTile.SOUTH, 0, -1);
        }
    }

    private void cross(int x, int y, int link, int dx, int dy) {
        if ((grid.flags(x, y) & link) == 0) {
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
        return (y >> NodeIds.TILE_SHIFT) * across + (x >> NodeIds.TILE_SHIFT);
    }
}

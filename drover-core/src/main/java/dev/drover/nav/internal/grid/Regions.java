package dev.drover.nav.internal.grid;

import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.internal.UnionFind;
import dev.drover.nav.internal.walls.NodeIds;

/**
 * Which nodes are connected. Sectors are joined up in a band that widens round the question until the answer is sure,
 * so a short trip, a clear way or a small island does not pay for the map. Valid until the grid changes.
 */
public final class Regions {
    private final NavGrid grid;
    private final int across;
    private final int down;
    private final UnionFind groups = new UnionFind();

    /** For each sector, 1 + the member number of its first region; 0 until it is joined. */
    private final int[] firstMember;

    /** For each root, how many portals lead from its group into sectors that are not yet joined. */
    private final IntList looseEnds = new IntList();

    public Regions(NavGrid grid) {
        this.grid = grid;
        across = Sector.countFor(grid.terrain().width());
        down = Sector.countFor(grid.terrain().height());
        firstMember = new int[across * down];
    }

    /** Both nodes must be open. */
    boolean connected(int one, int other) {
        int first = member(one);
        int second = member(other);
        for (int margin = 0; groups.root(first) != groups.root(second); margin = 2 * margin + 1) {
            if (looseEnds.get(groups.root(first)) == 0 || looseEnds.get(groups.root(second)) == 0) {
                return false;
            }
            joinBand(one, other, margin);
        }
        return true;
    }

    private int member(int node) {
        join(Sector.cornerOf(node));
        return firstMember[indexOf(node)] - 1 + grid.regionOf(node);
    }

    /** Joins the sectors that are within so many of the line between the nodes. */
    private void joinBand(int one, int other, int margin) {
        int lowRow = Math.min(NodeIds.y(one), NodeIds.y(other)) >> Sector.SHIFT;
        int highRow = Math.max(NodeIds.y(one), NodeIds.y(other)) >> Sector.SHIFT;
        for (int row = Math.max(0, lowRow - margin); row <= Math.min(down - 1, highRow + margin); row++) {
            int enters = columnAt(one, other, (row - margin) * Sector.SIDE - 1);
            int leaves = columnAt(one, other, (row + margin + 1) * Sector.SIDE);
            int last = Math.min(across - 1, Math.max(enters, leaves) + margin);
            for (int column = Math.max(0, Math.min(enters, leaves) - margin); column <= last; column++) {
                join(NodeIds.of(column << Sector.SHIFT, row << Sector.SHIFT));
            }
        }
    }

    /** The column of sectors in which the line between the nodes comes nearest to that row of nodes. */
    private static int columnAt(int one, int other, int y) {
        double rise = NodeIds.y(other) - NodeIds.y(one);
        double share = Numbers.clamp((y - NodeIds.y(one)) / (rise == 0 ? 0.5 : rise), 0, 1);
        return (int) (NodeIds.x(one) + share * (NodeIds.x(other) - NodeIds.x(one))) >> Sector.SHIFT;
    }

    private void join(int corner) {
        if (firstMember[indexOf(corner)] != 0) {
            return;
        }
        Sector sector = grid.sector(corner);
        int first = groups.size();
        firstMember[indexOf(corner)] = first + 1;
        for (int region = 0; region < sector.regionCount(); region++) {
            groups.add();
            looseEnds.add(0);
        }
        for (int side = Sector.EAST; side < Sector.LINK_END; side++) {
            int beside = corner + Sector.SIDE * Sector.stepTo(side);
            for (int portal = sector.firstOf(side); portal < sector.firstOf(side + 1); portal++) {
                cross(first + sector.regionOf(portal), sector, portal, beside);
            }
        }
    }

    /** Joins a member to what lies behind a portal of its sector, in the sector that starts at that node. */
    private void cross(int member, Sector from, int portal, int corner) {
        int own = groups.root(member);
        if (firstMember[indexOf(corner)] == 0) {
            looseEnds.set(own, looseEnds.get(own) + 1);
            return;
        }
        Sector sector = grid.sector(corner);
        int other = groups.root(firstMember[indexOf(corner)] - 1 + sector.regionOf(from.facing(portal, sector)));
        int loose = looseEnds.get(other) - 1 + (own == other ? 0 : looseEnds.get(own));
        groups.join(own, other);
        looseEnds.set(groups.root(own), loose);
    }

    private int indexOf(int node) {
        return (NodeIds.y(node) >> Sector.SHIFT) * across + (NodeIds.x(node) >> Sector.SHIFT);
    }
}

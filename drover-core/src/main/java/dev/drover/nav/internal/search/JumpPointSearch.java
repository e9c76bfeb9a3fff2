package dev.drover.nav.internal.search;

import dev.drover.internal.IntList;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.NodeTile;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.nav.internal.walls.NodeIds;

/**
 * The cheapest way between two nodes in eight directions, without cutting corners. It is jump point search (Harabor and
 * Grastien, 2011) that scans 64 nodes at a time (the same, 2014), and plain A* on rough nodes.
 */
final class JumpPointSearch {
    private static final double ROOT_2 = Math.sqrt(2);

    /** What expanding a node costs, in nodes of a cost field. */
    private static final int EXPANSION_WORK = 8;

    private final SearchNodes met;
    private final NavGrid grid;
    private int goalNode;
    private int goalX;
    private int goalY;

    /** Of the node that is being expanded. A jump keeps to it, since the nodes at a seam are rough. */
    private int storey;

    /** What each cell of distance to the goal is expected to cost. */
    private double perCell;

    /** A scan that has gone this far pauses as a jump point, so that a short trip does not scan a whole open map. */
    private int horizon;

    private int work;
    private double cost;

    JumpPointSearch(NavGrid grid, SearchNodes met) {
        this.met = met;
        this.grid = grid;
    }

    NavGrid grid() {
        return grid;
    }

    /** Of the last search, in nodes of a cost field. */
    int work() {
        return work;
    }

    /** Of the last way found, in cells. */
    double cost() {
        return cost;
    }

    /** Fills in the jump points from start to goal. Returns false if there is no way, or none within the budget. */
    boolean find(int start, int goal, int budget, double heuristicWeight, IntList points) {
        goalNode = goal;
        goalX = NodeIds.x(goal);
        goalY = NodeIds.y(goal);
        perCell = heuristicWeight
                * Math.floor(grid.terrain().cheapestCost() * NavProfile.UNIT_COST)
                / NavProfile.UNIT_COST;
        horizon = NodeIds.TILE / 2 + 2 * (int) octile(NodeIds.x(start), NodeIds.y(start));
        work = 0;
        met.clear();
        met.offer(start, SearchNodes.NO_PARENT, 0, 0);
        for (int entry = met.take(); entry >= 0 && work < budget; entry = met.take()) {
            if (met.node(entry) == goal) {
                cost = met.cost(entry);
                points.clear();
                for (int at = entry; at != SearchNodes.NO_PARENT; at = met.parent(at)) {
                    points.add(met.node(at));
                }
                points.reverse();
                return true;
            }
            expand(entry);
        }
        return false;
    }

    private void expand(int entry) {
        work += EXPANSION_WORK;
        int x = NodeIds.x(met.node(entry));
        int y = NodeIds.y(met.node(entry));
        storey = NodeIds.storey(met.node(entry));
        boolean rough = (grid.flags(x, y, storey) & NodeTile.ROUGH) != 0;
        if (rough || met.parent(entry) == SearchNodes.NO_PARENT) {
            expandAllWays(entry, x, y, rough);
            return;
        }
        int dx = Integer.signum(x - NodeIds.x(met.node(met.parent(entry))));
        int dy = Integer.signum(y - NodeIds.y(met.node(met.parent(entry))));
        if (dx != 0 && dy != 0) {
            jumpStraight(entry, x, y, dx, 0);
            jumpStraight(entry, x, y, 0, dy);
            jumpDiagonally(entry, x, y, dx, dy);
            return;
        }
        jumpStraight(entry, x, y, dx, dy);
        for (int side = -1; side <= 1; side += 2) {
            int sideX = side * dy;
            int sideY = side * dx;
            if (isOpen(x + sideX, y + sideY) && !isOpen(x + sideX - dx, y + sideY - dy)) {
                jumpStraight(entry, x, y, sideX, sideY);
                jumpDiagonally(entry, x, y, dx + sideX, dy + sideY);
            }
        }
    }

    private void expandAllWays(int entry, int x, int y, boolean rough) {
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx += dy == 0 ? 2 : 1) {
                if (!rough && dx != 0 && dy != 0) {
                    jumpDiagonally(entry, x, y, dx, dy);
                } else if (!rough) {
                    jumpStraight(entry, x, y, dx, dy);
                } else {
                    step(entry, dx, dy);
                }
            }
        }
    }

    private void step(int entry, int dx, int dy) {
        int from = met.node(entry);
        int to = grid.step(from, dx, dy);
        if (to != NavGrid.NO_NODE) {
            double length = dx != 0 && dy != 0 ? ROOT_2 : 1;
            met.offer(
                    to,
                    entry,
                    met.cost(entry) + length * (grid.cost(from) + grid.cost(to)) / 2,
                    perCell * octile(NodeIds.x(to), NodeIds.y(to)));
        }
    }

    private void jumpStraight(int entry, int x, int y, int dx, int dy) {
        int steps = scan(x, y, dx, dy);
        if (steps > 0) {
            reach(entry, x + steps * dx, y + steps * dy, steps);
        }
    }

    private void jumpDiagonally(int entry, int fromX, int fromY, int dx, int dy) {
        int x = fromX;
        int y = fromY;
        for (int steps = 1; canStep(x, y, dx, dy); steps++) {
            x += dx;
            y += dy;
            if ((NodeIds.of(x, y, storey) == goalNode)
                    || (grid.flags(x, y, storey) & NodeTile.ROUGH) != 0
                    || scan(x, y, dx, 0) > 0
                    || scan(x, y, 0, dy) > 0) {
                reach(entry, x, y, steps * ROOT_2);
                return;
            }
        }
    }

    /** The number of steps along a row or column to the next jump point, or 0 if a wall comes first. */
    private int scan(int x, int y, int dx, int dy) {
        boolean alongX = dx != 0;
        int step = dx + dy;
        int start = alongX ? x : y;
        int line = alongX ? y : x;
        int stopsOfLine = ((alongX ? 0 : 2) + (step > 0 ? 0 : 1)) * NodeIds.TILE + (line & NodeIds.TILE_MASK);
        int toGoal = line == (alongX ? goalY : goalX) && storey == NodeIds.storey(goalNode)
                ? ((alongX ? goalX : goalY) - start) * step
                : 0;
        for (int steps = 1; ; ) {
            work++;
            int at = start + steps * step;
            NodeTile tile = (alongX ? grid.tile(at, line) : grid.tile(line, at)).on(storey);
            long stops = tile.stops[stopsOfLine];
            int left = step > 0 ? NodeIds.TILE - (at & NodeIds.TILE_MASK) : (at & NodeIds.TILE_MASK) + 1;
            int free = step > 0 ? Long.numberOfTrailingZeros(stops >>> at) : Long.numberOfLeadingZeros(stops << ~at);
            int reached = steps + Math.min(free, left - 1);
            if (toGoal > 0 && toGoal <= reached) {
                return toGoal;
            }
            if (free < left || reached >= horizon) {
                int stop = start + reached * step;
                return (tile.flags[alongX ? NodeIds.local(stop, line) : NodeIds.local(line, stop)] & NodeTile.OPEN) != 0
                        ? reached
                        : 0;
            }
            steps += left;
        }
    }

    private void reach(int parent, int x, int y, double stepCost) {
        met.offer(NodeIds.of(x, y, storey), parent, met.cost(parent) + stepCost, perCell * octile(x, y));
    }

    private double octile(int x, int y) {
        int dx = Math.abs(x - goalX);
        int dy = Math.abs(y - goalY);
        return Math.max(dx, dy) + (ROOT_2 - 1) * Math.min(dx, dy);
    }

    /** The same as {@link #step} asks, away from seams. */
    private boolean canStep(int x, int y, int dx, int dy) {
        int out = NavGrid.connections(dx, dy);
        int back = NavGrid.connections(-dx, -dy);
        return (grid.flags(x, y, storey) & out) == out && (grid.flags(x + dx, y + dy, storey) & back) == back;
    }

    private boolean isOpen(int x, int y) {
        return (grid.flags(x, y, storey) & NodeTile.OPEN) != 0;
    }
}

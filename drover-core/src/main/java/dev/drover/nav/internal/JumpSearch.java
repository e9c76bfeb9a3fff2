package dev.drover.nav.internal;

import dev.drover.internal.IntList;

/**
 * The cheapest way between two nodes in eight directions, without cutting corners. It is jump point search (Harabor and
 * Grastien, 2011) that scans 64 nodes at a time (the same, 2014), and plain A* on rough nodes.
 */
final class JumpSearch {
    private static final double ROOT_2 = Math.sqrt(2);

    /** What expanding a node costs, in the units of {@link Field#settleAround}. */
    private static final int EXPANSION_WORK = 8;

    private final SearchNodes met = new SearchNodes();
    private final Lattice lattice;
    private int goalX;
    private int goalY;

    /** What each cell of distance to the goal is expected to cost. */
    private double perCell;

    /** A scan that has gone this far pauses as a jump point, so that a short trip does not scan a whole open map. */
    private int horizon;

    private int work;
    private double cost;

    JumpSearch(Lattice lattice) {
        this.lattice = lattice;
    }

    Lattice lattice() {
        return lattice;
    }

    /** Of the last search, in the units of {@link Field#settleAround}. */
    int work() {
        return work;
    }

    /** Of the last way found, in cells. */
    double cost() {
        return cost;
    }

    /** Fills in the jump points from start to goal. Returns false if there is no way, or none within the budget. */
    boolean find(int start, int goal, int budget, double haste, IntList points) {
        goalX = Nodes.x(goal);
        goalY = Nodes.y(goal);
        perCell = haste * Math.floor(lattice.terrain().cheapestCost() * Field.UNIT) / Field.UNIT;
        horizon = Nodes.TILE / 2 + 2 * (int) octile(Nodes.x(start), Nodes.y(start));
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
        int x = Nodes.x(met.node(entry));
        int y = Nodes.y(met.node(entry));
        boolean rough = (lattice.flags(x, y) & NodeTile.ROUGH) != 0;
        if (rough || met.parent(entry) == SearchNodes.NO_PARENT) {
            expandAllWays(entry, x, y, rough);
            return;
        }
        int dx = Integer.signum(x - Nodes.x(met.node(met.parent(entry))));
        int dy = Integer.signum(y - Nodes.y(met.node(met.parent(entry))));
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
                } else if (canStep(x, y, dx, dy)) {
                    double length = dx != 0 && dy != 0 ? ROOT_2 : 1;
                    reach(entry, x + dx, y + dy, length * (lattice.cost(x, y) + lattice.cost(x + dx, y + dy)) / 2);
                }
            }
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
            if ((x == goalX && y == goalY)
                    || (lattice.flags(x, y) & NodeTile.ROUGH) != 0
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
        int stopsOfLine = ((alongX ? 0 : 2) + (step > 0 ? 0 : 1)) * Nodes.TILE + (line & Nodes.TILE_MASK);
        int toGoal = line == (alongX ? goalY : goalX) ? ((alongX ? goalX : goalY) - start) * step : 0;
        for (int steps = 1; ; ) {
            work++;
            int at = start + steps * step;
            NodeTile tile = alongX ? lattice.tile(at, line) : lattice.tile(line, at);
            long stops = tile.stops[stopsOfLine];
            int left = step > 0 ? Nodes.TILE - (at & Nodes.TILE_MASK) : (at & Nodes.TILE_MASK) + 1;
            int free = step > 0 ? Long.numberOfTrailingZeros(stops >>> at) : Long.numberOfLeadingZeros(stops << ~at);
            int reached = steps + Math.min(free, left - 1);
            if (toGoal > 0 && toGoal <= reached) {
                return toGoal;
            }
            if (free < left || reached >= horizon) {
                int stop = start + reached * step;
                return (tile.flags[alongX ? Nodes.local(stop, line) : Nodes.local(line, stop)] & NodeTile.OPEN) != 0
                        ? reached
                        : 0;
            }
            steps += left;
        }
    }

    private void reach(int parent, int x, int y, double stepCost) {
        met.offer(Nodes.of(x, y), parent, met.cost(parent) + stepCost, perCell * octile(x, y));
    }

    private double octile(int x, int y) {
        int dx = Math.abs(x - goalX);
        int dy = Math.abs(y - goalY);
        return Math.max(dx, dy) + (ROOT_2 - 1) * Math.min(dx, dy);
    }

    /** A diagonal step needs all four sides of its square. */
    private boolean canStep(int x, int y, int dx, int dy) {
        int out = links(dx, dy);
        int back = links(-dx, -dy);
        return (lattice.flags(x, y) & out) == out && (lattice.flags(x + dx, y + dy) & back) == back;
    }

    private static int links(int dx, int dy) {
        return (dx > 0 ? NodeTile.EAST : dx < 0 ? NodeTile.WEST : 0)
                | (dy > 0 ? NodeTile.NORTH : dy < 0 ? NodeTile.SOUTH : 0);
    }

    private boolean isOpen(int x, int y) {
        return (lattice.flags(x, y) & NodeTile.OPEN) != 0;
    }
}

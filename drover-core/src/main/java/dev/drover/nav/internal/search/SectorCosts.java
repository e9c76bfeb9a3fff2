package dev.drover.nav.internal.search;

import dev.drover.nav.internal.field.CostField;
import dev.drover.nav.internal.field.FieldDescent;
import dev.drover.nav.internal.field.FieldLinks;
import dev.drover.nav.internal.field.FieldWindow;
import dev.drover.nav.internal.field.TilePool;
import dev.drover.nav.internal.grid.GoalNodes;
import dev.drover.nav.internal.grid.LineWalk;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.Sector;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.nav.internal.walls.NodeIds;
import java.util.Arrays;

/**
 * Measures walks within one sector, in the integers of a field. A walk that is straight over ordinary ground costs its
 * length, and a small field measures the others.
 */
public final class SectorCosts {
    /** The lowest bit of a cost to a portal says whether the walk is straight. */
    private static final int STRAIGHT = 1;

    private final LineWalk lineWalk = new LineWalk();
    private final TilePool pool = new TilePool();
    private int work;
    private int measured;

    /** The work done since this was last asked. The costs between portals are kept, and do not count. */
    int takeWork() {
        int done = work + lineWalk.takeWork();
        work = 0;
        return done;
    }

    /** How many sectors it has had to measure so far. No result may depend on it, since it depends on what was kept. */
    int measured() {
        return measured;
    }

    /** The cost of the straight line between two nodes, on ordinary ground. */
    static int straight(int one, int other) {
        return (int) (NavProfile.UNIT_COST * NodeIds.distance(one, other));
    }

    static boolean isStraight(int cost) {
        return (cost & STRAIGHT) != 0;
    }

    /** The index of two different portals in the array that {@link #between} gives. */
    static int pair(int one, int other) {
        int high = Math.max(one, other);
        return high * (high - 1) / 2 + Math.min(one, other);
    }

    /** The costs between each two portals of the sector that starts at that node. */
    public int[] between(NavGrid grid, int corner, Sector sector) {
        int[] costs = sector.costs();
        if (costs == null) {
            int earlier = takeWork();
            costs = new int[pair(0, sector.portalCount())];
            for (int portal = 1; portal < sector.portalCount(); portal++) {
                int node = corner + sector.offsetOf(portal);
                int[] row = fromNode(grid, node, sector, sector.regionOf(portal), portal, false);
                System.arraycopy(row, 0, costs, pair(0, portal), portal);
            }
            sector.keepCosts(costs);
            measured++;
            takeWork();
            work = earlier;
        }
        return costs;
    }

    /** The costs from an open node to each portal of its sector. Rough ones go straight through walls. */
    int[] from(NavGrid grid, int node, boolean rough) {
        Sector sector = grid.sector(node);
        return fromNode(grid, node, sector, grid.regionOf(node), sector.portalCount(), rough);
    }

    /** The costs to the goal's nodes in the sector that starts at that node, from each of its portals. */
    int[] toGoal(NavGrid grid, GoalNodes goal, int corner, boolean rough) {
        int only = goal.onlyNode(grid);
        if (only != NodeIds.NONE) {
            return from(grid, only, rough);
        }
        Sector sector = grid.sector(corner);
        CostField field = fieldIn(grid, goal, corner);
        int[] costs = new int[sector.portalCount()];
        Arrays.setAll(costs, portal -> winding(settle(field, corner + sector.offsetOf(portal))));
        field.moveTo(0);
        return costs;
    }

    /** The cost from an open node to the goal, without leaving the sector. */
    int toGoalFrom(NavGrid grid, GoalNodes goal, int node) {
        if (!goal.touches(Sector.around(node))) {
            return CostField.UNREACHED;
        }
        CostField field = fieldIn(grid, goal, node);
        int cost = settle(field, node);
        field.moveTo(0);
        return cost;
    }

    /** The goal's node at which that walk ends. There must be such a walk. */
    int endFrom(NavGrid grid, GoalNodes goal, int node) {
        CostField field = fieldIn(grid, goal, node);
        int end = settle(field, node) < CostField.UNREACHED ? FieldDescent.endFrom(field, node) : node;
        field.moveTo(0);
        return end;
    }

    /** The costs to the first {@code count} portals. */
    private int[] fromNode(NavGrid grid, int node, Sector sector, int region, int count, boolean rough) {
        int[] costs = new int[count];
        CostField field = null;
        for (int portal = 0; portal < count; portal++) {
            int other = Sector.cornerOf(node) + sector.offsetOf(portal);
            if (sector.regionOf(portal) != region) {
                costs[portal] = CostField.UNREACHED;
            } else if (rough || (sector.isUniform() && lineWalk.joins(grid, node, other))) {
                costs[portal] = straight(node, other) | STRAIGHT;
            } else {
                field = field != null ? field : fieldIn(grid, GoalNodes.of(grid, node), node);
                costs[portal] = winding(settle(field, other));
            }
        }
        if (field != null) {
            field.moveTo(0);
        }
        return costs;
    }

    private static int winding(int cost) {
        return cost == CostField.UNREACHED ? cost : cost & ~STRAIGHT;
    }

    private CostField fieldIn(NavGrid grid, GoalNodes goal, int node) {
        return new CostField(grid, goal, FieldWindow.of(Sector.around(node), FieldLinks.NONE), pool);
    }

    private int settle(CostField field, int node) {
        work += field.settleWithin(node, Double.POSITIVE_INFINITY, Integer.MAX_VALUE);
        return field.value(node);
    }
}

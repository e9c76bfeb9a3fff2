package dev.drover.crowd.internal.steering;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.GoalGroup;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.nav.internal.field.CostField;
import dev.drover.nav.internal.grid.NavGrid;

/** Brings bodies to rest at a point. The first stops on it. Each of the others stops against those who have, as soon as
 * that keeps the gathering compact. Until then it walks on, and they make room. */
public final class PointArrival {
    /** In radii: how near a lone body is on its point. The second is for one that cannot pivot, or has company. */
    private static final double ON_THE_SPOT = 0.2;

    private static final double NEAR_THE_SPOT = 0.5;

    /**
     * A body may stop within the ground round the point that would hold this many times those who have. That grows to
     * the second figure as it is held up.
     */
    private static final double TIGHT = 1.35;

    public static final double LOOSE = 2.6;

    /** The length that a body takes up in single file, as a multiple of its footprint over its radius. */
    private static final double IN_FILE = 0.6;

    /** In radii: how far off its point, or beyond the rim of its gathering, a body has still arrived. */
    public static final double OFF_ITS_PLACE = 2;

    /** In response times: how long a body is stalled before the second figure holds. */
    private static final double PATIENCE = 8;

    private final CrowdData data;
    private final BodyTable bodies;

    public PointArrival(CrowdData data) {
        this.data = data;
        bodies = data.bodies;
    }

    boolean hasArrived(int row, BodyParams params, GoalGroup goal) {
        boolean exact = goal.members == 1 && params.turnRadius == 0;
        if (bodies.remaining[row] <= (exact ? ON_THE_SPOT : NEAR_THE_SPOT) * params.radius) {
            return true;
        } else if ((bodies.routeFlags[row] & RouteFlags.MET_ARRIVED) == 0) {
            return false;
        }
        double impatience = Math.min(1, bodies.stall[row] / (PATIENCE * params.responseTime));
        double looseness = TIGHT + (LOOSE - TIGHT) * impatience;
        return isWithin(row, goal.arrivedArea + params.footprintArea, looseness, (0.5 + impatience) * params.radius);
    }

    /**
     * Whether the body is on the ground nearest to its point that would hold so many times those footprints, or no more
     * than the margin beyond.
     */
    public boolean isWithin(int row, double footprints, double looseness, double margin) {
        double area = looseness * footprints;
        double distance = GoalShapes.gap(data, row, data.groupOf(row).destination);
        double inTheOpen = Math.sqrt(area / Math.PI);
        double cell = data.terrain.cellSize();
        int id = bodies.goalField[bodies.agent[row]];
        CostField field =
                id == BodyTable.NONE ? null : data.nav.fields().ofGoal(id).field();
        if (field == null || !field.covers(area)) {
            return Math.max(distance, bodies.remaining[row]) <= inTheOpen + margin;
        }
        int node = field.grid().locate(bodies.x[row], bodies.y[row], bodies.z[row]);
        if (node == NavGrid.NO_NODE || !field.isSettled(node)) {
            return false;
        }
        // Cells are too coarse a measure for a small group, so the field has the last word only among walls or costs.
        double edge = field.settledArea().costCovering(area);
        // A field has no nodes near walls, so it makes too little of a passage that is narrow for the body.
        double inFile = IN_FILE * footprints / data.paramsAt(row).radius;
        boolean isOpen = Math.abs(edge - inTheOpen) < cell || edge == 0;
        return isOpen
                ? distance <= inTheOpen + margin && field.cost(node) <= inTheOpen + margin + 2 * cell
                : field.cost(node) <= Math.min(edge, inFile * data.terrain.dearestCost()) + margin;
    }

    /**
     * Whether a body that has arrived is now well off its place, unless it leans on a gathering. The very place where
     * it stopped always counts, or it could arrive and set off again for ever.
     */
    public static boolean isOffItsPlace(CrowdData data, int row) {
        GoalGroup goal = data.groupOf(row);
        double radius = data.paramsAt(row).radius;
        double gap = GoalShapes.gap(data, row, goal.destination);
        if (!goal.destination.isPoint()) {
            return gap > radius;
        }
        boolean fellShort = (data.bodies.flags[row] & BodyFlags.STATUS) == BodyFlags.UNREACHABLE;
        double stopped =
                data.bodies.nearest[data.bodies.agent[row]] + (fellShort ? OFF_ITS_PLACE : NEAR_THE_SPOT) * radius;
        double rim = goal.members == 1 ? ON_THE_SPOT * radius : Math.sqrt(LOOSE * goal.arrivedArea / Math.PI);
        return gap > Math.max(stopped, rim + OFF_ITS_PLACE * radius);
    }
}

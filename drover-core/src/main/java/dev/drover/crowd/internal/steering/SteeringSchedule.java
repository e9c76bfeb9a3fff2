package dev.drover.crowd.internal.steering;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.crowd.internal.data.SortedGrid;
import dev.drover.internal.Numbers;

/**
 * Decides which bodies of one strip steer in a step. A body steers once in each of its periods, in which it covers less
 * than its own radius. Its <i>phase</i> says in which step of the period that is.
 *
 * <p>A <i>calm</i> body lets some periods pass. It walks freely over open ground, far from its goal, so it would only
 * come to the same wish again. It still looks ahead as often as ever, unless it is deep in a block that marches in
 * step.
 *
 * <p>In a crowd that is too large for the processor's caches, the bodies of one patch of ground take on the same phase.
 * What the first of them reads of the field, the walls and its neighbours is then at hand for the others.
 */
final class SteeringSchedule {
    /** A calm body goes along its route at no less than this share of its top speed. */
    private static final float UNHINDERED = 0.7f;

    /** Any of these flags ends a body's calm. */
    private static final int ALERT = BodyFlags.NEAR_WALL
            | BodyFlags.UNEVEN
            | BodyFlags.SQUEEZED
            | BodyFlags.YIELDING
            | BodyFlags.STALLED
            | BodyFlags.STUNNED
            | BodyFlags.DODGING
            | BodyFlags.ON_SIDE_TRIP
            | BodyFlags.DETOUR
            | BodyFlags.NEVER_ARRIVES
            | BodyFlags.FACING_SET;

    private static final int ALERT_ROUTE =
            RouteFlags.MET | RouteFlags.STEERS_EVERY_TICK | RouteFlags.INSIDE | RouteFlags.QUEUED | RouteFlags.COASTS;
    /**
     * From this many awake bodies on, phases go by patch. In a smaller crowd they go by agent, which spreads the work
     * best.
     */
    private static final int LARGE_CROWD = 16_000;

    /** The size of a patch in the {@link SortedGrid}, whose columns are narrower than its rows. */
    private static final int PATCH_ROWS = 4;

    private static final int PATCH_COLUMNS = 64;

    /** In steering updates: the longest interval at which a body does anything, other than look ahead. */
    private static final int LONGEST_INTERVAL = 8;

    private final CrowdData data;
    private final BodyTable bodies;

    SteeringSchedule(CrowdData data) {
        this.data = data;
        bodies = data.bodies;
    }

    /** A bit for each of up to 64 rows that steers in this step. The lowest is for the first row. */
    long findDue(int from, int to) {
        long ending = periodsEnding(from, to);
        long due = ending;
        for (long left = ending; left != 0; left &= left - 1) {
            int row = from + Long.numberOfTrailingZeros(left);
            if ((bodies.flags[row] & BodyFlags.CALM) != 0
                    && (data.phaseOf(row) & (bodies.calmPeriod(row) - 1)) != 0
                    && !isDisturbed(row)) {
                due ^= Long.lowestOneBit(left);
            }
        }
        return due;
    }

    /** The same for those whose periods end, calm or not. */
    private long periodsEnding(int from, int to) {
        long ending = 0;
        for (int row = to - 1; row >= from; row--) {
            int period = (bodies.routeFlags[row] & RouteFlags.STEERS_EVERY_TICK) != 0 ? 1 : bodies.steerPeriod[row];
            ending = ending << 1 | Numbers.isZero(data.phaseOf(row) & (period - 1));
        }
        return ending;
    }

    /** The steps since the body last steered, and at least one period. Ask before its calm is cleared. */
    int stepsSince(int row) {
        return Math.max(bodies.steerPeriod[row], ((data.phaseOf(row) - 1) & (bodies.calmPeriod(row) - 1)) + 1);
    }

    /**
     * Decides when a moving body that has just steered will do so again, and returns within how many steps that is. It
     * is {@code shielded} if it has just looked ahead, and has seen only ranks of others that march with it.
     */
    int planNext(int row, BodyParams params, int phase, boolean shielded) {
        if (params.isEvery(Math.max(LONGEST_INTERVAL, params.lookPeriod), phase)) {
            // It has just done everything that it does at intervals, so a new phase can only make things come early.
            bodies.phase[row] = phaseFor(row);
        }
        if (data.phaseOf(row) != phase || !params.isEvery(2, phase) || !mayBeCalm(row, params)) {
            return params.steerPeriod;
        }
        int periods = longestCalm(row, params, shielded);
        while (periods > 1 && !(params.isEvery(periods, phase) && isInTheOpenFor(row, params, periods))) {
            periods /= 2;
        }
        bodies.flags[row] |= Integer.numberOfTrailingZeros(periods) << BodyFlags.CALM_SHIFT;
        return periods * params.steerPeriod;
    }

    /** Patches that are near each other get different phases, so that every step has a like share of the work. */
    private int phaseFor(int row) {
        int key = data.bodyGrid.keys[row];
        int patchRow = key / SortedGrid.NEXT_ROW / PATCH_ROWS;
        int patchColumn = key % SortedGrid.NEXT_ROW / PATCH_COLUMNS;
        return bodies.awake < LARGE_CROWD ? bodies.agent[row] : patchRow + 13 * patchColumn;
    }

    /**
     * In periods. A field is read in every second one anyway, and a straight way needs no more than the looks ahead.
     */
    private int longestCalm(int row, BodyParams params, boolean shielded) {
        if ((bodies.routeFlags[row] & RouteFlags.ROUTE) == RouteFlags.BY_FIELD) {
            return 2;
        }
        return Math.min(LONGEST_INTERVAL, shielded ? 2 * params.lookPeriod : params.lookPeriod);
    }

    /** Open ground is known to reach as far as the body goes in one period. */
    private boolean isInTheOpenFor(int row, BodyParams params, int periods) {
        return params.walls.isInTheOpen(bodies.x[row], bodies.y[row], (periods - 1) * params.steerPeriod * params.step);
    }

    private boolean mayBeCalm(int row, BodyParams params) {
        int route = bodies.routeFlags[row] & RouteFlags.ROUTE;
        return !isDisturbed(row)
                && bodies.lag[row] < 1 - UNHINDERED
                && !params.isVehicle
                && params.lookPeriod > 1
                && bodies.remaining[row] > BodyParams.LOOK_RANGE * params.radius * data.terrain.dearestCost()
                && (route == RouteFlags.BY_SIGHT
                        || (route == RouteFlags.BY_FIELD && !data.fieldOf(row).hasLinks()));
    }

    private boolean isDisturbed(int row) {
        float headway = bodies.velocityX[row] * bodies.routeDirX[row] + bodies.velocityY[row] * bodies.routeDirY[row];
        int alerts = (bodies.flags[row] & ALERT) | (bodies.routeFlags[row] & ALERT_ROUTE);
        return alerts != 0 || headway * (float) data.dt < UNHINDERED * bodies.step[row];
    }
}

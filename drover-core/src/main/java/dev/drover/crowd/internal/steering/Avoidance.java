package dev.drover.crowd.internal.steering;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.RouteFlags;
import dev.drover.crowd.internal.data.SortedGrid;
import dev.drover.geometry.MutableVec2;
import dev.drover.internal.Numbers;

/**
 * Looks ahead of a moving body: keeps it to its side of oncoming traffic, swerves it round slower bodies, slows it for
 * crossing ones, and asks standing friends to step aside. Pulls are in units of the route's, and "aside" is positive
 * towards rising headings.
 */
final class Avoidance {
    /** The pull to its side for each oncoming body that is close, and the most for all of them. */
    private static final float KEEP_SIDE = 0.7f;

    private static final float MOST_KEEP_SIDE = 3;

    /** Oncoming bodies count within this many widths to either side. */
    private static final float LANE = 1.5f;

    /**
     * A body follows the pull of one ahead of it that keeps to its side, less this share for each width between them.
     * So a whole column bears aside together, and its head is not pushed straight on from behind.
     */
    private static final float RELAY_LOSS = 0.1f;

    /**
     * The pull away from a corner that a crowd is bunched on, and the share of it that is lost for each width passed
     * back.
     */
    private static final float SWING = 1.4f;

    private static final float SWING_LOSS = 0.02f;

    /** A body starts to swing wide at this lag, and does so fully at this much more. */
    private static final float BUNCHED = 0.05f;

    private static final float FULLY_BUNCHED = 0.2f;

    /** A corner must have this many radii of room round it. */
    private static final float ROOM = 15;

    /** A body swerves for one that it would pass within this many widths. */
    private static final float CLEARANCE = 1.2f;

    private static final float MOST_SWERVE = 1;

    /** A standing friend will step aside, so it needs only this share of the swerve. */
    private static final float FRIEND_SWERVE = 0.5f;

    /** How much a body slows for one that crosses just ahead, and the most for all of them. */
    private static final float SLOWING = 0.3f;

    private static final float MOST_SLOWING = 0.8f;

    /** A body whose velocity differs by less than this share of the looker's speed keeps pace with it. */
    private static final float SAME_SPEED = 0.25f;

    /** A standing friend steps aside at this share of its top speed, from this many widths ahead. */
    private static final float SIDESTEP = 0.5f;

    private static final float SIDESTEP_WIDTHS = 3;

    /** So many bodies round the way ahead make several ranks. */
    private static final int SHIELD = 10;

    private final CrowdData data;
    private final BodyTable bodies;
    private final SortedGrid bodyGrid;
    private final GainWatch gains;
    private final MutableVec2 scratch = new MutableVec2();

    /** A look takes in no more bodies than this. */
    private final int[] seen = new int[64];

    // The sums of one look.
    private float oncoming;
    private float relayed;
    private float swing;
    private float swerve;
    private float slowing;
    private boolean isShielded;

    Avoidance(CrowdData data, GainWatch gains) {
        this.data = data;
        this.gains = gains;
        bodies = data.bodies;
        bodyGrid = data.bodyGrid;
    }

    void look(int row, BodyParams params) {
        float range = BodyParams.LOOK_RANGE * params.floatRadius;
        if ((bodies.routeFlags[row] & RouteFlags.INSIDE) == 0 && bodies.remaining[row] < range) {
            range = bodies.remaining[row];
        }
        oncoming = 0;
        relayed = 0;
        swing = 0;
        swerve = 0;
        slowing = 0;
        for (int index = 0, count = findAhead(row, params, range); index < count; index++) {
            consider(row, params, seen[index], range);
        }
        float side = Math.min(MOST_KEEP_SIDE, Numbers.greater(KEEP_SIDE * oncoming, relayed));
        side = side > 0 && hasWallAside(row, params, -params.keepSide) ? 0 : side;
        float wide = side > 0.1f ? 0 : swingWide(row, params);
        bodies.flags[row] = (bodies.flags[row] & ~(BodyFlags.KEEPS_SIDE | BodyFlags.SWINGS_WIDE))
                | (side > 0.1f ? BodyFlags.KEEPS_SIDE : 0)
                | (Math.abs(wide) > 0.1f ? BodyFlags.SWINGS_WIDE : 0);
        double aside = params.avoid * Numbers.clamp(swerve, -MOST_SWERVE, MOST_SWERVE)
                + Math.min(1, params.avoid) * wide
                - params.keepSide * side;
        double back = Numbers.clamp(params.brake * SLOWING * slowing, 0, MOST_SLOWING) * params.follow;
        bodies.steerX[row] = (float) (-back * bodies.routeDirX[row] - aside * bodies.routeDirY[row]);
        bodies.steerY[row] = (float) (-back * bodies.routeDirY[row] + aside * bodies.routeDirX[row]);
    }

    /** Whether the last look found only ranks of bodies that walk to the same place, and are no slower. */
    boolean isShielded() {
        return isShielded;
    }

    /** Lists the bodies in a box round the way ahead that may matter. */
    private int findAhead(int row, BodyParams params, float range) {
        float routeDirX = bodies.routeDirX[row];
        float routeDirY = bodies.routeDirY[row];
        double middleX = bodies.x[row] + routeDirX * range / 2;
        double middleY = bodies.y[row] + routeDirY * range / 2;
        float margin = 2 * LANE * params.floatRadius;
        double halfX = Math.abs(routeDirX) * range / 2 + Math.abs(routeDirY) * margin;
        double halfY = Math.abs(routeDirY) * range / 2 + Math.abs(routeDirX) * margin;
        int firstColumn = bodyGrid.column(middleX - halfX);
        int lastColumn = bodyGrid.column(middleX + halfX);
        int lastRow = Math.min(bodyGrid.lastRow, bodyGrid.row(middleY + halfY));
        int neverArrives = bodies.flags[row] & BodyFlags.NEVER_ARRIVES;
        int[] bands = neverArrives != 0 ? bodies.paramsId : bodies.resolvedGoal;
        int band = bands[row];
        int watched = BodyFlags.STATUS
                | BodyFlags.KEEPS_SIDE
                | BodyFlags.NEVER_ARRIVES
                | (bodies.lag[row] > BUNCHED ? BodyFlags.SWINGS_WIDE : 0);
        float slower = (1 - SAME_SPEED) * params.step;
        boolean hasStoreys = data.terrain.mayHaveStoreys();
        int[] keys = bodyGrid.keys;
        int[] flags = bodies.flags;
        float[] steps = bodies.step;
        int count = 0;
        int passed = 0;
        for (int gridRow = Math.max(bodyGrid.firstRow, bodyGrid.row(middleY - halfY)); gridRow <= lastRow; gridRow++) {
            int lastKey = SortedGrid.key(gridRow, lastColumn);
            int start = bodyGrid.seek(gridRow, firstColumn);
            int other = start;
            for (; keys[other] <= lastKey; other++) {
                // One that simply walks to the same place, and is no slower, is no concern.
                boolean matters =
                        ((bands[other] ^ band) | ((flags[other] & watched) ^ (BodyFlags.MOVING | neverArrives))) != 0
                                || steps[other] < slower
                                || (neverArrives != 0
                                        && routeDirX * bodies.routeDirX[other] + routeDirY * bodies.routeDirY[other]
                                                < 0);
                if (matters && count < seen.length) {
                    seen[count] = other;
                    count += hasStoreys ? params.meetsAsBit(data.paramsAt(other), bodies.z[other] - bodies.z[row]) : 1;
                }
            }
            passed += other - start;
        }
        isShielded = count == 0 && passed >= SHIELD && !hasStoreys;
        return count;
    }

    private void consider(int row, BodyParams params, int other, float range) {
        float dx = (float) (bodies.x[other] - bodies.x[row]);
        float dy = (float) (bodies.y[other] - bodies.y[row]);
        float ahead = bodies.alongRoute(row, dx, dy);
        BodyParams theirs = data.paramsAt(other);
        if (ahead <= 0
                || ahead >= range
                || !notices(row, params, other, theirs)
                || mustCloseIn(row, params, other, ahead)) {
            return;
        }
        float perWidth = 1 / (params.floatRadius + theirs.floatRadius);
        float widthsAside = bodies.alongRoute(row, dy, -dx) * perWidth;
        boolean moves = BodyFlags.isMoving(bodies.flags[other]);
        boolean sameWay = bodies.goSameWay(row, other);
        if (moves && !sameWay && bodies.alongRoute(row, bodies.routeDirX[other], bodies.routeDirY[other]) < -0.5f) {
            oncoming += Math.abs(widthsAside) < LANE && bodies.isTraffic(other, theirs) && bodies.isTraffic(row, params)
                    ? 1 - ahead / range
                    : 0;
            return;
        }
        if (ahead * perWidth > 0.5f) {
            followSuit(row, params, other, ahead * perWidth, Math.abs(widthsAside), sameWay);
        }
        // Swerving within its own queue would only make it weave.
        if (!moves || !sameWay || (theirs.cruise < params.cruise && bodies.lag[other] < SAME_SPEED)) {
            avoid(row, params, other, ahead * perWidth, widthsAside, 1 - ahead / range);
        }
    }

    /** One that is steered to somebody must not swerve from them, nor from the back of its own ranks. */
    private boolean mustCloseIn(int row, BodyParams params, int other, float ahead) {
        if ((bodies.flags[row] & BodyFlags.STEERED) == 0 || bodies.remaining[row] == Float.POSITIVE_INFINITY) {
            return false;
        }
        BodyParams theirs = data.paramsAt(other);
        int flags = bodies.flags[other];
        return data.teams.areHostile(params.team, theirs.team)
                || (flags & BodyFlags.STATUS) == BodyFlags.BLOCKED
                || (!BodyFlags.isMoving(flags) && ahead > bodies.remaining[row] - theirs.floatRadius);
    }

    /** Takes on the pull of one ahead that keeps to its side, or that swings wide of a corner. */
    private void followSuit(
            int row, BodyParams params, int other, float widthsAhead, float widthsAside, boolean sameWay) {
        int flags = bodies.flags[other];
        float pull = bodies.alongRoute(other, bodies.steerY[other], -bodies.steerX[other]);
        // A detour leads through the gaps between blockers, and a whole crowd that bore aside would miss them.
        if ((flags & BodyFlags.KEEPS_SIDE) != 0
                && widthsAside < 1
                && (bodies.flags[row] & BodyFlags.DETOUR) == 0
                && bodies.isTraffic(row, params)) {
            float keepSide = data.paramsAt(other).keepSide;
            if (params.keepSide * keepSide > 0) {
                relayed = Numbers.greater(relayed, -pull / keepSide * (1 - RELAY_LOSS * widthsAhead));
            }
        }
        if ((flags & BodyFlags.SWINGS_WIDE) != 0 && sameWay && widthsAside < 1.5f) {
            float faded = pull * Numbers.atLeastZero(1 - SWING_LOSS * widthsAhead);
            swing = Math.abs(faded) > Math.abs(swing) ? faded : swing;
        }
    }

    private void avoid(int row, BodyParams params, int other, float widthsAhead, float widthsAside, float nearness) {
        float routeDirX = bodies.routeDirX[row];
        float routeDirY = bodies.routeDirY[row];
        float closing = params.cruise - bodies.velocityX[other] * routeDirX - bodies.velocityY[other] * routeDirY;
        float drift = bodies.velocityY[other] * routeDirX - bodies.velocityX[other] * routeDirY;
        // Where it will be, sideways, when this body draws level.
        float miss = closing > SAME_SPEED * params.cruise ? widthsAside + drift * widthsAhead / closing : CLEARANCE;
        if (Math.abs(miss) >= CLEARANCE) {
            return;
        }
        float urgency = nearness * Math.min(1, closing / params.cruise) * (CLEARANCE - Math.abs(miss));
        float towardsIt = miss > 0 ? 1 : -1;
        BodyParams theirs = data.paramsAt(other);
        int flags = bodies.flags[other];
        boolean makesWay = !BodyFlags.isMoving(flags)
                && !data.blocks(theirs, flags, params.team)
                && !theirs.isVehicle
                && bodies.resolvedGoal[other] != bodies.resolvedGoal[row];
        // A detour already leads round the blockers, and swerving from them would fight it.
        if ((bodies.flags[row] & BodyFlags.DETOUR) != 0 && data.blocks(theirs, flags, params.team)) {
            return;
        }
        swerve -= towardsIt * urgency * (makesWay ? FRIEND_SWERVE : 1);
        slowing += BodyFlags.isMoving(flags) && drift > closing / 2 ? urgency : 0;
        if (makesWay && widthsAhead < SIDESTEP_WIDTHS && Math.abs(miss) < 1 && (flags & BodyFlags.ON_SIDE_TRIP) == 0) {
            if ((flags & BodyFlags.NEAR_WALL) != 0
                    && theirs.walls.isSingleFile(
                            bodies.x[other],
                            bodies.y[other],
                            bodies.z[other],
                            routeDirX,
                            routeDirY,
                            theirs.radius,
                            params.radius,
                            scratch)) {
                gains.report(row, other);
            } else {
                askToStepAside(other, theirs, -towardsIt * routeDirY, towardsIt * routeDirX);
            }
        }
    }

    /** Bodies on other layers, or wholly above or below, are no concern. */
    private boolean notices(int row, BodyParams params, int other, BodyParams theirs) {
        return (params.layers & theirs.layers) != 0 && params.meets(theirs, bodies.z[other] - bodies.z[row]);
    }

    /**
     * Every shortest way round a corner touches it, so a crowd would file past it two abreast however wide the street.
     * One that is held up against the wall therefore pulls away from it, and the pull is passed back through the queue.
     */
    private float swingWide(int row, BodyParams params) {
        // Swinging wide makes a body lag by itself, which must not keep it swinging.
        float lag = Math.min(
                bodies.lag[row],
                1 - (float) Numbers.length(bodies.velocityX[row], bodies.velocityY[row]) / params.cruise);
        if (params.cruise == 0
                || lag <= BUNCHED
                || (bodies.flags[row] & BodyFlags.YIELDING) != 0
                || (bodies.routeFlags[row] & RouteFlags.INSIDE) != 0) {
            return 0;
        }
        int fromWalls = (hasWallAside(row, params, -1) ? 1 : 0) - (hasWallAside(row, params, 1) ? 1 : 0);
        if (fromWalls != 0
                && !params.gridFor(bodies.flags[row])
                        .isByLoneCorner(bodies.x[row], bodies.y[row], bodies.z[row], ROOM * params.radius)) {
            return 0;
        }
        float most = SWING * Math.min(1, (lag - BUNCHED) / FULLY_BUNCHED);
        return fromWalls != 0 ? fromWalls * most : (float) Numbers.clamp(swing, -most, most);
    }

    private boolean hasWallAside(int row, BodyParams params, float side) {
        double reach = (side > 0 ? -0.5 : 0.5) * params.radius;
        return (bodies.flags[row] & (BodyFlags.NEAR_WALL | BodyFlags.DETOUR)) != 0
                && !params.gridFor(bodies.flags[row])
                        .walls()
                        .fits(
                                bodies.x[row] + reach * bodies.routeDirY[row],
                                bodies.y[row] - reach * bodies.routeDirX[row],
                                bodies.z[row],
                                params.radius,
                                scratch);
    }

    private void askToStepAside(int row, BodyParams params, float x, float y) {
        bodies.wishX[row] = (float) (x * SIDESTEP * params.speed);
        bodies.wishY[row] = (float) (y * SIDESTEP * params.speed);
        bodies.yielding[row] = (float) (1.5 * params.responseTime);
        bodies.flags[row] = (bodies.flags[row] & ~(BodyFlags.RESTING | BodyFlags.GOING_HOME)) | BodyFlags.YIELDING;
    }
}

package dev.drover.crowd.internal;

import dev.drover.geometry.MutableVec2;
import dev.drover.internal.Numbers;

/**
 * Looks ahead of a moving body: keeps it to its side of oncoming traffic, swerves it round slower bodies, slows it for
 * crossing ones, and asks standing friends to step aside. Pulls are in units of the route's, and "aside" is positive
 * towards rising headings.
 */
final class Lookout {
    /** The pull to its side for each oncoming body that is close, and the most for all of them. */
    private static final float KEEP_SIDE = 0.7f;

    private static final float MOST_KEEP_SIDE = 3;

    /** Oncoming bodies count within this many widths to either side. */
    private static final float LANE = 1.5f;

    /**
     * A body follows the pull of one ahead of it that keeps to its side, less this share for each width between them. So
     * a whole column bears aside together, and its head is not pushed straight on from behind.
     */
    private static final float RELAY_LOSS = 0.1f;

    /** The pull away from a corner that a crowd is bunched on, and the share of it that is lost for each width passed back. */
    private static final float SWING = 1.4f;

    private static final float SWING_LOSS = 0.02f;

    /** A body starts to swing wide at this lag, and does so fully at this much more. */
    private static final float BUNCHED = 0.05f;

    private static final float FULLY_BUNCHED = 0.2f;

    /** A corner must have this many radii of room round it. */
    private static final float ROOM = 15;

    /** A body swerves for one that it would pass within this many widths. */
    private static final float BERTH = 1.2f;

    private static final float MOST_SWERVE = 1;

    /** A standing friend will step aside, so it needs only this share of the swerve. */
    private static final float FRIEND_SWERVE = 0.5f;

    /** How much a body slows for one that crosses just ahead, and the most for all of them. */
    private static final float SLOWING = 0.3f;

    private static final float MOST_SLOWING = 0.8f;

    /** A body whose velocity differs by less than this share of the looker's speed keeps pace with it. */
    private static final float PACE = 0.25f;

    /** A standing friend steps aside at this share of its top speed, from this many widths ahead. */
    private static final float SIDESTEP = 0.5f;

    private static final float SIDESTEP_WIDTHS = 3;

    private final Scene scene;
    private final Bodies bodies;
    private final Grid grid;
    private final MutableVec2 scratch = new MutableVec2();
    private final int[] seen = new int[64];

    // The sums of one look.
    private float oncoming;
    private float relayed;
    private float swing;
    private float swerve;
    private float slowing;

    Lookout(Scene scene) {
        this.scene = scene;
        bodies = scene.bodies;
        grid = scene.grid;
    }

    void look(int place, Breed breed) {
        float range = Breed.SIGHT * breed.floatRadius;
        if ((bodies.state[place] & State.INSIDE) == 0 && bodies.remaining[place] < range) {
            range = bodies.remaining[place];
        }
        oncoming = 0;
        relayed = 0;
        swing = 0;
        swerve = 0;
        slowing = 0;
        for (int index = 0, count = findAhead(place, breed, range); index < count; index++) {
            consider(place, breed, seen[index], range);
        }
        float side = Math.min(MOST_KEEP_SIDE, Numbers.greater(KEEP_SIDE * oncoming, relayed));
        side = side > 0 && hasWallAside(place, breed, -breed.keepSide) ? 0 : side;
        float wide = side > 0.1f ? 0 : swingWide(place, breed);
        bodies.state[place] = (bodies.state[place] & ~(State.KEEPS_SIDE | State.SWINGS_WIDE))
                | (side > 0.1f ? State.KEEPS_SIDE : 0)
                | (Math.abs(wide) > 0.1f ? State.SWINGS_WIDE : 0);
        double aside = breed.avoid * Numbers.clamp(swerve, -MOST_SWERVE, MOST_SWERVE)
                + Math.min(1, breed.avoid) * wide
                - breed.keepSide * side;
        double back = Numbers.clamp(breed.brake * SLOWING * slowing, 0, MOST_SLOWING) * breed.follow;
        bodies.steerX[place] = (float) (-back * bodies.flowX[place] - aside * bodies.flowY[place]);
        bodies.steerY[place] = (float) (-back * bodies.flowY[place] + aside * bodies.flowX[place]);
    }

    /** Lists the bodies in a box round the way ahead that may matter. */
    private int findAhead(int place, Breed breed, float range) {
        float flowX = bodies.flowX[place];
        float flowY = bodies.flowY[place];
        double middleX = bodies.x[place] + flowX * range / 2;
        double middleY = bodies.y[place] + flowY * range / 2;
        float margin = 2 * LANE * breed.floatRadius;
        double halfX = Math.abs(flowX) * range / 2 + Math.abs(flowY) * margin;
        double halfY = Math.abs(flowY) * range / 2 + Math.abs(flowX) * margin;
        int firstColumn = grid.column(middleX - halfX);
        int lastColumn = grid.column(middleX + halfX);
        int lastRow = Math.min(grid.lastRow, grid.row(middleY + halfY));
        int tracks = bodies.state[place] & State.TRACKS;
        int[] bands = tracks != 0 ? bodies.breed : bodies.aim;
        int band = bands[place];
        int watched = bodies.lag[place] > BUNCHED ? State.SWINGS_WIDE : 0;
        float slower = (1 - PACE) * breed.step;
        int count = 0;
        for (int row = Math.max(grid.firstRow, grid.row(middleY - halfY)); row <= lastRow; row++) {
            int lastKey = Grid.key(row, lastColumn);
            for (int other = grid.seek(row, firstColumn); grid.keys[other] <= lastKey && count < seen.length; other++) {
                // One that simply walks to the same place, and is no slower, is no concern.
                int differs = (bands[other] ^ band)
                        | ((bodies.state[other] & (State.STATUS | State.KEEPS_SIDE | State.TRACKS | watched))
                                ^ (State.MOVING | tracks));
                seen[count] = other;
                count += (differs | -differs) >>> 31
                        | Numbers.isNegative(bodies.step[other] - slower)
                        | (tracks == 0
                                ? 0
                                : Numbers.isNegative(flowX * bodies.flowX[other] + flowY * bodies.flowY[other]));
            }
        }
        return count;
    }

    private void consider(int place, Breed breed, int other, float range) {
        float flowX = bodies.flowX[place];
        float flowY = bodies.flowY[place];
        float dx = (float) (bodies.x[other] - bodies.x[place]);
        float dy = (float) (bodies.y[other] - bodies.y[place]);
        float ahead = dx * flowX + dy * flowY;
        Breed theirs = scene.breedAt(other);
        if (ahead <= 0 || ahead >= range || !notices(place, breed, other, theirs)) {
            return;
        }
        float perWidth = 1 / (breed.floatRadius + theirs.floatRadius);
        float widthsAhead = ahead * perWidth;
        float widthsAside = (dy * flowX - dx * flowY) * perWidth;
        int state = bodies.state[other];
        boolean mate = bodies.areMates(place, other);
        // One that is led to somebody must not swerve from them, nor from the back of its own ranks.
        if ((bodies.state[place] & State.LED) != 0
                && bodies.remaining[place] < Float.POSITIVE_INFINITY
                && (scene.teams.areHostile(breed.team, theirs.team) || (state & State.STATUS) == State.BLOCKED)) {
            return;
        }
        if (State.isMoving(state) && !mate && flowX * bodies.flowX[other] + flowY * bodies.flowY[other] < -0.5f) {
            oncoming +=
                    Math.abs(widthsAside) < LANE && bodies.isTraffic(other, theirs) && bodies.isTraffic(place, breed)
                            ? 1 - ahead / range
                            : 0;
            return;
        }
        // A detour leads through the gaps between blockers, and a whole crowd that bore aside would miss them.
        if ((state & State.KEEPS_SIDE) != 0
                && (bodies.state[place] & State.DETOUR) == 0
                && bodies.isTraffic(place, breed)
                && Math.abs(widthsAside) < 1
                && widthsAhead > 0.5f
                && breed.keepSide * theirs.keepSide > 0) {
            float pull = (bodies.steerX[other] * bodies.flowY[other] - bodies.steerY[other] * bodies.flowX[other])
                    / theirs.keepSide;
            relayed = Numbers.greater(relayed, Math.max(0, pull * (1 - RELAY_LOSS * widthsAhead)));
        }
        if ((state & State.SWINGS_WIDE) != 0 && mate && Math.abs(widthsAside) < 1.5f && widthsAhead > 0.5f) {
            float pull = (bodies.steerY[other] * bodies.flowX[other] - bodies.steerX[other] * bodies.flowY[other])
                    * Math.max(0, 1 - SWING_LOSS * widthsAhead);
            swing = Math.abs(pull) > Math.abs(swing) ? pull : swing;
        }
        // Swerving within its own queue would only make it weave.
        if (!State.isMoving(state) || !mate || (theirs.cruise < breed.cruise && bodies.lag[other] < PACE)) {
            avoid(place, breed, other, widthsAhead, widthsAside, 1 - ahead / range);
        }
    }

    private void avoid(int place, Breed breed, int other, float widthsAhead, float widthsAside, float nearness) {
        float flowX = bodies.flowX[place];
        float flowY = bodies.flowY[place];
        float closing = breed.cruise - bodies.velocityX[other] * flowX - bodies.velocityY[other] * flowY;
        float drift = bodies.velocityY[other] * flowX - bodies.velocityX[other] * flowY;
        // Where it will be, sideways, when this body draws level.
        float miss = closing > PACE * breed.cruise ? widthsAside + drift * widthsAhead / closing : BERTH;
        if (Math.abs(miss) >= BERTH) {
            return;
        }
        float urgency = nearness * Math.min(1, closing / breed.cruise) * (BERTH - Math.abs(miss));
        float towardsIt = miss > 0 ? 1 : -1;
        Breed theirs = scene.breedAt(other);
        int state = bodies.state[other];
        boolean makesWay = !State.isMoving(state)
                && !scene.blocks(theirs, state, breed.team)
                && !theirs.rolls
                && bodies.aim[other] != bodies.aim[place];
        // A detour already leads round the blockers, and swerving from them would fight it.
        if ((bodies.state[place] & State.DETOUR) != 0 && scene.blocks(theirs, state, breed.team)) {
            return;
        }
        swerve -= towardsIt * urgency * (makesWay ? FRIEND_SWERVE : 1);
        slowing += State.isMoving(state) && drift > closing / 2 ? urgency : 0;
        if (makesWay && widthsAhead < SIDESTEP_WIDTHS && Math.abs(miss) < 1) {
            askToStepAside(other, theirs, -towardsIt * flowY, towardsIt * flowX);
        }
    }

    /** Bodies on other layers, or wholly above or below, are no concern. */
    private boolean notices(int place, Breed breed, int other, Breed theirs) {
        float above = bodies.z[other] - bodies.z[place];
        return (breed.layers & theirs.layers) != 0
                && (above == 0 || (above < breed.kind.height() && -above < theirs.kind.height()));
    }

    /**
     * Every shortest way round a corner touches it, so a crowd would file past it two abreast however wide the street.
     * One that is held up against the wall therefore pulls away from it, and the pull is passed back through the queue.
     */
    private float swingWide(int place, Breed breed) {
        // Swinging wide makes a body lag by itself, which must not keep it swinging.
        float lag = Math.min(
                bodies.lag[place],
                1 - (float) Numbers.length(bodies.velocityX[place], bodies.velocityY[place]) / breed.cruise);
        if (breed.cruise == 0 || lag <= BUNCHED || (bodies.state[place] & (State.INSIDE | State.YIELDING)) != 0) {
            return 0;
        }
        int fromWalls = (hasWallAside(place, breed, -1) ? 1 : 0) - (hasWallAside(place, breed, 1) ? 1 : 0);
        if (fromWalls != 0
                && !breed.latticeFor(bodies.state[place])
                        .isByLoneCorner(bodies.x[place], bodies.y[place], ROOM * breed.radius)) {
            return 0;
        }
        float most = SWING * Math.min(1, (lag - BUNCHED) / FULLY_BUNCHED);
        return fromWalls != 0 ? fromWalls * most : (float) Numbers.clamp(swing, -most, most);
    }

    private boolean hasWallAside(int place, Breed breed, float side) {
        double reach = (side > 0 ? -0.5 : 0.5) * breed.radius;
        return (bodies.state[place] & (State.NEAR_WALL | State.DETOUR)) != 0
                && !breed.latticeFor(bodies.state[place])
                        .walls()
                        .fits(
                                bodies.x[place] + reach * bodies.flowY[place],
                                bodies.y[place] - reach * bodies.flowX[place],
                                breed.radius,
                                scratch);
    }

    private void askToStepAside(int place, Breed breed, float x, float y) {
        bodies.wishX[place] = (float) (x * SIDESTEP * breed.speed);
        bodies.wishY[place] = (float) (y * SIDESTEP * breed.speed);
        bodies.yielding[place] = (float) (1.5 * breed.beat);
        bodies.state[place] = (bodies.state[place] & ~(State.RESTING | State.GOING_HOME)) | State.YIELDING;
    }
}

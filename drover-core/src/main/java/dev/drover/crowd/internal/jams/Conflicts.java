package dev.drover.crowd.internal.jams;

import dev.drover.body.internal.Headway;
import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.routing.SideTrip;
import dev.drover.crowd.internal.steering.GainWatch;
import dev.drover.geometry.MutableVec2;

/**
 * Tells the meetings that need a search from those that steering sorts out, which are most. Times are in response
 * times.
 */
final class Conflicts {
    /** How long a body is stalled against another before it does more than push. */
    static final double PUSH_TIME = 2;

    /** How long one that can step aside goes without a gain before it needs help. */
    static final double PATIENCE = 20;

    /** The same in a stream, which is more than this many with one goal. Streams that meet first back off as wholes. */
    private static final double STREAMS_PATIENCE = 45;

    private static final int STREAM = 8;

    /** A body of this many times another's mass is hard for it to push. */
    private static final double HEAVY = 2;

    /** A body walks away from another if the cosine towards that is below this. */
    private static final double AWAY = -0.3;

    private final CrowdData data;
    private final BodyTable bodies;
    private final MutableVec2 scratch = new MutableVec2();

    Conflicts(CrowdData data) {
        this.data = data;
        bodies = data.bodies;
    }

    /** Whether one of the two must go to a refuge. The first follows its route, and the other is in its way. */
    boolean needsPassingPlace(int row, int other) {
        if (data.blocks(data.paramsAt(other), bodies.flags[other], data.paramsAt(row).team)) {
            return false;
        }
        boolean opposed = bodies.headsInto(other, row) > 0;
        boolean stands = !BodyFlags.isMoving(bodies.flags[other]);
        if (mayQueueBehind(row, other)) {
            return bodies.remaining[row] >= Headway.QUEUE_RADII * data.paramsAt(row).radius
                    && data.sinceGain(row) > PATIENCE;
        } else if (!isTight(row, other)) {
            return data.sinceGain(row) > PATIENCE && (opposed || stands);
        } else if ((bodies.flags[other] & BodyFlags.ON_SIDE_TRIP) != 0) {
            return bodies.stall[row] > 0 || opposed;
        } else if (stands) {
            // One that only heads for a place among others, as in a melee, has no way to be cleared.
            return bodies.isTraffic(row, data.paramsAt(row)) && (isStalled(row) || cannotBePassed(other, row));
        }
        return areMoversStuck(row, other, opposed);
    }

    /** The same for a body that is on its way to a refuge, or round an obstacle. */
    boolean hindersTrip(SideTrip trip, int row, int other) {
        boolean walksOn = bodies.headsInto(other, row) < AWAY && (bodies.flags[other] & BodyFlags.STALLED) == 0;
        // One that makes way for nobody has no right to send movers off.
        boolean mayAsk =
                trip.passing != null || !(BodyFlags.isMoving(bodies.flags[other]) || mayNotDisturb(row, other));
        return mayAsk
                && !trip.waits
                && !walksOn
                && (isTight(row, other) || trip.stall.seconds() > PUSH_TIME * data.paramsAt(row).responseTime);
    }

    /** Whether the body has waited long enough to look for a way round the other, if there is one. */
    boolean needsWayRound(int row, int other) {
        boolean inStream = isOfStream(row) && (other == BodyTable.NONE || BodyFlags.isMoving(bodies.flags[other]));
        return data.sinceGain(row) > (inStream ? STREAMS_PATIENCE : PATIENCE);
    }

    /** One that is out of retries leaves alone all who have a place of their own, so it sets nobody else off. */
    boolean mayNotDisturb(int row, int other) {
        return data.followsRoute(row)
                && bodies.retries(row) == BodyTable.MOST_RETRIES
                && BodyFlags.isGathered(bodies.flags[other]);
    }

    private boolean areMoversStuck(int row, int other, boolean opposed) {
        boolean wedged = isStalled(row) && bodies.stall[other] > 0;
        if (data.paramsAt(row).isVehicle || data.paramsAt(other).isVehicle) {
            return wedged || data.sinceGain(row) > PATIENCE;
        } else if (bodies.goSameWay(row, other) || (isOfStream(row) && isOfStream(other))) {
            return data.sinceGain(row) > STREAMS_PATIENCE;
        }
        return (opposed && (wedged || cannotBePassed(row, other) || cannotBePassed(other, row)))
                || data.sinceGain(row) > GainWatch.SUSPICIOUS;
    }

    /** Whether handlers steer both, and the other waits. A pursuer's handler then has it wait behind that one. */
    private boolean mayQueueBehind(int row, int other) {
        int status = bodies.flags[other] & BodyFlags.STATUS;
        return (bodies.flags[row] & BodyFlags.NEVER_ARRIVES) != 0
                && status != BodyFlags.IDLE
                && status != BodyFlags.MOVING
                && bodies.goal[bodies.agent[other]] == BodyTable.NONE;
    }

    private boolean isStalled(int row) {
        return bodies.stall[row] > PUSH_TIME * data.paramsAt(row).responseTime
                || data.sinceGain(row) > GainWatch.SUSPICIOUS;
    }

    /**
     * Whether a wall is near, or the other is hard to push or one cannot step sideways. Otherwise two bodies slip past
     * each other.
     */
    private boolean isTight(int row, int other) {
        return ((bodies.flags[row] | bodies.flags[other]) & BodyFlags.NEAR_WALL) != 0
                || data.paramsAt(row).isVehicle
                || data.paramsAt(other).isVehicle
                || data.paramsAt(other).kind.mass()
                        > HEAVY * data.paramsAt(row).kind.mass();
    }

    /** Whether the body is where the passer cannot get past it. */
    boolean cannotBePassed(int body, int passer) {
        double distance = bodies.distance(body, passer) + Double.MIN_NORMAL;
        BodyParams params = data.paramsAt(body);
        return params.walls.isSingleFile(
                bodies.x[body],
                bodies.y[body],
                bodies.z[body],
                (bodies.x[passer] - bodies.x[body]) / distance,
                (bodies.y[passer] - bodies.y[body]) / distance,
                params.radius,
                data.paramsAt(passer).radius,
                scratch);
    }

    private boolean isOfStream(int row) {
        return bodies.resolvedGoal[row] >= 0 && data.groupOf(row).members > STREAM;
    }
}

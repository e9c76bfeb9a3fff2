package dev.drover.crowd.internal.solver;

import dev.drover.crowd.internal.data.BodyFlags;
import dev.drover.crowd.internal.data.BodyTable;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.crowd.internal.data.RouteFlags;

/** Settles who goes first when two moving bodies are stuck against each other. */
final class RightOfWay {
    /**
     * In response times: how long opposed bodies stall before one gives way, and for how long it then does, at least
     * and at most.
     */
    private static final double DEADLOCK = 5;

    private static final double GIVING_WAY = 4;
    private static final double LONGEST = 50;

    /** How squarely a route must lead into a body, as a cosine, to oppose it and to be coming up behind it. */
    private static final double OPPOSING = 0.3;

    private static final double FOLLOWING = 0.5;

    private final CrowdData data;
    private final BodyTable bodies;

    RightOfWay(CrowdData data) {
        this.data = data;
        bodies = data.bodies;
    }

    /** (nx, ny) is the unit vector from one to the other. */
    void negotiate(int one, int other, float nx, float ny) {
        if (((bodies.flags[one] | bodies.flags[other]) & BodyFlags.ON_SIDE_TRIP) != 0) {
            return;
        }
        if (((bodies.flags[one] ^ bodies.flags[other]) & BodyFlags.DETOUR) != 0 && bodies.shareGoal(one, other)) {
            bodies.routeFlags[one] |= RouteFlags.MET_DETOUR;
            bodies.routeFlags[other] |= RouteFlags.MET_DETOUR;
        }
        float intoOther = bodies.alongRoute(one, nx, ny);
        float intoOne = -bodies.alongRoute(other, nx, ny);
        if (bodies.alongRoute(one, bodies.routeDirX[other], bodies.routeDirY[other]) > 0) {
            passOn(one, other, intoOne);
            passOn(other, one, intoOther);
        } else if (intoOther > OPPOSING && intoOne > OPPOSING) {
            settleHeadOn(one, other);
        }
    }

    private void settleHeadOn(int one, int other) {
        if (bodies.goSameWay(one, other)
                || !bodies.isTraffic(one, data.paramsAt(one))
                || !bodies.isTraffic(other, data.paramsAt(other))) {
            return;
        }
        // The same stream loses all along the front. Mass would be no guide, since a stream may be mixed.
        int loser = bodies.resolvedGoal[one] > bodies.resolvedGoal[other] ? one : other;
        int winner = one + other - loser;
        double responseTime = data.paramsAt(loser).responseTime;
        boolean stalled = Math.min(bodies.stall[one], bodies.stall[other]) > DEADLOCK * responseTime;
        if (!isYielding(winner) && (stalled || isYielding(loser))) {
            // The word passes back one body a tick while it lasts, so a longer wait lets it reach a longer queue.
            giveWay(loser, GIVING_WAY * responseTime + Math.min(LONGEST * responseTime, bodies.stall[loser] / 4));
        }
    }

    /** Whether two of one stream have both stalled. */
    boolean areWedged(int one, int other) {
        double responseTime = data.paramsAt(one).responseTime;
        return bodies.stall[one] > responseTime && bodies.stall[other] > responseTime && bodies.goSameWay(one, other);
    }

    boolean isFurtherBack(int one, int other) {
        float further = bodies.remaining[one] - bodies.remaining[other];
        return further > 0 || (further == 0 && bodies.agent[one] > bodies.agent[other]);
    }

    /** One that backs off asks the same of whoever is coming up behind it. A vehicle need not ask a walker. */
    private void passOn(int backing, int follower, float intoBacking) {
        if (isYielding(backing)
                && intoBacking > FOLLOWING
                && (data.paramsAt(follower).isVehicle || !data.paramsAt(backing).isVehicle)) {
            giveWay(follower, bodies.yielding[backing] - data.dt / 2);
        }
    }

    void giveWay(int row, double seconds) {
        if (seconds > bodies.yielding[row] && (bodies.flags[row] & BodyFlags.ON_SIDE_TRIP) == 0) {
            bodies.yielding[row] = (float) seconds;
            bodies.flags[row] |= BodyFlags.YIELDING;
        }
    }

    private boolean isYielding(int row) {
        return (bodies.flags[row] & BodyFlags.YIELDING) != 0;
    }
}

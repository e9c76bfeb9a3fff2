package dev.drover.crowd.internal;

/** Settles who goes first when two moving bodies are stuck against each other. */
final class Standoffs {
    /** In beats: how long opposed bodies stall before one gives way, and for how long it then does, at least and at most. */
    private static final double DEADLOCK = 5;

    private static final double GIVING_WAY = 4;
    private static final double LONGEST = 50;

    /** How squarely a route must lead into a body, as a cosine, to oppose it and to be coming up behind it. */
    private static final double OPPOSING = 0.3;

    private static final double FOLLOWING = 0.5;

    private final Scene scene;
    private final Bodies bodies;

    Standoffs(Scene scene) {
        this.scene = scene;
        bodies = scene.bodies;
    }

    /** (nx, ny) is the unit vector from one to the other. */
    void negotiate(int one, int other, float nx, float ny) {
        float intoOther = bodies.flowX[one] * nx + bodies.flowY[one] * ny;
        float intoOne = -bodies.flowX[other] * nx - bodies.flowY[other] * ny;
        if (((bodies.state[one] ^ bodies.state[other]) & State.DETOUR) != 0 && bodies.shareGoal(one, other)) {
            bodies.state[one] |= State.MET_DETOUR;
            bodies.state[other] |= State.MET_DETOUR;
        }
        if (bodies.flowX[one] * bodies.flowX[other] + bodies.flowY[one] * bodies.flowY[other] > 0) {
            passOn(one, other, intoOne);
            passOn(other, one, intoOther);
        } else if (intoOther > OPPOSING
                && intoOne > OPPOSING
                && !bodies.areMates(one, other)
                && bodies.isTraffic(one, scene.breedAt(one))
                && bodies.isTraffic(other, scene.breedAt(other))) {
            // The same stream loses all along the front. Mass would be no guide, since a stream may be mixed.
            int loser = bodies.aim[one] > bodies.aim[other] ? one : other;
            int winner = one + other - loser;
            double beat = scene.breedAt(loser).beat;
            boolean stalled = Math.min(bodies.stall[one], bodies.stall[other]) > DEADLOCK * beat;
            if (!isYielding(winner) && (stalled || isYielding(loser))) {
                // The word passes back one body a tick while it lasts, so a longer wait lets it reach a longer queue.
                giveWay(loser, GIVING_WAY * beat + Math.min(LONGEST * beat, bodies.stall[loser] / 4));
            }
        }
    }

    /** Whether two of one stream have both stalled. */
    boolean areWedged(int one, int other) {
        double beat = scene.breedAt(one).beat;
        return bodies.areMates(one, other) && bodies.stall[one] > beat && bodies.stall[other] > beat;
    }

    boolean isFurtherBack(int one, int other) {
        float further = bodies.remaining[one] - bodies.remaining[other];
        return further > 0 || (further == 0 && bodies.slot[one] > bodies.slot[other]);
    }

    /** One that backs off asks the same of whoever is coming up behind it. A vehicle need not ask a walker. */
    private void passOn(int backing, int follower, float intoBacking) {
        if (isYielding(backing)
                && intoBacking > FOLLOWING
                && (scene.breedAt(follower).rolls || !scene.breedAt(backing).rolls)) {
            giveWay(follower, bodies.yielding[backing] - scene.dt / 2);
        }
    }

    void giveWay(int place, double seconds) {
        if (seconds > bodies.yielding[place]) {
            bodies.yielding[place] = (float) seconds;
            bodies.state[place] |= State.YIELDING;
        }
    }

    private boolean isYielding(int place) {
        return (bodies.state[place] & State.YIELDING) != 0;
    }
}

package dev.drover.sim.internal.motors;

import dev.drover.internal.Require;
import dev.drover.rail.Runner;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;

/**
 * Tells when a runner makes no headway, and how many jumps and drops it has left to try. Only getting nearer than ever
 * gives those back, so no round of jumping and sliding back can go on for ever.
 */
final class RailProgress {
    /** In radii: the least gain that counts. */
    private static final double GAIN = 0.1;

    /** The share of its wanted speed below which a runner makes no headway. */
    private static final double CRAWL = 0.01;

    /** In seconds: after this much stalling, a step forward that gains nothing is no longer headway. */
    private static final double FALTERING = 2;

    /** The most tries from one spot, and the most in all. A runner that is thrown back has fences to jump again. */
    private static final int TRIES_HERE = 3;

    private static final int TRIES = 32;

    private final Runner runner;

    /** False until the first update after a reset. */
    private boolean hasBegun;

    /** The runner's s at the last update, and where it has stood nearest to its goal. */
    private double last;

    private double nearest;

    /** The seconds without headway since the last gain or try. */
    private double stalled;

    /** The s of the last try. */
    private double triedAt;

    private int triesHere;
    private int tries;

    RailProgress(Runner runner) {
        this.runner = runner;
    }

    void reset() {
        hasBegun = false;
        stalled = 0;
        triesHere = 0;
        tries = 0;
    }

    /** Returns the seconds for which the runner has been stalled, or 0 while it makes headway. */
    double update(double way, double wantedSpeed, double dt) {
        double s = runner.place().s();
        double sign = Math.signum(way);
        // The goal may have moved, so the way from the nearest place is worked out afresh.
        double gain = Math.abs(way - RailTarget.along(runner.rail(), s, nearest)) - Math.abs(way);
        boolean gains = !hasBegun
                || (runner.isGrounded() && gain > GAIN * runner.settings().radius());
        boolean advances = sign * RailTarget.along(runner.rail(), last, s) > CRAWL * wantedSpeed * dt;
        // A skid or a knock-back ends by itself.
        boolean skids = sign * runner.speed() < -CRAWL * runner.settings().maxSpeed();
        last = s;
        if (gains) {
            reset();
            hasBegun = true;
            nearest = s;
        }
        if (gains || advances || skids) {
            return stalled > FALTERING ? stalled : 0;
        }
        stalled += dt;
        return stalled;
    }

    /** Counts a jump or a drop, and returns false if the runner has none left. Each new floor is a new spot. */
    boolean mayTry(boolean changesFloor) {
        double moved = RailTarget.along(runner.rail(), triedAt, runner.place().s());
        if (changesFloor || Math.abs(moved) > runner.settings().radius()) {
            triesHere = 0;
        }
        triedAt = runner.place().s();
        stalled = 0;
        return ++triesHere <= TRIES_HERE && ++tries <= TRIES;
    }

    void saveResume(StateWriter out) {
        out.putBoolean(hasBegun);
        out.putEach(last, nearest, stalled, triedAt);
        out.putInt(triesHere);
        out.putInt(tries);
    }

    void restoreResume(StateReader in) {
        hasBegun = in.getBoolean();
        last = Resume.number(in);
        nearest = Resume.number(in);
        stalled = Resume.span(in);
        triedAt = Resume.number(in);
        triesHere = Require.between("a runner's tries", in.getInt(), 0, TRIES_HERE + 1);
        tries = Require.between("a runner's tries", in.getInt(), 0, TRIES + 1);
    }
}

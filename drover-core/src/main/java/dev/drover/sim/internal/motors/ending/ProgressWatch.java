package dev.drover.sim.internal.motors.ending;

import dev.drover.body.internal.StallWatch;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;

/**
 * Counts a body's attempts to get to its goal. Headway is a gain in a straight line or along a route. Only getting
 * nearer than ever before forgives an attempt, so a body that goes round in circles runs out of them.
 */
final class ProgressWatch {
    /** An attempt that has covered a good part of a route counts a quarter, since its way has only become longer. */
    private static final int QUARTERS = 4;

    /** In radii: the least gain, and a good part of a route. */
    private static final double GAIN = 0.2;

    private static final double GOOD_PART = 16;

    private final StallWatch straight = new StallWatch();
    private final StallWatch alongRoute = new StallWatch();

    // The least distances since the last reset.
    private double nearest = Double.POSITIVE_INFINITY;
    private double shortest = Double.POSITIVE_INFINITY;

    /** The length of the route when this attempt first had one, or 0. */
    private double routeAtStart;

    private int quarters;

    /** In seconds: since the body, or the queue that it waits in, last got further than ever before. */
    private double queueStall = Double.POSITIVE_INFINITY;

    void reset() {
        nearest = Double.POSITIVE_INFINITY;
        shortest = Double.POSITIVE_INFINITY;
        quarters = 0;
        queueStall = Double.POSITIVE_INFINITY;
        restart();
    }

    /** Measures headway from where the body is next, and keeps the count of attempts. */
    void restart() {
        straight.stallFor(Double.POSITIVE_INFINITY, 0);
        alongRoute.stallFor(Double.POSITIVE_INFINITY, 0);
        routeAtStart = 0;
    }

    /** {@code route} is the length of the rest of the route, or 0 without one. */
    void update(double distance, double route, double radius, double dt) {
        double gain = GAIN * radius;
        double left = route > 0 ? route : Double.POSITIVE_INFINITY;
        straight.update(distance, gain, dt);
        alongRoute.update(left, gain, dt);
        routeAtStart = routeAtStart > 0 ? routeAtStart : route;
        if (distance < nearest - radius) {
            nearest = distance;
            quarters = 0;
        }
        queueStall += dt;
        if (left < shortest - radius) {
            queueStall = Double.isFinite(shortest) ? 0 : queueStall;
            shortest = left;
            quarters = 0;
        }
    }

    /**
     * The body waits behind others whose queue has stalled for that long, so its own stall is no longer. Returns the
     * stall of the queue for those behind it.
     */
    double queueBehind(double stallAhead) {
        straight.limit(stallAhead);
        queueStall = Math.min(queueStall, stallAhead);
        return queueStall;
    }

    /** The seconds for which this attempt has made no headway. */
    double stall() {
        return Math.min(straight.seconds(), alongRoute.seconds());
    }

    /** Starts the next attempt, and returns how many have failed. */
    int fail(double route, double radius) {
        quarters += route > 0 && routeAtStart - route > GOOD_PART * radius ? 1 : QUARTERS;
        restart();
        return quarters / QUARTERS;
    }

    /** Writes it for the resume tier. */
    void save(StateWriter out) {
        straight.save(out);
        alongRoute.save(out);
        out.putEach(nearest, shortest, routeAtStart, queueStall);
        out.putInt(quarters);
    }

    void restore(StateReader in) {
        straight.restore(in);
        alongRoute.restore(in);
        nearest = Resume.span(in);
        shortest = Resume.span(in);
        routeAtStart = Resume.span(in);
        queueStall = Resume.span(in);
        quarters = Require.between("the failed attempts", in.getInt(), 0, 1_000_000);
    }
}

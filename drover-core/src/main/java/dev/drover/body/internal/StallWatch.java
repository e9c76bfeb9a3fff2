package dev.drover.body.internal;

import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;

/** Tells for how long a body has got no nearer to where it is going. */
public final class StallWatch {
    /** The distance at the last gain. */
    private double nearest = Double.POSITIVE_INFINITY;

    /** In seconds: the time of the last gain, and that of the last update. */
    private double gainedAt;

    private double now;

    /** The next update counts as a gain. */
    public void reset() {
        nearest = Double.POSITIVE_INFINITY;
    }

    /**
     * Notes the distance that is left, {@code dt} seconds after the last update. A gain is one of over {@code minGain}.
     */
    public void update(double distance, double minGain, double dt) {
        // Counting from 0 at each gain keeps the rounding of the sum apart from how long the body has lived.
        updateAt(distance, minGain, gains(distance, minGain) ? 0 : now + dt);
    }

    /** The same for a caller that has a clock, and is not called in every step. */
    public void updateAt(double distance, double minGain, double time) {
        now = time;
        if (gains(distance, minGain)) {
            nearest = distance;
            gainedAt = time;
        }
    }

    /** The seconds since the last gain, as of the last update. */
    public double seconds() {
        return now - gainedAt;
    }

    /** Counts the seconds from 0 again, for a caller of {@link #update}. The distance to beat stays. */
    public void restart() {
        gainedAt = 0;
        now = 0;
    }

    /** Counts no more than that many seconds, for a caller of {@link #update}. The distance to beat stays. */
    public void limit(double seconds) {
        now = Math.min(now, gainedAt + seconds);
    }

    /** Counts the body as having been at that distance for that many seconds. */
    public void stallFor(double distance, double seconds) {
        nearest = distance;
        gainedAt = 0;
        now = seconds;
    }

    /** Writes it for the resume tier. */
    public void save(StateWriter out) {
        out.putDouble(nearest);
        out.putDouble(gainedAt);
        out.putDouble(now);
    }

    public void restore(StateReader in) {
        // A gap between two bodies may be negative.
        nearest = Require.between(
                "the least distance", in.getDouble(), Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        gainedAt = Resume.number(in);
        now = Resume.number(in);
    }

    private boolean gains(double distance, double minGain) {
        return distance < nearest - minGain;
    }
}

package dev.drover.sim;

import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import org.jspecify.annotations.Nullable;

/** The part of an order that needs looking after: it is reviewed from time to time, and tells its agent's {@link Gait} what to do. */
interface Job {
    double DONE = -1;

    /** Returns the seconds until the next review, or {@link #DONE}. */
    double review();

    /** It is done, or has been replaced. */
    default void end() {}

    /** The pursuit that it is or, for the moment, has. */
    default @Nullable Pursuit pursuit() {
        return null;
    }

    /** The cost of the rest of its way, given that of the leg that the gait is on. */
    default double costLeft(double leg) {
        return leg;
    }

    void save(StateWriter out);

    void restore(StateReader in);
}

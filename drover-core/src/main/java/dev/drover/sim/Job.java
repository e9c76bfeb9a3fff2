package dev.drover.sim;

import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import org.jspecify.annotations.Nullable;

/** The part of an order that needs looking after: it is reviewed from time to time, and tells its agent's {@link Gait} what to do. */
interface Job {
    double DONE = -1;

    /** Sets the agent going, before the first review. */
    void begin();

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

    /** Writes the fields of the durable tier: as much of its progress as a game would notice. */
    default void saveProgress(RecordWriter record) {}

    /** Takes those up, and leaves the agent as it is until the next review. */
    default void restoreProgress(SavedRecord saved) {}

    /** Writes all its state, for the resume tier. */
    void save(StateWriter out);

    void restore(StateReader in);
}

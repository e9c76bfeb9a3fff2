package dev.drover.sim.internal.orders;

import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;

/**
 * Sees one agent through an order that is more than a single command. It is reviewed from time to time, and tells the
 * agent's {@link Motor} what to do.
 */
public interface OrderHandler {
    /** What {@link #review} returns when the order has been carried out. */
    double DONE = -1;

    /** Sets the agent going, before the first review. A handler that is restored is not begun again. */
    void begin();

    /** Returns the seconds until the next review, or {@link #DONE}. */
    double review();

    /** The order is done, or has been replaced. */
    default void end() {}

    /** Another motor holds the agent's body now, at rest, and has been told nothing. A review follows. */
    default void noteNewMotor() {}

    /** The agent has been moved, or is of another kind or team. A review follows. */
    default void noteEdit() {}

    /** The cost of the rest of the agent's way, given that of the leg that its motor is on. */
    default double costLeft(double leg) {
        return leg;
    }

    /** Writes the fields of the durable tier: as much of the progress as a game would notice. */
    default void saveProgress(RecordWriter record) {}

    /** Takes those fields up, and leaves the agent as it is until the next review. */
    default void restoreProgress(SavedRecord saved) {}

    /** Writes all its state. */
    default void saveResume(StateWriter out) {}

    default void restoreResume(StateReader in) {}
}

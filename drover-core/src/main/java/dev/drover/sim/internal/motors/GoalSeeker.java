package dev.drover.sim.internal.motors;

import dev.drover.body.Body;
import dev.drover.body.Status;
import org.jspecify.annotations.Nullable;

/** A body with a pose of its own, which makes for a {@link MoveGoal} in its own way. */
interface GoalSeeker {
    Body body();

    Status status();

    /** Has the body make for its goal from now on, and returns that to be set. */
    MoveGoal seekGoal();

    /** Null unless it makes for one. */
    @Nullable
    MoveGoal goal();

    /** Brings the body to rest with that status, and reports no event. */
    void stand(Status status);

    /** The length of the rest of its way, or NaN if it has none. */
    double costLeft();

    void setStunned(boolean stunned);
}

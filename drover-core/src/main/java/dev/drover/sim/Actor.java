package dev.drover.sim;

import dev.drover.body.Body;
import dev.drover.body.Status;
import dev.drover.debug.DebugDraw;
import org.jspecify.annotations.Nullable;

/** An agent that has state of its own, beside or in place of that in the crowd's arrays. */
interface Actor {
    /** Its pose. For a member of the crowd, that is only a copy. */
    Body body();

    boolean isInCrowd();

    Status status();

    /** Has it make for its beacon from now on, and returns that to be set. */
    Beacon makeFor();

    /** Null unless it makes for one. */
    @Nullable
    Beacon beacon();

    /** It stands with that status. Nobody is told. */
    void stand(Status status);

    /** One that stands turns that way, if it can. */
    void glance(double heading);

    /** The length of the rest of its way, or NaN if it has none. */
    double costLeft();

    void setStunned(boolean stunned);

    void draw(DebugDraw draw, int index);
}

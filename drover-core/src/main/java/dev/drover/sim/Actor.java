package dev.drover.sim;

import dev.drover.body.Body;
import dev.drover.body.Status;
import dev.drover.debug.DebugDraw;

/** An agent that has state of its own, beside or in place of that in the crowd's arrays. */
interface Actor {
    /** Its pose. For a member of the crowd, that is only a copy. */
    Body body();

    boolean isInCrowd();

    Status status();

    void draw(DebugDraw draw, int index);
}

package dev.drover.crowd;

import dev.drover.geometry.MutableVec2;

/**
 * A steering behaviour of the game's own. It is asked a few times a second for each moving agent whose kind gives it a
 * weight, and its answer stands until the next time.
 *
 * <p>It may be called on any of the executor's threads, several at once, so it must be pure: it reads its arguments and
 * things that do not change during a step, and writes only {@code out}.
 */
@FunctionalInterface
public interface Steering {
    /** Sets {@code out}, which starts at zero, to a pull. The pull of the route has length 1. */
    void steer(Surroundings surroundings, MutableVec2 out);
}

package dev.drover.sim.internal.orders.pursuit;

import dev.drover.geometry.Vec2;
import org.jspecify.annotations.Nullable;

/** What other attackers must know of a pursuer, so that they go round it and leave it its slot. */
interface Pursuer {
    int NO_RANK = Integer.MAX_VALUE;

    /** Whether it is in range or waits, and so will not make way soon. */
    boolean stands();

    /**
     * How many followers lead from it to one that is in range, which has 0. It is {@link #NO_RANK} unless it follows
     * and has arrived.
     */
    int rank();

    /** The slot that it is on its way to, if any. */
    @Nullable
    Vec2 claim();
}

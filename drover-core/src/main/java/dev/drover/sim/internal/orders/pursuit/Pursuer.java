package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.AgentId;
import dev.drover.geometry.Vec2;
import org.jspecify.annotations.Nullable;

/** What other attackers must know of a pursuer, so that they go round it and leave it its slot. */
interface Pursuer {
    int NO_RANK = Integer.MAX_VALUE;

    /** Whether it is in range or waits, and so will not leave soon. */
    boolean stands();

    /** Null if there is none, or it is gone. */
    @Nullable
    AgentId target();

    /** Whether it has stopped short. */
    boolean waits();

    /** Whether it is on a path that leads between friends of another range. */
    boolean pushesThrough();

    /** Whether it is in range, and would {@link #letPass} a friend whose range is shorter. */
    boolean letsPass();

    /** Steps aside and back for a friend that comes along the unit vector, and that it is at that offset from. */
    void letPass(Vec2 way, Vec2 offset);

    /** The gap from which it can hit. */
    double range();

    /**
     * How many followers lead from it to one that is in range, which has 0. It is {@link #NO_RANK} unless it follows
     * and has arrived.
     */
    int rank();

    /** The slot that it is on its way to, if any. */
    @Nullable
    Vec2 claim();
}

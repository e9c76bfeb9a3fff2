package dev.drover.sim;

import dev.drover.rail.RunnerEvent;

/** What happened to an agent. Later versions may add more. */
public enum EventType {
    ARRIVED,
    /** It has stopped at the nearest place to a goal that it cannot reach. */
    UNREACHABLE,
    /** It has found no way round the bodies that block it, and waits. */
    BLOCKED,
    /** It had stopped, and has set off again under the same order. */
    RESUMED,
    /** A new wall or solid covered it, or it landed where it cannot stand, and it was moved to the nearest free place. */
    DISPLACED,
    HIDDEN,
    CORNERED,
    /** A shot has hit it. {@link Simulation#endedShots} has the shot. */
    HIT,
    /** These five are the {@link RunnerEvent}s of a runner. */
    JUMPED,
    LANDED,
    SURFACE_CHANGED,
    END_REACHED,
    SWITCHED
}

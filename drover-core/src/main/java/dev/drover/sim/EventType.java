package dev.drover.sim;

/** What happened to an agent. Later versions may add more. */
public enum EventType {
    ARRIVED,
    /** It has stopped at the nearest place to a goal that it cannot reach. */
    UNREACHABLE,
    /** It has found no way round the bodies that block it, and waits. */
    BLOCKED,
    /** It was blocked or its goal was unreachable, and it has set off again. */
    RESUMED,
    /** A new wall or solid covered it, and it was moved to the nearest free place. */
    DISPLACED
}

package dev.drover.rail;

/** What can happen to a runner in an update. Later versions may add more. */
public enum RunnerEvent {
    LANDED,
    JUMPED,
    /** It stands on a floor of another surface than the last. */
    SURFACE_CHANGED,
    /** It has run into an end of an open rail. */
    END_REACHED,
    /** It has left for another rail. */
    SWITCHED
}

package dev.drover.rail;

/** What can happen to a runner in an update. Later versions may add more. */
public enum RunnerEvent {
    LANDED,
    JUMPED,
    /** The runner has come onto another surface. */
    SURFACE_CHANGED,
    /** The runner has run into an end of an open rail. */
    END_REACHED,
    /** The runner has switched to another rail. */
    SWITCHED
}

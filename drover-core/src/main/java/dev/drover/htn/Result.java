package dev.drover.htn;

/** How a task, a scope or a plan ended. */
public enum Result {
    SUCCEEDED,
    FAILED,
    ABORTED
}

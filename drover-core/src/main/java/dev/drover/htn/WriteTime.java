package dev.drover.htn;

/** When a task's planned writes reach the blackboard. */
public enum WriteTime {
    BEFORE,
    ON_SUCCESS,
    ON_FAILURE,
    ON_ABORT
}

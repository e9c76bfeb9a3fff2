package dev.drover.htn;

/** When a decorator's condition is asked. */
public enum Moment {
    /** In a search, before the node is planned. False rejects the candidate. On by default. */
    PLAN_ENTER,
    /** In a search, on the state that the node's content left. False rejects the candidate. */
    PLAN_EXIT,
    /** In each update, on the state projected for each unstarted task of the scope. False aborts the plan. */
    RECHECK,
    /** As the scope opens, and then whenever its check timer is due. False aborts the plan. On by default. */
    TICK
}

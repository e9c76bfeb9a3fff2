package dev.drover.htn;

/** Lets a {@link Task} tell in advance that it cannot run. A plan with no such task pays for no recheck. */
public interface Recheckable {
    /** Asked in each update until the task starts, on the state projected for it. False aborts the plan. */
    boolean recheck(Step step);
}

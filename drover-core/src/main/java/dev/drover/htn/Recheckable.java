package dev.drover.htn;

/** For a {@link Task} that can tell in advance that it will not be able to run. A plan without any pays for no recheck. */
public interface Recheckable {
    /** Asked in each update until the task starts, on the state projected for it. False aborts the plan. */
    boolean recheck(Step step);
}

package dev.drover.htn;

/** Is told what a brain does and why, in subplans too. A listener may make requests as any callback may. */
public interface BrainListener {

    default void onSearchFinished(SearchResult result) {}

    /** A plan was found, but failed its recheck before it could start. */
    default void onPlanDropped(Plan plan, String reason) {}

    default void onPlanStarted(Plan plan) {}

    /** {@code reason} says what ended it, and is empty for a success. */
    default void onPlanFinished(Plan plan, Result result, String reason) {}

    default void onTaskStarted(PlanStep task) {}

    default void onTaskFinished(PlanStep task, Result result) {}

    /** Something was ignored or corrected, such as a negative cost or a second result. */
    default void onWarning(String message) {}

    /** A callback threw, so the brain has run its finishing hooks and stopped. {@link Brain#run} restarts it. */
    @SuppressWarnings("CatchAndPrintStackTrace") // The core has no logger, and an error must not pass unseen.
    default void onError(Exception error) {
        error.printStackTrace();
    }
}

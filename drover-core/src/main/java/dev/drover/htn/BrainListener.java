package dev.drover.htn;

/** Hears what a brain does and why, in its subplans too. It may make requests as any other callback may. */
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

    /** A callback threw. The brain has stopped, and its finishing hooks have run. {@link Brain#run} starts it again. */
    @SuppressWarnings("CatchAndPrintStackTrace") // The core has no logger, and an error must not pass unseen.
    default void onError(Exception error) {
        error.printStackTrace();
    }
}

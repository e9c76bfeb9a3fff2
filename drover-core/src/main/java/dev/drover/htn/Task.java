package dev.drover.htn;

import java.util.function.Consumer;

/**
 * Something that an agent does. It runs from {@link #onStart} until its step is told to succeed or fail. To take part
 * in the recheck, also implement {@link Recheckable}.
 */
public abstract class Task extends Hooks {
    protected Task() {}

    /** A task that does this and succeeds at once, unless the action reports a result itself. */
    public static Task of(Consumer<Step> action) {
        return new Task() {
            @Override
            protected void onStart(Step step) {
                action.accept(step);
                if (step.isRunning()) {
                    step.succeed();
                }
            }
        };
    }

    /**
     * Offers the search any number of alternatives through {@link Step#propose}. None rejects the candidate. It also
     * runs for plans that are dropped, so it must change nothing else. The default is one alternative that is free.
     */
    protected void propose(Step step) {
        step.propose(0);
    }

    /** True makes the first alternative that leads to a plan win, in place of the cheapest. */
    protected boolean proposesInOrder() {
        return false;
    }

    /** A lower bound on the cost of the alternatives. The higher it is, the fewer candidates a search tries. */
    protected double leastCost() {
        return 0;
    }

    /** Returns whether the task has stopped. If not, it goes on ticking until {@link Step#finishAbort}. */
    protected boolean onAbort(Step step) {
        return true;
    }
}

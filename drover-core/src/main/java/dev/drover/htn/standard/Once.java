package dev.drover.htn.standard;

import dev.drover.htn.Decorator;
import dev.drover.htn.Moment;
import dev.drover.htn.Result;
import dev.drover.htn.Step;

/**
 * False from when its scope has closed until it is reset. If another node locks its tag, the plan is aborted at once,
 * unless the decorator is {@link #abortingLater}.
 */
public final class Once extends Decorator {
    private final Lock lock;

    public Once() {
        this(new Lock(null, false));
    }

    private Once(Lock lock) {
        this.lock = lock;
    }

    /** Shares the lock with every once of this tag. */
    public Once tagged(String tag) {
        return new Once(new Lock(tag, lock.afterAbort()));
    }

    /** Whether an aborted scope also sets the lock. False by default. */
    public Once locksAfterAbort(boolean on) {
        return new Once(new Lock(lock.tag(), on));
    }

    @Override
    public String name() {
        return lock.describe("once");
    }

    @Override
    protected boolean holds(Step step, Moment moment) {
        return lock.isOpen(step.brain().onces(), step);
    }

    @Override
    protected void onFinish(Step step, Result result) {
        if (lock.isDue(result)) {
            lock.close(step.brain().onces(), step, Double.POSITIVE_INFINITY);
        }
    }
}

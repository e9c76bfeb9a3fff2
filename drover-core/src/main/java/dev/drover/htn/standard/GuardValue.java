package dev.drover.htn.standard;

import dev.drover.htn.Decorator;
import dev.drover.htn.Key;
import dev.drover.htn.Result;
import dev.drover.htn.Step;
import org.jspecify.annotations.Nullable;

/** Gives a key a value while its scope is open, and then restores the value that was planned before it. */
public final class GuardValue<T> extends Decorator {
    private final Key<T> key;
    private final @Nullable T value;
    private final Key<T> earlier;
    private final boolean setsOnEntry;
    private final boolean restoresOnExit;
    private final boolean restoresOnAbort;

    public GuardValue(Key<T> key, @Nullable T value) {
        this(key, value, true, true, true);
    }

    private GuardValue(
            Key<T> key, @Nullable T value, boolean setsOnEntry, boolean restoresOnExit, boolean restoresOnAbort) {
        this.key = use(key);
        this.value = value;
        this.earlier = slots().addLike("earlier", key);
        this.setsOnEntry = setsOnEntry;
        this.restoresOnExit = restoresOnExit;
        this.restoresOnAbort = restoresOnAbort;
    }

    /** With false, the key is not set, and only what the scope does to it is undone. */
    public GuardValue<T> setsOnEntry(boolean on) {
        return new GuardValue<>(key, value, on, restoresOnExit, restoresOnAbort);
    }

    /** Whether the key is restored when the scope succeeds. */
    public GuardValue<T> restoresOnExit(boolean on) {
        return new GuardValue<>(key, value, setsOnEntry, on, restoresOnAbort);
    }

    /** Whether the key is restored when the scope is aborted or fails. */
    public GuardValue<T> restoresOnAbort(boolean on) {
        return new GuardValue<>(key, value, setsOnEntry, restoresOnExit, on);
    }

    @Override
    protected boolean runsOnFalseBranch() {
        return true;
    }

    @Override
    protected void onPlanEnter(Step step) {
        step.set(earlier, step.get(key));
        if (setsOnEntry) {
            step.set(key, value);
        }
    }

    @Override
    protected void onPlanExit(Step step) {
        if (restoresOnExit) {
            step.set(key, step.get(earlier));
        }
    }

    @Override
    protected void onFinish(Step step, Result result) {
        if (restoresOnAbort && result != Result.SUCCEEDED) {
            step.set(key, step.get(earlier));
        }
    }
}

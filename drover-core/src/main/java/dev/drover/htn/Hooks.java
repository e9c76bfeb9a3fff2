package dev.drover.htn;

import java.util.ArrayList;
import java.util.List;

/**
 * What tasks, decorators and services have in common. One instance serves every agent and every step, so its fields must
 * not change: run-time data belongs in {@link #slots}. Every hook that starts something gets its one finishing hook.
 */
public abstract class Hooks {
    final Keys slots = new Keys(true);
    final List<Key<?>> used = new ArrayList<>();
    final List<Key<?>> watched = new ArrayList<>();

    Hooks() {}

    /** For traces and messages. By default the name of the class. */
    public String name() {
        String name = getClass().getSimpleName();
        return name.isEmpty() ? "unnamed" : name;
    }

    /**
     * Declares values that each step keeps for itself, as in {@code final IntKey shots = slots().addInt("shots", 0)}. They
     * are read and written through the step like any key, are saved with the brain, and carry over from planning to running.
     */
    protected final Keys slots() {
        return slots;
    }

    /** For a constructor: has the key checked when the domain is built, and not only when it is first touched. */
    protected final <K extends Key<?>> K use(K key) {
        used.add(key);
        return key;
    }

    /** For a constructor: asks for {@link #onKeyChanged}. A decorator that watches keys is checked on changes, not polled. */
    protected final <K extends Key<?>> K watch(K key) {
        watched.add(key);
        return use(key);
    }

    /** Before anything of the plan runs, to claim things. The step shows its planned state, read-only. */
    protected void onPlanStarted(Step step) {}

    /** After all of the plan has ended, even if this step was never reached, to release things. */
    protected void onPlanFinished(Step step, Result result) {}

    /** The scope opens, or the task starts. */
    protected void onStart(Step step) {}

    /** Each update, or on the timer. {@code elapsed} is the seconds since the last tick or the start. */
    protected void onTick(Step step, double elapsed) {}

    /** A watched key has changed while the scope is open. */
    protected void onKeyChanged(Step step, Key<?> key) {}

    /** The scope closes, or the task has ended. */
    protected void onFinish(Step step, Result result) {}
}

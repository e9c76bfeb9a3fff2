package dev.drover.htn;

import java.util.ArrayList;
import java.util.List;

/**
 * What tasks, decorators and services have in common. One instance serves every agent and every step, so its fields
 * must not change: run-time data belongs in {@link #slots}. Every hook that starts something gets its one finishing
 * hook.
 */
public abstract class Hooks {
    final Keys slots = new Keys(true);
    final List<Key<?>> used = new ArrayList<>();
    final List<Key<?>> watched = new ArrayList<>();

    Hooks() {}

    /** For traces and messages. By default the name of the class. */
    public String name() {
        // A minifier that keeps a class's name may still drop what tells its simple name.
        String name = getClass().getName();
        int start = Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1;
        while (start < name.length() && name.charAt(start) >= '0' && name.charAt(start) <= '9') {
            start++;
        }
        return start == name.length() ? "unnamed" : name.substring(start);
    }

    /**
     * Declares values that each step keeps for itself, as in {@code final IntKey shots = slots().addInt("shots", 0)}.
     * They are read and written through the step like any key, are saved with the brain, and carry over from planning
     * to running.
     */
    protected final Keys slots() {
        return slots;
    }

    /** Call this in a constructor to have the key checked when the domain is built, and not at its first use. */
    protected final <K extends Key<?>> K use(K key) {
        used.add(key);
        return key;
    }

    /** Call this in a constructor to get {@link #onKeyChanged}. A decorator that watches keys is not polled. */
    protected final <K extends Key<?>> K watch(K key) {
        watched.add(key);
        return use(key);
    }

    /** Called before any step of the plan runs, to claim things. The step shows its planned state, read-only. */
    protected void onPlanStarted(Step step) {}

    /** Called after the whole plan has ended, even if this step was never reached, to release things. */
    protected void onPlanFinished(Step step, Result result) {}

    /** Called as the scope opens or the task starts. */
    protected void onStart(Step step) {}

    /** Called in each update, or on the timer. {@code elapsed} is the seconds since the last tick or the start. */
    protected void onTick(Step step, double elapsed) {}

    /** Called when a watched key has changed while the scope is open. */
    protected void onKeyChanged(Step step, Key<?> key) {}

    /** Called as the scope closes, or when the task has ended. */
    protected void onFinish(Step step, Result result) {}
}

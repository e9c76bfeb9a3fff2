package dev.drover.htn.standard;

import dev.drover.htn.Locks;
import dev.drover.htn.Result;
import dev.drover.htn.Step;
import org.jspecify.annotations.Nullable;

/** What {@link Cooldown} and {@link Once} share: a lock of the agent's, held by a tag or else by the decorator. */
record Lock(@Nullable String tag, boolean afterAbort) {
    boolean isOpen(Locks locks, Step step) {
        return !(tag == null ? locks.isLocked(step) : locks.isLocked(tag));
    }

    boolean isDue(Result result) {
        return afterAbort || result != Result.ABORTED;
    }

    void close(Locks locks, Step step, double seconds) {
        if (tag == null) {
            locks.lock(step, seconds);
        } else {
            locks.lock(tag, seconds);
        }
    }

    String describe(String kind) {
        return "an unlocked " + kind + (tag == null ? "" : " " + tag);
    }
}

package dev.drover.htn;

import org.jspecify.annotations.Nullable;

/**
 * Carries out what callbacks ask for. A request only sets a flag, and is settled when the callback that made it has
 * returned, so no callback ever runs inside another of the same brain. Settling ends things and never starts any.
 */
final class PendingRequests {
    /** A part has three finishing hooks, and each may throw and write a key whose listener throws. */
    private static final int TRIES_FOR_EACH_HOOK = 8;

    /** Some call into the brain is under way, and will settle requests before it returns. */
    boolean busy;

    boolean pending;
    boolean paused;

    /** Aborting tasks are not waited for. */
    boolean forcing;

    /** A callback has called into the brain, and nothing may be settled until it returns. */
    private boolean nested;

    private final Brain brain;

    PendingRequests(Brain brain) {
        this.brain = brain;
    }

    void request() {
        pending = true;
        processIfIdle();
    }

    void processIfIdle() {
        if (!busy) {
            guard(null);
        }
    }

    /** Runs a game's code that may make requests, and settles them unless a caller further out will. */
    void guard(@Nullable Runnable action) {
        if (busy && action != null) {
            boolean wasNested = nested;
            nested = true;
            try {
                action.run();
            } finally {
                nested = wasNested;
            }
            return;
        }
        busy = true;
        try {
            if (action != null) {
                action.run();
            }
            process();
        } catch (Exception thrown) {
            recover(thrown);
        } finally {
            busy = false;
        }
    }

    /** Settles the requests, and then announces changed keys. Returns false if the brain is paused. */
    boolean process() {
        if ((pending || brain.blackboard().hasChanges()) && !nested) {
            processAll();
        }
        return !paused;
    }

    void processRequests() {
        while (pending && !paused) {
            pending = false;
            brain.top.processRequest();
            forcing &= brain.top.run != null;
        }
    }

    /** Stops the brain after a callback has thrown, with every finishing hook that is owed. */
    void recover(Exception thrown) {
        int tries = 0;
        int maxTries = TRIES_FOR_EACH_HOOK
                * (brain.top.countHooks() + brain.blackboard().keys().size());
        do {
            if (tries++ > maxTries) {
                // Only a plan from an altered save never ends.
                brain.top.dropRun();
            }
            paused = false;
            forcing = true;
            pending = true;
            brain.top.stop("a callback threw " + thrown);
            try {
                process();
            } catch (Exception another) {
                if (!thrown.equals(another)) {
                    thrown.addSuppressed(another);
                }
            }
        } while (pending || brain.top.run != null || brain.top.isActive());
        brain.listener.onError(thrown);
    }

    private void processAll() {
        Blackboard blackboard = brain.blackboard();
        for (processRequests(); blackboard.hasChanges() && !paused; processRequests()) {
            Key<?> key = blackboard.takeChange();
            if (brain.top.run != null) {
                KeyChanges.announce(brain.top.run.root, key);
            }
            blackboard.tellListeners(key);
        }
    }
}

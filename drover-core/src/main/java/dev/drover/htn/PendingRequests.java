package dev.drover.htn;

import org.jspecify.annotations.Nullable;

/**
 * Carries out what callbacks ask for. A request only sets a flag, and is processed once the callback that made it has
 * returned, so callbacks of one brain never nest. Processing can stop tasks, but never starts one.
 */
final class PendingRequests {
    /** A hook has three finishing calls. Each may throw, and may write a key whose listener throws. */
    private static final int TRIES_FOR_EACH_HOOK = 8;

    /** Whether a call into the brain is under way, which will process requests before it returns. */
    boolean busy;

    boolean pending;
    boolean paused;

    /** Whether the blackboard has changes to announce. It is kept here, so that a steady update need not look there. */
    boolean hasChanges;

    /** Whether tasks that are aborting are ended without waiting for them. */
    boolean forcing;

    /** Whether a callback has called into the brain. No request is processed until that call returns. */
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

    /** Runs game code that may make requests, and processes them unless an outer call will. */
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

    /** Processes the requests, and then announces changed keys. Returns false if the brain is paused. */
    boolean process() {
        if ((pending || hasChanges) && !nested) {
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
        for (processRequests(); hasChanges && !paused; processRequests()) {
            Key<?> key = blackboard.takeChange();
            if (brain.top.run != null) {
                KeyChanges.announce(brain.top.run.root, key);
            }
            blackboard.tellListeners(key);
        }
    }
}

package dev.drover.htn;

import org.jspecify.annotations.Nullable;

/** Tells the hooks of open scopes that a key which they watch has changed, outermost first. */
final class KeyChanges {
    private KeyChanges() {}

    static void announce(RunningStep outermost, Key<?> key) {
        for (RunningStep scope = outermost; scope != null && scope.isOpen(); scope = inside(scope)) {
            for (int index = 0; index < scope.started && scope.isOpen(); index++) {
                if (scope.hook(index).bound.code.watched.contains(key)) {
                    announce(scope.hook(index), key);
                }
            }
            if (scope.linked.kind == NodeKind.PARALLEL) {
                announce(scope.children[0], key);
            } else if (scope.inner != null && scope.inner.run != null) {
                announce(scope.inner.run.root, key);
            }
        }
    }

    private static void announce(RunningHook hook, Key<?> key) {
        PendingRequests requests = hook.brain().requests;
        hook.bound.code.onKeyChanged(hook, key);
        requests.processRequests();
        // Without a kept value, the check at the opening is still to come.
        if (hook.bound.atTick && hook.hasValue && hook.running.isInterruptible()) {
            hook.check(!hook.bound.settings.abortsLater);
            requests.processRequests();
        }
    }

    /** The next scope inwards, leaving a parallel's primary to the caller. */
    private static @Nullable RunningStep inside(RunningStep scope) {
        return scope.linked.kind == NodeKind.PARALLEL ? scope.children[1] : scope.currentChild();
    }
}

package dev.drover.htn;

import java.util.Objects;

/**
 * Ends tasks and closes scopes, innermost first. Only the {@link Agenda} calls it, and never from inside a callback. Each
 * counter moves before the callback that it counts, so that after an exception a second call finishes the job.
 */
final class Ender {
    private Ender() {}

    static void settle(Activity activity) {
        if (activity.phase == Activity.Phase.CLOSING) {
            finishClosing(activity);
        } else if (!activity.isOpen() || activity.run.brain.agenda.paused) {
            return;
        } else if (activity.hasStartedTask()) {
            settleTask(activity);
        } else if (activity.phase == Activity.Phase.OPENING || activity.vertex.isTask()) {
            closeIfCancelled(activity);
        } else if (activity.vertex.kind == NodeKind.PARALLEL) {
            settleParallel(activity);
        } else {
            settleSequence(activity);
        }
    }

    static void applyTaskWrites(Activity task, WriteTime time) {
        // A subplan's writes are those of its inner plan, which makes them itself.
        if (task.vertex.kind == NodeKind.TASK && task.vertex.node.writeTimes.contains(time)) {
            Write.applyAll(task.taskWrites, task.run.brain.blackboard());
        }
    }

    private static void settleTask(Activity task) {
        if (task.cancelled && task.phase == Activity.Phase.RUNNING && task.result == null) {
            task.phase = Activity.Phase.ABORTING;
            LiveStep code = task.task();
            if (code != null
                    && (task.started < task.parts.length
                            || code.attachment.task().onAbort(code))) {
                task.result = Result.ABORTED;
            }
        }
        if (task.inner != null && !task.inner.settleWithTask()) {
            return;
        }
        if (task.phase == Activity.Phase.ABORTING && task.run.brain.agenda.forcing) {
            task.result = Result.ABORTED;
        }
        Result result = task.result;
        if (result != null) {
            if (result == Result.FAILED) {
                task.run.abort(task.vertex.path() + " failed");
            }
            task.inner = null;
            task.phase = Activity.Phase.CLOSING;
            applyTaskWrites(
                    task,
                    switch (result) {
                        case SUCCEEDED -> WriteTime.ON_SUCCESS;
                        case FAILED -> WriteTime.ON_FAILURE;
                        case ABORTED -> WriteTime.ON_ABORT;
                    });
            task.run.brain.listener.onTaskFinished(task.step, result);
            finishClosing(task);
        }
    }

    private static void settleSequence(Activity scope) {
        Activity child = scope.currentChild();
        if (child != null) {
            settleChild(scope, child);
            if (child.hasEnded(Result.SUCCEEDED)) {
                scope.current++;
            } else if (child.phase == Activity.Phase.CLOSED) {
                close(scope, Objects.requireNonNull(child.result));
                return;
            } else if (child.isOpen()) {
                return;
            }
        }
        if (scope.current == scope.children.length) {
            close(scope, Result.SUCCEEDED);
        } else {
            closeIfCancelled(scope);
        }
    }

    private static void settleParallel(Activity parallel) {
        Activity primary = parallel.children[0];
        Activity secondary = parallel.children[1];
        boolean waits = parallel.vertex.node.waitsForSecondary;
        settleChild(parallel, primary);
        secondary.cancelled |= primary.phase == Activity.Phase.CLOSED && !(waits && primary.result == Result.SUCCEEDED);
        settleChild(parallel, secondary);
        if (primary.isOpen() || secondary.isOpen()) {
            return;
        }
        if (primary.hasEnded(Result.FAILED) || secondary.hasEnded(Result.FAILED)) {
            close(parallel, Result.FAILED);
        } else if (primary.hasEnded(Result.SUCCEEDED) && (!waits || secondary.hasEnded(Result.SUCCEEDED))) {
            close(parallel, Result.SUCCEEDED);
        } else {
            closeIfCancelled(parallel);
        }
    }

    private static void settleChild(Activity parent, Activity child) {
        child.cancelled |= parent.cancelled;
        settle(child);
    }

    private static void closeIfCancelled(Activity scope) {
        if (scope.cancelled) {
            close(scope, Result.ABORTED);
        }
    }

    private static void close(Activity scope, Result result) {
        scope.phase = Activity.Phase.CLOSING;
        scope.result = result;
        finishClosing(scope);
    }

    private static void finishClosing(Activity scope) {
        Result result = Objects.requireNonNull(scope.result);
        while (scope.started > 0) {
            LiveStep part = scope.parts[--scope.started];
            Ticker.keepCountdown(part);
            part.attachment.code.onFinish(part, result);
        }
        scope.phase = Activity.Phase.CLOSED;
        scope.run.mayAdvance = true;
        if (result == Result.SUCCEEDED) {
            Write.applyAll(scope.exitWrites, scope.run.brain.blackboard());
        }
    }
}

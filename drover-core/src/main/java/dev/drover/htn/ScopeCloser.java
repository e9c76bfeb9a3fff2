package dev.drover.htn;

import java.util.Objects;

/**
 * Ends tasks and closes scopes, innermost first. It runs only for {@link PendingRequests}, never inside a callback.
 * Each counter moves before the callback that it counts, so after an exception a second call finishes the job.
 */
final class ScopeCloser {
    private ScopeCloser() {}

    static void closeDue(RunningStep running) {
        if (running.phase == RunningStep.StepPhase.CLOSING) {
            finishClosing(running);
        } else if (!running.isOpen() || running.run.brain.requests.paused) {
            return;
        } else if (running.hasStartedTask()) {
            closeTaskIfDue(running);
        } else if (running.phase == RunningStep.StepPhase.OPENING || running.linked.isTask()) {
            closeIfCancelled(running);
        } else if (running.linked.kind == NodeKind.PARALLEL) {
            closeParallelIfDue(running);
        } else {
            closeSequenceIfDue(running);
        }
    }

    static void applyTaskWrites(RunningStep task, WriteTime time) {
        // A subplan's writes are those of its inner plan, which makes them itself.
        if (task.linked.kind == NodeKind.TASK && task.linked.node.writeTimes.contains(time)) {
            Write.applyAll(task.step.taskWrites, task.run.brain.blackboard());
        }
    }

    private static void closeTaskIfDue(RunningStep task) {
        if (task.cancelled && task.phase == RunningStep.StepPhase.RUNNING && task.result == null) {
            task.phase = RunningStep.StepPhase.ABORTING;
            RunningHook code = task.task();
            if (code != null
                    && (task.started < task.hookCount() || code.bound.task().onAbort(code))) {
                task.result = Result.ABORTED;
            }
        }
        if (task.inner != null && !task.inner.closeWithTask()) {
            return;
        }
        if (task.phase == RunningStep.StepPhase.ABORTING && task.run.brain.requests.forcing) {
            task.result = Result.ABORTED;
        }
        Result result = task.result;
        if (result != null) {
            if (result == Result.FAILED) {
                task.run.abort(task.linked.path() + " failed");
            }
            task.inner = null;
            task.phase = RunningStep.StepPhase.CLOSING;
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

    private static void closeSequenceIfDue(RunningStep scope) {
        RunningStep child = scope.currentChild();
        if (child != null) {
            closeChildIfDue(scope, child);
            if (child.hasEnded(Result.SUCCEEDED)) {
                scope.current++;
            } else if (child.phase == RunningStep.StepPhase.CLOSED) {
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

    private static void closeParallelIfDue(RunningStep parallel) {
        RunningStep primary = parallel.children[0];
        RunningStep secondary = parallel.children[1];
        boolean waits = parallel.linked.node.waitsForSecondary;
        closeChildIfDue(parallel, primary);
        secondary.cancelled |=
                primary.phase == RunningStep.StepPhase.CLOSED && !(waits && primary.result == Result.SUCCEEDED);
        closeChildIfDue(parallel, secondary);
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

    private static void closeChildIfDue(RunningStep parent, RunningStep child) {
        child.cancelled |= parent.cancelled;
        closeDue(child);
    }

    private static void closeIfCancelled(RunningStep scope) {
        if (scope.cancelled) {
            close(scope, Result.ABORTED);
        }
    }

    private static void close(RunningStep scope, Result result) {
        scope.phase = RunningStep.StepPhase.CLOSING;
        scope.result = result;
        finishClosing(scope);
    }

    private static void finishClosing(RunningStep scope) {
        Result result = Objects.requireNonNull(scope.result);
        while (scope.started > 0) {
            RunningHook hook = scope.hook(--scope.started);
            ScopeTicker.keepCountdown(hook);
            if (hook.acts()) {
                hook.bound.code.onFinish(hook, result);
            }
        }
        scope.phase = RunningStep.StepPhase.CLOSED;
        scope.run.mayAdvance = true;
        scope.run.mustRelist = true;
        if (result == Result.SUCCEEDED) {
            Write.applyAll(scope.step.exitWrites, scope.run.brain.blackboard());
        }
    }
}

package dev.drover.htn;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Replays a plan's outstanding writes on a copy of the blackboard, and asks if its unstarted tasks can still run. */
final class Recheck {
    private final PlanRun run;
    private final RecheckState recheckState;

    /** The innermost scope whose conditions have been asked for the coming task, as have those of all around it. */
    private @Nullable RunningStep checked;

    private @Nullable String rejection;

    Recheck(PlanRun run) {
        this.run = run;
        this.recheckState = run.brain.recheckState();
    }

    /** Why the plan can no longer run, or null if it can. */
    @Nullable
    String findRejection() {
        rejection = null;
        checked = null;
        recheckState.restart();
        project(run.root, true);
        return rejection;
    }

    private void project(RunningStep running, boolean checking) {
        if (running.phase == RunningStep.StepPhase.CLOSED || running.cancelled || rejection != null) {
            return;
        }
        if (running.phase == RunningStep.StepPhase.WAITING) {
            if (checking && running.step.holdsTask) {
                checkScope(running);
            }
            recheckState.add(running.step.entryWrites);
        }
        if (running.linked.isTask()) {
            projectTask(running, checking);
        } else if (running.linked.kind == NodeKind.PARALLEL) {
            projectParallel(running, checking);
        } else {
            for (int index = running.current; index < running.children.length; index++) {
                project(running.children[index], checking);
            }
        }
        recheckState.add(running.step.exitWrites);
    }

    private void projectTask(RunningStep task, boolean checking) {
        boolean started = task.hasStartedTask();
        RunningHook code = task.task();
        if (checking && !started) {
            checkScope(task);
            checked = null;
            if (code != null && code.bound.atRecheck && mayAsk() && !ask(code)) {
                rejection = task.linked.path() + ": its recheck fails";
            }
        }
        PlanRun inner = task.inner == null ? null : task.inner.run;
        if (inner != null) {
            project(inner.root, false);
        } else if (task.step.taskWrites.length > 0) {
            Set<WriteTime> times = task.linked.node.writeTimes;
            if (!started && times.contains(WriteTime.BEFORE)) {
                recheckState.add(task.step.taskWrites);
            }
            if (times.contains(WriteTime.ON_SUCCESS)) {
                recheckState.add(task.step.taskWrites);
            }
        }
    }

    /** As in the search: each branch sees only its own writes, and later nodes only the primary's. */
    private void projectParallel(RunningStep parallel, boolean checking) {
        int fork = recheckState.size();
        for (int branch = 0; checking && branch < 2; branch++) {
            project(parallel.children[branch], true);
            recheckState.rewind(fork);
        }
        project(parallel.children[0], false);
    }

    /** Asks the conditions of this scope and those around it, outermost first, once for each task. */
    private void checkScope(RunningStep scope) {
        if (!scope.isRechecked || scope == checked) {
            return;
        }
        if (scope.parent != null) {
            checkScope(scope.parent);
        }
        checked = scope;
        int decorators = scope.hasLiveConditions() ? scope.linked.decorators : 0;
        int holding = 0;
        for (int index = 0; index < decorators && mayAsk(); index++) {
            RunningHook decorator = scope.hook(index);
            if (decorator.bound.atRecheck) {
                boolean holds = ask(decorator);
                holding += holds ? 1 : 0;
                if (scope.isFalseBranch() ? holding == decorators : !holds) {
                    rejection = decorator.failureReason() + " in the recheck";
                }
            }
        }
    }

    private boolean mayAsk() {
        return rejection == null
                && run.isHealthy()
                && run.root.phase != RunningStep.StepPhase.CLOSED
                && !run.brain.requests.paused;
    }

    private boolean ask(RunningHook hook) {
        boolean holds;
        hook.view = RunningHook.View.PROJECTED;
        try {
            holds = hook.bound.code instanceof Decorator
                    ? hook.bound.holds(hook, Moment.RECHECK)
                    : ((Recheckable) hook.bound.code).recheck(hook);
        } finally {
            hook.view = RunningHook.View.BLACKBOARD;
        }
        run.brain.requests.process();
        return holds;
    }
}

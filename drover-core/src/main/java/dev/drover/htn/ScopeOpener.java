package dev.drover.htn;

/** Opens scopes and starts tasks. The work can be interrupted after any callback, and resumes from there. */
final class ScopeOpener {
    private ScopeOpener() {}

    /** Starts whatever is due in this step. A run of instant tasks is finished within the call. */
    static void advance(RunningStep running) {
        if (!open(running)) {
            return;
        }
        if (running.linked.isTask()) {
            startTask(running);
        } else if (running.linked.kind == NodeKind.PARALLEL) {
            advance(running.children[0]);
            advanceSecondary(running);
        } else if (running.children.length == 0) {
            running.run.brain.requests.pending = true;
            running.run.brain.requests.process();
        } else {
            RunningStep advanced = null;
            for (RunningStep next = running.currentChild();
                    next != advanced && next != null && mayGoOn(running);
                    next = running.currentChild()) {
                advanced = next;
                advance(next);
            }
        }
    }

    /** Whether a parallel's secondary has ended and is to run again. */
    private static boolean awaitsNextPass(RunningStep parallel) {
        return parallel.linked.node.loopsSecondary
                && parallel.children[1].hasEnded(Result.SUCCEEDED)
                && parallel.children[0].isOpen();
    }

    private static void advanceSecondary(RunningStep parallel) {
        RunningStep secondary = parallel.children[1];
        if (mayGoOn(parallel) && awaitsNextPass(parallel) && secondary.openedIn != parallel.run.brain.updates) {
            secondary.rewind();
        }
        if (mayGoOn(parallel)) {
            advance(secondary);
        }
        parallel.run.awaitsNextPass |= awaitsNextPass(parallel);
    }

    private static boolean mayGoOn(RunningStep running) {
        return !running.cancelled
                && running.run.isHealthy()
                && !running.run.brain.requests.paused
                && (running.phase == RunningStep.StepPhase.WAITING || running.isOpen());
    }

    /** Returns whether the scope is fully open. */
    private static boolean open(RunningStep running) {
        Brain brain = running.run.brain;
        if (running.phase == RunningStep.StepPhase.WAITING && mayGoOn(running)) {
            running.phase = RunningStep.StepPhase.OPENING;
            running.openedIn = brain.updates;
            for (int index = 0; index < running.linked.decorators; index++) {
                running.hook(index).hasValue = false;
            }
            Write.applyAll(running.step.entryWrites, brain.blackboard());
        }
        while (running.phase == RunningStep.StepPhase.OPENING && (mayGoOn(running) || owesStart(running))) {
            makeOpeningCall(running);
        }
        return mayGoOn(running);
    }

    /** Once entry writes are made, every decorator starts despite any request, so that each can undo its own. */
    private static boolean owesStart(RunningStep running) {
        return running.step.entryWrites.length > 0 && running.started < running.linked.decorators;
    }

    /** Makes the next call: each hook's start, then each decorator's condition, then each service's first tick. */
    private static void makeOpeningCall(RunningStep running) {
        PendingRequests requests = running.run.brain.requests;
        int scopeHooks = running.linked.scopeHooks;
        int call = running.openingCalls++;
        if (call < scopeHooks) {
            start(running.hook(call));
            if (!owesStart(running)) {
                requests.processRequests();
            }
            return;
        }
        if (call == 2 * scopeHooks) {
            running.phase = RunningStep.StepPhase.OPEN;
        } else if (call - scopeHooks >= running.linked.decorators) {
            ScopeTicker.tickAtOpening(running.hook(call - scopeHooks));
        } else if (running.hook(call - scopeHooks).bound.atTick && running.isInterruptible()) {
            running.hook(call - scopeHooks).check(true);
        }
        requests.process();
    }

    private static void start(RunningHook hook) {
        hook.running.started++;
        ScopeTicker.setTimers(hook);
        if (hook.acts()) {
            hook.bound.code.onStart(hook);
        }
    }

    private static void startTask(RunningStep task) {
        if (task.phase != RunningStep.StepPhase.OPEN) {
            return;
        }
        Brain brain = task.run.brain;
        task.phase = RunningStep.StepPhase.RUNNING;
        ScopeCloser.applyTaskWrites(task, WriteTime.BEFORE);
        RunningHook code = task.task();
        if (task.linked.kind == NodeKind.SUB_PLAN) {
            task.inner = new SubPlanExecutor(task);
        } else if (code == null) {
            task.result = Result.SUCCEEDED;
            brain.requests.pending = true;
        }
        brain.listener.onTaskStarted(task.step);
        if (code != null) {
            start(code);
        }
        if (brain.requests.process() && task.inner != null) {
            task.inner.searchAndStart();
        }
    }
}

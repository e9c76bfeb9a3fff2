package dev.drover.htn;

import dev.drover.htn.internal.Interval;
import org.jspecify.annotations.Nullable;

/** Runs the timers of open scopes and running tasks. */
final class ScopeTicker {
    private ScopeTicker() {}

    /** Ticks the scopes, outermost first and a primary before its secondary, and then the tasks. */
    static void tick(PlanRun run, double dt) {
        relistIfDue(run);
        for (RunningStep scope = run.firstTimedScope; scope != null; scope = scope.nextTimedScope) {
            for (int index = 0; index < scope.linked.decorators && isLive(scope); index++) {
                checkIfDue(scope.hook(index), dt);
            }
            for (int index = 0; index < scope.linked.scopeHooks && isLive(scope); index++) {
                if (scope.hook(index).bound.isTimed() && scope.hook(index).acts()) {
                    tickIfDue(scope.hook(index), dt);
                }
            }
        }
        for (RunningStep task = run.firstRunningTask; task != null; task = task.nextRunningTask) {
            RunningHook code = task.task();
            if (task.inner != null && isLive(task)) {
                task.inner.update(dt);
            } else if (code != null && isLive(task)) {
                tickIfDue(code, dt);
            }
        }
    }

    /** Sets a hook's timers as it starts. */
    static void setTimers(RunningHook hook) {
        Interval checks = hook.bound.checks;
        PersistentState.Countdown paused = pausedCountdown(hook);
        hook.untilCheck = checks == null ? 0 : checks.draw(hook.random());
        hook.untilTick = paused != null ? paused.untilTick() : hook.bound.settings.ticks.draw(hook.random());
        hook.sinceTick = paused != null ? paused.sinceTick() : 0;
    }

    static void tickAtOpening(RunningHook service) {
        if (pausedCountdown(service) == null) {
            service.bound.code.onTick(service, 0);
        }
    }

    /** Keeps a persistent service's timer as it finishes. One that never had its opening tick is still owed it. */
    static void keepCountdown(RunningHook hook) {
        if (hook.bound.settings.persistent
                && hook.running.openingCalls > hook.running.linked.scopeHooks + hook.bound.index) {
            hook.brain()
                    .persistent()
                    .countdowns
                    .put(hook.bound.id, new PersistentState.Countdown(hook.untilTick, hook.sinceTick));
        }
    }

    private static PersistentState.@Nullable Countdown pausedCountdown(RunningHook hook) {
        return hook.bound.settings.persistent
                ? hook.brain().persistent().countdowns.get(hook.bound.id)
                : null;
    }

    private static void checkIfDue(RunningHook decorator, double dt) {
        Interval checks = decorator.bound.checks;
        if (checks != null && decorator.running.isInterruptible()) {
            decorator.untilCheck -= dt;
            if (Interval.isOver(decorator.untilCheck)) {
                decorator.untilCheck = checks.draw(decorator.random());
                decorator.check(!decorator.bound.settings.abortsLater);
                decorator.brain().requests.process();
            }
        }
    }

    static void tickIfDue(RunningHook hook, double dt) {
        hook.untilTick -= dt;
        hook.sinceTick += dt;
        if (Interval.isOver(hook.untilTick)) {
            double elapsed = hook.sinceTick;
            hook.sinceTick = 0;
            hook.untilTick = hook.bound.settings.ticks.draw(hook.random());
            hook.bound.code.onTick(hook, elapsed);
            hook.brain().requests.process();
        }
    }

    static void relistIfDue(PlanRun run) {
        if (run.mustRelist) {
            run.mustRelist = false;
            run.firstTimedScope = null;
            run.firstRunningTask = null;
            list(run.root);
        }
    }

    /** Lists the steps that have timers, back to front, so that a steady update touches nothing else. */
    private static void list(RunningStep running) {
        if (!running.isFullyOpen()) {
            return;
        }
        PlanRun run = running.run;
        for (int index = running.children.length - 1; index >= running.current; index--) {
            list(running.children[index]);
        }
        if (running.linked.isTimed) {
            running.nextTimedScope = run.firstTimedScope;
            run.firstTimedScope = running;
        }
        if (running.hasStartedTask()) {
            running.nextRunningTask = run.firstRunningTask;
            run.firstRunningTask = running;
        }
    }

    private static boolean isLive(RunningStep scope) {
        return scope.isFullyOpen() && !scope.run.brain.requests.paused;
    }
}

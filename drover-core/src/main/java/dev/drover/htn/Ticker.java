package dev.drover.htn;

import dev.drover.htn.internal.Interval;
import org.jspecify.annotations.Nullable;

/** Runs the timers of open scopes and running tasks, and tells them of changed keys. */
final class Ticker {
    private Ticker() {}

    /** Runs the timers of the scopes, outermost first and a primary before its secondary, and then those of the tasks. */
    static void tick(Run run, double dt) {
        if (run.mustRelist) {
            run.mustRelist = false;
            run.firstTimedScope = null;
            run.firstRunningTask = null;
            list(run.root);
        }
        for (Activity scope = run.firstTimedScope; scope != null; scope = scope.nextTimedScope) {
            for (int index = 0; index < scope.vertex.decorators && isLive(scope); index++) {
                checkIfDue(scope.parts[index], dt);
            }
            for (int index = 0; index < scope.vertex.scoped && isLive(scope); index++) {
                if (scope.parts[index].attachment.isTimed()) {
                    tickIfDue(scope.parts[index], dt);
                }
            }
        }
        for (Activity task = run.firstRunningTask; task != null; task = task.nextRunningTask) {
            LiveStep code = task.task();
            if (task.inner != null && isLive(task)) {
                task.inner.update(dt);
            } else if (code != null && isLive(task)) {
                tickIfDue(code, dt);
            }
        }
    }

    static void announceChange(Activity outermost, Key<?> key) {
        for (Activity scope = outermost; scope != null && scope.isOpen(); scope = inside(scope)) {
            for (int index = 0; index < scope.started && scope.isOpen(); index++) {
                if (scope.parts[index].attachment.code.watched.contains(key)) {
                    announceChange(scope.parts[index], key);
                }
            }
            if (scope.vertex.kind == NodeKind.PARALLEL) {
                announceChange(scope.children[0], key);
            } else if (scope.inner != null && scope.inner.run != null) {
                announceChange(scope.inner.run.root, key);
            }
        }
    }

    /** As the part starts. */
    static void setTimers(LiveStep part) {
        Interval checks = part.attachment.checks;
        Memory.Countdown frozen = frozenCountdown(part);
        part.untilCheck = checks == null ? 0 : checks.draw(part.random());
        part.untilTick = frozen != null ? frozen.untilTick() : part.attachment.tuning.ticks.draw(part.random());
        part.sinceTick = frozen != null ? frozen.sinceTick() : 0;
    }

    static void tickAtOpening(LiveStep service) {
        if (frozenCountdown(service) == null) {
            service.attachment.code.onTick(service, 0);
        }
    }

    /** As the part finishes. A service that never had its opening tick is still owed it. */
    static void keepCountdown(LiveStep part) {
        if (part.attachment.tuning.persistent
                && part.activity.openingCalls > part.activity.vertex.scoped + part.attachment.index) {
            part.brain()
                    .memory()
                    .countdowns
                    .put(part.attachment.id, new Memory.Countdown(part.untilTick, part.sinceTick));
        }
    }

    private static Memory.@Nullable Countdown frozenCountdown(LiveStep part) {
        return part.attachment.tuning.persistent
                ? part.brain().memory().countdowns.get(part.attachment.id)
                : null;
    }

    private static void announceChange(LiveStep part, Key<?> key) {
        Agenda agenda = part.brain().agenda;
        Tuning tuning = part.attachment.tuning;
        part.attachment.code.onKeyChanged(part, key);
        agenda.settleRequests();
        // Without a kept value, the check at the opening is still to come.
        if (part.attachment.atTick && !tuning.onlyOnce && part.kept != null && part.activity.heedsConditions()) {
            part.check(!tuning.abortsLater);
            agenda.settleRequests();
        }
    }

    private static void checkIfDue(LiveStep decorator, double dt) {
        Interval checks = decorator.attachment.checks;
        if (checks != null && decorator.activity.heedsConditions()) {
            decorator.untilCheck -= dt;
            if (Interval.isOver(decorator.untilCheck)) {
                decorator.untilCheck = checks.draw(decorator.random());
                decorator.check(!decorator.attachment.tuning.abortsLater);
                decorator.brain().agenda.settle();
            }
        }
    }

    private static void tickIfDue(LiveStep part, double dt) {
        part.untilTick -= dt;
        part.sinceTick += dt;
        if (Interval.isOver(part.untilTick)) {
            double elapsed = part.sinceTick;
            part.sinceTick = 0;
            part.untilTick = part.attachment.tuning.ticks.draw(part.random());
            part.attachment.code.onTick(part, elapsed);
            part.brain().agenda.settle();
        }
    }

    /** Lists what has timers, back to front, so that a steady update touches nothing else. */
    private static void list(Activity activity) {
        if (!activity.isFullyOpen()) {
            return;
        }
        Run run = activity.run;
        for (int index = activity.children.length - 1; index >= activity.current; index--) {
            list(activity.children[index]);
        }
        if (activity.vertex.isTimed) {
            activity.nextTimedScope = run.firstTimedScope;
            run.firstTimedScope = activity;
        }
        if (activity.hasStartedTask()) {
            activity.nextRunningTask = run.firstRunningTask;
            run.firstRunningTask = activity;
        }
    }

    private static boolean isLive(Activity scope) {
        return scope.isFullyOpen() && !scope.run.brain.agenda.paused;
    }

    /** The next scope inwards, leaving a parallel's primary to the caller. */
    private static @Nullable Activity inside(Activity scope) {
        return scope.vertex.kind == NodeKind.PARALLEL ? scope.children[1] : scope.currentChild();
    }
}

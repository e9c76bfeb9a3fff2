package dev.drover.htn;

import dev.drover.htn.internal.Interval;
import java.util.Collections;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A decorator, a service or a task, bound to one node of a built network. */
final class BoundHook {
    /** Unique in the domain. Boxed once, since maps are keyed by it. */
    final Integer id;

    final LinkedNode linked;

    /** The index among the node's decorators, services and task, in that order. */
    final int index;

    final Hooks code;
    final HookSettings settings;
    final Values initialSlots;
    final boolean atEnter;
    final boolean atExit;
    final boolean atRecheck;
    final boolean atTick;

    /** The timer of a condition that is polled. */
    final @Nullable Interval checks;

    /** The texts of {@link #failureReason}. Threads that race to make one store equal ones. */
    private final @Nullable String[] failureReasons = new String[2];

    BoundHook(int id, LinkedNode linked, int index, Hooks code, HookSettings settings) {
        this.id = id;
        this.linked = linked;
        this.index = index;
        this.code = code;
        this.settings = settings;
        code.slots.close();
        initialSlots = new Values(code.slots);
        Set<Moment> moments = code instanceof Decorator ? settings.moments : Collections.emptySet();
        atEnter = moments.contains(Moment.PLAN_ENTER);
        atExit = moments.contains(Moment.PLAN_EXIT);
        atRecheck = moments.contains(Moment.RECHECK) || (code instanceof Task && code instanceof Recheckable);
        atTick = moments.contains(Moment.TICK);
        Interval byDefault = code.watched.isEmpty() ? Interval.EVERY_UPDATE : null;
        checks = !atTick || settings.onlyOnce ? null : settings.checks != null ? settings.checks : byDefault;
    }

    /** Whether the hook has a timer to run. */
    boolean isTimed() {
        return checks != null || !(code instanceof Condition);
    }

    /** Whether the hook has its effects on that branch of its node. A condition is asked on both. */
    boolean acts(boolean onFalseBranch) {
        return !onFalseBranch || !(code instanceof Decorator decorator) || decorator.runsOnFalseBranch();
    }

    Decorator decorator() {
        return (Decorator) code;
    }

    Task task() {
        return (Task) code;
    }

    /** The value of a decorator's condition, after any inverse. */
    boolean holds(Step step, Moment moment) {
        return decorator().holds(step, moment) != settings.inverse;
    }

    /** Why a plan ends, if this decorator ends it on that branch. */
    String failureReason(boolean onFalseBranch) {
        int branch = onFalseBranch ? 1 : 0;
        String reason = failureReasons[branch];
        if (reason == null) {
            reason = linked.path() + ": " + conditionName() + (onFalseBranch ? " now holds" : " does not hold");
            failureReasons[branch] = reason;
        }
        return reason;
    }

    String conditionName() {
        return settings.inverse ? "not (" + code.name() + ")" : code.name();
    }
}

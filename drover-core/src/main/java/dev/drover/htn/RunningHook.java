package dev.drover.htn;

import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import org.jspecify.annotations.Nullable;

/** One hook of a running step, with its timers, its slots and the last value of its condition. */
final class RunningHook extends Step {
    /** Which world state the hook reads. */
    enum View {
        BLACKBOARD,
        PROJECTED,
        PLANNED
    }

    final RunningStep running;
    final BoundHook bound;
    View view = View.BLACKBOARD;

    /** The condition's latest effective value, or null if it has none yet. */
    @Nullable
    Boolean lastValue;

    /** These three timers are in seconds. */
    double untilCheck;

    double untilTick;
    double sinceTick;

    private final Values slots;

    RunningHook(RunningStep running, BoundHook hook) {
        this.running = running;
        this.bound = hook;
        Keys declared = hook.initialSlots.keys;
        slots = declared.size() == 0 ? hook.initialSlots : new Values(hook.initialSlots);
        for (int index = 0; index < declared.size(); index++) {
            Write planned =
                    Write.latest(running.step.planned(), declared.at(index), running.step.opening.ordinal, hook);
            if (planned != null) {
                slots.write(planned.key, planned.bits, planned.ref);
            }
        }
    }

    @Override
    public Brain brain() {
        return running.run.brain;
    }

    @Override
    public boolean isOnFalseBranch() {
        return running.isFalseBranch();
    }

    @Override
    public boolean isRunning() {
        return isAwaitingResult(RunningStep.StepPhase.RUNNING);
    }

    @Override
    public boolean isAborting() {
        return isAwaitingResult(RunningStep.StepPhase.ABORTING);
    }

    @Override
    public boolean notifyCondition(boolean value, boolean abortInstantly) {
        return bound.code instanceof Decorator
                && running.isInterruptible()
                && acceptValue(value != bound.settings.inverse, abortInstantly);
    }

    @Override
    public void replan(Replan request) {
        running.run.replan(request);
    }

    /** Whether the hook is started, ticked and finished on the branch that its step took. */
    boolean acts() {
        return bound.acts(running.isFalseBranch());
    }

    /** Asks the condition, and acts on its answer. */
    void check(boolean abortInstantly) {
        boolean value = bound.holds(this, Moment.TICK);
        if (running.isInterruptible()) {
            acceptValue(value, abortInstantly);
        }
    }

    /** Why the plan ends, if this decorator ends it. */
    String failureReason() {
        return path() + ": " + bound.conditionName() + (running.isFalseBranch() ? " now holds" : " does not hold");
    }

    void save(StateWriter out) {
        out.putInt(lastValue == null ? -1 : lastValue ? 1 : 0);
        out.putDouble(untilCheck);
        out.putDouble(untilTick);
        out.putDouble(sinceTick);
        slots.save(out);
    }

    void restore(StateReader in) {
        int value = in.getInt();
        lastValue = value < 0 ? null : Boolean.valueOf(value > 0);
        untilCheck = in.getDouble();
        untilTick = in.getDouble();
        sinceTick = in.getDouble();
        slots.restore(in);
    }

    @Override
    BoundHook bound() {
        return bound;
    }

    @Override
    void report(Result result) {
        RunningStep task = running.runningTask();
        if (task != null && (result == Result.ABORTED ? isAborting() : isRunning())) {
            task.result = result;
            brain().requests.request();
        } else {
            brain().warn(
                            running.linked,
                            "the result " + result + " is ignored, because the task is "
                                    + (isAborting()
                                            ? "being aborted"
                                            : isRunning() ? "not being aborted" : "not running"));
        }
    }

    @Override
    long bits(Key<?> key) {
        Write planned = plannedWrite(key);
        return planned != null ? planned.bits : source(key).bits(key);
    }

    @Override
    @Nullable
    Object ref(Key<?> key) {
        Write planned = plannedWrite(key);
        return planned != null ? planned.ref : source(key).ref(key);
    }

    @Override
    WorldState write(Key<?> key, long bits, @Nullable Object ref) {
        if (!key.isSlot && view != View.BLACKBOARD) {
            throw new IllegalStateException(path() + ": \"" + key + "\" cannot be written in "
                    + (view == View.PLANNED ? "a plan-wide hook" : "a recheck") + ", where the state is read-only");
        }
        (key.isSlot ? slots : brain().blackboard()).write(key, bits, ref);
        return this;
    }

    /** Returns whether the value makes the plan unacceptable. */
    private boolean acceptValue(boolean value, boolean abortInstantly) {
        lastValue = value;
        boolean unacceptable = value == running.isFalseBranch();
        for (int index = 0; unacceptable && value && index < running.linked.decorators; index++) {
            unacceptable = Boolean.TRUE.equals(running.hooks[index].lastValue);
        }
        if (unacceptable) {
            replan((abortInstantly ? Replan.NORMAL.abortNow() : Replan.NORMAL).because(failureReason()));
        }
        return unacceptable;
    }

    private boolean isAwaitingResult(RunningStep.StepPhase phase) {
        RunningStep task = running.runningTask();
        return task != null && task.phase == phase && task.result == null && !running.run.isOver;
    }

    private @Nullable Write plannedWrite(Key<?> key) {
        return view == View.PLANNED && !key.isSlot ? Write.latest(running.step.planned(), key) : null;
    }

    private Values source(Key<?> key) {
        if (key.isSlot) {
            return slots;
        } else if (view == View.BLACKBOARD) {
            return brain().blackboard().values;
        }
        return view == View.PLANNED
                ? running.run.plan.base
                : brain().recheckState.values();
    }
}

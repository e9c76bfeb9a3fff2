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

    /** Whether the condition has been asked since its scope opened, and its latest effective value. */
    boolean hasValue;

    private boolean lastValue;

    /** These three timers are in seconds. */
    double untilCheck;

    double untilTick;
    double sinceTick;

    private final Brain brain;

    /** The cells of its slots. Each array is the node's own until a slot in it is written. */
    private long[] slotBits;

    private @Nullable Object[] slotRefs;

    RunningHook(RunningStep running, BoundHook hook) {
        this.running = running;
        this.bound = hook;
        brain = running.run.brain;
        slotBits = hook.initialSlots.bits;
        slotRefs = hook.initialSlots.refs;
        Keys declared = hook.initialSlots.keys;
        for (int index = 0; index < declared.size(); index++) {
            Write planned =
                    Write.latest(running.step.planned(), declared.at(index), running.step.opening.ordinal, hook);
            if (planned != null) {
                writeSlot(planned.key, planned.bits, planned.ref);
            }
        }
    }

    @Override
    public Brain brain() {
        return brain;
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
        return bound.failureReason(running.isFalseBranch());
    }

    void save(StateWriter out) {
        out.putInt(!hasValue ? -1 : lastValue ? 1 : 0);
        out.putDouble(untilCheck);
        out.putDouble(untilTick);
        out.putDouble(sinceTick);
        new Values(bound.initialSlots.keys, slotBits, slotRefs).save(out);
    }

    void restore(StateReader in) {
        int value = in.getInt();
        hasValue = value >= 0;
        lastValue = value > 0;
        untilCheck = in.getDouble();
        untilTick = in.getDouble();
        sinceTick = in.getDouble();
        Values slots = new Values(bound.initialSlots).restore(in);
        slotBits = slots.bits;
        slotRefs = slots.refs;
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
        if (key.isSlot) {
            return slotBits[cellOf(key)];
        }
        Write planned = plannedWrite(key);
        return planned != null ? planned.bits : source().bits(key);
    }

    @Override
    @Nullable
    Object ref(Key<?> key) {
        if (key.isSlot) {
            return slotRefs[cellOf(key)];
        }
        Write planned = plannedWrite(key);
        return planned != null ? planned.ref : source().ref(key);
    }

    @Override
    WorldState write(Key<?> key, long bits, @Nullable Object ref) {
        if (!key.isSlot && view != View.BLACKBOARD) {
            throw new IllegalStateException(path() + ": \"" + key + "\" cannot be written in "
                    + (view == View.PLANNED ? "a plan-wide hook" : "a recheck") + ", where the state is read-only");
        }
        if (key.isSlot) {
            writeSlot(key, bits, ref);
        } else {
            brain.blackboard().write(key, bits, ref);
        }
        return this;
    }

    /** Returns whether the value makes the plan unacceptable. */
    private boolean acceptValue(boolean value, boolean abortInstantly) {
        hasValue = true;
        lastValue = value;
        boolean unacceptable = value == running.isFalseBranch();
        for (int index = 0; unacceptable && value && index < running.linked.decorators; index++) {
            unacceptable = running.hook(index).hasValue && running.hook(index).lastValue;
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
        return view == View.PLANNED ? Write.latest(running.step.planned(), key) : null;
    }

    private int cellOf(Key<?> slot) {
        bound.initialSlots.keys.require(slot);
        return slot.cell;
    }

    private void writeSlot(Key<?> slot, long bits, @Nullable Object ref) {
        int cell = cellOf(slot);
        if (slot.isPrimitive) {
            if (slotBits == bound.initialSlots.bits) {
                slotBits = slotBits.clone();
            }
            slotBits[cell] = bits;
        } else {
            if (slotRefs == bound.initialSlots.refs) {
                slotRefs = slotRefs.clone();
            }
            slotRefs[cell] = ref;
        }
    }

    private Values source() {
        if (view == View.BLACKBOARD) {
            return brain().blackboard().values;
        }
        return view == View.PLANNED
                ? running.run.plan.base
                : brain.recheckState().values();
    }
}

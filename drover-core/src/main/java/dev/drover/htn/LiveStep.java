package dev.drover.htn;

import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import org.jspecify.annotations.Nullable;

/** One attachment in a plan that runs: its timers, its kept condition and its slots. */
final class LiveStep extends Step {
    /** Which state it shows. */
    enum View {
        BLACKBOARD,
        PROJECTED,
        PLANNED
    }

    final Activity activity;
    final Attachment attachment;
    View view = View.BLACKBOARD;

    /** The condition's latest effective value, or null if it has none yet. */
    @Nullable
    Boolean kept;

    /** In seconds. */
    double untilCheck;

    double untilTick;
    double sinceTick;

    private final Values slots;

    LiveStep(Activity activity, Attachment attachment) {
        this.activity = activity;
        this.attachment = attachment;
        Keys declared = attachment.initialSlots.keys;
        slots = declared.size() == 0 ? attachment.initialSlots : new Values(attachment.initialSlots);
        for (int index = 0; index < declared.size(); index++) {
            Write planned = Write.latest(
                    activity.step.planned(), declared.at(index), activity.step.opening.ordinal, attachment);
            if (planned != null) {
                slots.write(planned.key, planned.bits, planned.ref);
            }
        }
    }

    @Override
    public Brain brain() {
        return activity.run.brain;
    }

    @Override
    public boolean isOnFalseBranch() {
        return activity.isFalseBranch();
    }

    @Override
    public boolean isRunning() {
        return isAwaitingResult(Activity.Phase.RUNNING);
    }

    @Override
    public boolean isAborting() {
        return isAwaitingResult(Activity.Phase.ABORTING);
    }

    @Override
    public boolean notifyCondition(boolean value, boolean abortInstantly) {
        return attachment.code instanceof Decorator
                && activity.heedsConditions()
                && keep(value != attachment.tuning.inverse, abortInstantly);
    }

    @Override
    public void replan(Replan request) {
        activity.run.replan(request);
    }

    /** Asks the condition, and acts on its answer. */
    void check(boolean abortInstantly) {
        boolean value = attachment.holds(this, Moment.TICK);
        if (activity.heedsConditions()) {
            keep(value, abortInstantly);
        }
    }

    /** Why the plan ends, if this decorator ends it. */
    String complaint() {
        return path() + ": " + attachment.conditionName()
                + (activity.isFalseBranch() ? " now holds" : " does not hold");
    }

    void save(StateWriter out) {
        out.putInt(kept == null ? -1 : kept ? 1 : 0);
        out.putDouble(untilCheck);
        out.putDouble(untilTick);
        out.putDouble(sinceTick);
        slots.save(out);
    }

    void restore(StateReader in) {
        int value = in.getInt();
        kept = value < 0 ? null : Boolean.valueOf(value > 0);
        untilCheck = in.getDouble();
        untilTick = in.getDouble();
        sinceTick = in.getDouble();
        slots.restore(in);
    }

    @Override
    Attachment attachment() {
        return attachment;
    }

    @Override
    void report(Result result) {
        Activity task = activity.runningTask();
        if (task != null && (result == Result.ABORTED ? isAborting() : isRunning())) {
            task.result = result;
            brain().agenda.request();
        } else {
            brain().warn(
                            activity.vertex,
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
    private boolean keep(boolean value, boolean abortInstantly) {
        kept = value;
        boolean unacceptable = value == activity.isFalseBranch();
        for (int index = 0; unacceptable && value && index < activity.vertex.decorators; index++) {
            unacceptable = Boolean.TRUE.equals(activity.parts[index].kept);
        }
        if (unacceptable) {
            replan((abortInstantly ? Replan.NORMAL.abortNow() : Replan.NORMAL).because(complaint()));
        }
        return unacceptable;
    }

    private boolean isAwaitingResult(Activity.Phase phase) {
        Activity task = activity.runningTask();
        return task != null && task.phase == phase && task.result == null && !activity.run.isOver;
    }

    private @Nullable Write plannedWrite(Key<?> key) {
        return view == View.PLANNED && !key.isSlot ? Write.latest(activity.step.planned(), key) : null;
    }

    private Values source(Key<?> key) {
        if (key.isSlot) {
            return slots;
        } else if (view == View.BLACKBOARD) {
            return brain().blackboard().values;
        }
        return view == View.PLANNED
                ? activity.run.plan.base
                : brain().projection.values();
    }
}

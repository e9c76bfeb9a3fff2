package dev.drover.htn;

import dev.drover.internal.Require;
import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The run-time state of one step of a plan. A step with no task and no hooks has none. */
final class RunningStep {
    enum StepPhase {
        WAITING("WAITING"),
        OPENING("OPENING"),
        OPEN("OPEN"),
        /** Only a task reaches this phase and the next. */
        RUNNING("RUNNING"),
        ABORTING("ABORTING"),
        CLOSING("CLOSING"),
        CLOSED("CLOSED");

        /** Saves hold this name, so it must survive a rename of the constant. */
        final String savedName;

        StepPhase(String savedName) {
            this.savedName = savedName;
        }
    }

    static final RunningStep[] NONE = {};

    final PlanRun run;
    final PlanStep step;
    final LinkedNode linked;
    final @Nullable RunningStep parent;

    /** Where the node's hooks start among those of the run. */
    private final int firstHook;

    /** For a parallel, the primary and the secondary. */
    final RunningStep[] children;

    /** Whether this step or a scope around it takes part in the recheck. */
    final boolean isRechecked;

    StepPhase phase = StepPhase.WAITING;

    /** The child whose turn it is. */
    int current;

    /** How many opening calls have been made, and how many hooks are owed an {@code onFinish}. */
    int openingCalls;

    int started;

    /** Whether the step is to be aborted. */
    boolean cancelled;

    /** What a task has reported, and from {@code CLOSING} on, how the scope ends. */
    @Nullable
    Result result;

    /** The update in which it last opened. */
    long openedIn = -1;

    /** The next in the {@link ScopeTicker}'s lists. */
    @Nullable
    RunningStep nextTimedScope;

    @Nullable
    RunningStep nextRunningTask;

    /** For a subplan that is running. */
    @Nullable
    SubPlanExecutor inner;

    RunningStep(PlanRun run, PlanStep step, @Nullable RunningStep parent, int firstHook) {
        this.run = run;
        this.step = step;
        this.parent = parent;
        linked = step.linked();
        this.firstHook = firstHook;
        children = step.runningChildren.length == 0 ? NONE : new RunningStep[step.runningChildren.length];
        isRechecked = linked.isRechecked || (parent != null && parent.isRechecked);
    }

    int hookCount() {
        return linked.hooks.length;
    }

    RunningHook hook(int index) {
        return run.hooks[firstHook + index];
    }

    /** True from the first opening call until the step starts to close. */
    boolean isOpen() {
        return phase == StepPhase.OPENING || isFullyOpen();
    }

    boolean isFullyOpen() {
        return phase == StepPhase.OPEN || hasStartedTask();
    }

    boolean hasStartedTask() {
        return phase == StepPhase.RUNNING || phase == StepPhase.ABORTING;
    }

    boolean hasEnded(Result how) {
        return phase == StepPhase.CLOSED && result == how;
    }

    /** The task's own hook. Null for a task without code, and for any other node. */
    @Nullable
    RunningHook task() {
        return hookCount() > linked.scopeHooks ? hook(linked.scopeHooks) : null;
    }

    /** The child whose turn it is. For a parallel, the primary. */
    @Nullable
    RunningStep currentChild() {
        return current < children.length ? children[current] : null;
    }

    /** Whether the step's conditions can interrupt it now. */
    boolean isInterruptible() {
        return !cancelled && run.isHealthy() && isOpen() && hasLiveConditions();
    }

    /** False on a branch of an if that is not to be interrupted. */
    boolean hasLiveConditions() {
        return isFalseBranch() ? linked.node.interruptsFalseBranch : linked.node.interruptsTrueBranch;
    }

    boolean isFalseBranch() {
        return step.opening.isFalseBranch();
    }

    /** The task that runs in this scope, a primary before a secondary. */
    @Nullable
    RunningStep runningTask() {
        if (hasStartedTask()) {
            return this;
        }
        for (int index = current; index < children.length && isOpen(); index++) {
            RunningStep task = children[index].runningTask();
            if (task != null) {
                return task;
            }
        }
        return null;
    }

    void collectInto(List<RunningStep> all) {
        all.add(this);
        for (RunningStep child : children) {
            child.collectInto(all);
        }
    }

    /** Resets the step for another pass of a looping branch. */
    void rewind() {
        phase = StepPhase.WAITING;
        current = 0;
        openingCalls = 0;
        cancelled = false;
        result = null;
        for (RunningStep child : children) {
            child.rewind();
        }
    }

    void save(PlanWriter writer) {
        StateWriter out = writer.out;
        out.putString(phase.savedName);
        out.putInt(current);
        out.putInt(openingCalls);
        out.putInt(started);
        out.putBoolean(cancelled);
        out.putString(result == null ? "" : result.name());
        out.putLong(openedIn);
        for (int index = 0; index < hookCount(); index++) {
            hook(index).save(out);
        }
        out.putBoolean(inner != null);
        if (inner != null) {
            inner.save(writer);
        }
    }

    void restore(PlanReader reader) {
        StateReader in = reader.in;
        phase = SavedRecord.constantFor("a step's phase", in.getString(), StepPhase.values(), each -> each.savedName);
        current = Require.between(
                "a step's child", in.getInt(), 0, linked.kind == NodeKind.PARALLEL ? 0 : children.length);
        openingCalls = Require.between(
                "a step's opening calls",
                in.getInt(),
                0,
                phase == StepPhase.WAITING ? 0 : 2 * linked.scopeHooks + (phase == StepPhase.OPENING ? 0 : 1));
        started =
                Require.between("a step's started hooks", in.getInt(), 0, phase == StepPhase.WAITING ? 0 : hookCount());
        cancelled = in.getBoolean();
        String resultName = in.getString();
        result = resultName.isEmpty() ? null : Result.valueOf(resultName);
        openedIn = in.getLong();
        for (int index = 0; index < hookCount(); index++) {
            hook(index).restore(in);
        }
        boolean hasInner = in.getBoolean();
        boolean isEnding = phase == StepPhase.CLOSING || phase == StepPhase.CLOSED;
        if ((hasStartedTask() && !linked.isTask())
                || (isEnding && result == null)
                || hasInner != (hasStartedTask() && linked.kind == NodeKind.SUB_PLAN)) {
            throw new BadStateException(linked.path() + " cannot be in the phase " + phase.savedName);
        }
        if (hasInner) {
            inner = new SubPlanExecutor(this);
            inner.restore(reader);
        }
    }
}

package dev.drover.htn;

import dev.drover.internal.Require;
import dev.drover.state.BadStateException;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.SavedRecord;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The run-time state of one step. Steps that only give structure, with nothing attached, have none. */
final class Activity {
    enum Phase {
        WAITING("WAITING"),
        OPENING("OPENING"),
        OPEN("OPEN"),
        /** Only a task goes on to these two. */
        RUNNING("RUNNING"),
        ABORTING("ABORTING"),
        CLOSING("CLOSING"),
        CLOSED("CLOSED");

        /** Saves hold it, so it stays when the constant is renamed. */
        final String savedName;

        Phase(String savedName) {
            this.savedName = savedName;
        }
    }

    static final Activity[] NONE = {};
    private static final LiveStep[] NO_PARTS = {};

    final Run run;
    final PlanStep step;
    final Vertex vertex;
    final @Nullable Activity parent;

    /** One for each attachment. */
    final LiveStep[] parts;

    final Write[] entryWrites;
    final Write[] taskWrites;
    final Write[] exitWrites;

    /** For a parallel, the primary and the secondary. */
    Activity[] children = NONE;

    boolean holdsTask;

    /** Whether it or a scope around it takes part in the recheck. */
    final boolean isRechecked;

    Phase phase = Phase.WAITING;

    /** The child whose turn it is. */
    int current;

    /** How many calls of its opening have been made, and how many parts are owed an {@code onFinish}. */
    int openingCalls;

    int started;

    /** It is to be aborted. */
    boolean cancelled;

    /** What a task has reported, and from {@code CLOSING} on, how the scope ends. */
    @Nullable
    Result result;

    /** The update in which it last opened. */
    long openedIn = -1;

    /** The next in the {@link Ticker}'s lists. */
    @Nullable
    Activity nextTimedScope;

    @Nullable
    Activity nextRunningTask;

    /** For a subplan that is running. */
    @Nullable
    InnerExecutor inner;

    Activity(Run run, PlanStep step, @Nullable Activity parent) {
        this.run = run;
        this.step = step;
        this.parent = parent;
        vertex = step.vertex();
        entryWrites = step.entryWrites();
        taskWrites = step.taskWrites();
        exitWrites = step.exitWrites();
        parts = vertex.attachments.length == 0 ? NO_PARTS : new LiveStep[vertex.attachments.length];
        for (int index = 0; index < parts.length; index++) {
            parts[index] = new LiveStep(this, vertex.attachments[index]);
        }
        isRechecked = vertex.isRechecked || (parent != null && parent.isRechecked);
    }

    /** From the first call of its opening until it starts to close. */
    boolean isOpen() {
        return phase == Phase.OPENING || isFullyOpen();
    }

    boolean isFullyOpen() {
        return phase == Phase.OPEN || hasStartedTask();
    }

    boolean hasStartedTask() {
        return phase == Phase.RUNNING || phase == Phase.ABORTING;
    }

    boolean hasEnded(Result how) {
        return phase == Phase.CLOSED && result == how;
    }

    /** The task's own part. Null for a task without code, and for any other node. */
    @Nullable
    LiveStep task() {
        return parts.length > vertex.scoped ? parts[vertex.scoped] : null;
    }

    /** The child whose turn it is. For a parallel, the primary. */
    @Nullable
    Activity currentChild() {
        return current < children.length ? children[current] : null;
    }

    /** Whether its conditions can interrupt it now. */
    boolean heedsConditions() {
        return !cancelled && run.isHealthy() && isOpen() && hasLiveConditions();
    }

    /** False on a branch of an if that is not to be interrupted. */
    boolean hasLiveConditions() {
        return isFalseBranch() ? vertex.node.interruptsFalseBranch : vertex.node.interruptsTrueBranch;
    }

    boolean isFalseBranch() {
        return step.opening.isFalseBranch();
    }

    /** The task that runs in this scope, a primary before a secondary. */
    @Nullable
    Activity runningTask() {
        if (hasStartedTask()) {
            return this;
        }
        for (int index = current; index < children.length && isOpen(); index++) {
            Activity task = children[index].runningTask();
            if (task != null) {
                return task;
            }
        }
        return null;
    }

    void collectInto(List<Activity> all) {
        all.add(this);
        for (Activity child : children) {
            child.collectInto(all);
        }
    }

    /** Readies it for another pass. */
    void rewind() {
        phase = Phase.WAITING;
        current = 0;
        openingCalls = 0;
        cancelled = false;
        result = null;
        for (Activity child : children) {
            child.rewind();
        }
    }

    void save(ArchiveWriter archive) {
        StateWriter out = archive.out;
        out.putString(phase.savedName);
        out.putInt(current);
        out.putInt(openingCalls);
        out.putInt(started);
        out.putBoolean(cancelled);
        out.putString(result == null ? "" : result.name());
        out.putLong(openedIn);
        for (LiveStep part : parts) {
            part.save(out);
        }
        out.putBoolean(inner != null);
        if (inner != null) {
            inner.save(archive);
        }
    }

    void restore(ArchiveReader archive) {
        StateReader in = archive.in;
        phase = SavedRecord.constantFor("a step's phase", in.getString(), Phase.values(), each -> each.savedName);
        current = Require.between(
                "a step's child", in.getInt(), 0, vertex.kind == NodeKind.PARALLEL ? 0 : children.length);
        openingCalls = Require.between(
                "a step's opening calls",
                in.getInt(),
                0,
                phase == Phase.WAITING ? 0 : 2 * vertex.scoped + (phase == Phase.OPENING ? 0 : 1));
        started = Require.between("a step's started parts", in.getInt(), 0, phase == Phase.WAITING ? 0 : parts.length);
        cancelled = in.getBoolean();
        String resultName = in.getString();
        result = resultName.isEmpty() ? null : Result.valueOf(resultName);
        openedIn = in.getLong();
        for (LiveStep part : parts) {
            part.restore(in);
        }
        boolean hasInner = in.getBoolean();
        boolean isEnding = phase == Phase.CLOSING || phase == Phase.CLOSED;
        if ((hasStartedTask() && !vertex.isTask())
                || (isEnding && result == null)
                || hasInner != (hasStartedTask() && vertex.kind == NodeKind.SUB_PLAN)) {
            throw new BadStateException(vertex.path() + " cannot be in the phase " + phase.savedName);
        }
        if (hasInner) {
            inner = new InnerExecutor(this);
            inner.restore(archive);
        }
    }
}

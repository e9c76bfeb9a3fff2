package dev.drover.htn;

import dev.drover.state.Rng;

/**
 * One use of a task, decorator or service in one plan, and its way to everything else.
 *
 * <p>As a {@link WorldState} it shows the candidate's state in a search, a read-only projection in a recheck, the
 * read-only planned state in the plan-wide hooks, and otherwise the blackboard. A step that is given to a planning hook
 * is valid only during that call. Any other may be kept, to report from outside, until its plan ends or the brain is
 * restored.
 */
public abstract class Step extends WorldState {
    Step() {}

    public abstract Brain brain();

    /** The node's name. */
    public final String name() {
        return bound().linked.name;
    }

    /** Where the node is in its network, as in {@code fight > 1 sequence > 2 shoot}. */
    public final String path() {
        return bound().linked.path();
    }

    /** The game's object for this agent. */
    public final <T> T host(Class<T> type) {
        Object host = brain().host();
        if (!type.isInstance(host)) {
            throw new IllegalStateException(path() + " needs a host that is a " + type.getSimpleName()
                    + "; pass one to the brain's constructor");
        }
        return type.cast(host);
    }

    /** The agent's generator: the only source of chance that keeps runs repeatable. */
    public final Rng random() {
        return brain().random;
    }

    /** Whether this decorates an if that took its false branch. */
    public abstract boolean isOnFalseBranch();

    /** In {@link Task#propose}: offers an alternative. Its planned writes go to the state that is returned. */
    public WorldState propose(double cost) {
        throw notProposing();
    }

    /** In {@link Task#propose}: pauses the search until {@link Brain#answer} is given the returned ticket. */
    public long await() {
        throw notProposing();
    }

    /** In a planning hook: says why the candidate is about to be rejected, for the trace. */
    public void explain(String reason) {}

    /** Whether the task has started, has no result yet and is not being aborted. */
    public abstract boolean isRunning();

    /** Whether the task was told to abort, and has yet to call {@link #finishAbort}. */
    public abstract boolean isAborting();

    /** Ends the task. On the step of a decorator or service, that is the running task of its scope. */
    public final void succeed() {
        report(Result.SUCCEEDED);
    }

    /** Ends the task, and with it the plan. */
    public final void fail() {
        report(Result.FAILED);
    }

    /** Ends a task whose {@link Task#onAbort} returned false. */
    public final void finishAbort() {
        report(Result.ABORTED);
    }

    /**
     * For a decorator: gives its condition's new value, before any inverse. Returns whether that makes the plan
     * unacceptable, in which case a new one is searched for. Does nothing in a scope that is closed or being aborted.
     */
    public abstract boolean notifyCondition(boolean value, boolean abortInstantly);

    /** Asks for the plan that this step is in to be replaced. */
    public abstract void replan(Replan request);

    abstract BoundHook bound();

    abstract void report(Result result);

    final IllegalStateException notProposing() {
        return new IllegalStateException(path() + ": alternatives can be offered only in Task.propose");
    }
}

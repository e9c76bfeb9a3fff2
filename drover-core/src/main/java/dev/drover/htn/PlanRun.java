package dev.drover.htn;

import dev.drover.internal.Require;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One execution of a plan: the tree of its running steps, and the calls of the plan-wide hooks. */
final class PlanRun {
    final Brain brain;
    final PlanExecutor executor;
    final Plan plan;
    final RunningStep root;

    /**
     * The heads of the {@link ScopeTicker}'s lists, and whether something has started or ended since they were made.
     */
    @Nullable
    RunningStep firstTimedScope;

    @Nullable
    RunningStep firstRunningTask;

    boolean mustRelist = true;

    /** Whether a task may be due to start. A steady update then need not look. */
    boolean mayAdvance = true;

    /** Whether the run has ended or was replaced by a restore. Its steps then do nothing. */
    boolean isOver;

    private boolean isAborting;

    /** Why the run is ending. Empty until then, and for a success. */
    String reason = "";

    /** Whether a looping secondary branch has had its one pass of this update. */
    boolean awaitsNextPass;

    /** Null if nothing in the plan takes part in the recheck. */
    private @Nullable Recheck recheck;

    /** In plan order. */
    final RunningHook[] hooks;

    /** How many hooks are owed an {@code onPlanFinished}. */
    private int notified;

    PlanRun(PlanExecutor executor, Plan plan) {
        this.brain = executor.brain;
        this.executor = executor;
        this.plan = plan;
        hooks = new RunningHook[plan.root().hooksInTree];
        root = buildStep(plan.root(), null, 0);
    }

    boolean isHealthy() {
        return !isAborting && !isOver;
    }

    /** Why the recheck finds that the plan can no longer run, or null if it can. */
    @Nullable
    String findRejection() {
        return recheck == null ? null : recheck.findRejection();
    }

    /** The hook of the running task, if an update has nothing to do but tick that. */
    @Nullable
    RunningHook findSteadyTask() {
        if (recheck != null || !isHealthy() || notified < hooks.length || mayAdvance || awaitsNextPass) {
            return null;
        }
        ScopeTicker.relistIfDue(this);
        RunningStep task = firstRunningTask;
        return firstTimedScope == null && task != null && task.nextRunningTask == null ? task.task() : null;
    }

    /** Parents before their children. */
    List<RunningStep> runningSteps() {
        List<RunningStep> all = new ArrayList<>();
        root.collectInto(all);
        return all;
    }

    /** Starts all that is due, from the plan-wide hooks on. */
    void advance() {
        while (notified < hooks.length && isHealthy() && !brain.requests.paused) {
            callPlanHook(hooks[notified++], null);
            brain.requests.process();
        }
        mayAdvance |= awaitsNextPass;
        while (mayAdvance && isHealthy() && !brain.requests.paused) {
            mayAdvance = false;
            awaitsNextPass = false;
            mustRelist = true;
            ScopeOpener.advance(root);
        }
    }

    /** Only flags the abort, which {@link PendingRequests} carries out. */
    void abort(String why) {
        if (isHealthy()) {
            reason = why;
            isAborting = true;
            root.cancelled = true;
            brain.requests.pending = true;
        }
    }

    /** Ends all that is due to end. Returns the result once the whole plan has. */
    @Nullable
    Result closeDue() {
        ScopeCloser.closeDue(root);
        if (root.phase != RunningStep.StepPhase.CLOSED
                && !(root.cancelled && root.phase == RunningStep.StepPhase.WAITING)) {
            return null;
        }
        Result result = root.result == null ? Result.ABORTED : root.result;
        while (notified > 0) {
            callPlanHook(hooks[--notified], result);
        }
        isOver = true;
        return result;
    }

    /** Takes a request from a step. A plan that is already ending is followed by a search anyway. */
    void replan(Replan request) {
        if (isOver) {
            return;
        }
        if ((isHealthy() && root.phase != RunningStep.StepPhase.CLOSED)
                || (request.has(Replan.Flag.OUTERMOST) && executor != brain.top)) {
            executor.route(request);
        } else {
            executor.noteFlags(request);
        }
    }

    /** Whether the plan has a dynamic subnetwork of this tag, outside the subplans that replan by themselves. */
    boolean uses(String tag) {
        for (int index = 0; index < plan.size(); index++) {
            PlanStep step = plan.stepAt(index);
            if (tag.equals(step.linked().node.tag)) {
                return true;
            } else if (step.isTask() && !willRunAsStored(step)) {
                index += step.size - 1;
            }
        }
        return false;
    }

    void save(PlanWriter writer) {
        writer.out.putInt(notified);
        writer.out.putString(reason);
        for (RunningStep running : runningSteps()) {
            running.save(writer);
        }
    }

    void restore(PlanReader reader) {
        notified = Require.between("a plan's notified hooks", reader.in.getInt(), 0, hooks.length);
        reason = reader.in.getString();
        for (RunningStep running : runningSteps()) {
            running.restore(reader);
        }
        isAborting = root.cancelled;
    }

    private boolean willRunAsStored(PlanStep step) {
        for (RunningStep running : runningSteps()) {
            if (running.step == step) {
                return running.phase == RunningStep.StepPhase.WAITING
                        && SubPlanExecutor.startsWithStoredPlan(step.linked());
            }
        }
        return false;
    }

    /** Calls {@code onPlanStarted}, or with a result {@code onPlanFinished}. */
    private static void callPlanHook(RunningHook hook, @Nullable Result result) {
        if (!hook.acts()) {
            return;
        }
        hook.view = RunningHook.View.PLANNED;
        try {
            if (result == null) {
                hook.bound.code.onPlanStarted(hook);
            } else {
                hook.bound.code.onPlanFinished(hook, result);
            }
        } finally {
            hook.view = RunningHook.View.BLACKBOARD;
        }
    }

    /** Its hooks take the places from {@code firstHook} on. */
    private RunningStep buildStep(PlanStep step, @Nullable RunningStep parent, int firstHook) {
        RunningStep running = new RunningStep(this, step, parent, firstHook);
        int nextHook = firstHook;
        for (BoundHook bound : running.linked.hooks) {
            hooks[nextHook++] = new RunningHook(running, bound);
        }
        if (running.isRechecked && recheck == null) {
            recheck = new Recheck(this);
        }
        for (int index = 0; index < running.children.length; index++) {
            running.children[index] = buildStep(step.runningChildren[index], running, nextHook);
            nextHook += step.runningChildren[index].hooksInTree;
        }
        return running;
    }
}

package dev.drover.htn;

import dev.drover.internal.Require;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One execution of a plan: the tree of its activities, and the hooks that go to all of them. */
final class Run {
    final Brain brain;
    final Executor executor;
    final Plan plan;
    final Activity root;

    /** The heads of the {@link Ticker}'s lists, and whether something has started since they were made. */
    @Nullable
    Activity firstTimedScope;

    @Nullable
    Activity firstRunningTask;

    boolean mustRelist = true;

    /** Whether a task may be due to start. It saves a steady update from looking. */
    boolean mayAdvance = true;

    /** It has ended or was replaced by a restore, and its steps do nothing any more. */
    boolean isOver;

    private boolean isAborting;

    /** Why it is ending. Empty until then, and for a success. */
    String reason = "";

    /** A looping secondary has had its pass of this update. */
    boolean awaitsNextPass;

    /** Null if nothing in the plan takes part in the recheck. */
    private @Nullable Recheck recheck;

    /** In plan order. */
    private final LiveStep[] parts;

    private int partCount;

    /** How many parts are owed an {@code onPlanFinished}. */
    private int announced;

    Run(Executor executor, Plan plan) {
        this.brain = executor.brain;
        this.executor = executor;
        this.plan = plan;
        int attachments = 0;
        for (int index = 0; index < plan.size(); index++) {
            attachments += plan.stepAt(index).vertex().attachments.length;
        }
        parts = new LiveStep[attachments];
        root = activityFor(plan.root(), null);
    }

    boolean isHealthy() {
        return !isAborting && !isOver;
    }

    /** Why the recheck finds that the plan can no longer run, or null if it can. */
    @Nullable
    String findObjection() {
        return recheck == null ? null : recheck.findObjection();
    }

    /** Parents before their children. */
    List<Activity> activities() {
        List<Activity> all = new ArrayList<>();
        root.collectInto(all);
        return all;
    }

    /** Starts all that is due, from the plan-wide hooks on. */
    void advance() {
        while (announced < partCount && isHealthy() && !brain.agenda.paused) {
            announce(parts[announced++], null);
            brain.agenda.settle();
        }
        mayAdvance |= awaitsNextPass;
        while (mayAdvance && isHealthy() && !brain.agenda.paused) {
            mayAdvance = false;
            awaitsNextPass = false;
            mustRelist = true;
            Starter.advance(root);
        }
    }

    /** Marks it. The {@link Agenda} carries the abort out. */
    void abort(String why) {
        if (isHealthy()) {
            reason = why;
            isAborting = true;
            root.cancelled = true;
            brain.agenda.pending = true;
        }
    }

    /** Ends all that is due to end. Returns the result once the whole plan has. */
    @Nullable
    Result settle() {
        Ender.settle(root);
        if (root.phase != Activity.Phase.CLOSED && !(root.cancelled && root.phase == Activity.Phase.WAITING)) {
            return null;
        }
        Result result = root.result == null ? Result.ABORTED : root.result;
        while (announced > 0) {
            announce(parts[--announced], result);
        }
        isOver = true;
        return result;
    }

    /** A request from one of its steps. A plan that is already ending is followed by a search anyway. */
    void replan(Replan request) {
        if (isOver) {
            return;
        }
        if ((isHealthy() && root.phase != Activity.Phase.CLOSED)
                || (request.has(Replan.Flag.OUTERMOST) && executor != brain.top)) {
            executor.route(request);
        } else {
            executor.noteFlags(request);
        }
    }

    /** Whether it has a dynamic subnetwork of this tag, other than in a subplan that answers for itself. */
    boolean uses(String tag) {
        for (int index = 0; index < plan.size(); index++) {
            PlanStep step = plan.stepAt(index);
            if (tag.equals(step.vertex().node.tag)) {
                return true;
            } else if (step.isTask() && !willRunAsStored(step)) {
                index += step.size - 1;
            }
        }
        return false;
    }

    void save(ArchiveWriter archive) {
        archive.out.putInt(announced);
        archive.out.putString(reason);
        for (Activity activity : activities()) {
            activity.save(archive);
        }
    }

    void restore(ArchiveReader archive) {
        announced = Require.between("a plan's announced parts", archive.in.getInt(), 0, partCount);
        reason = archive.in.getString();
        for (Activity activity : activities()) {
            activity.restore(archive);
        }
        isAborting = root.cancelled;
    }

    private boolean willRunAsStored(PlanStep step) {
        for (Activity activity : activities()) {
            if (activity.step == step) {
                return activity.phase == Activity.Phase.WAITING && InnerExecutor.startsWithStoredPlan(step.vertex());
            }
        }
        return false;
    }

    /** Calls {@code onPlanStarted}, or with a result {@code onPlanFinished}. */
    private static void announce(LiveStep part, @Nullable Result result) {
        part.view = LiveStep.View.PLANNED;
        try {
            if (result == null) {
                part.attachment.code.onPlanStarted(part);
            } else {
                part.attachment.code.onPlanFinished(part, result);
            }
        } finally {
            part.view = LiveStep.View.BLACKBOARD;
        }
    }

    private Activity activityFor(PlanStep step, @Nullable Activity parent) {
        Activity activity = new Activity(this, step, parent);
        for (LiveStep part : activity.parts) {
            parts[partCount++] = part;
        }
        if (activity.isRechecked && recheck == null) {
            recheck = new Recheck(this);
        }
        activity.holdsTask = step.isTask();
        int children = step.isTask() ? 0 : addChildren(step, null, 0);
        if (children > 0) {
            activity.children = new Activity[children];
            addChildren(step, activity, 0);
        }
        return activity;
    }

    /** Looks through steps that only give structure. Returns the new count of children, and without a parent only counts. */
    private int addChildren(PlanStep step, @Nullable Activity parent, int countBefore) {
        int count = countBefore;
        for (PlanStep child = step.firstChild; child != null; child = child.nextSibling) {
            Vertex vertex = child.vertex();
            if (!vertex.isTask()
                    && vertex.scoped == 0
                    && vertex.kind != NodeKind.PARALLEL
                    && step.vertex().kind != NodeKind.PARALLEL) {
                count = addChildren(child, parent, count);
                continue;
            } else if (parent != null) {
                parent.children[count] = activityFor(child, parent);
                parent.holdsTask |= parent.children[count].holdsTask;
            }
            count++;
        }
        return count;
    }
}

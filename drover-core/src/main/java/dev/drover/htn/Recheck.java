package dev.drover.htn;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Replays a plan's outstanding writes on a copy of the blackboard, and asks its unstarted tasks whether they can still run. */
final class Recheck {
    private final Run run;
    private final Projection projection;

    /** The innermost scope whose conditions have been asked for the coming task, as have those of all around it. */
    private @Nullable Activity judged;

    private @Nullable String objection;

    Recheck(Run run) {
        this.run = run;
        this.projection = run.brain.projection;
    }

    /** Why the plan can no longer run, or null if it can. */
    @Nullable
    String findObjection() {
        objection = null;
        judged = null;
        projection.restart();
        project(run.root, true);
        return objection;
    }

    private void project(Activity activity, boolean judging) {
        if (activity.phase == Activity.Phase.CLOSED || activity.cancelled || objection != null) {
            return;
        }
        if (activity.phase == Activity.Phase.WAITING) {
            if (judging && activity.holdsTask) {
                judge(activity);
            }
            projection.add(activity.entryWrites);
        }
        if (activity.vertex.isTask()) {
            projectTask(activity, judging);
        } else if (activity.vertex.kind == NodeKind.PARALLEL) {
            projectParallel(activity, judging);
        } else {
            for (int index = activity.current; index < activity.children.length; index++) {
                project(activity.children[index], judging);
            }
        }
        projection.add(activity.exitWrites);
    }

    private void projectTask(Activity task, boolean judging) {
        boolean started = task.hasStartedTask();
        LiveStep code = task.task();
        if (judging && !started) {
            judge(task);
            judged = null;
            if (code != null && code.attachment.atRecheck && mayAsk() && !ask(code)) {
                objection = task.vertex.path() + ": its recheck fails";
            }
        }
        Run inner = task.inner == null ? null : task.inner.run;
        if (inner != null) {
            project(inner.root, false);
        } else if (task.taskWrites.length > 0) {
            Set<WriteTime> times = task.vertex.node.writeTimes;
            if (!started && times.contains(WriteTime.BEFORE)) {
                projection.add(task.taskWrites);
            }
            if (times.contains(WriteTime.ON_SUCCESS)) {
                projection.add(task.taskWrites);
            }
        }
    }

    /** As in the search: each branch sees only its own writes, and later nodes only the primary's. */
    private void projectParallel(Activity parallel, boolean judging) {
        int fork = projection.size();
        for (int branch = 0; judging && branch < 2; branch++) {
            project(parallel.children[branch], true);
            projection.rewind(fork);
        }
        project(parallel.children[0], false);
    }

    /** Asks the conditions of this scope and of those around it, outermost first, unless they were asked for this task. */
    private void judge(Activity scope) {
        if (!scope.isRechecked || scope == judged) {
            return;
        }
        if (scope.parent != null) {
            judge(scope.parent);
        }
        judged = scope;
        int decorators = scope.hasLiveConditions() ? scope.vertex.decorators : 0;
        int holding = 0;
        for (int index = 0; index < decorators && mayAsk(); index++) {
            LiveStep decorator = scope.parts[index];
            if (decorator.attachment.atRecheck) {
                boolean holds = ask(decorator);
                holding += holds ? 1 : 0;
                if (scope.isFalseBranch() ? holding == decorators : !holds) {
                    objection = decorator.complaint() + " in the recheck";
                }
            }
        }
    }

    private boolean mayAsk() {
        return objection == null
                && run.isHealthy()
                && run.root.phase != Activity.Phase.CLOSED
                && !run.brain.agenda.paused;
    }

    private boolean ask(LiveStep part) {
        boolean holds;
        part.view = LiveStep.View.PROJECTED;
        try {
            holds = part.attachment.code instanceof Decorator
                    ? part.attachment.holds(part, Moment.RECHECK)
                    : ((Recheckable) part.attachment.code).recheck(part);
        } finally {
            part.view = LiveStep.View.BLACKBOARD;
        }
        run.brain.agenda.settle();
        return holds;
    }
}

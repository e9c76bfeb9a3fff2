package dev.drover.htn;

import org.jspecify.annotations.Nullable;

/** The executor of a subplan. It turns the ends of its plans into the result of the one task that the outer plan sees. */
final class InnerExecutor extends Executor {
    private final Activity task;
    private final SubPlan settings;

    /** What runs in place of a search. It is dropped after the first run if the subplan plans at run time too. */
    private @Nullable Plan stored;

    private boolean rerunsAnyway;
    private boolean wantsFreshPlan;

    InnerExecutor(Activity task) {
        super(task.run.brain, task.vertex.branches[0]);
        this.task = task;
        this.settings = task.vertex.node.subPlan;
        this.stored = startsWithStoredPlan(task.vertex) ? task.run.plan.inside(task.step) : null;
    }

    static boolean startsWithStoredPlan(Vertex vertex) {
        SubPlan.Planning planning = vertex.node.subPlan.planning;
        return planning == SubPlan.Planning.WITH_OUTER || planning == SubPlan.Planning.REUSE_FIRST;
    }

    /** Passes the task's abort or result on, and settles. Returns whether the inner plan is out of the task's way. */
    boolean settleWithTask() {
        boolean aborting = task.phase == Activity.Phase.ABORTING;
        if (task.result != null || (aborting && (!settings.runsToItsEnd || brain.agenda.forcing))) {
            stop(task.run.reason.isEmpty() ? "its subplan has ended" : task.run.reason);
        }
        settle();
        if (aborting && run == null && search == null && waiting == null) {
            stop("");
            task.result = Result.ABORTED;
        }
        return run == null;
    }

    @Override
    @Nullable
    Plan storedPlan() {
        return wantsFreshPlan ? null : stored;
    }

    @Override
    void noteFlags(Replan wanted) {
        rerunsAnyway |= wanted.has(Replan.Flag.EVEN_IF_NOT_LOOPING);
        wantsFreshPlan |= wanted.has(Replan.Flag.FRESH_PLAN);
    }

    @Override
    void onSearchEnded(@Nullable Plan found, boolean wasAdjustment) {
        wantsFreshPlan = false;
        rerunsAnyway &= found != null;
        if (found != null) {
            stored = settings.planning == SubPlan.Planning.WITH_OUTER ? found : null;
        } else if (!wasAdjustment && run == null) {
            onPlanEnded(Result.FAILED);
        }
    }

    @Override
    void onPlanStarting() {
        rerunsAnyway = false;
    }

    @Override
    void onPlanEnded(Result result) {
        SubPlan.Then then = result == Result.SUCCEEDED
                ? settings.afterSuccess
                : rerunsAnyway ? SubPlan.Then.LOOP : settings.afterFailure;
        if (task.phase == Activity.Phase.RUNNING && then == SubPlan.Then.LOOP) {
            return;
        }
        stop("");
        if (task.phase == Activity.Phase.RUNNING && task.result == null) {
            task.result = then == SubPlan.Then.SUCCEED ? Result.SUCCEEDED : Result.FAILED;
        }
        brain.agenda.pending = true;
    }

    @Override
    void save(ArchiveWriter archive) {
        super.save(archive);
        archive.putPlan(stored);
        archive.out.putBoolean(rerunsAnyway);
        archive.out.putBoolean(wantsFreshPlan);
    }

    @Override
    void restore(ArchiveReader archive) {
        super.restore(archive);
        stored = archive.getPlan();
        rerunsAnyway = archive.in.getBoolean();
        wantsFreshPlan = archive.in.getBoolean();
    }
}

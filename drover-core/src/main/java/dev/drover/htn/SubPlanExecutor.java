package dev.drover.htn;

import org.jspecify.annotations.Nullable;

/** Runs a subplan, and turns the ends of its plans into the result of the one task that the outer plan sees. */
final class SubPlanExecutor extends PlanExecutor {
    private final RunningStep task;
    private final SubPlan settings;

    /** The plan that runs in place of a search. It is used only once if the subplan also plans at run time. */
    private @Nullable Plan stored;

    private boolean rerunsAnyway;
    private boolean wantsFreshPlan;

    SubPlanExecutor(RunningStep task) {
        super(task.run.brain, task.linked.branches[0]);
        this.task = task;
        this.settings = task.linked.node.subPlan;
        this.stored = startsWithStoredPlan(task.linked) ? task.run.plan.inside(task.step) : null;
    }

    static boolean startsWithStoredPlan(LinkedNode linked) {
        SubPlan.Planning planning = linked.node.subPlan.planning;
        return planning == SubPlan.Planning.WITH_OUTER || planning == SubPlan.Planning.REUSE_FIRST;
    }

    /** Passes the task's abort or result on to the inner plan. Returns whether no inner plan is running. */
    boolean closeWithTask() {
        boolean aborting = task.phase == RunningStep.StepPhase.ABORTING;
        if (task.result != null || (aborting && (!settings.runsToItsEnd || brain.requests.forcing))) {
            stop(task.run.reason.isEmpty() ? "its subplan has ended" : task.run.reason);
        }
        processRequest();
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
        if (task.phase == RunningStep.StepPhase.RUNNING && then == SubPlan.Then.LOOP) {
            return;
        }
        stop("");
        if (task.phase == RunningStep.StepPhase.RUNNING && task.result == null) {
            task.result = then == SubPlan.Then.SUCCEED ? Result.SUCCEEDED : Result.FAILED;
        }
        brain.requests.pending = true;
    }

    @Override
    void save(PlanWriter writer) {
        super.save(writer);
        writer.putPlan(stored);
        writer.out.putBoolean(rerunsAnyway);
        writer.out.putBoolean(wantsFreshPlan);
    }

    @Override
    void restore(PlanReader reader) {
        super.restore(reader);
        stored = reader.getPlan();
        rerunsAnyway = reader.in.getBoolean();
        wantsFreshPlan = reader.in.getBoolean();
    }
}

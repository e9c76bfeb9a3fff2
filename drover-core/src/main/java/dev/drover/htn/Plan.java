package dev.drover.htn;

import dev.drover.internal.Require;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A complete plan. It never changes; what runs it belongs to a {@link Brain}. */
public final class Plan {
    /** The blackboard as the search saw it. */
    final Values base;

    /** The entry that closes the root of the search. */
    final PlanEntry last;

    /** The ordinal of the plan's root: 0, except for a subplan's stored plan, which is part of the outer one. */
    final int first;

    /**
     * Stands for the search that found the plan, or the outer one. A save goes by this, and not by which entries are
     * the same objects, since {@link SharedPlans} makes that a matter of chance.
     */
    final Object origin;

    private PlanStep @Nullable [] steps;

    /** Its steps are made when they are first asked for. */
    Plan(Values base, PlanEntry last) {
        this(base, last, 0, base, null);
    }

    Plan(Values base, PlanEntry last, PlanStep[] steps) {
        this(base, last, 0, base, steps);
    }

    private Plan(Values base, PlanEntry last, int first, Object origin, PlanStep @Nullable [] steps) {
        this.base = base;
        this.last = last;
        this.first = first;
        this.origin = origin;
        this.steps = steps;
    }

    /** Restored plans have the same entries only if they had the same origin. */
    static Plan restored(Values base, PlanEntry last, int first) {
        return new Plan(base, last, first, last, null);
    }

    public double cost() {
        return first == 0 ? Costs.fromUnits(((NodeClosed) last).cost) : root().cost();
    }

    PlanStep root() {
        return stepAt(0);
    }

    /** The tasks in order. A subplan counts as its planned tasks, or as one task if it plans at run time. */
    public List<PlanStep> tasks() {
        List<PlanStep> tasks = new ArrayList<>();
        for (int index = 0; index < size(); index++) {
            if (stepAt(index).isTask() && stepAt(index).firstChild == null) {
                tasks.add(stepAt(index));
            }
        }
        return tasks;
    }

    public List<String> taskNames() {
        List<String> names = new ArrayList<>();
        for (PlanStep task : tasks()) {
            names.add(task.name());
        }
        return names;
    }

    /** The tasks' names and the cost. */
    @Override
    public String toString() {
        return taskNames() + " at " + Require.text(cost());
    }

    int size() {
        return root().size;
    }

    /** Parents come before their children. */
    PlanStep stepAt(int index) {
        if (steps == null) {
            steps = PlanStep.treeOf(last);
        }
        return steps[first + index];
    }

    /** The stored plan of one of its subplans. */
    Plan inside(PlanStep subPlan) {
        return new Plan(base, last, subPlan.opening.ordinal + 1, origin, steps);
    }

    /** Whether this step or a later one lets an adjustment depart from it. */
    boolean mayChangeFrom(int index) {
        for (int later = index; later < size(); later++) {
            if (stepAt(later).linked().node.adjust != Adjust.NEVER) {
                return true;
            }
        }
        return false;
    }
}

package dev.drover.htn;

import org.jspecify.annotations.Nullable;

/** One use of a node in a {@link Plan}. */
public final class PlanStep {
    private static final PlanStep[] NONE = {};

    final NodeOpened opening;

    @Nullable
    PlanStep firstChild;

    @Nullable
    PlanStep nextSibling;

    /** The number of steps in this subtree. */
    int size = 1;

    /** Null for a node that has nothing to record. */
    private @Nullable NodeClosed closing;

    private PlanStep(NodeOpened opening) {
        this.opening = opening;
    }

    /** All steps of a complete plan, by ordinal. */
    static PlanStep[] treeOf(PlanEntry last) {
        PlanStep[] steps = NONE;
        for (PlanEntry entry = last; entry != null; entry = entry.previous) {
            if (entry instanceof NodeOpened opening) {
                steps = steps.length == 0 ? new PlanStep[opening.ordinal + 1] : steps;
                steps[opening.ordinal] = new PlanStep(opening);
            }
        }
        for (PlanEntry entry = last; entry != null; entry = entry.previous) {
            if (entry instanceof NodeClosed closing) {
                steps[closing.opening.ordinal].closing = closing;
            } else if (entry instanceof NodeOpened opening && opening.parent != null) {
                steps[opening.parent.ordinal].prepend(steps[opening.ordinal]);
            }
        }
        return steps;
    }

    public String name() {
        return linked().name;
    }

    /** The path to the step's node in its network. */
    public String path() {
        return linked().path();
    }

    /** Whether the step is a task or a subplan. */
    boolean isTask() {
        return linked().isTask();
    }

    /** The cost of this step and all steps inside it. */
    public double cost() {
        return Costs.fromUnits(units());
    }

    @Override
    public String toString() {
        return name();
    }

    LinkedNode linked() {
        return opening.linked;
    }

    int option() {
        return opening.option;
    }

    int alternative() {
        return closing == null ? 0 : closing.option;
    }

    /** The writes that make up the step's planned state. */
    @Nullable
    Write planned() {
        return closing == null ? null : closing.exited;
    }

    Write[] entryWrites() {
        NodeOpened parent = opening.parent;
        return Write.since(parent == null ? null : parent.stateFor(opening.position, opening.arrived), opening.entered);
    }

    Write[] taskWrites() {
        return closing == null || !isTask() ? Write.NONE : Write.since(opening.entered, closing.content);
    }

    Write[] exitWrites() {
        return closing == null ? Write.NONE : Write.since(closing.content, closing.exited);
    }

    private void prepend(PlanStep child) {
        child.nextSibling = firstChild;
        firstChild = child;
        size += child.size;
    }

    private double units() {
        double sum = 0;
        for (PlanStep child = firstChild; closing == null && child != null; child = child.nextSibling) {
            sum += child.units();
        }
        return closing == null ? sum : closing.cost;
    }
}

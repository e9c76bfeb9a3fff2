package dev.drover.htn;

import org.jspecify.annotations.Nullable;

/** One use of a node in a {@link Plan}. Equal plans may share their steps, even between brains. */
public final class PlanStep {
    private static final PlanStep[] NONE = {};

    final NodeOpened opening;

    @Nullable
    PlanStep firstChild;

    @Nullable
    PlanStep nextSibling;

    /** The number of steps in this subtree. */
    int size = 1;

    /** The writes to the blackboard that are made as the step opens, by its task, and as it closes. */
    Write[] entryWrites = Write.NONE;

    Write[] taskWrites = Write.NONE;
    Write[] exitWrites = Write.NONE;

    /** The steps that run directly inside it. One that has nothing to run but its children is replaced by those. */
    PlanStep[] runningChildren = NONE;

    /** Whether it is a task or has one inside, and how many hooks run in it and in those children. */
    boolean holdsTask;

    int hooksInTree;

    private final LinkedNode linked;

    /** Null for a node that has nothing to record. */
    private @Nullable NodeClosed closing;

    private PlanStep(NodeOpened opening) {
        this.opening = opening;
        linked = opening.linked;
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
        for (int ordinal = steps.length - 1; ordinal >= 0; ordinal--) {
            steps[ordinal].layOut();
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
        return linked;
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

    /** Works out what every run of the step needs. Its children must be laid out first. */
    private void layOut() {
        NodeOpened parent = opening.parent;
        entryWrites = Write.since(
                parent == null ? null : parent.stateFor(opening.position, opening.arrived), opening.entered);
        if (closing != null) {
            taskWrites = isTask() ? Write.since(opening.entered, closing.content) : Write.NONE;
            exitWrites = Write.since(closing.content, closing.exited);
        }
        holdsTask = isTask();
        hooksInTree = linked.hooks.length;
        if (!isTask()) {
            int count = 0;
            for (PlanStep child = firstChild; child != null; child = child.nextSibling) {
                count += isLeftOut(child) ? child.runningChildren.length : 1;
                holdsTask |= child.holdsTask;
                hooksInTree += child.hooksInTree;
            }
            runningChildren = listRunningChildren(count);
        }
    }

    private PlanStep[] listRunningChildren(int count) {
        PlanStep[] listed = count == 0 ? NONE : new PlanStep[count];
        int next = 0;
        for (PlanStep child = firstChild; child != null; child = child.nextSibling) {
            if (isLeftOut(child)) {
                System.arraycopy(child.runningChildren, 0, listed, next, child.runningChildren.length);
                next += child.runningChildren.length;
            } else {
                listed[next++] = child;
            }
        }
        return listed;
    }

    private boolean isLeftOut(PlanStep child) {
        return !child.isTask()
                && child.linked.scopeHooks == 0
                && child.linked.kind != NodeKind.PARALLEL
                && linked.kind != NodeKind.PARALLEL;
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

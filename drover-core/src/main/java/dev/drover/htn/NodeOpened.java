package dev.drover.htn;

import org.jspecify.annotations.Nullable;

/** Records that a node was added to a candidate. It also stands for the node's scope while that is planned. */
final class NodeOpened extends PlanEntry {
    final LinkedNode linked;
    final @Nullable NodeOpened parent;

    /** How many branches the parent had planned before this node. */
    final int position;

    /** The node's index among the plan's steps. */
    final int ordinal;

    /** The candidate's writes when it came to this node. */
    final @Nullable Write arrived;

    /** The candidate's writes after the node's entry writes. */
    final @Nullable Write entered;

    final double costBefore;

    /** Adds the node to the candidate as that stands. */
    NodeOpened(Candidate to, LinkedNode linked, @Nullable Write entered, int option) {
        super(to.last, option);
        this.linked = linked;
        this.parent = to.scope;
        this.position = to.position;
        this.ordinal = to.steps;
        this.arrived = to.writes;
        this.entered = entered;
        this.costBefore = to.cost;
    }

    /** A copy of the sibling that takes another option. */
    NodeOpened(NodeOpened sibling, int option) {
        super(sibling.previous, option);
        linked = sibling.linked;
        parent = sibling.parent;
        position = sibling.position;
        ordinal = sibling.ordinal;
        arrived = sibling.arrived;
        entered = sibling.entered;
        costBefore = sibling.costBefore;
    }

    /** The state that a node in this scope starts from, after {@code planned} others. */
    @Nullable
    Write stateFor(int planned, @Nullable Write latest) {
        return isSecondary(planned) ? entered : latest;
    }

    boolean isSecondary(int planned) {
        return linked.kind == NodeKind.PARALLEL && planned == 1;
    }

    boolean isFalseBranch() {
        return linked.kind == NodeKind.IF && option == 1;
    }

    /** The branch that comes after {@code planned} others, or null at the end. */
    @Nullable
    LinkedNode branchAfter(int planned) {
        LinkedNode[] branches = linked.branches;
        if (linked.takesOneBranch) {
            return planned == 0 && option < branches.length ? branches[option] : null;
        } else if (planned >= branches.length || linked.isPlannedLater()) {
            return null;
        }
        return branches[linked.kind == NodeKind.ANY_ORDER ? BranchOrders.branchAt(option, planned) : planned];
    }

    /** A lower bound on the cost of the branches that come after {@code planned} others. */
    double minCostAfter(int planned) {
        if (linked.kind == NodeKind.SEQUENCE) {
            return linked.minCostFrom[planned];
        }
        double minCost = 0;
        int next = planned;
        for (LinkedNode branch = branchAfter(next); branch != null; branch = branchAfter(++next)) {
            minCost += branch.minCost;
        }
        return minCost;
    }
}

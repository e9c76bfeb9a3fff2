package dev.drover.htn;

import org.jspecify.annotations.Nullable;

/** A node was added to a candidate. While its content is being planned, this is also the frame of its scope. */
final class Opening extends Mark {
    final Vertex vertex;
    final @Nullable Opening parent;

    /** How many branches the parent had planned before it. */
    final int position;

    /** Its place among the plan's steps. */
    final int ordinal;

    /** The candidate's writes when it came to this node. */
    final @Nullable Write arrived;

    /** The same with the entry writes. */
    final @Nullable Write entered;

    final double costBefore;

    /** Adds the node to the candidate as that stands. */
    Opening(Candidate to, Vertex vertex, @Nullable Write entered, int option) {
        super(to.last, option);
        this.vertex = vertex;
        this.parent = to.scope;
        this.position = to.position;
        this.ordinal = to.steps;
        this.arrived = to.writes;
        this.entered = entered;
        this.costBefore = to.cost;
    }

    /** The same with another option. */
    Opening(Opening sibling, int option) {
        super(sibling.previous, option);
        vertex = sibling.vertex;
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
        return vertex.kind == NodeKind.PARALLEL && planned == 1;
    }

    boolean isFalseBranch() {
        return vertex.kind == NodeKind.IF && option == 1;
    }

    /** The branch that comes after {@code planned} others, or null at the end. */
    @Nullable
    Vertex branchAfter(int planned) {
        Vertex[] branches = vertex.branches;
        if (vertex.takesOneBranch) {
            return planned == 0 && option < branches.length ? branches[option] : null;
        } else if (planned >= branches.length || vertex.isPlannedLater()) {
            return null;
        }
        return branches[vertex.kind == NodeKind.ANY_ORDER ? Options.branchAt(option, planned) : planned];
    }

    /** No plan for the branches after {@code planned} others costs less. */
    double leastAfter(int planned) {
        if (vertex.kind == NodeKind.SEQUENCE) {
            return vertex.leastFrom[planned];
        }
        double least = 0;
        int next = planned;
        for (Vertex branch = branchAfter(next); branch != null; branch = branchAfter(++next)) {
            least += branch.least;
        }
        return least;
    }
}

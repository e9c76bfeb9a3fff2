package dev.drover.htn;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A partial plan: a few pointers into shared, immutable chains, so that a fork is one small copy. */
final class Candidate implements Comparable<Candidate> {
    @Nullable
    PlanEntry last;

    /** The innermost node whose content is being planned, and how many of its branches are done. */
    @Nullable
    NodeOpened scope;

    int position;
    int steps;

    @Nullable
    Write writes;

    /** In {@link Costs} units: the cost so far, and a lower bound on the total as of when it was last queued. */
    double cost;

    double bound;

    /** The latest use of a node that has a recursion limit. */
    @Nullable
    NodeOpened lastLimited;

    /** In an adjustment: whether the candidate has made all the running plan's choices so far. */
    boolean repeats;

    @Nullable
    Attempt attempt;

    Candidate copy() {
        Candidate copy = new Candidate();
        copy.last = last;
        copy.scope = scope;
        copy.position = position;
        copy.steps = steps;
        copy.writes = writes;
        copy.cost = cost;
        copy.bound = bound;
        copy.lastLimited = lastLimited;
        copy.repeats = repeats;
        copy.attempt = attempt;
        return copy;
    }

    NodeOpened requireScope() {
        return Objects.requireNonNull(scope);
    }

    void open(NodeOpened opening) {
        last = opening;
        scope = opening;
        position = 0;
        steps = opening.ordinal + 1;
        writes = opening.entered;
        if (opening.linked.node.recursionLimit > 0) {
            lastLimited = opening;
        }
    }

    void closeScope() {
        NodeOpened closed = requireScope();
        scope = closed.parent;
        position = closed.position + 1;
        if (scope != null && scope.isSecondary(closed.position)) {
            writes = closed.arrived;
        }
    }

    /** Closes silent scopes, and returns the next node. Null if a scope's exit hooks are due or the plan is done. */
    @Nullable
    LinkedNode findNext() {
        for (NodeOpened open = scope; open != null; open = scope) {
            LinkedNode next = open.branchAfter(position);
            if (next != null || !open.linked.closesSilently || open.parent == null) {
                return next;
            }
            closeScope();
        }
        return null;
    }

    int usesOf(LinkedNode linked) {
        int uses = 0;
        for (PlanEntry entry = lastLimited; entry != null; entry = entry.previous) {
            uses += entry instanceof NodeOpened opening && opening.linked == linked ? 1 : 0;
        }
        return uses;
    }

    double lowerBound() {
        double minCost = cost;
        int planned = position;
        for (NodeOpened open = scope; open != null; open = open.parent) {
            minCost += open.minCostAfter(planned);
            planned = open.position + 1;
        }
        return minCost;
    }

    /** Orders by lower bound, and breaks ties by the first choice that differs. */
    @Override
    public int compareTo(Candidate other) {
        return bound != other.bound
                ? Double.compare(bound, other.bound)
                : PlanEntry.compareChoices(Objects.requireNonNull(last), Objects.requireNonNull(other.last));
    }
}

package dev.drover.htn;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A plan in the making. It is a few pointers into shared, immutable chains, so a fork is one small copy. */
final class Candidate implements Comparable<Candidate> {
    @Nullable
    Mark last;

    /** The innermost node whose content is being planned, and how many of its branches are done. */
    @Nullable
    Opening scope;

    int position;
    int steps;

    @Nullable
    Write writes;

    /** In {@link Costs} units: so far, and the least that a plan made from it can cost, as of its last visit to a queue. */
    double cost;

    double bound;

    /** The latest use of a node that has a recursion limit. */
    @Nullable
    Opening lastLimited;

    /** In an adjustment: it has made all the running plan's choices so far. */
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

    Opening requireScope() {
        return Objects.requireNonNull(scope);
    }

    void open(Opening opening) {
        last = opening;
        scope = opening;
        position = 0;
        steps = opening.ordinal + 1;
        writes = opening.entered;
        if (opening.vertex.node.recursionLimit > 0) {
            lastLimited = opening;
        }
    }

    void closeScope() {
        Opening closed = requireScope();
        scope = closed.parent;
        position = closed.position + 1;
        if (scope != null && scope.isSecondary(closed.position)) {
            writes = closed.arrived;
        }
    }

    /** The node to add next, after closing the scopes that end silently. Null if one ends that does not, or the plan is complete. */
    @Nullable
    Vertex findNext() {
        for (Opening open = scope; open != null; open = scope) {
            Vertex next = open.branchAfter(position);
            if (next != null || !open.vertex.closesSilently || open.parent == null) {
                return next;
            }
            closeScope();
        }
        return null;
    }

    int usesOf(Vertex vertex) {
        int uses = 0;
        for (Mark mark = lastLimited; mark != null; mark = mark.previous) {
            uses += mark instanceof Opening opening && opening.vertex == vertex ? 1 : 0;
        }
        return uses;
    }

    double leastTotal() {
        double least = cost;
        int planned = position;
        for (Opening open = scope; open != null; open = open.parent) {
            least += open.leastAfter(planned);
            planned = open.position + 1;
        }
        return least;
    }

    /** The more promising first, and of equals the one whose choices come first. */
    @Override
    public int compareTo(Candidate other) {
        return bound != other.bound
                ? Double.compare(bound, other.bound)
                : Mark.compareChoices(Objects.requireNonNull(last), Objects.requireNonNull(other.last));
    }
}

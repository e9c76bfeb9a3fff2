package dev.drover.htn;

import dev.drover.internal.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * Lets the brains of a domain share the steps of equal plans, which are most of a brain's memory. It never spares a
 * search, and changes no result. Any number of threads may use it: at worst, one replaces what another has just put in.
 */
final class SharedPlans {
    /** A power of two. A plan takes the place of any other with its hash. */
    private static final int PLACES = 512;

    /** Longer plans are seldom equal, and dear to compare. */
    private static final int MOST_ENTRIES = 64;

    /** Its fields are final, so a thread that sees it sees all its steps. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record SharedPlan(PlanEntry last, PlanStep[] steps) {}

    private final @Nullable SharedPlan[] places = new SharedPlan[PLACES];

    /** The plan that ends with that entry, and was searched from that state. */
    Plan planOf(Values base, PlanEntry last) {
        if (last.depth >= MOST_ENTRIES) {
            return new Plan(base, last);
        }
        int place = hashOf(last) & (PLACES - 1);
        SharedPlan known = places[place];
        if (known == null || !areEqual(known.last(), last)) {
            known = new SharedPlan(last, PlanStep.treeOf(last));
            if (!holdsObjectsOfTheGame(last)) {
                places[place] = known;
            }
        }
        return new Plan(base, known.last(), known.steps());
    }

    private static int hashOf(PlanEntry last) {
        long hash = 0;
        for (PlanEntry entry = last; entry != null; entry = entry.previous) {
            hash = 31 * hash + entry.option + (entry instanceof NodeOpened opening ? opening.linked.id << 8 : 0);
        }
        NodeClosed end = (NodeClosed) last;
        for (Write write = end.exited; write != null; write = write.previous) {
            hash = 31 * hash + write.bits;
        }
        return (int) Numbers.mix(hash + Double.doubleToRawLongBits(end.cost));
    }

    /** What is not compared follows from what is. */
    private static boolean areEqual(PlanEntry one, PlanEntry other) {
        PlanEntry first = one;
        PlanEntry second = other;
        while (first != null
                && second != null
                && first.option == second.option
                && (first instanceof NodeOpened opening
                        ? second instanceof NodeOpened theirs && openAlike(opening, theirs)
                        : second instanceof NodeClosed closing && closeAlike((NodeClosed) first, closing))) {
            first = first.previous;
            second = second.previous;
        }
        return first == null && second == null;
    }

    private static boolean openAlike(NodeOpened one, NodeOpened other) {
        return one.linked == other.linked && haveGainedAlike(one.arrived, one.entered, other.arrived, other.entered);
    }

    private static boolean closeAlike(NodeClosed one, NodeClosed other) {
        return one.cost == other.cost
                && haveGainedAlike(one.content, one.exited, other.content, other.exited)
                && (one.opening.linked.kind != NodeKind.TASK
                        || haveGainedAlike(one.opening.entered, one.content, other.opening.entered, other.content));
    }

    /** Whether two chains of writes have gained the same since two earlier states. */
    @SuppressWarnings("ReferenceEquality") // Objects that are only equal may still be told apart by the game.
    private static boolean haveGainedAlike(
            @Nullable Write before, @Nullable Write one, @Nullable Write otherBefore, @Nullable Write other) {
        Write first = one;
        Write second = other;
        while (first != before && second != otherBefore && first != null && second != null) {
            if (first.key != second.key
                    || first.bits != second.bits
                    || first.ref != second.ref
                    || first.amount != second.amount
                    || first.hook != second.hook) {
                return false;
            }
            first = first.previous;
            second = second.previous;
        }
        return (first == before) == (second == otherBefore) && (first == null) == (second == null);
    }

    /**
     * Such a plan is unlikely to come again, and would keep those objects alive. A node's own effects belong to the
     * domain.
     */
    private static boolean holdsObjectsOfTheGame(PlanEntry last) {
        for (PlanEntry entry = last; entry != null; entry = entry.previous) {
            Write latest = entry instanceof NodeOpened opening ? opening.entered : ((NodeClosed) entry).exited;
            for (Write write = latest; write != null; write = write.previous) {
                if (write.ref != null && write.hook != null) {
                    return true;
                }
            }
        }
        return false;
    }
}

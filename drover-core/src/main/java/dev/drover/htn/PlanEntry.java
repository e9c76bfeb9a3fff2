package dev.drover.htn;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An entry in a candidate's plan. Entries are immutable and point back, so candidates share their past. */
abstract sealed class PlanEntry permits NodeOpened, NodeClosed {
    final @Nullable PlanEntry previous;
    final int depth;

    /** What was chosen here: a branch, a packed order of branches or a task's alternative. */
    final int option;

    PlanEntry(@Nullable PlanEntry previous, int option) {
        this.previous = previous;
        this.depth = previous == null ? 0 : previous.depth + 1;
        this.option = option;
    }

    /** Orders two chains by the first choice in which they differ. */
    static int compareChoices(PlanEntry first, PlanEntry second) {
        PlanEntry one = first;
        PlanEntry other = second;
        while (one.previous != other.previous) {
            if (one.depth >= other.depth) {
                one = Objects.requireNonNull(one.previous);
            } else {
                other = Objects.requireNonNull(other.previous);
            }
        }
        return Integer.compare(one.option, other.option);
    }
}

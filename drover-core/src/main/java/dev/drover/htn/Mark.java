package dev.drover.htn;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An entry in the record of what a candidate has planned. Each is immutable and points back, so candidates share their past. */
abstract sealed class Mark permits Opening, Closing {
    final @Nullable Mark previous;
    final int depth;

    /** What was chosen here: a branch, a packed order of branches or a task's alternative. */
    final int option;

    Mark(@Nullable Mark previous, int option) {
        this.previous = previous;
        this.depth = previous == null ? 0 : previous.depth + 1;
        this.option = option;
    }

    /** Orders two records by the first choice in which they differ. */
    static int compareChoices(Mark first, Mark second) {
        Mark one = first;
        Mark other = second;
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

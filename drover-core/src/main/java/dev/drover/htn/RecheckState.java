package dev.drover.htn;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The blackboard with a plan's outstanding writes. It is built on the first read, so most rechecks copy nothing. */
final class RecheckState {
    private final Values live;
    private @Nullable Values projected;
    private Write[][] queued = {};
    private int size;

    /** How many of the queued groups {@link #projected} has, or -1 if it must be copied afresh. */
    private int applied = -1;

    RecheckState(Values live) {
        this.live = live;
    }

    void restart() {
        size = 0;
        applied = -1;
    }

    int size() {
        return size;
    }

    void add(Write[] writes) {
        if (writes.length > 0) {
            if (size == queued.length) {
                queued = Arrays.copyOf(queued, 2 * size + 4);
            }
            queued[size++] = writes;
        }
    }

    /** Forgets the writes that were added since {@link #size} had this value. */
    void rewind(int earlierSize) {
        size = earlierSize;
        applied = applied > size ? -1 : applied;
    }

    Values values() {
        if (projected == null) {
            projected = new Values(live);
        }
        if (applied < 0) {
            projected.copyFrom(live);
            applied = 0;
        }
        while (applied < size) {
            Write.applyAll(queued[applied++], projected);
        }
        return projected;
    }
}

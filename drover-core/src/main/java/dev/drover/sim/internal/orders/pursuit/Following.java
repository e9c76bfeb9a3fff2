package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.AgentId;
import dev.drover.internal.IndexMap;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What only a follower needs. It stops when its leader does, and has arrived in range, or against the followers that
 * have gathered there. Its rank counts the followers that lead from it to one that is in range.
 */
final class Following {
    private final Pursuit pursuit;
    private final IndexMap<? extends Pursuer> pursuers;

    /** Its rank while it waits. */
    private int rank = Pursuer.NO_RANK;

    Following(Pursuit pursuit, IndexMap<? extends Pursuer> pursuers) {
        this.pursuit = pursuit;
        this.pursuers = pursuers;
    }

    int rank() {
        return rank;
    }

    /** One that was in range lets itself be pushed a little way off. */
    boolean isInRange(boolean wasInRange) {
        return pursuit.gap() <= pursuit.range() + (wasInRange ? pursuit.radius() : 0) && pursuit.hasLine();
    }

    /** Whether one that has been in range still counts as that, so that corners bring no new events. */
    boolean keepsUp() {
        return pursuit.gap() <= pursuit.range() + 2 * pursuit.radius() && (pursuit.targetRuns() || pursuit.hasLine());
    }

    /** Takes its rank from the body that it has stopped behind. Returns whether it has arrived by that. */
    boolean stopBehind(@Nullable AgentId body) {
        int ahead = rankOf(body);
        rank = ahead == Pursuer.NO_RANK ? ahead : ahead + 1;
        return rank != Pursuer.NO_RANK;
    }

    /**
     * Whether the body before it has stopped anew with a rank that no longer fits. Without this test, two followers far
     * from their leader could each count as arrived because the other does.
     */
    boolean hasWrongRank(@Nullable AgentId before) {
        Pursuer theirs = before == null || pursuit.needsSlot() ? null : pursuers.get(before.index());
        if (theirs == null || !theirs.stands()) {
            return false;
        }
        return rank == Pursuer.NO_RANK ? rankOf(before) != Pursuer.NO_RANK : rankOf(before) >= rank;
    }

    void save(StateWriter out) {
        out.putInt(rank);
    }

    void restore(StateReader in) {
        rank = in.getInt();
    }

    /** The rank of one that follows the same leader, and otherwise none. */
    private int rankOf(@Nullable AgentId other) {
        Pursuer theirs = other == null || pursuit.needsSlot() ? null : pursuers.get(other.index());
        return theirs != null && Objects.equals(theirs.target(), pursuit.selector.target)
                ? theirs.rank()
                : Pursuer.NO_RANK;
    }
}

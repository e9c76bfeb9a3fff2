package dev.drover.htn;

import org.jspecify.annotations.Nullable;

/** A node is fully planned. One that {@linkplain LinkedNode#closesSilently closes silently} has no such mark, unless it is the root. */
final class NodeClosed extends PlanEntry {
    final NodeOpened opening;

    /** The candidate's writes after the node's content, and after its exit writes. */
    final @Nullable Write content;

    final @Nullable Write exited;

    /** Of the whole step, in {@link Costs} units. */
    final double cost;

    NodeClosed(
            @Nullable PlanEntry previous,
            int alternative,
            NodeOpened opening,
            @Nullable Write content,
            @Nullable Write exited,
            double cost) {
        super(previous, alternative);
        this.opening = opening;
        this.content = content;
        this.exited = exited;
        this.cost = cost;
    }
}

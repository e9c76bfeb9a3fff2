package dev.drover.htn;

import org.jspecify.annotations.Nullable;

/** Records that a node is fully planned. Of the nodes that close silently, only the root has such an entry. */
final class NodeClosed extends PlanEntry {
    final NodeOpened opening;

    /** The candidate's writes after the node's content, and after its exit writes. */
    final @Nullable Write content;

    final @Nullable Write exited;

    /** The cost of the whole step, in {@link Costs} units. */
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

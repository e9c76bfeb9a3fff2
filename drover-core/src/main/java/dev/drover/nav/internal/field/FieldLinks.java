package dev.drover.nav.internal.field;

import dev.drover.nav.internal.grid.LinkEdges;
import dev.drover.nav.internal.grid.NavGrid;

/** How a {@link CostField} takes links. */
public enum FieldLinks {
    /** It is a field of walking alone. */
    NONE,

    /** It gives the cost from each node to its goal. */
    TOWARDS,

    /** It takes one-way links backwards, and so gives the cost from its goal to each node. */
    AWAY;

    LinkEdges of(NavGrid grid) {
        return this == NONE
                ? LinkEdges.NONE
                : this == TOWARDS ? grid.linkEdges() : grid.linkEdges().reversed();
    }
}

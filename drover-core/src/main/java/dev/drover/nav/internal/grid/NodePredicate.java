package dev.drover.nav.internal.grid;

/** A yes-or-no question about an open node. */
public interface NodePredicate {
    boolean holds(int node);
}

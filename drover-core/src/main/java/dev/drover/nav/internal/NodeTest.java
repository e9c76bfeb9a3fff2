package dev.drover.nav.internal;

/** A yes-or-no question about an open node. */
public interface NodeTest {
    boolean holds(int node);
}

package dev.drover.htn;

/** Which way a node may leave the running plan's choice in a search for an {@linkplain Replan#ADJUST adjustment}. */
public enum Adjust {
    NEVER,
    /** To a higher branch of a prefer, to including an optional's content, or to an if's true branch. */
    UP,
    /** To a lower branch, to leaving the content out, or to the false branch. */
    DOWN,
    /** Both ways. For a dynamic subnetwork: to the newly assigned network. */
    EITHER;

    boolean allows(int from, int to) {
        return to != from && (this == EITHER || this == (to < from ? UP : DOWN));
    }
}

package dev.drover.htn;

/** The kinds of node, with the words that name them in paths and traces. */
enum NodeKind {
    TASK("task"),
    USE("use"),
    DYNAMIC("dynamic"),
    SEQUENCE("sequence"),
    CHOOSE("choose"),
    PREFER("prefer"),
    OPTIONAL("optional"),
    RANDOM("random"),
    ANY_ORDER("anyOrder"),
    IF("if"),
    PARALLEL("parallel"),
    SUB_PLAN("subPlan");

    final String word;

    NodeKind(String word) {
        this.word = word;
    }

    /** Whether a plan takes just one branch of such a node. */
    boolean takesOneBranch() {
        return this == CHOOSE || this == PREFER || this == OPTIONAL || this == RANDOM || this == IF || this == DYNAMIC;
    }
}

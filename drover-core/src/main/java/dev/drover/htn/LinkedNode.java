package dev.drover.htn;

import org.jspecify.annotations.Nullable;

/** One use of a node in a built network. The {@link Linker} fills it in, and after that it never changes. */
final class LinkedNode {
    /** Unique in the domain, and the same each time it is built. */
    final int id;

    final Node node;
    final NodeKind kind;
    final String name;

    /** For a subnetwork, the root that it uses. For a dynamic subnetwork, every root. */
    LinkedNode[] branches = {};

    /** The decorators, then the services, then the task. */
    BoundHook[] hooks = {};

    final int decorators;

    /** How many of the hooks are decorators or services. */
    final int scopeHooks;

    /** Whether a decorator or service has a timer, and whether any hook takes part in the recheck. */
    boolean isTimed;

    boolean isRechecked;

    /** Whether any decorator may have something to do once the content is planned. */
    boolean hasPlanningExit;

    /** Whether the node's end needs no callback and no entry, as for a sequence with only key tests. */
    boolean closesSilently;

    final boolean takesOneBranch;
    final boolean modifiesCost;
    final Node.Effect[] effects;

    /** The options of a choice, as declared. */
    final int[] options;

    /** For a dynamic subnetwork: the branch to use when none is assigned, or -1. */
    int defaultBranch = -1;

    /** A lower bound on the cost of any plan for the node, in {@link Costs} units. */
    double minCost;

    /** For a sequence: the lower bound for the branches from each one on. */
    double[] minCostFrom = {};

    private final @Nullable LinkedNode parent;

    /** The node's part of a path: its number in its parent or, for a root, its network's name. */
    private final String segment;

    LinkedNode(int id, Node node, @Nullable LinkedNode parent, String segment) {
        this.id = id;
        this.node = node;
        this.parent = parent;
        this.segment = segment;
        kind = node.kind;
        name = node.label();
        takesOneBranch = kind.takesOneBranch();
        decorators = node.decorators.size();
        scopeHooks = decorators + node.services.size();
        effects = node.effects.toArray(new Node.Effect[0]);
        boolean anyModifier = false;
        for (Decorator decorator : node.decorators) {
            anyModifier |= decorator.code() instanceof CostModifier;
        }
        modifiesCost = anyModifier;
        // An option beyond the branches is the empty one.
        options = new int[kind == NodeKind.OPTIONAL || kind == NodeKind.IF ? 2 : Math.max(1, node.branches.size())];
        for (int option = 0; option < options.length; option++) {
            options[option] = option;
        }
    }

    /** Whether the executor sees the node as one task. */
    boolean isTask() {
        return kind == NodeKind.TASK || kind == NodeKind.SUB_PLAN;
    }

    /** Whether the node is a subplan that the outer search does not look into. */
    boolean isPlannedLater() {
        return kind == NodeKind.SUB_PLAN && node.subPlan.planning == SubPlan.Planning.AT_RUN_TIME;
    }

    boolean isRoot() {
        return parent == null;
    }

    /** The name of the network, for its root. */
    String network() {
        return segment;
    }

    String path() {
        return parent == null ? segment : parent.path() + " > " + segment + " " + name;
    }
}

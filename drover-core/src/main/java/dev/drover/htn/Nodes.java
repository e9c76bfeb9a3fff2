package dev.drover.htn;

import java.util.Arrays;

/** Makes nodes. Import these statically, and a network reads as an outline. */
public final class Nodes {
    private Nodes() {}

    /** A task that succeeds at once, for its {@linkplain Node#cost cost} and {@linkplain Node#set writes}. */
    public static Node task(String name) {
        return node(NodeKind.TASK).named(name);
    }

    public static Node task(Task task) {
        return node(NodeKind.TASK).with(copy -> copy.task = task);
    }

    public static Node task(String name, Task task) {
        return task(task).named(name);
    }

    /** Plans a named network of the same domain here. A network may use itself. */
    public static Node use(String network) {
        return node(NodeKind.USE).with(copy -> copy.network = network);
    }

    /** Plans the network that {@link Brain#assign} has given this tag. */
    public static Node dynamic(String tag) {
        return node(NodeKind.DYNAMIC).with(copy -> copy.tag = tag);
    }

    /** Plans the network whose name the key holds in the candidate's state. */
    public static Node dynamic(Key<String> network) {
        return node(NodeKind.DYNAMIC).with(copy -> copy.networkKey = network);
    }

    /** Plans the branches in order, each from the state that the one before left. */
    public static Node sequence(Node... branches) {
        return node(NodeKind.SEQUENCE, branches);
    }

    /** A sequence under a condition, which comes first so that it is read first. */
    public static Node when(Decorator condition, Node... branches) {
        return sequence(branches).when(condition);
    }

    /** One branch, to carry decorators and services. */
    public static Node scope(Node branch) {
        return sequence(branch).named("scope");
    }

    /** An empty branch. */
    public static Node nothing() {
        return sequence().named("nothing");
    }

    /** The branch that gives the cheapest complete plan, or the first of equals. */
    public static Node choose(Node... branches) {
        return node(NodeKind.CHOOSE, branches);
    }

    /** The first branch that leads to a complete plan, whatever it costs. Later nodes count too. */
    public static Node prefer(Node... branches) {
        return node(NodeKind.PREFER, branches);
    }

    /** The branch if it leads to a complete plan, and otherwise nothing. */
    public static Node optional(Node branch) {
        return node(NodeKind.OPTIONAL, branch);
    }

    /** A prefer whose order is drawn in each search, by the branches' {@linkplain Node#weight weights}. */
    public static Node random(Node... branches) {
        return node(NodeKind.RANDOM, branches);
    }

    /** All its branches, at most 6, in the order that gives the cheapest plan. */
    public static Node anyOrder(Node... branches) {
        if (branches.length > BranchOrders.MAX_IN_ANY_ORDER) {
            throw new IllegalArgumentException("an anyOrder has at most " + BranchOrders.MAX_IN_ANY_ORDER
                    + " branches, but this has " + branches.length + "; group some in a sequence");
        }
        return node(NodeKind.ANY_ORDER, branches);
    }

    /**
     * The first branch if all its decorators hold, and otherwise the second. Neither falls back on the other. The
     * conditions have their effects only on the first.
     */
    public static Node ifElse(Decorator condition, Node whenTrue, Node whenFalse) {
        return node(NodeKind.IF, whenTrue, whenFalse).when(condition);
    }

    public static Node ifThen(Decorator condition, Node whenTrue) {
        return node(NodeKind.IF, whenTrue).when(condition);
    }

    /** Runs both branches, each planned from the same state. The primary ends the node and gives its state. */
    public static Node parallel(Node primary, Node secondary) {
        return node(NodeKind.PARALLEL, primary, secondary);
    }

    /** A task that runs a plan of its own, which can fail and be replaced without disturbing the outer plan. */
    public static Node subPlan(SubPlan settings, Node branch) {
        return node(NodeKind.SUB_PLAN, branch).with(copy -> copy.subPlan = settings);
    }

    private static Node node(NodeKind kind, Node... branches) {
        return new Node(kind, Arrays.asList(branches));
    }
}

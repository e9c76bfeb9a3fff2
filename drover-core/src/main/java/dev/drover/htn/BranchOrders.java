package dev.drover.htn;

import dev.drover.internal.IntList;
import dev.drover.state.Rng;
import java.util.Arrays;

/** The orders in which branches are tried by an anyOrder, a random and an adjustment. */
final class BranchOrders {
    static final int MAX_IN_ANY_ORDER = 6;

    private static final int BITS = 3;

    /** Every order, by the number of branches. The first branch is in the highest bits, so orders sort by it. */
    private static final int[][] ORDERS = new int[MAX_IN_ANY_ORDER + 1][];

    static {
        for (int branches = 0; branches < ORDERS.length; branches++) {
            IntList orders = new IntList();
            listOrders(branches, 0, 0, 0, orders);
            ORDERS[branches] = orders.toArray();
        }
    }

    private BranchOrders() {}

    static int[] orders(int branches) {
        return ORDERS[branches];
    }

    static int branchAt(int order, int position) {
        return (order >> shiftOf(position)) & ((1 << BITS) - 1);
    }

    /** Draws by weight without replacement. Branches of weight 0 come last, as declared. */
    static int[] drawn(LinkedNode random, Rng rng) {
        int[] order = random.options.clone();
        for (int next = 0; next < order.length - 1; next++) {
            double total = 0;
            for (int at = next; at < order.length; at++) {
                total += weightOf(random.branches[order[at]]);
            }
            double left = total * rng.nextDouble();
            int picked = next;
            for (int at = next; at < order.length && left >= 0; at++) {
                double weight = weightOf(random.branches[order[at]]);
                picked = weight > 0 ? at : picked;
                left -= weight;
            }
            int branch = order[picked];
            System.arraycopy(order, next, order, next + 1, picked - next);
            order[next] = branch;
        }
        return random.node.fallback ? order : Arrays.copyOf(order, 1);
    }

    /** The switches that an adjustment may make, and then the running plan's option. */
    static int[] switchesFrom(LinkedNode choice, int old) {
        IntList order = new IntList();
        for (int option : choice.options) {
            if (choice.node.adjust.allows(old, option)) {
                order.add(option);
            }
        }
        order.add(old);
        return order.toArray();
    }

    private static double weightOf(LinkedNode branch) {
        return branch.node.weight == null ? 1 : branch.node.weight;
    }

    private static int shiftOf(int position) {
        return BITS * (MAX_IN_ANY_ORDER - 1 - position);
    }

    private static void listOrders(int branches, int position, int taken, int order, IntList orders) {
        if (position == branches) {
            orders.add(order);
        }
        for (int branch = 0; branch < branches; branch++) {
            if ((taken & (1 << branch)) == 0) {
                listOrders(
                        branches, position + 1, taken | (1 << branch), order | (branch << shiftOf(position)), orders);
            }
        }
    }
}

package dev.drover.htn;

/** Works out the lower bounds on cost that a search uses as its A* heuristic. */
final class CostBounds {
    private CostBounds() {}

    /** Gives every node a lower bound on the cost of any plan for it. */
    static void estimate(LinkedNode[] roots) {
        // Each round carries the bounds through one more subnetwork. Any number of rounds gives true bounds.
        for (int round = 0; round < Math.min(roots.length, 8); round++) {
            for (int index = roots.length - 1; index >= 0; index--) {
                estimate(roots[index]);
            }
        }
    }

    private static double estimate(LinkedNode linked) {
        linked.minCost = switch (linked.kind) {
            case TASK -> ofTask(linked);
            case USE -> linked.branches[0].minCost;
            case DYNAMIC -> 0;
            default -> ofBranches(linked);
        };
        return linked.minCost;
    }

    private static double ofTask(LinkedNode linked) {
        Task task = linked.node.task;
        double minCost = Costs.toUnits(linked.node.cost + (task == null ? 0 : task.leastCost()));
        return linked.modifiesCost || !(minCost > 0) ? 0 : minCost;
    }

    private static double ofBranches(LinkedNode linked) {
        int count = linked.branches.length;
        double cheapest = linked.options.length > count ? 0 : Double.POSITIVE_INFINITY;
        linked.minCostFrom = new double[count + 1];
        for (int index = count - 1; index >= 0; index--) {
            double minCost = estimate(linked.branches[index]);
            linked.minCostFrom[index] = minCost + linked.minCostFrom[index + 1];
            cheapest = Math.min(cheapest, minCost);
        }
        return linked.isPlannedLater() ? 0 : linked.kind.takesOneBranch() ? cheapest : linked.minCostFrom[0];
    }
}

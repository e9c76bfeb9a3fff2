package dev.drover.htn;

/**
 * A search counts costs in whole millionths. Sums are then exact, so 0.1 + 0.2 ties with 0.3, and the order of a sum never
 * decides between two plans.
 */
final class Costs {
    private static final double UNITS = 1e6;

    private Costs() {}

    static double toUnits(double cost) {
        return Math.rint(cost * UNITS);
    }

    static double fromUnits(double units) {
        return units / UNITS;
    }

    /** Gives every vertex a cost that no plan for it is below. */
    static void estimate(Vertex[] roots) {
        // Each round carries the bounds through one more subnetwork. Any number of rounds gives true bounds.
        for (int round = 0; round < Math.min(roots.length, 8); round++) {
            for (int index = roots.length - 1; index >= 0; index--) {
                estimate(roots[index]);
            }
        }
    }

    private static double estimate(Vertex vertex) {
        vertex.least = switch (vertex.kind) {
            case TASK -> ofTask(vertex);
            case USE -> vertex.branches[0].least;
            case DYNAMIC -> 0;
            default -> ofBranches(vertex);
        };
        return vertex.least;
    }

    private static double ofTask(Vertex vertex) {
        Task task = vertex.node.task;
        double least = toUnits(vertex.node.cost + (task == null ? 0 : task.leastCost()));
        return vertex.modifiesCost || !(least > 0) ? 0 : least;
    }

    private static double ofBranches(Vertex vertex) {
        int count = vertex.branches.length;
        double cheapest = vertex.options.length > count ? 0 : Double.POSITIVE_INFINITY;
        vertex.leastFrom = new double[count + 1];
        for (int index = count - 1; index >= 0; index--) {
            double least = estimate(vertex.branches[index]);
            vertex.leastFrom[index] = least + vertex.leastFrom[index + 1];
            cheapest = Math.min(cheapest, least);
        }
        return vertex.isPlannedLater() ? 0 : vertex.kind.takesOneBranch() ? cheapest : vertex.leastFrom[0];
    }
}

package dev.drover.htn;

/**
 * A search counts costs in whole millionths. Sums are then exact, so 0.1 + 0.2 ties with 0.3, and the order of a sum
 * never decides between two plans.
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
}

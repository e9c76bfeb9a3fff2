package dev.drover.htn;

import dev.drover.internal.Numbers;

/** Costs are counted in whole millionths, so that sums are exact in any order and 0.1 + 0.2 ties with 0.3. */
final class Costs {
    private static final double UNITS = 1e6;

    private Costs() {}

    static double toUnits(double cost) {
        return Numbers.rint(cost * UNITS);
    }

    static double fromUnits(double units) {
        return units / UNITS;
    }
}

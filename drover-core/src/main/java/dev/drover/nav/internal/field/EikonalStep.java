package dev.drover.nav.internal.field;

import dev.drover.internal.Numbers;
import dev.drover.nav.internal.walls.NavProfile;
import java.util.stream.IntStream;

/** What a step to a neighbour adds to a field's cost, when the wave meets it at an angle. */
final class EikonalStep {
    /** For ordinary ground, by how much cheaper the better neighbour to the side is. */
    private static final int[] ORDINARY = IntStream.rangeClosed(0, NavProfile.UNIT_COST)
            .map(drop -> across(NavProfile.UNIT_COST, drop))
            .toArray();

    private EikonalStep() {}

    static int ordinary(int drop) {
        return ORDINARY[Math.min(NavProfile.UNIT_COST, Math.max(0, drop))];
    }

    static int across(int cost, int drop) {
        double side = Math.min(drop, cost);
        boolean diagonal = 2 * side * side > (double) cost * cost;
        return Numbers.round(diagonal ? Math.sqrt(2) * cost - side : Math.sqrt((double) cost * cost - side * side));
    }

    static int shortest(int cost) {
        return across(cost, cost);
    }

    /** How much cheaper the better of two neighbours is, or 0. */
    static int drop(int value, int one, int other) {
        return Math.max(0, value - Math.min(one, other));
    }
}

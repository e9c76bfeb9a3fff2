package dev.drover.nav.internal;

import java.util.stream.IntStream;

/** What a step to a neighbour adds to a field's cost, when the wave meets it at an angle. */
final class Steps {
    /** For ordinary ground, by how much cheaper the better neighbour to the side is. */
    private static final int[] ORDINARY = IntStream.rangeClosed(0, Field.UNIT)
            .map(drop -> across(Field.UNIT, drop))
            .toArray();

    private Steps() {}

    static int ordinary(int drop) {
        return ORDINARY[Math.min(Field.UNIT, Math.max(0, drop))];
    }

    static int across(int cost, int drop) {
        double side = Math.min(drop, cost);
        boolean diagonal = 2 * side * side > (double) cost * cost;
        return (int) Math.round(diagonal ? Math.sqrt(2) * cost - side : Math.sqrt((double) cost * cost - side * side));
    }

    static int shortest(int cost) {
        return across(cost, cost);
    }

    /** How much cheaper the better of two neighbours is, or 0. */
    static int drop(int value, int one, int other) {
        return Math.max(0, value - Math.min(one, other));
    }
}

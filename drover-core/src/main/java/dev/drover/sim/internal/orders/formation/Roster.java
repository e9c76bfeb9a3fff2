package dev.drover.sim.internal.orders.formation;

import dev.drover.body.Kind;
import dev.drover.body.Targeting;
import dev.drover.geometry.Vec2;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Groups the members of a formation by range and by size. Those of one group may take each other's slots, and a member
 * is known by its position in the list that was given.
 */
final class Roster {
    /** Members are of one size up to this ratio of their radii. */
    private static final double SAME_SIZE = 1.25;

    /** Members stand in one rank up to this ratio of their ranges, and a radius more. */
    private static final double SAME_RANGE = 1.5;

    /** The members from the front to the back: the shortest ranges first, and among those the largest bodies. */
    final List<Integer> frontFirst = new ArrayList<>();

    private final List<List<Integer>> groups = new ArrayList<>();

    /** By member: the number of its class of range, and the largest radius of its group. */
    private final int[] rangeClass;

    private final double[] radius;

    /** With no targeting, as on a plain march, ranges do not count. */
    Roster(List<Kind> kinds, @Nullable Targeting targeting) {
        rangeClass = new int[kinds.size()];
        radius = new double[kinds.size()];
        IntStream.range(0, kinds.size()).forEach(frontFirst::add);
        if (targeting != null) {
            classifyRanges(kinds, targeting);
        }
        frontFirst.sort(Comparator.<Integer>comparingInt(member -> rangeClass[member])
                .thenComparingDouble(member -> -kinds.get(member).radius()));
        int first = -1;
        for (int member : frontFirst) {
            if (first < 0
                    || rangeClass[member] != rangeClass[first]
                    || kinds.get(member).radius() * SAME_SIZE < radius[first]) {
                first = member;
                groups.add(new ArrayList<>());
            }
            radius[member] = kinds.get(first).radius();
            groups.get(groups.size() - 1).add(member);
        }
    }

    /** The largest radius of the member's group. */
    double radiusOf(int member) {
        return radius[member];
    }

    boolean mayShareRank(int one, int other) {
        return rangeClass[one] == rangeClass[other];
    }

    /** For each member, the member whose slot it should take. The lists are by member. */
    int[] assign(List<Vec2> positions, List<Vec2> slots) {
        int[] assigned = new int[positions.size()];
        for (List<Integer> group : groups) {
            int[] within = SlotAssignment.of(
                    group.stream().map(positions::get).collect(Collectors.toList()),
                    group.stream().map(slots::get).collect(Collectors.toList()));
            for (int index = 0; index < within.length; index++) {
                assigned[group.get(index)] = group.get(within[index]);
            }
        }
        return assigned;
    }

    private void classifyRanges(List<Kind> kinds, Targeting targeting) {
        double[] ranges = kinds.stream()
                .mapToDouble(kind -> targeting.orElse(kind.targeting()).range(kind.radius()))
                .toArray();
        List<Integer> shortestFirst = new ArrayList<>(frontFirst);
        shortestFirst.sort(Comparator.comparingDouble(member -> ranges[member]));
        double longest = Double.NEGATIVE_INFINITY;
        int number = 0;
        for (int member : shortestFirst) {
            if (ranges[member] > longest + kinds.get(member).radius()) {
                longest = SAME_RANGE * ranges[member];
                number++;
            }
            rangeClass[member] = number;
        }
    }
}

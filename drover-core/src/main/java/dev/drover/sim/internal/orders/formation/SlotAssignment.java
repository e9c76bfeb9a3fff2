package dev.drover.sim.internal.orders.formation;

import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec2;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Pairs bodies with slots so that their straight ways do not cross. The least sum of squared distances keeps bodies
 * that move at once apart (Turpin, Michael and Kumar, 2014). It is found by the Hungarian method (Kuhn, 1955), in parts
 * for a large group.
 */
public final class SlotAssignment {
    /** The method takes the cube of its size, so more than this are first split in halves. */
    private static final int LARGEST_PART = 96;

    /** Testing for crossings takes the square. */
    private static final int MOST_UNCROSSED = 400;

    private static final int MOST_PASSES = 20;

    /** The straight way of a body to its slot. */
    private record StraightWay(double x0, double y0, double x1, double y1) {
        /** Whether its line has the two ends of the other on opposite sides. */
        boolean parts(StraightWay other) {
            double dx = x1 - x0;
            double dy = y1 - y0;
            double rounding = 1e-9 * (dx * dx + dy * dy);
            return (dx * (other.y0 - y0) - dy * (other.x0 - x0)) * (dx * (other.y1 - y0) - dy * (other.x1 - x0))
                    < -rounding * rounding;
        }
    }

    private final List<Vec2> bodies;
    private final List<Vec2> slots;
    private final int[] slotOf;

    private SlotAssignment(List<Vec2> bodies, List<Vec2> slots) {
        this.bodies = bodies;
        this.slots = slots;
        slotOf = new int[bodies.size()];
    }

    /** For each body, the index of its slot. There are as many of each. */
    public static int[] of(List<Vec2> bodies, List<Vec2> slots) {
        SlotAssignment matching = new SlotAssignment(bodies, slots);
        List<Integer> all = IntStream.range(0, bodies.size()).boxed().collect(Collectors.toList());
        matching.match(all, new ArrayList<>(all));
        boolean swapped = bodies.size() <= MOST_UNCROSSED;
        for (int pass = 0; swapped && pass < MOST_PASSES; pass++) {
            swapped = matching.uncross();
        }
        return matching.slotOf;
    }

    private void match(List<Integer> someBodies, List<Integer> someSlots) {
        int count = someBodies.size();
        if (count <= LARGEST_PART) {
            solve(someBodies, someSlots);
            return;
        }
        Vec2 axis = longestAxis(someSlots);
        someBodies.sort(Comparator.comparingDouble(body -> bodies.get(body).dot(axis)));
        someSlots.sort(Comparator.comparingDouble(slot -> slots.get(slot).dot(axis)));
        match(someBodies.subList(0, count / 2), someSlots.subList(0, count / 2));
        match(someBodies.subList(count / 2, count), someSlots.subList(count / 2, count));
    }

    private Vec2 longestAxis(List<Integer> someSlots) {
        Vec2 middle =
                FormationShapes.centroid(someSlots.stream().map(slots::get).collect(Collectors.toList()));
        double stretch = 0;
        double shear = 0;
        for (int slot : someSlots) {
            Vec2 offset = slots.get(slot).minus(middle);
            stretch += offset.x() * offset.x() - offset.y() * offset.y();
            shear += 2 * offset.x() * offset.y();
        }
        return new Vec2(1, 0).rotated(Angles.heading(stretch, shear) / 2);
    }

    /**
     * Adds one body at a time along a shortest augmenting path. Column {@code count} stands for the body being added.
     */
    private void solve(List<Integer> someBodies, List<Integer> someSlots) {
        int count = someBodies.size();
        double[][] costs = costs(someBodies, someSlots);
        double[] rowPrice = new double[count];
        double[] columnPrice = new double[count + 1];
        int[] rowOf = new int[count + 1];
        Arrays.fill(rowOf, -1);
        for (int row = 0; row < count; row++) {
            rowOf[count] = row;
            augment(costs, rowPrice, columnPrice, rowOf);
        }
        for (int column = 0; column < count; column++) {
            slotOf[someBodies.get(rowOf[column])] = someSlots.get(column);
        }
    }

    private static void augment(double[][] costs, double[] rowPrice, double[] columnPrice, int[] rowOf) {
        int count = costs.length;
        double[] slack = new double[count];
        int[] before = new int[count];
        boolean[] inTree = new boolean[count + 1];
        Arrays.fill(slack, Double.POSITIVE_INFINITY);
        int column = count;
        while (rowOf[column] >= 0) {
            inTree[column] = true;
            int row = rowOf[column];
            int tightest = -1;
            for (int other = 0; other < count; other++) {
                double reduced = costs[row][other] - rowPrice[row] - columnPrice[other];
                if (!inTree[other] && reduced < slack[other]) {
                    slack[other] = reduced;
                    before[other] = column;
                }
                tightest = !inTree[other] && (tightest < 0 || slack[other] < slack[tightest]) ? other : tightest;
            }
            double shift = slack[tightest];
            for (int other = 0; other <= count; other++) {
                if (inTree[other]) {
                    rowPrice[rowOf[other]] += shift;
                    columnPrice[other] -= shift;
                } else {
                    slack[other] -= shift;
                }
            }
            column = tightest;
        }
        for (; column != count; column = before[column]) {
            rowOf[column] = rowOf[before[column]];
        }
    }

    /** Moving all slots alike changes no pairing, so they are moved onto the bodies, which keeps the numbers small. */
    private double[][] costs(List<Integer> someBodies, List<Integer> someSlots) {
        Vec2 shift = bodies.get(someBodies.get(0)).minus(slots.get(someSlots.get(0)));
        double[][] costs = new double[someBodies.size()][someBodies.size()];
        for (int row = 0; row < costs.length; row++) {
            for (int column = 0; column < costs.length; column++) {
                Vec2 way = slots.get(someSlots.get(column)).plus(shift).minus(bodies.get(someBodies.get(row)));
                costs[row][column] = way.dot(way);
            }
        }
        return costs;
    }

    /** Each swap shortens the two ways, so this ends. */
    private boolean uncross() {
        StraightWay[] ways = new StraightWay[slotOf.length];
        Arrays.setAll(ways, this::wayOf);
        boolean swapped = false;
        for (int one = 0; one < ways.length; one++) {
            for (int other = 0; other < one; other++) {
                if (ways[one].parts(ways[other]) && ways[other].parts(ways[one])) {
                    int kept = slotOf[one];
                    slotOf[one] = slotOf[other];
                    slotOf[other] = kept;
                    ways[one] = wayOf(one);
                    ways[other] = wayOf(other);
                    swapped = true;
                }
            }
        }
        return swapped;
    }

    private StraightWay wayOf(int body) {
        Vec2 start = bodies.get(body);
        Vec2 end = slots.get(slotOf[body]);
        return new StraightWay(start.x(), start.y(), end.x(), end.y());
    }
}

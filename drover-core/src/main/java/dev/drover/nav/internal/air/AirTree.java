package dev.drover.nav.internal.air;

import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.world.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The questions that the k-d tree of the air answers by itself. One thread at a time may ask. */
final class AirTree {
    /** A share of a line's length. */
    private static final double ROUNDING = 1e-12;

    /** The nodes that questions have visited. The caller resets it. */
    int visits;

    private final @Nullable AirNode root;

    // The line that is being priced.
    private final double[] start = new double[3];
    private final double[] way = new double[3];

    // The best so far of a search for the nearest box.
    private @Nullable AirBox nearest;
    private double nearestSquared;

    AirTree(@Nullable AirNode root) {
        this.root = root;
    }

    /** The box that holds the point, or null. */
    @Nullable
    AirBox boxAt(double x, double y, double z) {
        AirNode node = root;
        while (node instanceof AirNode.Split split) {
            node = Bounds.along(split.axis(), x, y, z) < split.at() ? split.low() : split.high();
        }
        return node instanceof AirBox box && box.squaredDistanceTo(x, y, z) == 0 ? box : null;
    }

    /** Of the boxes that pass the test, the one that is nearest to the region, if that is within the range. */
    @Nullable
    AirBox nearest(Bounds region, double range, Predicate<AirBox> test) {
        nearest = null;
        nearestSquared = range * range;
        findNearest(root, region, new double[3], test);
        return nearest;
    }

    /** What the straight line costs. It is infinite if it leaves the free air. Both ends must be over the map. */
    double costOfLine(double x, double y, double z, double toX, double toY, double toZ) {
        start[0] = x;
        start[1] = y;
        start[2] = z;
        way[0] = toX - x;
        way[1] = toY - y;
        way[2] = toZ - z;
        double mean = costBetween(root, 0, 1);
        return mean == Cell.IMPASSABLE ? mean : mean * Numbers.length(way[0], way[1], way[2]);
    }

    double costOfLine(Vec3 from, Vec3 to) {
        return costOfLine(from.x(), from.y(), from.z(), to.x(), to.y(), to.z());
    }

    /** The boxes that share part of a face with this one. */
    AirBox[] neighborsOf(AirBox box) {
        List<AirBox> found = new ArrayList<>();
        addNeighbors(root, box, found);
        return found.toArray(new AirBox[0]);
    }

    private static void addNeighbors(@Nullable AirNode node, AirBox box, List<AirBox> found) {
        if (node instanceof AirNode.Split split) {
            if (box.min(split.axis()) <= split.at()) {
                addNeighbors(split.low(), box, found);
            }
            if (box.max(split.axis()) >= split.at()) {
                addNeighbors(split.high(), box, found);
            }
        } else if (node instanceof AirBox other) {
            int overlaps = 0;
            for (int axis = 0; axis < 3; axis++) {
                overlaps += other.min(axis) < box.max(axis) && other.max(axis) > box.min(axis) ? 1 : 0;
            }
            if (overlaps == 2) {
                found.add(other);
            }
        }
    }

    /** {@code gaps} has the distances along each axis from the region to the node's part of the air. */
    private void findNearest(@Nullable AirNode node, Bounds region, double[] gaps, Predicate<AirBox> test) {
        visits++;
        if (node instanceof AirNode.Split split) {
            boolean isLow = region.max(split.axis()) < split.at();
            findNearest(isLow ? split.low() : split.high(), region, gaps, test);
            double before = gaps[split.axis()];
            gaps[split.axis()] =
                    isLow ? split.at() - region.max(split.axis()) : Math.max(0, region.min(split.axis()) - split.at());
            if (gaps[0] * gaps[0] + gaps[1] * gaps[1] + gaps[2] * gaps[2] < nearestSquared) {
                findNearest(isLow ? split.high() : split.low(), region, gaps, test);
            }
            gaps[split.axis()] = before;
        } else if (node instanceof AirBox box) {
            double squared = box.squaredDistanceTo(region);
            if (squared < nearestSquared && test.test(box)) {
                nearest = box;
                nearestSquared = squared;
            }
        }
    }

    /** The costs of the boxes on a part of the line, each times its share of the whole line. */
    private double costBetween(@Nullable AirNode top, double first, double last) {
        AirNode node = top;
        double from = first;
        double cost = 0;
        while (node instanceof AirNode.Split split) {
            visits++;
            double before = start[split.axis()] + from * way[split.axis()] - split.at();
            double after = start[split.axis()] + last * way[split.axis()] - split.at();
            if (before * after < 0) {
                double crossing = from + (last - from) * before / (before - after);
                cost += costBetween(before < 0 ? split.low() : split.high(), from, crossing);
                if (cost == Cell.IMPASSABLE) {
                    return cost;
                }
                from = crossing;
                node = after < 0 ? split.low() : split.high();
            } else {
                node = before + after < 0 ? split.low() : split.high();
            }
        }
        // A line that ends on a face may reach slightly beyond it, by rounding.
        return node instanceof AirBox box
                ? cost + box.cost * (last - from)
                : last - from > ROUNDING ? Cell.IMPASSABLE : cost;
    }
}

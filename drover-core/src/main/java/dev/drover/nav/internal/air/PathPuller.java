package dev.drover.nav.internal.air;

import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.world.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Pulls a way through a chain of boxes taut. It first finds the turns that the portals force. Many edges of portals
 * are only those of boxes, with free air beyond, so it then drops and shifts turns wherever the tree shows a clear
 * line.
 */
final class PathPuller {
    /** In radii: how far a turn keeps from the edges of its portal, where that is wide enough. */
    private static final double MARGIN = 0.25;

    /** Turns are shifted only if that could save this share of their legs. */
    private static final double LEAST_GAIN = 2e-3;

    /** A shift that is blocked is halved, down to this share. */
    private static final double LEAST_SHIFT = 0.25;

    private static final double ROUNDING = 1e-9;

    private final AirTree tree;
    private final boolean hasCosts;

    /** The portals are numbered from 1, and the ends of the way have the numbers before and after them. */
    private final List<Portal> portals = new ArrayList<>();

    /** By number: where the way turns, or null where it goes straight on. */
    private final @Nullable Vec3[] turns;

    /** By number: what a unit costs from there on. */
    private final double[] costs;

    private PathPuller(AirGraph graph, List<AirBox> chain, double ceiling) {
        tree = graph.tree();
        hasCosts = graph.hasCosts();
        turns = new Vec3[chain.size() + 1];
        costs = chain.stream().mapToDouble(box -> box.cost).toArray();
        for (int index = 1; index < chain.size(); index++) {
            portals.add(
                    Portal.between(chain.get(index - 1), chain.get(index), MARGIN * graph.profile.radius(), ceiling));
        }
    }

    /**
     * The start, the turns and the end. The start is in the box of the label. The end is the origin of the label's
     * search, or has a clear line from there.
     */
    static List<Vec3> pull(AirGraph graph, AirSearch.Label label, Vec3 start, Vec3 end, double ceiling) {
        List<AirBox> chain = new ArrayList<>();
        Vec3 origin = end;
        for (AirSearch.Label each = label; each != null; each = each.parent) {
            chain.add(each.box);
            origin = each.entry;
        }
        PathPuller puller = new PathPuller(graph, chain, ceiling);
        List<Vec3> points = puller.throughPortals(start, origin);
        if (!origin.equals(end)) {
            points.add(end);
        }
        puller.dropTurns(points);
        puller.shiftTurns(points);
        puller.dropTurns(points);
        return points;
    }

    private List<Vec3> throughPortals(Vec3 start, Vec3 end) {
        int last = turns.length - 1;
        turns[0] = start;
        turns[last] = end;
        int from = 0;
        for (int number = 1; number < last; number++) {
            if (costs[number] != costs[number - 1]) {
                turns[number] = portal(number).pointBetween(turn(from), costs[number - 1], end, costs[number]);
                addTurnsBetween(from, number);
                from = number;
            }
        }
        addTurnsBetween(from, last);

        List<Vec3> points = new ArrayList<>();
        for (Vec3 turn : turns) {
            if (turn != null) {
                points.add(turn);
            }
        }
        return points;
    }

    /** Puts a turn into the portal that the line between two turns misses most, and so on for each half. */
    private void addTurnsBetween(int first, int last) {
        int worst = first;
        double worstMiss = Portal.HIT;
        for (int number = first + 1; number < last; number++) {
            double miss = portal(number).squaredMiss(turn(first), turn(last));
            if (miss > worstMiss) {
                worst = number;
                worstMiss = miss;
            }
        }
        if (worst != first) {
            turns[worst] = portal(worst).pointBetween(turn(first), turn(last));
            addTurnsBetween(first, worst);
            addTurnsBetween(worst, last);
        }
    }

    private void dropTurns(List<Vec3> points) {
        for (int index = 1; index + 1 < points.size(); ) {
            double direct = tree.costOfLine(points.get(index - 1), points.get(index + 1));
            if (direct < Cell.IMPASSABLE
                    && (!hasCosts || direct <= costOf(points.subList(index - 1, index + 2)) * (1 + ROUNDING))) {
                points.remove(index);
            } else {
                index++;
            }
        }
    }

    /**
     * Every obstacle's edges lie along the axes, so a turn that wraps round one slides along an axis. The two turns
     * over a thin wall hold each other in place, so pairs are shifted first.
     */
    private void shiftTurns(List<Vec3> points) {
        for (int count = 2; count > 0; count--) {
            for (int before = 0; before + count + 1 < points.size(); before++) {
                for (int axis = 0; axis < 3; axis++) {
                    shift(points.subList(before, before + count + 2), axis);
                }
            }
        }
    }

    /** Shifts the inner points of a stretch towards where it would be straight, if it were unfolded about that axis. */
    private void shift(List<Vec3> stretch, int axis) {
        double[] unfolded = new double[stretch.size()];
        double length = 0;
        for (int index = 1; index < unfolded.length; index++) {
            Vec3 leg = stretch.get(index).minus(stretch.get(index - 1));
            unfolded[index] = unfolded[index - 1] + Bounds.across(axis, leg.x(), leg.y(), leg.z());
            length += leg.length();
        }
        double width = unfolded[unfolded.length - 1];
        double first = Bounds.along(axis, stretch.get(0));
        double rise = Bounds.along(axis, stretch.get(unfolded.length - 1)) - first;
        if (width == 0 || Numbers.length(width, rise) > (1 - LEAST_GAIN) * length) {
            return;
        }
        for (double share = 1; share >= LEAST_SHIFT; share /= 2) {
            List<Vec3> moved = new ArrayList<>(stretch);
            for (int index = 1; index + 1 < unfolded.length; index++) {
                Vec3 turn = stretch.get(index);
                double by = share * (first + rise * unfolded[index] / width - Bounds.along(axis, turn));
                moved.set(index, turn.plus(new Vec3(axis == 0 ? by : 0, axis == 1 ? by : 0, axis == 2 ? by : 0)));
            }
            double cost = costOf(moved);
            if (cost < Cell.IMPASSABLE && (!hasCosts || cost < costOf(stretch))) {
                Collections.copy(stretch, moved);
                return;
            }
        }
    }

    private double costOf(List<Vec3> stretch) {
        double cost = 0;
        for (int index = 1; index < stretch.size() && cost < Cell.IMPASSABLE; index++) {
            cost += tree.costOfLine(stretch.get(index - 1), stretch.get(index));
        }
        return cost;
    }

    private Vec3 turn(int number) {
        return Objects.requireNonNull(turns[number]);
    }

    private Portal portal(int number) {
        return portals.get(number - 1);
    }
}

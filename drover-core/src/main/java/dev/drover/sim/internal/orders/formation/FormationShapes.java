package dev.drover.sim.internal.orders.formation;

import dev.drover.geometry.Vec2;
import dev.drover.sim.Formation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Lays out the slots of a {@link Formation}, for a group that faces +x. */
final class FormationShapes {
    /** The default spacing, in radii. */
    private static final double SPACING = 3;

    private static final double ROUNDING = 1e-9;

    private FormationShapes() {}

    /** A slot for each of the members, who stand at those positions now. Members of one sort may swap theirs. */
    static List<Vec2> slots(Formation formation, List<Vec2> positions, Roster roster) {
        return switch (formation.pattern()) {
            case LINE, COLUMN, WEDGE, BOX -> centered(inRanks(formation, roster));
            case KEEP -> centered(positions);
            case CUSTOM -> {
                List<Vec2> frontFirst = new ArrayList<>(formation.slots().subList(0, positions.size()));
                frontFirst.sort(Comparator.comparingDouble(slot -> -slot.x()));
                Vec2[] slots = new Vec2[positions.size()];
                for (int index = 0; index < slots.length; index++) {
                    slots[roster.frontFirst.get(index)] = frontFirst.get(index);
                }
                yield Arrays.asList(slots);
            }
        };
    }

    /** How much of a rank and of a file a member of that radius takes up. */
    static double spacing(Formation formation, double radius) {
        return formation.spacing().orElse(SPACING * radius);
    }

    static Vec2 centroid(List<Vec2> points) {
        Vec2 sum = new Vec2(0, 0);
        for (Vec2 point : points) {
            sum = sum.plus(point);
        }
        return sum.times(1.0 / points.size());
    }

    /** Whether the shape turns with its path. */
    static boolean turns(Formation formation) {
        return formation.pattern() != Formation.Pattern.KEEP;
    }

    /** The slot of a group that faces along that unit vector. */
    static Vec2 turned(Vec2 slot, Vec2 way) {
        return new Vec2(slot.x() * way.x() - slot.y() * way.y(), slot.x() * way.y() + slot.y() * way.x());
    }

    /** Each rank is as deep as its largest member needs. In a line and a box, a longer range starts a new rank. */
    private static List<Vec2> inRanks(Formation formation, Roster roster) {
        List<Integer> members = roster.frontFirst;
        double[] widths = new double[members.size()];
        Arrays.setAll(widths, member -> spacing(formation, roster.radiusOf(member)));
        Formation.Pattern pattern = formation.pattern();
        boolean goesByWidth = pattern == Formation.Pattern.LINE || pattern == Formation.Pattern.BOX;
        double widest = pattern == Formation.Pattern.BOX ? sideOfBox(widths) : Double.POSITIVE_INFINITY;
        Vec2[] slots = new Vec2[members.size()];
        double front = 0;
        for (int rank = 0, first = 0; first < members.size(); rank++) {
            int most = goesByWidth ? members.size() : pattern == Formation.Pattern.WEDGE ? rank + 1 : 1;
            int end = first + 1;
            double width = widths[members.get(first)];
            while (end < Math.min(members.size(), first + most)
                    && width + widths[members.get(end)] <= widest * (1 + ROUNDING)
                    && (!goesByWidth || roster.mayShareRank(members.get(first), members.get(end)))) {
                width += widths[members.get(end++)];
            }
            List<Integer> inRank = members.subList(first, end);
            double depth =
                    inRank.stream().mapToDouble(member -> widths[member]).max().orElseThrow();
            double outline = !goesByWidth ? width * most / inRank.size() : Double.isFinite(widest) ? widest : width;
            placeRank(inRank, widths, front - depth / 2, outline - width, slots);
            front -= depth;
            first = end;
        }
        return Arrays.asList(slots);
    }

    /** It holds a whole number of the narrowest. */
    private static double sideOfBox(double[] widths) {
        double narrowest = Arrays.stream(widths).min().orElseThrow();
        double area = 0;
        for (double width : widths) {
            area += width * width;
        }
        return Math.ceil(Math.sqrt(area) / narrowest - ROUNDING) * narrowest;
    }

    /** The first go in the middle. The spare width is spread between the members, so that the outline stays. */
    private static void placeRank(List<Integer> rank, double[] widths, double x, double spare, Vec2[] slots) {
        double between = rank.size() == 1 ? 0 : spare / (rank.size() - 1);
        double y = -between * (rank.size() - 1) / 2;
        for (int member : rank) {
            y -= widths[member] / 2;
        }
        int middle = (rank.size() - 1) / 2;
        for (int file = 0; file < rank.size(); file++) {
            int member = rank.get(file > middle ? 2 * (file - middle) - 1 : 2 * (middle - file));
            slots[member] = new Vec2(x, y + widths[member] / 2);
            y += widths[member] + between;
        }
    }

    private static List<Vec2> centered(List<Vec2> points) {
        Vec2 middle = centroid(points);
        return points.stream().map(point -> point.minus(middle)).collect(Collectors.toList());
    }
}

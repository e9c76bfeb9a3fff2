package dev.drover.sim.internal.orders.formation;

import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.sim.Formation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;

/** Lays out the slots of a {@link Formation}, for a group that faces +x. */
public final class FormationShapes {
    /** The default spacing, in radii of the largest member. */
    private static final double SPACING = 3;

    private FormationShapes() {}

    /** One slot for each of the members, who stand at those positions now. */
    public static List<Vec2> slots(Formation formation, List<Vec2> positions, double largestRadius) {
        int count = positions.size();
        double spacing = spacing(formation, largestRadius);
        return switch (formation.pattern()) {
            case LINE -> centered(ranks(count, rank -> count, spacing));
            case COLUMN -> centered(ranks(count, rank -> 1, spacing));
            case WEDGE -> centered(ranks(count, rank -> rank + 1, spacing));
            case BOX -> centered(ranks(count, rank -> Numbers.ceil(Math.sqrt(count)), spacing));
            case KEEP -> centered(positions);
            case CUSTOM -> formation.slots().subList(0, count);
        };
    }

    static double spacing(Formation formation, double largestRadius) {
        return formation.spacing().orElse(SPACING * largestRadius);
    }

    public static Vec2 centroid(List<Vec2> points) {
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

    /** A last rank that is not full is spread over its whole width, so that the outline stays. */
    private static List<Vec2> ranks(int count, IntUnaryOperator widthOfRank, double spacing) {
        List<Vec2> slots = new ArrayList<>();
        for (int rank = 0; slots.size() < count; rank++) {
            int width = widthOfRank.applyAsInt(rank);
            int filled = Math.min(width, count - slots.size());
            double apart = filled == 1 ? 0 : spacing * (width - 1) / (filled - 1);
            for (int file = 0; file < filled; file++) {
                slots.add(new Vec2(-rank * spacing, (file - (filled - 1) / 2.0) * apart));
            }
        }
        return slots;
    }

    private static List<Vec2> centered(List<Vec2> points) {
        Vec2 middle = centroid(points);
        return points.stream().map(point -> point.minus(middle)).collect(Collectors.toList());
    }
}

package dev.drover.nav.internal.air;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a room into free boxes along the faces of its obstacles, so that the number of boxes follows the geometry and
 * not the volume. Each cut is chosen by the surface area heuristic (MacDonald and Booth, 1990), which leaves open air
 * in large pieces.
 */
final class TreeBuilder {
    /** The faces of about this many obstacles are tried for each cut. */
    private static final int TRIED = 8;

    private record Cut(int axis, double at, double price) {}

    private TreeBuilder() {}

    /** Every obstacle must overlap the room. */
    static @Nullable AirNode build(Bounds room, List<Obstacle> obstacles) {
        return build(room, obstacles, 1);
    }

    private static @Nullable AirNode build(Bounds room, List<Obstacle> obstacles, double costSoFar) {
        double cost = costSoFar;
        List<Obstacle> partial = new ArrayList<>(obstacles.size());
        Cut slab = null;
        for (Obstacle obstacle : obstacles) {
            int spanned = 0;
            int open = 0;
            for (int axis = 0; axis < 3; axis++) {
                spanned += obstacle.spans(room, axis) ? 1 : 0;
                open = obstacle.spans(room, axis) ? open : axis;
            }
            if (spanned == 3 && obstacle.isSolid()) {
                return null;
            } else if (spanned == 3) {
                cost = obstacle.cost;
            } else {
                partial.add(obstacle);
                slab = spanned == 2 && obstacle.isSolid() ? better(slab, along(obstacle, open, room)) : slab;
            }
        }
        return partial.isEmpty()
                ? new AirBox(room, cost)
                : split(room, slab != null ? slab : cheapestCut(room, partial), partial, cost);
    }

    private static @Nullable AirNode split(Bounds room, Cut cut, List<Obstacle> obstacles, double cost) {
        List<Obstacle> before = new ArrayList<>();
        List<Obstacle> beyond = new ArrayList<>();
        for (Obstacle obstacle : obstacles) {
            if (obstacle.min(cut.axis()) < cut.at()) {
                before.add(obstacle);
            }
            if (obstacle.max(cut.axis()) > cut.at()) {
                beyond.add(obstacle);
            }
        }
        AirNode low = build(room.with(cut.axis(), room.min(cut.axis()), cut.at()), before, cost);
        AirNode high = build(room.with(cut.axis(), cut.at(), room.max(cut.axis())), beyond, cost);
        return low == null && high == null ? null : new AirNode.Split(cut.axis(), cut.at(), low, high);
    }

    /** The cut along an obstacle that reaches right across the room. It cuts no free box, so it comes first. */
    private static Cut along(Obstacle slab, int axis, Bounds room) {
        double start = Math.max(slab.min(axis), room.min(axis));
        double end = Math.min(slab.max(axis), room.max(axis));
        double at = start > room.min(axis) ? start : end;
        boolean isAtAnEnd = start == room.min(axis) || end == room.max(axis);
        // A slab between the ends is best near the middle, which keeps the tree of a tall building shallow.
        return new Cut(axis, at, isAtAnEnd ? start - end : Math.abs(2 * at - room.min(axis) - room.max(axis)));
    }

    private static Cut cheapestCut(Bounds room, List<Obstacle> obstacles) {
        Cut best = null;
        double[] starts = new double[obstacles.size()];
        double[] ends = new double[obstacles.size()];
        for (int axis = 0; axis < 3; axis++) {
            double first = Double.POSITIVE_INFINITY;
            double last = Double.NEGATIVE_INFINITY;
            for (int index = 0; index < starts.length; index++) {
                starts[index] = obstacles.get(index).min(axis);
                ends[index] = obstacles.get(index).max(axis);
                first = starts[index] < first ? starts[index] : first;
                last = ends[index] > last ? ends[index] : last;
            }
            best = better(best, priced(room, axis, first, starts, ends));
            best = better(best, priced(room, axis, last, starts, ends));
            for (int index = 0; index < starts.length; index += 1 + starts.length / TRIED) {
                best = better(best, priced(room, axis, starts[index], starts, ends));
                best = better(best, priced(room, axis, ends[index], starts, ends));
            }
        }
        return Objects.requireNonNull(best);
    }

    /** It is null unless the plane cuts the room. */
    private static @Nullable Cut priced(Bounds room, int axis, double at, double[] starts, double[] ends) {
        if (at <= room.min(axis) || at >= room.max(axis)) {
            return null;
        }
        int before = 0;
        int beyond = 0;
        for (int index = 0; index < starts.length; index++) {
            before += starts[index] < at ? 1 : 0;
            beyond += ends[index] > at ? 1 : 0;
        }
        double width = room.max((axis + 1) % 3) - room.min((axis + 1) % 3);
        double depth = room.max((axis + 2) % 3) - room.min((axis + 2) % 3);
        double lengths = before * (at - room.min(axis)) + beyond * (room.max(axis) - at);
        return new Cut(axis, at, (before + beyond) * width * depth + lengths * (width + depth));
    }

    private static @Nullable Cut better(@Nullable Cut one, @Nullable Cut other) {
        return one == null || (other != null && other.price() < one.price()) ? other : one;
    }
}

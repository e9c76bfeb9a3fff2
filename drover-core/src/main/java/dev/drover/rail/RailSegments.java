package dev.drover.rail;

import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Checks the points of a {@link Rail}, and turns them into its cubic segments. */
final class RailSegments {
    static final int MAX_POINTS = 200_000;

    private RailSegments() {}

    static List<Cubic> through(List<Vec3> points, boolean closed) {
        List<Vec3> knots = distinct(points, closed);
        int count = knots.size();
        List<Cubic> segments = new ArrayList<>();
        for (int index = 0; index < (closed ? count : count - 1); index++) {
            Vec3 from = knots.get(index);
            Vec3 to = knots.get((index + 1) % count);
            Vec3 before = closed || index > 0
                    ? knots.get((index + count - 1) % count)
                    : from.times(2).minus(to);
            Vec3 after = closed || index + 2 < count
                    ? knots.get((index + 2) % count)
                    : to.times(2).minus(from);
            segments.add(Cubic.catmullRom(before, from, to, after));
        }
        return segments;
    }

    static List<Cubic> polyline(List<Vec3> points, boolean closed) {
        List<Vec3> knots = distinct(points, closed);
        List<Cubic> segments = new ArrayList<>();
        for (int index = 0; index < (closed ? knots.size() : knots.size() - 1); index++) {
            Vec3 chord = knots.get((index + 1) % knots.size()).minus(knots.get(index));
            segments.add(new Cubic(knots.get(index), chord, new Vec3(0, 0, 0), new Vec3(0, 0, 0)));
        }
        return segments;
    }

    static List<Cubic> bezier(List<Vec3> points, boolean closed) {
        check(points);
        List<Vec3> all = new ArrayList<>(points);
        if (closed && !all.isEmpty() && all.size() % 3 == 0) {
            all.add(all.get(0));
        }
        if (all.size() < 4 || all.size() % 3 != 1 || (closed && !all.get(0).equals(all.get(all.size() - 1)))) {
            throw new IllegalArgumentException(
                    "a Bezier rail is a point, and then two handles and a point for each segment"
                            + (closed ? ", and a closed one ends where it began" : "") + ", but this has "
                            + points.size() + " in all");
        }
        List<Cubic> segments = new ArrayList<>();
        for (int at = 0; at + 3 < all.size(); at += 3) {
            if (Collections.frequency(all.subList(at, at + 4), all.get(at)) < 4) {
                segments.add(Cubic.hermite(
                        all.get(at),
                        all.get(at + 1).minus(all.get(at)).times(3),
                        all.get(at + 3),
                        all.get(at + 3).minus(all.get(at + 2)).times(3)));
            }
        }
        if (segments.isEmpty()) {
            throw tooFew(false);
        }
        return segments;
    }

    static IllegalArgumentException vertical(Vec3 at) {
        return new IllegalArgumentException("the rail goes straight up or down at [" + Require.text(at.x()) + ", "
                + Require.text(at.y()) + "]; it binds only the flat position, so leave one of those points out");
    }

    private static List<Vec3> distinct(List<Vec3> points, boolean closed) {
        check(points);
        List<Vec3> knots = new ArrayList<>();
        for (Vec3 point : points) {
            if (knots.isEmpty() || !isRepeat(knots.get(knots.size() - 1), point)) {
                knots.add(point);
            }
        }
        if (closed && knots.size() > 1 && isRepeat(knots.get(knots.size() - 1), knots.get(0))) {
            knots.remove(knots.size() - 1);
        }
        if (knots.size() < (closed ? 3 : 2)) {
            throw tooFew(closed);
        }
        return knots;
    }

    /** Within rounding, as where the points of a circle come round to the first. */
    private static boolean isRepeat(Vec3 one, Vec3 next) {
        double rounding = 1e-9 * one.length();
        if (one.xy().distanceTo(next.xy()) <= rounding && one.distanceTo(next) > 2 * rounding) {
            throw vertical(one);
        }
        return one.distanceTo(next) <= 2 * rounding;
    }

    private static void check(List<Vec3> points) {
        Require.between("the number of a rail's points", points.size(), 0, MAX_POINTS);
        for (Vec3 point : points) {
            Require.between("the distance of a rail's point from the origin", point.length(), 0, 1e13);
        }
    }

    private static IllegalArgumentException tooFew(boolean closed) {
        return new IllegalArgumentException(
                closed
                        ? "a closed rail needs at least 3 different points"
                        : "a rail needs at least 2 different points");
    }
}

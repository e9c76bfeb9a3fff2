package dev.drover.level.internal;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Makes and measures lists of points. */
public final class Outlines {
    /** In cells. Points that are nearer than this count as one. */
    static final double TOLERANCE = 1e-6;

    private Outlines() {}

    public static List<Vec2> rectangle(double x, double y, double width, double height) {
        return List.of(
                new Vec2(x, y), new Vec2(x + width, y), new Vec2(x + width, y + height), new Vec2(x, y + height));
    }

    public static Rect bounds(List<Vec2> points) {
        return points.stream()
                .map(point -> new Rect(point.x(), point.y(), point.x(), point.y()))
                .reduce(Rect::union)
                .orElseThrow();
    }

    static List<Vec2> mapped(List<Vec2> points, UnaryOperator<Vec2> move) {
        return points.stream().map(move).collect(Collectors.toList());
    }

    /** Visits the edges that have a length. One that is passed again, in either direction, is visited once. */
    static void forEachEdge(List<Vec2> points, boolean isClosed, BiConsumer<Vec2, Vec2> visitor) {
        Set<Set<Vec2>> seen = new HashSet<>();
        for (int index = 0; index < points.size() - (isClosed ? 0 : 1); index++) {
            Vec2 from = points.get(index);
            Vec2 to = points.get((index + 1) % points.size());
            if (from.distanceTo(to) > TOLERANCE && seen.add(Set.of(from, to))) {
                visitor.accept(from, to);
            }
        }
    }
}

package dev.drover.formats.internal.level;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import java.util.List;

/** Makes and measures lists of points. */
public final class Outlines {
    private Outlines() {}

    static List<Vec2> rectangle(double x, double y, double width, double height) {
        return List.of(
                new Vec2(x, y), new Vec2(x + width, y), new Vec2(x + width, y + height), new Vec2(x, y + height));
    }

    public static Rect bounds(List<Vec2> points) {
        return points.stream()
                .map(point -> new Rect(point.x(), point.y(), point.x(), point.y()))
                .reduce(Rect::union)
                .orElseThrow();
    }
}

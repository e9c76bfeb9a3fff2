package dev.drover.formats;

import dev.drover.geometry.Vec2;
import java.util.List;

/** An object or an entity, in pixels. */
record LevelShape(
        String name, String type, String layer, LevelObject.Form form, List<Vec2> points, LevelProperties properties) {
    static List<Vec2> rectangle(double x, double y, double width, double height) {
        return List.of(
                new Vec2(x, y), new Vec2(x + width, y), new Vec2(x + width, y + height), new Vec2(x, y + height));
    }
}

package dev.drover.level.internal;

import dev.drover.geometry.Vec2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An object of Tiled, an entity of LDtk, or a collision shape of a tile, in pixels.
 *
 * @param points its outline or its line, as the game is told them
 * @param footprint the outline or the line that it blocks if it is solid, which is empty if it never is
 * @param tileShapes the collision shapes of its tile, or null if it is no tile object
 */
public record LevelShape(
        String name,
        String type,
        ShapeForm form,
        List<Vec2> points,
        List<Vec2> footprint,
        @Nullable List<LevelShape> tileShapes,
        LevelProperties properties) {
    /** Rectangles, ellipses and tiles are polygons. */
    public enum ShapeForm {
        POINT,
        POLYLINE,
        POLYGON
    }

    /** Returns the same shape, with its corners in the opposite order. */
    public LevelShape reversed() {
        List<Vec2> backwards = new ArrayList<>(points);
        Collections.reverse(backwards);
        return new LevelShape(name, type, form, backwards, footprint, tileShapes, properties);
    }

    /** Moves the points of a tile's collision shape. */
    LevelShape mapped(UnaryOperator<Vec2> move) {
        return new LevelShape(
                name, type, form, Outlines.mapped(points, move), Outlines.mapped(footprint, move), null, properties);
    }
}

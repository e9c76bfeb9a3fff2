package dev.drover.gdx;

import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.MapProperties;
import com.badlogic.gdx.maps.objects.EllipseMapObject;
import com.badlogic.gdx.maps.objects.PolygonMapObject;
import com.badlogic.gdx.maps.objects.PolylineMapObject;
import com.badlogic.gdx.maps.objects.RectangleMapObject;
import com.badlogic.gdx.maps.objects.TextureMapObject;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.math.Ellipse;
import com.badlogic.gdx.math.Rectangle;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.level.internal.LevelShape;
import dev.drover.level.internal.TiledObject;
import dev.drover.level.internal.TiledTile;
import dev.drover.level.internal.TiledView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Undoes what libGDX's loader does to the objects and tiles of a map, and so gives them as their file states them. */
final class TiledMapObjects {
    /**
     * The loader puts these attributes of an object among its properties. A custom property of that name replaces one.
     */
    private static final List<String> ATTRIBUTES = List.of("id", "gid", "x", "y", "width", "rotation");

    /** Lengths are rounded to this part of a pixel, which removes what the loader's floats have added. */
    private static final double STEPS_IN_PIXEL = 1024;

    private final boolean isYUp;
    private final Vec2 pixelsInUnit;

    TiledMapObjects(boolean isYUp, Vec2 pixelsInUnit) {
        this.isYUp = isYUp;
        this.pixelsInUnit = pixelsInUnit;
    }

    static Map<String, String> valuesOf(MapProperties properties) {
        Map<String, String> values = new TreeMap<>();
        properties.getKeys().forEachRemaining(key -> values.put(key, String.valueOf(properties.get(key))));
        return values;
    }

    /** A tile whose picture is blank is taken to be as large as a cell of the map. */
    TiledTile read(TiledMapTile tile, Vec2 cellSize) {
        Vec2 picture = sizeOf(tile.getTextureRegion());
        Vec2 size = picture.length() == 0 ? cellSize : picture;
        List<LevelShape> shapes = new ArrayList<>();
        tile.getObjects()
                .forEach(object -> shapes.add(read(object, picture.y()).placeInTile(TiledView.flat(size), size.y())));
        Map<String, String> values = valuesOf(tile.getProperties());
        Vec2 offset = new Vec2(tile.getOffsetX(), isYUp ? -tile.getOffsetY() : tile.getOffsetY());
        return new TiledTile(
                values.getOrDefault("type", ""), values, size, offset, null, TiledTile.TileFit.OWN_SIZE, shapes);
    }

    /** Reads an object of a map, or of a tile, that is {@code height} pixels high. */
    TiledObject read(MapObject object, double height) {
        MapProperties properties = object.getProperties();
        Vec2 corner = new Vec2(numberOf(properties, "x"), numberOf(properties, "y"));
        Vec2 size = new Vec2(0, 0);
        List<Vec2> points = List.of();
        TiledObject.ObjectKind kind = TiledObject.ObjectKind.RECTANGLE;
        if (object instanceof RectangleMapObject shape) {
            Rectangle box = shape.getRectangle();
            corner = new Vec2(box.x, isYUp ? box.y + box.height : box.y);
            size = new Vec2(box.width, box.height);
        } else if (object instanceof EllipseMapObject shape) {
            Ellipse box = shape.getEllipse();
            kind = TiledObject.ObjectKind.ELLIPSE;
            corner = new Vec2(box.x, isYUp ? box.y + box.height : box.y);
            size = new Vec2(box.width, box.height);
        } else if (object instanceof PolygonMapObject shape) {
            kind = TiledObject.ObjectKind.POLYGON;
            corner = new Vec2(shape.getPolygon().getX(), shape.getPolygon().getY());
            points = pointsFrom(corner, shape.getPolygon().getTransformedVertices());
        } else if (object instanceof PolylineMapObject shape) {
            kind = TiledObject.ObjectKind.POLYLINE;
            corner = new Vec2(shape.getPolyline().getX(), shape.getPolyline().getY());
            points = pointsFrom(corner, shape.getPolyline().getTransformedVertices());
        } else if (object instanceof TextureMapObject picture) {
            size = sizeOf(picture);
        }
        Vec2 position = toPixels(corner);
        Map<String, String> values = valuesOf(properties);
        values.keySet().removeAll(ATTRIBUTES);
        if (!hasCustomHeight(object, size.y())) {
            values.remove("height");
        }
        return new TiledObject(
                Objects.toString(object.getName(), ""),
                values.getOrDefault("type", ""),
                values,
                kind,
                new Vec2(position.x(), isYUp ? height - position.y() : position.y()),
                numberOf(properties, "rotation"),
                toPixels(size),
                points);
    }

    /** The loader's own "height" is a float: the object's size, or 0 for a tile object whose file gives none. */
    private boolean hasCustomHeight(MapObject object, double size) {
        if (!(object.getProperties().get("height") instanceof Float height)) {
            return true;
        }
        boolean isSize = Math.abs(height - size) * pixelsInUnit.y() < 1 / STEPS_IN_PIXEL;
        return !isSize && !(height == 0 && object instanceof TextureMapObject);
    }

    /** A server may load its maps with blank pictures. Then only the properties tell a tile object's size. */
    private static Vec2 sizeOf(TextureMapObject picture) {
        Vec2 own = sizeOf(picture.getTextureRegion());
        return own.length() == 0
                ? new Vec2(numberOf(picture.getProperties(), "width"), numberOf(picture.getProperties(), "height"))
                : new Vec2(own.x() * picture.getScaleX(), own.y() * picture.getScaleY());
    }

    private static Vec2 sizeOf(@Nullable TextureRegion picture) {
        return picture == null ? new Vec2(0, 0) : new Vec2(picture.getRegionWidth(), picture.getRegionHeight());
    }

    private List<Vec2> pointsFrom(Vec2 origin, float[] vertices) {
        List<Vec2> points = new ArrayList<>();
        for (int at = 0; at < vertices.length; at += 2) {
            Vec2 step = new Vec2(vertices[at], vertices[at + 1]).minus(origin);
            points.add(toPixels(new Vec2(step.x(), isYUp ? -step.y() : step.y())));
        }
        return points;
    }

    private Vec2 toPixels(Vec2 units) {
        return new Vec2(
                Numbers.rint(units.x() * pixelsInUnit.x() * STEPS_IN_PIXEL) / STEPS_IN_PIXEL,
                Numbers.rint(units.y() * pixelsInUnit.y() * STEPS_IN_PIXEL) / STEPS_IN_PIXEL);
    }

    private static double numberOf(MapProperties properties, String key) {
        return properties.get(key) instanceof Float number ? number : 0;
    }
}

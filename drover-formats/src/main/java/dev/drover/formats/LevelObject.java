package dev.drover.formats;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.level.internal.Outlines;
import dev.drover.rail.Rail;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * An object of Tiled or an entity of LDtk, in world units.
 *
 * @param type its class, or an entity's identifier
 * @param position where to spawn it: its centre in a top-down level, and the middle of its base in a side view
 * @param points its outline, or its line
 * @param properties its custom properties or fields, as text
 */
public record LevelObject(
        String name,
        String type,
        String layer,
        Form form,
        Vec3 position,
        List<Vec3> points,
        Map<String, String> properties) {
    /** The kind of shape that an object has. Rectangles, ellipses and tiles are polygons. */
    public enum Form {
        POINT,
        POLYLINE,
        POLYGON
    }

    public LevelObject {
        points = List.copyOf(points);
        properties = Collections.unmodifiableMap(new TreeMap<>(properties));
    }

    /** Returns the bounds of the points in x and y. */
    public Rect bounds() {
        return Outlines.bounds(points.stream().map(Vec3::xy).collect(Collectors.toList()));
    }

    /** Makes a rail that runs straight from point to point, and is closed if the object is a polygon. */
    public Rail toRail() {
        return Rail.polyline(points, form == Form.POLYGON);
    }
}

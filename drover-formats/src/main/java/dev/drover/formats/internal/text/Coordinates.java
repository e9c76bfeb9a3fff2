package dev.drover.formats.internal.text;

import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.world.Terrain;
import dev.drover.world.TriangleMesh;
import java.util.List;
import java.util.stream.Collectors;

/** Reads points and rectangles, which a file writes as numbers or as the name of a place in its level. */
public final class Coordinates {
    private Coordinates() {}

    /** Reads [x, y, z], or [x, y] with a z of 0. */
    public static Vec3 point(YamlValue value) {
        PlaceNames places = value.places();
        if (places != null) {
            return places.position(value);
        }
        double[] xyz = value.numbers("a point, [x, y] or [x, y, z]", 2, 3);
        return new Vec3(xyz[0], xyz[1], xyz[2]);
    }

    /** Tells whether the value is a list of two, as a point without a height is. */
    public static boolean isPair(YamlValue value) {
        return value.isList() && value.list().size() == 2;
    }

    /** Tells whether the value is a point that gives no height: [x, y], or the name of a place at a z of 0. */
    public static boolean lacksHeight(YamlValue value) {
        return isPair(value) || (value.places() != null && point(value).z() == 0);
    }

    public static Vec3 pointOn(YamlValue value, Terrain map) {
        Vec3 point = point(value);
        return value.checked(() -> requireOn(map, point));
    }

    /** Reads a point on the map. On a mesh, one without a height gets that of the level's lowest point. */
    public static Vec3 footOn(YamlValue value, Terrain map) {
        Vec3 point = pointOn(value, map);
        double bottom =
                map.meshes().stream().mapToDouble(TriangleMesh::bottom).min().orElse(0);
        return isPair(value) ? new Vec3(point.x(), point.y(), bottom) : point;
    }

    /** Returns the point, or throws {@link IllegalArgumentException} if it is off the map. */
    public static Vec3 requireOn(Terrain map, Vec3 point) {
        if (!map.bounds().contains(point.x(), point.y())) {
            throw new IllegalArgumentException("this is off the map, which has " + map.width() + " x " + map.height()
                    + " cells of size " + map.cellSize() + (map.hasGround() ? "" : " and covers " + map.bounds()));
        }
        return point;
    }

    public static List<Vec3> points(YamlValue value) {
        PlaceNames places = value.places();
        return places != null
                ? places.route(value)
                : value.list().stream().map(Coordinates::point).collect(Collectors.toList());
    }

    public static Rect rect(YamlValue value) {
        PlaceNames places = value.places();
        if (places != null) {
            return places.bounds(value);
        }
        double[] corners = value.numbers("a rectangle, [x0, y0, x1, y1]", 4, 4);
        return value.checked(() -> new Rect(corners[0], corners[1], corners[2], corners[3]));
    }
}

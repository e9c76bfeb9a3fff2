package dev.drover.gdx;

import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.MapProperties;
import com.badlogic.gdx.maps.objects.EllipseMapObject;
import com.badlogic.gdx.maps.objects.PolygonMapObject;
import com.badlogic.gdx.maps.objects.PolylineMapObject;
import com.badlogic.gdx.maps.objects.RectangleMapObject;
import com.badlogic.gdx.maps.objects.TextureMapObject;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import dev.drover.world.internal.Material;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * A loaded {@link TiledMap} as a terrain and its places. They keep libGDX's upward y, so an agent's position is its
 * sprite's. Layers, tiles and objects take the properties {@code blocked}, {@code cost}, {@code height}, {@code
 * surface} and {@code solid}. Offsets of layers are not read.
 */
public final class TiledLevel {
    private static final int ELLIPSE_CORNERS = 16;

    private record Figure(String name, String type, List<Vec2> cells) {}

    private final Terrain terrain;
    private final Vec2 tile;
    private final List<Figure> figures = new ArrayList<>();

    /** In pixels: a cell is as large as a tile is wide. */
    public TiledLevel(TiledMap map, String walls) {
        this(map, walls, map.getProperties().get("tilewidth", 1, Integer.class));
    }

    /**
     * The cells of the layer {@code walls}, given by its name or as "group/layer", are blocked unless they are empty.
     */
    public TiledLevel(TiledMap map, String walls, double cellSize) {
        String orientation = map.getProperties().get("orientation", "orthogonal", String.class);
        if (!orientation.equals("orthogonal") && !orientation.equals("isometric")) {
            throw new IllegalArgumentException("the map is " + orientation + ", which is not a square lattice");
        }
        List<TiledLayer> layers = TiledLayer.allOf(map);
        TiledLayer wallLayer = TiledLayer.named(walls, layers);
        TiledMapTileLayer grid = (TiledMapTileLayer) wallLayer.layer();
        terrain = new Terrain(grid.getWidth(), grid.getHeight(), cellSize);
        tile = new Vec2(
                orientation.equals("isometric") ? grid.getTileHeight() : grid.getTileWidth(), grid.getTileHeight());
        for (TiledLayer layer : layers) {
            if (!layer.equals(wallLayer)) {
                add(layer, Map.of());
            }
        }
        add(wallLayer, Map.of("blocked", "true"));
    }

    /** The same one at each call. It does not follow later changes to the map. */
    public Terrain terrain() {
        return terrain;
    }

    /**
     * The bounds of the first object with that name or, failing that, class. Throws if there is none, as the next two
     * do.
     */
    public Rect area(String name) {
        return boundsOf(named(name).get(0));
    }

    /** The corners of that object, or the points of its line. */
    public List<Vec2> points(String name) {
        return named(name).get(0).cells().stream()
                .map(point -> point.times(terrain.cellSize()))
                .collect(Collectors.toList());
    }

    /** The middle of every object with that name or class. */
    public List<Vec2> positions(String name) {
        return named(name).stream().map(figure -> boundsOf(figure).center()).collect(Collectors.toList());
    }

    private void add(TiledLayer layer, Map<String, String> base) {
        try {
            if (layer.layer() instanceof TiledMapTileLayer cells) {
                paint(cells, layer, base);
            }
            for (MapObject object : layer.layer().getObjects()) {
                add(object, layer.propertiesOf(base, object.getProperties()));
            }
        } catch (IllegalArgumentException refused) {
            throw new IllegalArgumentException("the layer \"" + layer.path() + "\": " + refused.getMessage(), refused);
        }
    }

    private void paint(TiledMapTileLayer cells, TiledLayer layer, Map<String, String> base) {
        // A level has few different cells, and making one takes far longer than finding it.
        Map<TiledMapTile, Map<Cell, Cell>> painted = new HashMap<>();
        for (int y = 0; y < Math.min(cells.getHeight(), terrain.height()); y++) {
            for (int x = 0; x < Math.min(cells.getWidth(), terrain.width()); x++) {
                TiledMapTile picture =
                        cells.getCell(x, y) == null ? null : cells.getCell(x, y).getTile();
                if (picture != null) {
                    terrain.set(
                            x,
                            y,
                            painted.computeIfAbsent(picture, fresh -> new HashMap<>())
                                    .computeIfAbsent(
                                            terrain.cell(x, y),
                                            under -> new Material(layer.propertiesOf(base, picture.getProperties()))
                                                    .paint(under, Cell.WALL)));
                }
            }
        }
    }

    private void add(MapObject object, Map<String, String> properties) {
        // libGDX puts an object's size among its properties, where a custom height of the same name replaces it.
        if (Objects.equals(object.getProperties().get("height"), (float) heightOf(object))) {
            properties.remove("height");
        }
        Material material = new Material(properties);
        String type = material.properties().getOrDefault("type", "");
        List<Vec2> cells = outline(object).stream()
                .map(point -> new Vec2(point.x() / tile.x(), point.y() / tile.y()))
                .collect(Collectors.toList());
        figures.add(new Figure(Objects.toString(object.getName(), ""), type, cells));
        if (material.flag("solid", type.equalsIgnoreCase("solid"))
                && cells.size() > 2
                && !(object instanceof PolylineMapObject)) {
            material.solids(cells, terrain.cellSize()).forEach(terrain::add);
        }
    }

    /** In pixels. Tiled turns an object clockwise about its origin, which libGDX leaves to its user. */
    private static List<Vec2> outline(MapObject object) {
        MapProperties properties = object.getProperties();
        double width = properties.get("width") instanceof Float given ? given : 0;
        double height = heightOf(object);
        Vec2 corner = new Vec2(properties.get("x", 0f, Float.class), properties.get("y", 0f, Float.class));
        boolean hangsFromTop = !(object instanceof TextureMapObject);
        Vec2 origin = corner.plus(new Vec2(0, hangsFromTop ? height : 0));
        float[] line = object instanceof PolygonMapObject polygon
                ? polygon.getPolygon().getTransformedVertices()
                : object instanceof PolylineMapObject polyline
                        ? polyline.getPolyline().getTransformedVertices()
                        : new float[0];
        List<Vec2> points = new ArrayList<>();
        for (int at = 0; at < line.length; at += 2) {
            points.add(new Vec2(line[at], line[at + 1]));
        }
        for (int at = 0; at < ELLIPSE_CORNERS && object instanceof EllipseMapObject; at++) {
            Vec2 unit = new Vec2(0.5, 0).rotated(360.0 * (at + 0.5) / ELLIPSE_CORNERS);
            points.add(corner.plus(new Vec2(width * (0.5 + unit.x()), height * (0.5 + unit.y()))));
        }
        if (points.isEmpty()) {
            points = width + height == 0
                    ? List.of(corner)
                    : List.of(
                            corner,
                            corner.plus(new Vec2(width, 0)),
                            corner.plus(new Vec2(width, height)),
                            corner.plus(new Vec2(0, height)));
        }
        double turn = -properties.get("rotation", 0f, Float.class);
        return points.stream()
                .map(point -> point.minus(origin).rotated(turn).plus(origin))
                .collect(Collectors.toList());
    }

    /** In pixels, as it is drawn in the editor. */
    private static double heightOf(MapObject object) {
        if (object instanceof RectangleMapObject rectangle) {
            return rectangle.getRectangle().height;
        } else if (object instanceof EllipseMapObject ellipse) {
            return ellipse.getEllipse().height;
        }
        return object instanceof TextureMapObject && object.getProperties().get("height") instanceof Float given
                ? given
                : 0;
    }

    private List<Figure> named(String name) {
        boolean isName = figures.stream().anyMatch(figure -> figure.name().equals(name));
        List<Figure> found = figures.stream()
                .filter(figure -> name.equals(isName ? figure.name() : figure.type()))
                .collect(Collectors.toList());
        if (found.isEmpty()) {
            throw new IllegalArgumentException("the map has no object with the name or class \"" + name + "\"");
        }
        return found;
    }

    private Rect boundsOf(Figure figure) {
        return figure.cells().stream()
                .map(point -> point.times(terrain.cellSize()))
                .map(point -> new Rect(point.x(), point.y(), point.x(), point.y()))
                .reduce(Rect::union)
                .orElseThrow();
    }
}

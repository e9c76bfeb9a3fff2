package dev.drover.formats.internal.level;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.drover.formats.Assets;
import dev.drover.formats.LevelObject;
import dev.drover.formats.internal.text.Messages;
import dev.drover.formats.internal.text.TextFile;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a map as Tiled's manual describes it under "TMX Map Format" and "JSON Map Format". */
final class TiledReader {
    private static final int ELLIPSE_CORNERS = 16;

    private record Template(JsonNode object, Tilesets tilesets) {}

    private final Assets assets;
    private final LevelData level;
    private final JsonNode map;
    private final Tilesets tilesets;
    private final Map<String, Template> templates = new HashMap<>();
    private final boolean isIsometric;
    private final Vec2 pitch;
    private final Rect extent;

    TiledReader(Assets assets, LevelData level, JsonNode map) {
        this.assets = assets;
        this.level = level;
        this.map = map;
        String orientation = map.path("orientation").asText();
        if (!Set.of("orthogonal", "isometric", "oblique").contains(orientation)) {
            throw level.error("the map is " + Messages.quote(orientation)
                    + ", which is not a square lattice; Drover reads orthogonal, isometric and oblique maps");
        }
        isIsometric = orientation.equals("isometric");
        // On an isometric map, objects count a tile's height for a cell along both axes.
        pitch = new Vec2(
                JsonNumbers.size(map, isIsometric ? "tileheight" : "tilewidth", level),
                JsonNumbers.size(map, "tileheight", level));
        Rect all = new Rect(0, 0, JsonNumbers.size(map, "width", level), JsonNumbers.size(map, "height", level));
        for (JsonNode chunks : map.findValues("chunks")) {
            for (JsonNode chunk : chunks) {
                all = all.union(TileData.extentOf(chunk, level));
            }
        }
        extent = all;
        tilesets = new Tilesets(assets, level, level.file(), map);
    }

    void read() {
        readGroup(map, "", new Vec2(0, 0), LevelProperties.NONE);
    }

    private void readGroup(JsonNode group, String prefix, Vec2 outerOffset, LevelProperties inherited) {
        for (JsonNode layer : group.path("layers")) {
            String name = layer.path("name").asText();
            String path = prefix + name;
            // An offset is on the screen. On an isometric map it stands for a height, and moves nothing over the
            // ground.
            Vec2 offset =
                    isIsometric ? outerOffset : outerOffset.plus(JsonNumbers.pair(layer, "offsetx", "offsety", level));
            LevelProperties properties = inherited
                    .merge(LevelProperties.named(name, path, layer.path("class").asText()))
                    .merge(Tilesets.propertiesOf(layer));
            switch (layer.path("type").asText()) {
                case "group" -> readGroup(layer, path + "/", offset, properties);
                case "tilelayer" ->
                    level.add(new CellLayer(
                            path,
                            extent,
                            pitch,
                            offset,
                            properties,
                            tilesets::propertiesOfTile,
                            new TileData(
                                    level,
                                    path,
                                    layer,
                                    map.path("infinite").asText().matches("1|true"))));
                case "objectgroup" -> {
                    List<LevelShape> shapes = new ArrayList<>();
                    for (JsonNode object : layer.path("objects")) {
                        shapes.add(figure(object, path, offset, properties));
                    }
                    level.add(path, shapes);
                }
                default -> {}
            }
        }
    }

    private LevelShape figure(JsonNode own, String layer, Vec2 offset, LevelProperties inherited) {
        if (!own.isObject()) {
            throw level.error(
                    "the layer " + Messages.quote(layer) + " lists " + Messages.quote(own.asText()) + " as an object");
        }
        ObjectNode object = ((ObjectNode) own).objectNode();
        Template template = own.has("template") ? template(own.path("template").asText()) : new Template(own, tilesets);
        if (template.object() instanceof ObjectNode base) {
            object.setAll(base);
        }
        object.setAll((ObjectNode) own);
        Tilesets tiles = own.has("gid") ? tilesets : template.tilesets();
        int tile = (int) (object.path("gid").asLong() & TileData.TILE_MASK);
        LevelProperties ofTile = tile == 0 ? LevelProperties.NONE : tiles.propertiesOfTile(tile);
        String name = object.path("name").asText();
        String type = Tilesets.classOf(object).isEmpty() && !ofTile.names().isEmpty()
                ? ofTile.names().get(0)
                : Tilesets.classOf(object);
        LevelProperties properties = inherited
                .merge(ofTile)
                .merge(LevelProperties.named(type, name))
                .merge(Tilesets.propertiesOf(template.object()))
                .merge(Tilesets.propertiesOf(own));

        Vec2 origin = offset.plus(JsonNumbers.pair(object, "x", "y", level));
        double rotation = JsonNumbers.number(object, "rotation", level);
        List<Vec2> points = outline(object, tile == 0 ? null : tiles.anchorOf(tile)).stream()
                .map(point -> origin.plus(point.rotated(rotation)))
                .collect(Collectors.toList());
        LevelObject.Form form = points.size() == 1
                ? LevelObject.Form.POINT
                : object.has("polyline") ? LevelObject.Form.POLYLINE : LevelObject.Form.POLYGON;
        return new LevelShape(name, type, layer, form, points, properties);
    }

    /** Returns the outline relative to the object's position, before rotation. Only a tile object has an anchor. */
    private List<Vec2> outline(JsonNode object, @Nullable Vec2 anchor) {
        List<Vec2> points = new ArrayList<>();
        for (JsonNode point : object.path(object.has("polyline") ? "polyline" : "polygon")) {
            points.add(JsonNumbers.pair(point, "x", "y", level));
        }
        Vec2 size = JsonNumbers.pair(object, "width", "height", level);
        if (!points.isEmpty()) {
            return points;
        } else if (object.path("point").asBoolean() || size.length() == 0 || (anchor != null && isIsometric)) {
            // On an isometric map a tile object is a picture that stands upright on its position.
            return List.of(new Vec2(0, 0));
        } else if (anchor != null) {
            return Outlines.rectangle(-anchor.x() * size.x(), -anchor.y() * size.y(), size.x(), size.y());
        } else if (!object.path("ellipse").asBoolean()
                && !object.path("capsule").asBoolean()) {
            return Outlines.rectangle(0, 0, size.x(), size.y());
        }
        double least = Math.min(size.x(), size.y());
        Vec2 round = object.path("capsule").asBoolean() ? new Vec2(least, least) : size;
        for (int corner = 0; corner < ELLIPSE_CORNERS; corner++) {
            Vec2 unit = new Vec2(0.5, 0).rotated(360.0 * (corner + 0.5) / ELLIPSE_CORNERS);
            points.add(new Vec2(
                    size.x() / 2 + unit.x() * round.x() + Math.signum(unit.x()) * (size.x() - round.x()) / 2,
                    size.y() / 2 + unit.y() * round.y() + Math.signum(unit.y()) * (size.y() - round.y()) / 2));
        }
        return points;
    }

    private Template template(String named) {
        String path = level.file().resolve(named);
        Template template = templates.get(path);
        if (template == null) {
            JsonNode root = Tilesets.external(assets, level, path);
            template = new Template(
                    root.has("objects") ? root.path("objects").path(0) : root.path("object"),
                    new Tilesets(assets, level, new TextFile(path, ""), root));
            templates.put(path, template);
        }
        return template;
    }
}

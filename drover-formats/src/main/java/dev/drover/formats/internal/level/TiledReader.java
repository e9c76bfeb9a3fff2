package dev.drover.formats.internal.level;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.drover.formats.internal.text.TextFile;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Messages;
import dev.drover.level.internal.CellLayer;
import dev.drover.level.internal.LevelData;
import dev.drover.level.internal.LevelGrid;
import dev.drover.level.internal.LevelProperties;
import dev.drover.level.internal.LevelShape;
import dev.drover.level.internal.LevelTile;
import dev.drover.level.internal.TiledObject;
import dev.drover.level.internal.TiledTile;
import dev.drover.level.internal.TiledView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a map as Tiled's manual describes it under "TMX Map Format" and "JSON Map Format". */
final class TiledReader {
    private record Template(JsonNode object, Tilesets tilesets) {}

    private final LevelSource source;
    private final JsonNode map;
    private final TiledView view;
    private final boolean isInfinite;
    private final LevelData level;
    private final Tilesets tilesets;
    private final Map<String, Template> templates = new HashMap<>();
    private final Map<Integer, LevelTile> tiles = new HashMap<>();

    TiledReader(LevelSource source, JsonNode map) {
        this.source = source;
        this.map = map;
        view = TiledView.of(
                map.path("orientation").asText(),
                new Vec2(JsonNumbers.size(map, "tilewidth", source), JsonNumbers.size(map, "tileheight", source)),
                JsonNumbers.pair(map, "skewx", "skewy", source));
        isInfinite = map.path("infinite").asText().matches("1|true");
        Rect extent = new Rect(0, 0, JsonNumbers.size(map, "width", source), JsonNumbers.size(map, "height", source));
        for (JsonNode chunks : map.findValues("chunks")) {
            for (JsonNode chunk : chunks) {
                extent = extent.union(TileData.extentOf(chunk, source));
            }
        }
        level = new LevelData(new LevelGrid(extent, view.pitch(), new Vec2(0, 0)), isInfinite);
        tilesets = new Tilesets(source, source.file(), map, level);
    }

    LevelData read() {
        readGroup(map, "", new Vec2(0, 0), LevelProperties.NONE);

        return level;
    }

    private void readGroup(JsonNode group, String prefix, Vec2 outerOffset, LevelProperties inherited) {
        for (JsonNode layer : group.path("layers")) {
            String name = layer.path("name").asText();
            String path = prefix + name;
            String type = layer.path("class").asText();
            Vec2 offset = outerOffset.plus(view.toGround(JsonNumbers.pair(layer, "offsetx", "offsety", source)));
            LevelProperties properties = inherited.merge(
                    LevelProperties.of(List.of(name, path, type), type, TiledObjects.propertiesOf(layer)));
            switch (layer.path("type").asText()) {
                case "group" -> readGroup(layer, path + "/", offset, properties);
                case "tilelayer" ->
                    level.add(new CellLayer(
                            path,
                            level.grid().movedBy(offset),
                            properties,
                            new TileData(source, path, layer, isInfinite, this::tile)));
                case "objectgroup" -> {
                    List<LevelShape> shapes = new ArrayList<>();
                    for (JsonNode object : layer.path("objects")) {
                        shapes.add(shapeOf(object, path, offset, properties));
                    }
                    level.add(path, shapes);
                }
                default -> {}
            }
        }
    }

    /** Cells are decoded at each build, and a game may build one level on several threads. */
    private synchronized LevelTile tile(int number) {
        return tiles.computeIfAbsent(number, fresh -> tilesets.tile(number).inCell(view, number));
    }

    private LevelShape shapeOf(JsonNode own, String layer, Vec2 offset, LevelProperties inherited) {
        if (!(own instanceof ObjectNode overrides)) {
            throw source.error(
                    "the layer " + Messages.quote(layer) + " lists " + Messages.quote(own.asText()) + " as an object");
        }
        Template template = own.has("template") ? template(own.path("template").asText()) : new Template(own, tilesets);
        ObjectNode merged = overrides.objectNode();
        if (template.object() instanceof ObjectNode base) {
            merged.setAll(base);
        }
        merged.setAll(overrides);
        Map<String, String> values = TiledObjects.propertiesOf(template.object());
        values.putAll(TiledObjects.propertiesOf(own));
        TiledObject object = TiledObjects.read(merged, values, source);
        int number = (int) merged.path("gid").asLong();
        if ((number & TileData.TILE_MASK) == 0) {
            return object.place(view, offset, inherited);
        }
        TiledTile tile = (own.has("gid") ? tilesets : template.tilesets()).tile(number);
        return object.place(view, offset, inherited, tile, number);
    }

    private Template template(String named) {
        return templates.computeIfAbsent(named, fresh -> {
            JsonNode root = source.readIfThere(source.file(), named);
            return new Template(
                    root.has("objects") ? root.path("objects").path(0) : root.path("object"),
                    new Tilesets(source, new TextFile(source.file().resolve(named), ""), root, level));
        });
    }
}

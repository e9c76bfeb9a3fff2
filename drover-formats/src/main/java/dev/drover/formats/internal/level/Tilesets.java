package dev.drover.formats.internal.level;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.drover.formats.Assets;
import dev.drover.formats.internal.text.Messages;
import dev.drover.formats.internal.text.TextFile;
import dev.drover.geometry.Vec2;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The classes and properties of the tiles that a Tiled map or template uses. */
final class Tilesets {
    private record Tileset(String alignment, Map<Integer, LevelProperties> tiles) {}

    private final NavigableMap<Integer, Tileset> byFirstTile = new TreeMap<>();

    /** Reads the tilesets that {@code owner}, the tree of {@code file}, lists. */
    Tilesets(Assets assets, LevelData level, TextFile file, JsonNode owner) {
        for (JsonNode entry : owner.has("tileset") ? List.of(owner.path("tileset")) : owner.path("tilesets")) {
            JsonNode tileset = entry.has("source")
                    ? external(assets, level, file.resolve(entry.path("source").asText()))
                    : entry;
            Map<Integer, LevelProperties> tiles = new HashMap<>();
            for (JsonNode tile : tileset.path("tiles")) {
                tiles.put(
                        tile.path("id").asInt(),
                        LevelProperties.named(classOf(tile)).merge(propertiesOf(tile)));
            }
            tiles.values().forEach(level::addNames);
            byFirstTile.put(
                    entry.path("firstgid").asInt(1),
                    new Tileset(tileset.path("objectalignment").asText("unspecified"), tiles));
        }
    }

    /**
     * Reads a tileset or a template. One that cannot be opened is taken as empty, with a warning, since a map's cells
     * make sense without it.
     */
    static JsonNode external(Assets assets, LevelData level, String path) {
        try {
            assets.open(path).close();
        } catch (IOException missing) {
            level.warn(Messages.quote(path) + " cannot be opened, so its shapes, classes and properties are left out");
            return MissingNode.getInstance();
        }
        return JsonTrees.read(assets, path);
    }

    /** Returns the class of a tile or an object. Tiled 1.9 wrote "class", and other versions write "type". */
    static String classOf(JsonNode node) {
        return node.path(node.has("class") ? "class" : "type").asText();
    }

    static LevelProperties propertiesOf(JsonNode node) {
        Map<String, String> properties = new TreeMap<>();
        for (JsonNode property : node.path("properties")) {
            properties.put(
                    property.path("name").asText(), property.path("value").asText());
        }
        return new LevelProperties(List.of(), properties);
    }

    LevelProperties propertiesOfTile(int tile) {
        Map.Entry<Integer, Tileset> entry = byFirstTile.floorEntry(tile);
        return entry == null
                ? LevelProperties.NONE
                : entry.getValue().tiles().getOrDefault(tile - entry.getKey(), LevelProperties.NONE);
    }

    /** Returns where a tile object's position lies within it, from (0, 0) at the top left to (1, 1). */
    Vec2 anchorOf(int tile) {
        Map.Entry<Integer, Tileset> entry = byFirstTile.floorEntry(tile);
        String alignment = entry == null ? "unspecified" : entry.getValue().alignment();
        return alignment.equals("unspecified")
                ? new Vec2(0, 1)
                : new Vec2(
                        alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5,
                        alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5);
    }
}

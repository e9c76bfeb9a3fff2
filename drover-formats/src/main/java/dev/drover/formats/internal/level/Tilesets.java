package dev.drover.formats.internal.level;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.drover.formats.internal.text.TextFile;
import dev.drover.geometry.Vec2;
import dev.drover.level.internal.LevelData;
import dev.drover.level.internal.LevelShape;
import dev.drover.level.internal.TiledTile;
import dev.drover.level.internal.TiledView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tiles that a Tiled map or template uses. */
final class Tilesets {
    private static final TiledTile UNKNOWN =
            new TiledTile("", Map.of(), new Vec2(0, 0), new Vec2(0, 0), null, TiledTile.TileFit.OWN_SIZE, List.of());

    /** A tileset lists only the tiles that differ from its plain one. */
    private record Tileset(TiledTile plain, Map<Integer, TiledTile> tiles) {}

    private final LevelSource source;
    private final NavigableMap<Integer, Tileset> byFirstTile = new TreeMap<>();

    /**
     * Reads the tilesets that {@code owner}, the tree of {@code file}, lists, and declares their tiles in the level.
     */
    Tilesets(LevelSource source, TextFile file, JsonNode owner, LevelData level) {
        this.source = source;
        for (JsonNode entry : owner.has("tileset") ? List.of(owner.path("tileset")) : owner.path("tilesets")) {
            Tileset tileset = read(
                    entry.has("source")
                            ? source.readIfThere(file, entry.path("source").asText())
                            : entry);
            tileset.tiles().values().forEach(level::declare);
            byFirstTile.put(entry.path("firstgid").asInt(1), tileset);
        }
    }

    /** Returns the tile with that number, which may have the bits for flips. */
    TiledTile tile(int number) {
        int tile = number & TileData.TILE_MASK;
        Map.Entry<Integer, Tileset> entry = byFirstTile.floorEntry(tile);
        return entry == null
                ? UNKNOWN
                : entry.getValue()
                        .tiles()
                        .getOrDefault(tile - entry.getKey(), entry.getValue().plain());
    }

    private Tileset read(JsonNode tileset) {
        // The JSON of Tiled 1.1 has the tiles by their ids, and their properties apart from them.
        JsonNode listed = tileset.path("tiles");
        JsonNode apart = tileset.path("tileproperties");
        Map<Integer, JsonNode> nodes = new HashMap<>();
        apart.fieldNames().forEachRemaining(id -> nodes.put(idOf(id), listed.path(id)));
        listed.fieldNames().forEachRemaining(id -> nodes.put(idOf(id), listed.path(id)));
        if (listed.isArray()) {
            listed.forEach(tile -> nodes.put(tile.path("id").asInt(), tile));
        }
        Map<Integer, TiledTile> tiles = new HashMap<>();
        nodes.forEach((id, tile) -> {
            Map<String, String> values = TiledObjects.valuesIn(apart.path(id.toString()));
            values.putAll(TiledObjects.propertiesOf(tile));
            tiles.put(id, tileOf(tile, values, tileset));
        });
        return new Tileset(tileOf(MissingNode.getInstance(), Map.of(), tileset), tiles);
    }

    private int idOf(String text) {
        return (int) JsonNumbers.number(TextNode.valueOf(text), source, "the id of a tile");
    }

    private TiledTile tileOf(JsonNode tile, Map<String, String> values, JsonNode tileset) {
        // In a collection of images, a tile is a part of its own image or all of it.
        Vec2 size = Stream.of(
                        JsonNumbers.pair(tile, "width", "height", source),
                        JsonNumbers.pair(tile, "imagewidth", "imageheight", source))
                .filter(own -> own.x() * own.y() > 0)
                .findFirst()
                .orElse(JsonNumbers.pair(tileset, "tilewidth", "tileheight", source));
        List<LevelShape> shapes = new ArrayList<>();
        for (JsonNode object : tile.path("objectgroup").path("objects")) {
            shapes.add(TiledObjects.read(object, TiledObjects.propertiesOf(object), source)
                    .placeInTile(gridOf(tileset, size), size.y()));
        }
        return new TiledTile(
                TiledObjects.classOf(tile),
                values,
                size,
                JsonNumbers.pair(tileset.path("tileoffset"), "x", "y", source),
                anchorOf(tileset.path("objectalignment").asText("unspecified")),
                fitOf(tileset),
                shapes);
    }

    private TiledView gridOf(JsonNode tileset, Vec2 tileSize) {
        JsonNode grid = tileset.path("grid");
        if (!grid.path("orientation").asText().equals("isometric")) {
            return TiledView.flat(tileSize);
        }
        Vec2 cell = new Vec2(JsonNumbers.size(grid, "width", source), JsonNumbers.size(grid, "height", source));
        return TiledView.of("isometric", cell, new Vec2(0, 0));
    }

    private static TiledTile.TileFit fitOf(JsonNode tileset) {
        if (!tileset.path("tilerendersize").asText().equals("grid")) {
            return TiledTile.TileFit.OWN_SIZE;
        }
        return tileset.path("fillmode").asText().equals("preserve-aspect-fit")
                ? TiledTile.TileFit.FITTED_IN_CELL
                : TiledTile.TileFit.STRETCHED_TO_CELL;
    }

    private static @Nullable Vec2 anchorOf(String alignment) {
        return alignment.equals("unspecified")
                ? null
                : new Vec2(
                        alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5,
                        alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5);
    }
}

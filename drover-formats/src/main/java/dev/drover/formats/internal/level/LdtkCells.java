package dev.drover.formats.internal.level;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Messages;
import dev.drover.level.internal.CellLayer;
import dev.drover.level.internal.LevelData;
import dev.drover.level.internal.LevelGrid;
import dev.drover.level.internal.LevelProperties;
import dev.drover.level.internal.LevelTile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The cells of a layer of LDtk. A cell has the names of its IntGrid value, and the enum tags of the tiles on it. */
final class LdtkCells implements CellLayer.Cells {
    private record Content(int value, Set<String> tags) {}

    private final LevelSource source;
    private final JsonNode layer;
    private final String name;
    private final LevelGrid grid;
    private final boolean isIntGrid;
    private final Map<Integer, List<String>> namesOfValues = new HashMap<>();
    private final Map<Integer, Set<String>> tagsOfTiles = new HashMap<>();

    /** The definitions are those of the project. A level file that is read by itself has none. */
    LdtkCells(LevelSource source, JsonNode layer, LevelGrid grid, JsonNode definitions) {
        this.source = source;
        this.layer = layer;
        this.grid = grid;
        name = layer.path("__identifier").asText();
        isIntGrid = layer.path("__type").asText().equals("IntGrid");
        JsonNode definition = find(definitions.path("layers"), "identifier", layer.path("__identifier"));
        for (JsonNode value : definition.path("intGridValues")) {
            JsonNode group = find(definition.path("intGridValuesGroups"), "uid", value.path("groupUid"));
            int number = value.path("value").asInt();
            namesOfValues.put(
                    number,
                    List.of(
                            group.path("identifier").asText(""),
                            name + "/" + number,
                            value.path("identifier").asText("")));
        }
        for (JsonNode tag : find(definitions.path("tilesets"), "uid", layer.path("__tilesetDefUid"))
                .path("enumTags")) {
            for (JsonNode tile : tag.path("tileIds")) {
                tagsOfTiles
                        .computeIfAbsent(tile.asInt(), fresh -> new TreeSet<>())
                        .add(tag.path("enumValueId").asText());
            }
        }
    }

    void declareIn(LevelData level) {
        namesOfValues.values().forEach(names -> level.declare(LevelProperties.named(names)));
        tagsOfTiles.values().forEach(tags -> level.declare(LevelProperties.named(List.copyOf(tags))));
    }

    @Override
    public void forEach(CellLayer.TileVisitor visitor) {
        int width = (int) grid.extent().width();
        Map<Content, LevelTile> tiles = new HashMap<>();
        Map<Integer, Set<String>> tags = tagsByCell(width);
        if (!isIntGrid) {
            tags.forEach((cell, own) -> visitor.visit(
                    cell % width, cell / width, tiles.computeIfAbsent(new Content(0, own), this::tileOf)));
            return;
        }
        JsonNode values = layer.path("intGridCsv");
        if (values.size() != width * grid.extent().height()) {
            throw source.error("the layer " + Messages.quote(name) + " has " + values.size() + " values for " + width
                    + " x " + (int) grid.extent().height() + " cells; save the project again from LDtk 1.0 or later");
        }
        for (int cell = 0; cell < values.size(); cell++) {
            int value = (int) JsonNumbers.number(values.path(cell), source, "a value of intGridCsv");
            Set<String> own = tags.getOrDefault(cell, Set.of());
            if (value != 0 || !own.isEmpty()) {
                visitor.visit(cell % width, cell / width, tiles.computeIfAbsent(new Content(value, own), this::tileOf));
            }
        }
    }

    /**
     * Has an entry for each cell with a tile. Tiles may lie on each other, and a rule may put one outside the level.
     */
    private Map<Integer, Set<String>> tagsByCell(int width) {
        Map<Integer, Set<String>> tags = new LinkedHashMap<>();
        for (JsonNode tile : layer.path(layer.path("gridTiles").isEmpty() ? "autoLayerTiles" : "gridTiles")) {
            Vec2 corner = JsonNumbers.pair(tile, "px", source);
            double column = Math.floor(corner.x() / grid.pitch().x() + 0.5);
            double row = Math.floor(corner.y() / grid.pitch().y() + 0.5);
            if (grid.extent().contains(column + 0.5, row + 0.5)) {
                tags.computeIfAbsent((int) (row * width + column), fresh -> new TreeSet<>())
                        .addAll(tagsOfTiles.getOrDefault(tile.path("t").asInt(-1), Set.of()));
            }
        }
        return tags;
    }

    private LevelTile tileOf(Content content) {
        List<String> names = new ArrayList<>();
        if (content.value() != 0) {
            names.addAll(namesOfValues.getOrDefault(content.value(), List.of(name + "/" + content.value())));
        }
        names.addAll(content.tags());
        return new LevelTile(LevelProperties.named(names), List.of(), !isIntGrid || content.value() != 0);
    }

    private static JsonNode find(JsonNode definitions, String key, JsonNode wanted) {
        for (JsonNode definition : definitions) {
            if (definition.hasNonNull(key) && definition.path(key).equals(wanted)) {
                return definition;
            }
        }
        return MissingNode.getInstance();
    }
}

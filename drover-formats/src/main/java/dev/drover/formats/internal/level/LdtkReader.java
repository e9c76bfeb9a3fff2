package dev.drover.formats.internal.level;

import com.fasterxml.jackson.databind.JsonNode;
import dev.drover.formats.Assets;
import dev.drover.formats.LevelObject;
import dev.drover.formats.internal.text.Messages;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads one level of a project, as LDtk's "JSON documentation" describes it for version 1. */
final class LdtkReader {
    private final Assets assets;
    private final LevelData level;

    LdtkReader(Assets assets, LevelData level) {
        this.assets = assets;
        this.level = level;
    }

    /** Reads the named level. The root may also be a separate level file, whose IntGrid values then have no names. */
    void read(JsonNode project, @Nullable String name) {
        JsonNode chosen = project.has("layerInstances") ? project : choose(project, name);
        if (!chosen.path("layerInstances").isArray() && chosen.hasNonNull("externalRelPath")) {
            chosen = JsonTrees.read(
                    assets, level.file().resolve(chosen.path("externalRelPath").asText()));
        }
        JsonNode layers = chosen.path("layerInstances");
        // LDtk lists the top layer first.
        for (int index = layers.size() - 1; index >= 0; index--) {
            readLayer(layers.path(index), project.path("defs").path("layers"));
        }
    }

    private JsonNode choose(JsonNode project, @Nullable String name) {
        Map<String, JsonNode> levels = new LinkedHashMap<>();
        project.path("levels")
                .forEach(each -> levels.put(each.path("identifier").asText(), each));
        for (JsonNode world : project.path("worlds")) {
            world.path("levels")
                    .forEach(each -> levels.put(
                            world.path("identifier").asText() + "/"
                                    + each.path("identifier").asText(),
                            each));
        }
        List<String> found = levels.keySet().stream()
                .filter(path -> name == null || path.equals(name) || path.endsWith("/" + name))
                .collect(Collectors.toList());
        if (found.size() != 1) {
            throw level.error(
                    found.isEmpty() && name != null
                            ? "there is no level " + Messages.quote(name) + "; the project has " + levels.keySet()
                            : "the project has the levels " + found
                                    + "; name one with --level, or \"level\" in a scenario");
        }
        return Objects.requireNonNull(levels.get(found.get(0)));
    }

    private void readLayer(JsonNode layer, JsonNode definitions) {
        String name = layer.path("__identifier").asText();
        double pitch = JsonNumbers.size(layer, "__gridSize", level);
        Vec2 offset = JsonNumbers.pair(layer, "__pxTotalOffsetX", "__pxTotalOffsetY", level);
        if (layer.path("__type").asText().equals("Entities")) {
            List<LevelShape> shapes = new ArrayList<>();
            for (JsonNode entity : layer.path("entityInstances")) {
                readEntity(entity, name, pitch, offset, shapes);
            }
            level.add(name, shapes);
            return;
        }
        Rect extent =
                new Rect(0, 0, JsonNumbers.size(layer, "__cWid", level), JsonNumbers.size(layer, "__cHei", level));
        boolean isIntGrid = layer.path("__type").asText().equals("IntGrid");
        Map<Integer, LevelProperties> values = isIntGrid ? valuesOf(name, definitions) : Map.of();
        values.forEach((value, properties) ->
                level.addNames(LevelProperties.named(name + "/" + value).merge(properties)));
        level.add(new CellLayer(
                name,
                extent,
                new Vec2(pitch, pitch),
                offset,
                LevelProperties.named(name),
                value -> isIntGrid
                        ? LevelProperties.named(name + "/" + value)
                                .merge(values.getOrDefault(value, LevelProperties.NONE))
                        : LevelProperties.NONE,
                visitor -> {
                    if (isIntGrid) {
                        visitIntegers(layer, extent, visitor);
                    } else {
                        visitTiles(layer, pitch, extent, visitor);
                    }
                }));
    }

    private static Map<Integer, LevelProperties> valuesOf(String layer, JsonNode definitions) {
        Map<Integer, LevelProperties> values = new HashMap<>();
        for (JsonNode definition : definitions) {
            if (definition.path("identifier").asText().equals(layer)) {
                definition
                        .path("intGridValues")
                        .forEach(value -> values.put(
                                value.path("value").asInt(),
                                LevelProperties.named(value.path("identifier").asText(""))));
            }
        }
        return values;
    }

    private void visitIntegers(JsonNode layer, Rect extent, CellLayer.Visitor visitor) {
        JsonNode values = layer.path("intGridCsv");
        int width = (int) extent.width();
        if (values.size() != width * extent.height()) {
            throw level.error("the layer "
                    + Messages.quote(layer.path("__identifier").asText()) + " has " + values.size() + " values for "
                    + width + " x " + (int) extent.height() + " cells; save the project again from LDtk 1.0 or later");
        }
        for (int index = 0; index < values.size(); index++) {
            int value = (int) JsonNumbers.number(values.path(index), level, "a value of intGridCsv");
            if (value != 0) {
                visitor.visit(index % width, index / width, value);
            }
        }
    }

    /** Visits each cell once, though tiles may lie on each other, and a rule may put one outside the level. */
    private void visitTiles(JsonNode layer, double pitch, Rect extent, CellLayer.Visitor visitor) {
        Set<Vec2> visited = new HashSet<>();
        for (JsonNode tile : layer.path(layer.path("gridTiles").isEmpty() ? "autoLayerTiles" : "gridTiles")) {
            Vec2 corner = pair(tile, "px");
            Vec2 cell = new Vec2(Math.floor(corner.x() / pitch + 0.5), Math.floor(corner.y() / pitch + 0.5));
            if (extent.contains(cell.x() + 0.5, cell.y() + 0.5) && visited.add(cell)) {
                visitor.visit((int) cell.x(), (int) cell.y(), 1);
            }
        }
    }

    /** Adds an entity. Each field of points becomes a line from the entity through them, named "entity.field". */
    private void readEntity(JsonNode entity, String layer, double pitch, Vec2 offset, List<LevelShape> shapes) {
        String type = entity.path("__identifier").asText();
        Vec2 size = JsonNumbers.pair(entity, "width", "height", level);
        Vec2 pivot = pair(entity, "__pivot");
        Vec2 corner = offset.plus(pair(entity, "px")).minus(new Vec2(pivot.x() * size.x(), pivot.y() * size.y()));
        Map<String, String> properties = new TreeMap<>();
        Map<String, List<Vec2>> lines = new LinkedHashMap<>();
        for (JsonNode field : entity.path("fieldInstances")) {
            JsonNode value = field.path("__value");
            String key = field.path("__identifier").asText();
            if (field.path("__type").asText().matches("Point|Array<Point>")) {
                for (JsonNode point : value.isArray() ? value : List.of(value)) {
                    if (point.isObject()) {
                        lines.computeIfAbsent(key, fresh -> new ArrayList<>(List.of(corner.plus(size.times(0.5)))))
                                .add(offset.plus(JsonNumbers.pair(point, "cx", "cy", level)
                                        .plus(new Vec2(0.5, 0.5))
                                        .times(pitch)));
                    }
                }
            } else if (!value.isNull()) {
                properties.put(key, value.isContainerNode() ? value.toString() : value.asText());
            }
        }
        String name = properties.getOrDefault("name", "");
        shapes.add(new LevelShape(
                name,
                type,
                layer,
                LevelObject.Form.POLYGON,
                Outlines.rectangle(corner.x(), corner.y(), size.x(), size.y()),
                new LevelProperties(List.of(layer, type, name), properties)));
        lines.forEach((key, points) -> shapes.add(new LevelShape(
                (name.isEmpty() ? type : name) + "." + key,
                type + "." + key,
                layer,
                LevelObject.Form.POLYLINE,
                points,
                LevelProperties.NONE)));
    }

    private Vec2 pair(JsonNode owner, String key) {
        return new Vec2(
                JsonNumbers.number(owner.path(key).path(0), level, key),
                JsonNumbers.number(owner.path(key).path(1), level, key));
    }
}

package dev.drover.formats.internal.level;

import com.fasterxml.jackson.databind.JsonNode;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Messages;
import dev.drover.level.internal.CellLayer;
import dev.drover.level.internal.LevelData;
import dev.drover.level.internal.LevelGrid;
import dev.drover.level.internal.LevelProperties;
import dev.drover.level.internal.LevelShape;
import dev.drover.level.internal.Outlines;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads one level of a project, as LDtk's "JSON documentation" describes it for version 1. */
final class LdtkReader {
    private final LevelSource source;
    private final JsonNode project;

    /** The project may also be a separate level file, whose IntGrid values and tiles then have no names or tags. */
    LdtkReader(LevelSource source, JsonNode project) {
        this.source = source;
        this.project = project;
    }

    LevelData read(@Nullable String name) {
        JsonNode chosen = project.has("layerInstances") ? project : choose(name);
        if (!chosen.path("layerInstances").isArray() && chosen.hasNonNull("externalRelPath")) {
            chosen = source.read(
                    source.file().resolve(chosen.path("externalRelPath").asText()));
        }
        List<JsonNode> layers = new ArrayList<>();
        chosen.path("layerInstances").forEach(layers::add);
        // LDtk lists the top layer first.
        Collections.reverse(layers);
        LevelData level = new LevelData(gridOf(layers, chosen), false);
        layers.forEach(layer -> readLayer(layer, level));
        return level;
    }

    private JsonNode choose(@Nullable String name) {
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
            throw source.error(
                    found.isEmpty() && name != null
                            ? "there is no level " + Messages.quote(name) + "; the project has " + levels.keySet()
                            : "the project has the levels " + found
                                    + "; name one with --level, or \"level\" in a scenario");
        }
        return Objects.requireNonNull(levels.get(found.get(0)));
    }

    /** Each layer has a grid of its own. Where no layer of cells has walls, the level takes that of its entities. */
    private LevelGrid gridOf(List<JsonNode> layers, JsonNode level) {
        return layers.stream()
                .filter(layer -> !holdsEntities(layer) || layer.has("__cWid"))
                .max(Comparator.comparing(LdtkReader::holdsEntities))
                .map(this::gridOf)
                .orElseThrow(() -> source.error("the level "
                        + Messages.quote(level.path("identifier").asText()) + " has no layers; add one in LDtk"));
    }

    private LevelGrid gridOf(JsonNode layer) {
        double pitch = JsonNumbers.size(layer, "__gridSize", source);
        return new LevelGrid(
                new Rect(0, 0, JsonNumbers.size(layer, "__cWid", source), JsonNumbers.size(layer, "__cHei", source)),
                new Vec2(pitch, pitch),
                new Vec2(0, 0));
    }

    private static boolean holdsEntities(JsonNode layer) {
        return layer.path("__type").asText().equals("Entities");
    }

    private void readLayer(JsonNode layer, LevelData level) {
        String name = layer.path("__identifier").asText();
        Vec2 offset = JsonNumbers.pair(layer, "__pxTotalOffsetX", "__pxTotalOffsetY", source);
        if (holdsEntities(layer)) {
            List<LevelShape> shapes = new ArrayList<>();
            for (JsonNode entity : layer.path("entityInstances")) {
                readEntity(entity, name, JsonNumbers.size(layer, "__gridSize", source), offset, shapes);
            }
            level.add(name, shapes);
            return;
        }
        LevelGrid grid = gridOf(layer).movedBy(offset);
        LdtkCells cells = new LdtkCells(source, layer, grid, project.path("defs"));
        cells.declareIn(level);
        level.add(new CellLayer(name, grid, LevelProperties.named(List.of(name)), cells));
    }

    /** Adds an entity. Each field of points becomes a line from the entity through them, named "entity.field". */
    private void readEntity(JsonNode entity, String layer, double pitch, Vec2 offset, List<LevelShape> shapes) {
        String type = entity.path("__identifier").asText();
        Vec2 size = JsonNumbers.pair(entity, "width", "height", source);
        Vec2 pivot = JsonNumbers.pair(entity, "__pivot", source);
        Vec2 corner = offset.plus(JsonNumbers.pair(entity, "px", source))
                .minus(new Vec2(pivot.x() * size.x(), pivot.y() * size.y()));
        Map<String, String> properties = new TreeMap<>();
        Map<String, List<Vec2>> lines = new LinkedHashMap<>();
        for (JsonNode field : entity.path("fieldInstances")) {
            JsonNode value = field.path("__value");
            String key = field.path("__identifier").asText();
            if (field.path("__type").asText().matches("Point|Array<Point>")) {
                for (JsonNode point : value.isArray() ? value : List.of(value)) {
                    if (point.isObject()) {
                        lines.computeIfAbsent(key, fresh -> new ArrayList<>(List.of(corner.plus(size.times(0.5)))))
                                .add(offset.plus(JsonNumbers.pair(point, "cx", "cy", source)
                                        .plus(new Vec2(0.5, 0.5))
                                        .times(pitch)));
                    }
                }
            } else if (!value.isNull()) {
                properties.put(key, value.isContainerNode() ? value.toString() : value.asText());
            }
        }
        String name = properties.getOrDefault("name", "");
        List<String> names = new ArrayList<>(List.of(layer));
        entity.path("__tags").forEach(tag -> names.add(tag.asText()));
        names.addAll(List.of(type, name));
        List<Vec2> outline = Outlines.rectangle(corner.x(), corner.y(), size.x(), size.y());
        shapes.add(new LevelShape(
                name,
                type,
                LevelShape.ShapeForm.POLYGON,
                outline,
                outline,
                null,
                LevelProperties.of(names, "", properties)));
        lines.forEach((key, points) -> shapes.add(new LevelShape(
                (name.isEmpty() ? type : name) + "." + key,
                type + "." + key,
                LevelShape.ShapeForm.POLYLINE,
                points,
                List.of(),
                null,
                LevelProperties.NONE)));
    }
}

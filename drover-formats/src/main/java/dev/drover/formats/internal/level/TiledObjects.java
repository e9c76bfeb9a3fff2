package dev.drover.formats.internal.level;

import com.fasterxml.jackson.databind.JsonNode;
import dev.drover.geometry.Vec2;
import dev.drover.level.internal.TiledObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads the parts that Tiled's maps, tilesets and templates share: objects, classes and properties. */
final class TiledObjects {
    private TiledObjects() {}

    static TiledObject read(JsonNode object, Map<String, String> values, LevelSource source) {
        List<Vec2> points = new ArrayList<>();
        for (JsonNode point : object.path(object.has("polyline") ? "polyline" : "polygon")) {
            points.add(JsonNumbers.pair(point, "x", "y", source));
        }
        return new TiledObject(
                object.path("name").asText(),
                classOf(object),
                values,
                kindOf(object),
                JsonNumbers.pair(object, "x", "y", source),
                JsonNumbers.number(object, "rotation", source),
                JsonNumbers.pair(object, "width", "height", source),
                points);
    }

    /** Returns the class of a tile or an object. Tiled 1.9 wrote "class", and other versions write "type". */
    static String classOf(JsonNode node) {
        return node.path(node.has("class") ? "class" : "type").asText();
    }

    static Map<String, String> propertiesOf(JsonNode node) {
        return valuesIn(node.path("properties"));
    }

    /** Reads a list of names and values or, as the JSON of Tiled 1.1 has it, an object of them. */
    static Map<String, String> valuesIn(JsonNode properties) {
        Map<String, String> values = new TreeMap<>();
        if (properties.isObject()) {
            properties
                    .properties()
                    .forEach(
                            entry -> values.put(entry.getKey(), entry.getValue().asText()));
        } else {
            properties.forEach(property -> values.put(
                    property.path("name").asText(), property.path("value").asText()));
        }
        return values;
    }

    private static TiledObject.ObjectKind kindOf(JsonNode object) {
        if (object.has("polyline")) {
            return TiledObject.ObjectKind.POLYLINE;
        } else if (object.has("polygon")) {
            return TiledObject.ObjectKind.POLYGON;
        } else if (object.has("text")) {
            return TiledObject.ObjectKind.TEXT;
        } else if (object.path("point").asBoolean()) {
            return TiledObject.ObjectKind.POINT;
        } else if (object.path("capsule").asBoolean()) {
            return TiledObject.ObjectKind.CAPSULE;
        }
        return object.path("ellipse").asBoolean() ? TiledObject.ObjectKind.ELLIPSE : TiledObject.ObjectKind.RECTANGLE;
    }
}

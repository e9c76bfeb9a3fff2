package dev.drover.formats.internal.level;

import com.fasterxml.jackson.databind.JsonNode;
import dev.drover.formats.internal.text.TextFile;
import java.util.Map;
import java.util.TreeMap;

/**
 * Reads the custom classes of a ".tiled-project" file. A map stores only the values that differ from their defaults.
 */
final class TiledProject {
    private TiledProject() {}

    /** Returns the default of each member, by class. */
    static Map<String, Map<String, String>> classesOf(JsonNode project, TextFile file) {
        if (!project.has("propertyTypes") && !project.has("folders")) {
            throw file.error(0, "this is not a Tiled project; give the file that ends in \".tiled-project\"");
        }
        Map<String, Map<String, String>> classes = new TreeMap<>();
        for (JsonNode type : project.path("propertyTypes")) {
            if (type.path("type").asText().equals("class")) {
                Map<String, String> defaults = TiledObjects.valuesIn(type.path("members"));
                // A text that has no default is empty, which must not count as a flag that is set.
                defaults.values().removeIf(String::isEmpty);
                classes.put(type.path("name").asText(), defaults);
            }
        }
        return classes;
    }
}

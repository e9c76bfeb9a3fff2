package dev.drover.formats.internal.scenario;

import dev.drover.formats.internal.text.Coordinates;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.geometry.Vec3;
import dev.drover.rail.Rail;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the rails of a scenario. */
final class RailReader {
    private RailReader() {}

    static Map<String, Rail> rails(YamlMap file) {
        Map<String, Rail> rails = new LinkedHashMap<>();
        if (file.has("rails")) {
            for (Map.Entry<String, YamlValue> entry :
                    file.get("rails").entries().entrySet()) {
                rails.put(entry.getKey(), rail(entry.getValue()));
            }
        }
        return rails;
    }

    static Rail rail(YamlValue value) {
        YamlMap entry = value.map("points", "polyline", "bezier", "closed");
        String form = entry.oneOf("points", "polyline", "bezier");
        boolean closed = entry.has("closed") && entry.get("closed").bool();
        List<Vec3> points = Coordinates.points(entry.get(form));
        return entry.get(form).checked(() -> switch (form) {
            case "points" -> Rail.through(points, closed);
            case "polyline" -> Rail.polyline(points, closed);
            default -> Rail.bezier(points, closed);
        });
    }
}

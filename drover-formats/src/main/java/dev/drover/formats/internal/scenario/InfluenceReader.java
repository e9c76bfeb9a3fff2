package dev.drover.formats.internal.scenario;

import dev.drover.body.Kind;
import dev.drover.formats.internal.text.Coordinates;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.geometry.Vec2;
import dev.drover.nav.InfluenceLayer;
import dev.drover.sim.Influence;
import java.util.Map;

/** Reads the layers of a scenario's {@code influence}. */
final class InfluenceReader {
    private final Influence influence;
    private final Timetable timetable;
    private final Map<String, Kind> kinds;
    private final Map<String, Integer> teams;

    InfluenceReader(Influence influence, Timetable timetable, Map<String, Kind> kinds, Map<String, Integer> teams) {
        this.influence = influence;
        this.timetable = timetable;
        this.kinds = kinds;
        this.teams = teams;
    }

    void read(YamlValue value) {
        YamlMap entry =
                value.map("name", "team", "threat", "exposure", "kind", "stamps", "halfLife", "cellSize", "show");
        String source = entry.oneOf("threat", "exposure", "stamps");
        entry.allowOnly("kind", source.equals("exposure"), "exposure");
        entry.allowOnly("halfLife", source.equals("stamps"), "stamps");
        int team = entry.get("team").pick("team", teams);
        String name = entry.get("name").text();
        InfluenceLayer plain = entry.get(source).checked(() -> switch (source) {
            case "threat" -> InfluenceLayer.threat(entry.get(source).number());
            case "exposure" ->
                InfluenceLayer.exposure(
                        entry.get("kind").pick("kind", kinds), entry.get(source).number());
            default ->
                entry.applyNumber("halfLife", InfluenceLayer.own(), (own, seconds) -> InfluenceLayer.fading(seconds));
        });
        InfluenceLayer layer = entry.applyNumber("cellSize", plain, InfluenceLayer::withCellSize);
        entry.get("name").checked(() -> {
            influence.add(team, name, layer);
            return layer;
        });
        entry.list("stamps").forEach(stamp -> readStamp(stamp, team, name));
        if (entry.has("show") && entry.get("show").bool()) {
            influence.show(team, name);
        }
    }

    private void readStamp(YamlValue value, int team, String name) {
        YamlMap stamp = value.map("at", "radius", "amount", "time");
        Vec2 center = Coordinates.point(stamp.get("at")).xy();
        double radius = stamp.get("radius").number(0, 1_000_000_000);
        double amount = stamp.number("amount", -1_000_000_000, 1_000_000_000, 1);
        timetable.add(timetable.tickOf(stamp), () -> influence.stamp(team, name, center, radius, amount));
    }
}

package dev.drover.formats.internal.scenario;

import dev.drover.formats.internal.text.Coordinates;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.Hazard;
import dev.drover.sim.Noise;
import dev.drover.sim.Simulation;
import dev.drover.world.Cell;
import dev.drover.world.Link;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Reads the {@code changes} of a scenario. */
final class ChangeReader {
    private static final String[] CHANGES = {
        "block", "open", "fill", "paint", "add", "remove", "link", "unlink", "hazard", "noise", "sideView", "swapSides"
    };

    private final Simulation simulation;
    private final Terrain terrain;
    private final Timetable timetable;

    private final MapReader map;
    private final LinkReader links;
    private final Map<String, Solid> solids;

    ChangeReader(
            Simulation simulation, Timetable timetable, MapReader map, LinkReader links, Map<String, Solid> solids) {
        this.simulation = simulation;
        this.timetable = timetable;

        this.map = map;
        this.links = links;
        this.solids = solids;
        terrain = simulation.terrain();
    }

    void read(YamlValue value) {
        YamlMap entry =
                value.map(Stream.concat(Stream.of("time", "with", "cost", "speed", "onlyFor"), Stream.of(CHANGES))
                        .toArray(String[]::new));
        String verb = entry.oneOf(CHANGES);
        entry.allowOnly("with", verb.equals("fill"), "fill");
        GroundReader.KEYS.forEach(key -> entry.allowOnly(key, verb.equals("paint"), "paint"));
        timetable.add(timetable.tickOf(entry), action(entry, verb));
    }

    private Runnable action(YamlMap entry, String verb) {
        YamlValue argument = entry.get(verb);
        switch (verb) {
            case "sideView", "swapSides" -> {
                return CameraReader.change(verb, argument, simulation);
            }
            case "noise" -> {
                YamlMap noise = argument.map("at", "radius");
                Noise made = argument.checked(() -> new Noise(
                        Coordinates.point(noise.get("at")), noise.get("radius").number()));
                return () -> simulation.minds().makeNoise(made);
            }
            case "hazard" -> {
                return hazard(entry);
            }
            case "add", "remove" -> {
                Solid solid = verb.equals("add")
                        ? SolidReader.read(argument, solids, false)
                        : argument.pick("solid named", solids);
                return verb.equals("add") ? () -> terrain.add(solid) : () -> terrain.remove(solid);
            }
            case "link", "unlink" -> {
                Link link = verb.equals("link") ? links.read(argument) : links.named(argument);
                return verb.equals("link") ? () -> terrain.add(link) : () -> terrain.remove(link);
            }
            case "paint" -> {
                Rect area = cells(argument);
                if (GroundReader.KEYS.stream().noneMatch(entry::has)) {
                    throw entry.value().missing("\"cost\", \"speed\" or \"onlyFor\"");
                }
                UnaryOperator<Cell> paint = map.ground().read(entry);
                return () -> terrain.paint(area, paint);
            }
            default -> {
                Rect area = cells(argument);
                Cell cell = verb.equals("fill")
                        ? entry.get("with").pick("letter", map.legend().byLetter())
                        : verb.equals("block") ? map.legend().wall() : Cell.OPEN;
                return () -> terrain.fill(area, cell);
            }
        }
    }

    private Rect cells(YamlValue value) {
        Rect area = Coordinates.rect(value);
        Rect bounds = terrain.bounds();
        if (Math.min(area.x1(), bounds.x1()) <= Math.max(area.x0(), bounds.x0())
                || Math.min(area.y1(), bounds.y1()) <= Math.max(area.y0(), bounds.y0())) {
            throw value.error("it covers no cell of the map; one cell is [x, y, x + 1, y + 1], times cellSize");
        }
        return area;
    }

    private Runnable hazard(YamlMap entry) {
        YamlMap fields = entry.get("hazard").map("at", "radius", "severity", "seconds");
        Vec3 center = Coordinates.point(fields.get("at"));
        Hazard hazard = entry.get("hazard")
                .checked(() ->
                        new Hazard(center, fields.get("radius").number(), fields.number("severity", 0, 1_000_000, 1)));
        if (fields.has("seconds")) {
            double end = entry.number("time", 0, Timetable.MAX_SECONDS, 0)
                    + fields.get("seconds").number(0, Timetable.MAX_SECONDS);
            timetable.add(
                    Math.max(timetable.tickOf(entry) + 1, timetable.tickAt(end)),
                    () -> simulation.removeHazard(hazard));
        }
        return () -> simulation.addHazard(hazard);
    }
}

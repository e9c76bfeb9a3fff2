package dev.drover.formats.internal.scenario;

import dev.drover.formats.Assets;
import dev.drover.formats.BuiltLevel;
import dev.drover.formats.internal.level.BuildOptions;
import dev.drover.formats.internal.level.LevelBuilder;
import dev.drover.formats.internal.level.LevelData;
import dev.drover.formats.internal.level.LevelFiles;
import dev.drover.formats.internal.text.Messages;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.world.internal.Material;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Reads the keys of a scenario's {@code map} that go with a level from Tiled or LDtk. */
final class LevelReader {
    private LevelReader() {}

    static BuiltLevel read(YamlMap map, Assets assets, GroundReader ground) {
        YamlValue file = map.get("file");
        LevelData level = LevelFiles.read(
                assets,
                file.file().resolve(file.text()),
                map.has("level") ? map.get("level").text() : null);
        if (!level.warnings().isEmpty() && map.has("legend")) {
            throw file.error(level.warnings().get(0) + ", and the legend may need them");
        }
        boolean isSideView =
                map.has("view") && map.get("view").pick("view", new TreeMap<>(Map.of("top", false, "side", true)));
        map.allowOnly("along", isSideView, "view: side");
        map.allowOnly("wallHeight", !isSideView, "view: top");
        String walls = map.get("walls").text();
        BuildOptions options =
                map.applyNumber("cellSize", new BuildOptions(walls, isSideView), BuildOptions::withCellSize);
        options = map.applyNumber("wallHeight", options, BuildOptions::withWallHeight);
        options = map.apply("along", options, (straight, rail) -> straight.along(RailReader.rail(rail)));
        options = map.apply("legend", options, (base, legend) -> withLegend(base, legend, level.names(), ground));
        return new LevelBuilder(level, options).build();
    }

    private static BuildOptions withLegend(
            BuildOptions base, YamlValue legend, Set<String> names, GroundReader ground) {
        BuildOptions options = base;
        for (Map.Entry<String, YamlValue> entry : legend.entries().entrySet()) {
            if (!names.contains(entry.getKey())) {
                throw entry.getValue()
                        .error("the level has no layer, class, value or object of this name; "
                                + Messages.suggest(entry.getKey(), names));
            }
            YamlMap fields =
                    entry.getValue().map("blocked", "height", "surface", "cost", "speed", "onlyFor", "oneWay", "solid");
            // The ground is checked here, where an error can give its line.
            Objects.requireNonNull(ground.read(fields));
            for (Map.Entry<String, YamlValue> property :
                    entry.getValue().entries().entrySet()) {
                String key = property.getKey();
                YamlValue value = property.getValue();
                String name = key.equals("speed") ? Material.SPEED : key;
                boolean byClass = (key.equals("cost") || key.equals("speed")) && value.isMap();
                for (Map.Entry<String, YamlValue> part :
                        (byClass ? value.entries() : Map.of("default", value)).entrySet()) {
                    options = options.withProperty(
                            entry.getKey(),
                            part.getKey().equals("default") ? name : name + "." + part.getKey(),
                            textOf(key, part.getValue(), ground));
                }
            }
        }
        return options;
    }

    private static String textOf(String key, YamlValue value, GroundReader ground) {
        return switch (key) {
            case "surface" -> value.text();
            case "height", "speed" -> String.valueOf(value.number());
            case "cost" -> value.is(".inf") ? "blocked" : value.text();
            case "onlyFor" -> ground.teamsIn(value).map(LevelReader::textOf).orElse("everyone");
            default -> String.valueOf(value.bool());
        };
    }

    private static String textOf(int[] teams) {
        return teams.length == 0
                ? "nobody"
                : Arrays.stream(teams).mapToObj(String::valueOf).collect(Collectors.joining(","));
    }
}

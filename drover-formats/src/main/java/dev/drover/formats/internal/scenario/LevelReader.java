package dev.drover.formats.internal.scenario;

import dev.drover.formats.Assets;
import dev.drover.formats.BuiltLevel;
import dev.drover.formats.internal.level.EditorLevel;
import dev.drover.formats.internal.level.LevelFiles;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.internal.Messages;
import dev.drover.level.internal.BuildOptions;
import dev.drover.level.internal.Material;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Reads the keys of a scenario's {@code map} that go with a level from Tiled or LDtk. */
final class LevelReader {
    /** A level needs at least one of these keys. */
    static final List<String> WALL_KEYS = List.of("walls", "wallsWhere", "tileShapes");

    /** These keys may come with them. */
    static final List<String> OTHER_KEYS =
            List.of("level", "project", "view", "along", "cellsPerTile", "editorOrigin", "allowMissingFiles");

    private LevelReader() {}

    /** Tells whether the map says where its walls are, as only a level can. */
    static boolean hasWalls(YamlMap map) {
        return map.has("walls") || map.has("wallsWhere") || isSet(map, "tileShapes");
    }

    private static boolean isSet(YamlMap map, String key) {
        return map.has(key) && map.get(key).bool();
    }

    static BuiltLevel read(YamlMap map, Assets assets, GroundReader ground) {
        YamlValue file = map.get("file");
        EditorLevel bare = LevelFiles.read(
                assets,
                file.file().resolve(file.text()),
                map.has("level") ? map.get("level").text() : null);
        EditorLevel level = map.apply(
                "project",
                bare,
                (base, project) -> base.withProject(project.file().resolve(project.text())));
        if (!hasWalls(map)) {
            throw map.value().missing("\"walls\", \"wallsWhere\" or \"tileShapes\" (\"drover map\" suggests which)");
        }
        boolean isSideView =
                map.has("view") && map.get("view").pick("view", new TreeMap<>(Map.of("top", false, "side", true)));
        map.allowOnly("along", isSideView, "view: side");
        map.allowOnly("wallHeight", !isSideView, "view: top");
        BuildOptions options =
                new BuildOptions(textsOf(map, "walls"), isSideView).withWallsWhere(textsOf(map, "wallsWhere"));
        options = map.applyBoolean("tileShapes", options, BuildOptions::withTileShapes);
        options = map.applyBoolean("editorOrigin", options, BuildOptions::withEditorOrigin);
        options = map.applyInt("cellsPerTile", options, BuildOptions::withCellsPerTile);
        options = map.applyNumber("cellSize", options, BuildOptions::withCellSize);
        options = map.applyNumber("wallHeight", options, BuildOptions::withWallHeight);
        options = map.apply("along", options, (straight, rail) -> straight.along(RailReader.rail(rail)));
        options = map.apply("legend", options, (base, legend) -> withLegend(base, legend, level, ground));
        return level.build(options, isSet(map, "allowMissingFiles"));
    }

    private static List<String> textsOf(YamlMap map, String key) {
        return map.has(key)
                ? map.get(key).oneOrMore().stream().map(YamlValue::text).collect(Collectors.toList())
                : List.of();
    }

    /**
     * A name may be unknown just because its tileset is missing. That is reported, or allowed, when the level is built.
     */
    private static void requireKnown(String name, YamlValue entry, EditorLevel level) {
        Set<String> names = level.data().names();
        if (names.contains(name) || !level.missingFiles().isEmpty()) {
            return;
        }
        throw entry.error("the level has no layer, class, value or object of this name; "
                + (level.data().valuesByProperty().containsKey(name)
                        ? "it is a property, so use \"wallsWhere: " + name + "\" to make walls of what has it"
                        : Messages.suggest(name, names)));
    }

    private static BuildOptions withLegend(
            BuildOptions base, YamlValue legend, EditorLevel level, GroundReader ground) {
        BuildOptions options = base;
        for (Map.Entry<String, YamlValue> entry : legend.entries().entrySet()) {
            requireKnown(entry.getKey(), entry.getValue(), level);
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

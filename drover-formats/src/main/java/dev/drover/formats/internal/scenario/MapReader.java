package dev.drover.formats.internal.scenario;

import dev.drover.formats.Assets;
import dev.drover.formats.BuiltLevel;
import dev.drover.formats.internal.level.CostReader;
import dev.drover.formats.internal.level.Legend;
import dev.drover.formats.internal.level.LevelFiles;
import dev.drover.formats.internal.level.MovingAiMap;
import dev.drover.formats.internal.mesh.ModelFiles;
import dev.drover.formats.internal.mesh.VoxelMap;
import dev.drover.formats.internal.text.ReadException;
import dev.drover.formats.internal.text.TextFile;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.world.Bake;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import dev.drover.world.TriangleMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Reads the {@code map} of a scenario. */
final class MapReader {
    private static final List<String> KEYS =
            List.of("size", "rows", "file", "mesh", "voxels", "up", "cellSize", "wallHeight", "legend");

    private final YamlMap map;
    private final CostReader costs;
    private final GroundReader ground;
    private final Legend legend;
    private Optional<BuiltLevel> level = Optional.empty();

    MapReader(YamlValue value, Set<String> movementClasses, Supplier<Map<String, Integer>> teams) {
        costs = new CostReader(movementClasses);
        ground = new GroundReader(costs, teams);
        map = value.map(Stream.of(KEYS, LevelReader.WALL_KEYS, LevelReader.OTHER_KEYS)
                .flatMap(List::stream)
                .toArray(String[]::new));
        LevelReader.OTHER_KEYS.forEach(
                key -> map.allowOnly(key, LevelReader.hasWalls(map), LevelReader.WALL_KEYS.toArray(new String[0])));
        LevelReader.WALL_KEYS.forEach(key -> map.allowOnly(key, map.has("file"), "file"));
        map.allowOnly("up", map.has("mesh"), "mesh");
        legend = new Legend(map.applyNumber("wallHeight", Cell.WALL, Cell::withHeight));
        if (map.has("legend") && !LevelReader.hasWalls(map)) {
            for (Map.Entry<String, YamlValue> entry :
                    map.get("legend").entries().entrySet()) {
                if (entry.getKey().codePointCount(0, entry.getKey().length()) != 1) {
                    throw entry.getValue()
                            .error("a key of the legend must be a single letter"
                                    + (map.has("file")
                                            ? ", unless the map has \"walls\", which a level from Tiled or LDtk needs"
                                            : ""));
                }
                legend.define(entry.getKey().codePointAt(0), cell(entry.getValue()));
            }
        }
    }

    Legend legend() {
        return legend;
    }

    CostReader costs() {
        return costs;
    }

    GroundReader ground() {
        return ground;
    }

    /** Returns the level, once a terrain from Tiled or LDtk has been read. */
    Optional<BuiltLevel> level() {
        return level;
    }

    /** The scale is that of a mesh: the units that stand for a metre. */
    Terrain terrain(Assets assets, double scale) {
        double cellSize = map.applyNumber("cellSize", new Terrain(1, 1), (unit, size) -> new Terrain(1, 1, size))
                .cellSize();
        String source = map.oneOf("size", "rows", "file", "mesh", "voxels");
        YamlValue value = map.get(source);
        if (source.equals("mesh")) {
            return fromMesh(assets, value, map.has("cellSize") ? cellSize : Bake.DEFAULT_CELL_SIZE * scale, scale);
        }
        if (source.equals("voxels")) {
            return VoxelMap.read(assets, value.file().resolve(value.text()), cellSize);
        }
        if (source.equals("rows")) {
            return fromRows(value, cellSize);
        }
        if (source.equals("size")) {
            value.numbers("[width, height] in cells", 2, 2);
            return new Terrain(
                    (int) value.list().get(0).wholeNumber(1, Terrain.MAX_SIDE),
                    (int) value.list().get(1).wholeNumber(1, Terrain.MAX_SIDE),
                    cellSize);
        }
        String path = value.file().resolve(value.text());
        LevelFiles.refuseIfNoMap(assets, path);
        if (LevelReader.hasWalls(map) || LevelFiles.isLevel(assets, path)) {
            BuiltLevel built = LevelReader.read(map, assets, ground);
            value.usePlaces(new NamedPlaces(built));
            level = Optional.of(built);
            return built.terrain();
        }
        TextFile file;
        try {
            file = MovingAiMap.open(assets, path);
        } catch (ReadException unreadable) {
            throw value.file()
                    .error(
                            value.line(),
                            "map file " + unreadable.getMessage() + ", which counts from the scenario's folder");
        }
        return MovingAiMap.paint(file, legend, cellSize);
    }

    private Terrain fromMesh(Assets assets, YamlValue file, double cellSize, double scale) {
        boolean isZUp = map.has("up") && map.get("up").pick("axis", new TreeMap<>(Map.of("y", false, "z", true)));
        TriangleMesh mesh = ModelFiles.read(assets, file.file().resolve(file.text()), isZUp);
        return file.checked(() -> Bake.withCellSize(cellSize).withScale(scale).mesh(mesh));
    }

    /** Reads rows that are a list, or the lines of one block of text. */
    private Terrain fromRows(YamlValue value, double cellSize) {
        List<String> rows = new ArrayList<>();
        List<Integer> lines = new ArrayList<>();
        for (YamlValue item : value.oneOrMore()) {
            String[] block = item.text().replaceAll("\n+$", "").split("\n", -1);
            for (int index = 0; index < block.length; index++) {
                rows.add(block[index]);
                lines.add(item.line() + (block.length > 1 ? index + 1 : 0));
            }
        }
        int width =
                rows.isEmpty() ? 0 : rows.get(0).codePointCount(0, rows.get(0).length());
        Terrain terrain = value.checked(() -> new Terrain(width, rows.size(), cellSize));
        for (int y = 0; y < rows.size(); y++) {
            legend.paint(terrain, y, rows.get(y), value.file(), lines.get(y));
        }
        return terrain;
    }

    private Cell cell(YamlValue value) {
        YamlMap entry = value.map("blocked", "height", "surface", "cost", "speed", "onlyFor");
        boolean blocked = entry.has("blocked") && entry.get("blocked").bool();
        GroundReader.KEYS.forEach(key -> entry.allowOnly(key, !blocked, "blocked: false"));
        Cell cell = entry.applyNumber("height", blocked ? legend.wall() : Cell.OPEN, Cell::withHeight);
        cell = entry.apply("surface", cell, (base, surface) -> base.withSurface(surface.text()));
        return ground.read(entry).apply(cell);
    }
}

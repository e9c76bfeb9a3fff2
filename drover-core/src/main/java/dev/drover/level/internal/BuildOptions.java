package dev.drover.level.internal;

import dev.drover.internal.Require;
import dev.drover.rail.Rail;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a level becomes a terrain. It is immutable, and the exported settings of the readers wrap it. */
public final class BuildOptions {
    private static final int MAX_CELLS_PER_TILE = 16;

    private WallRule walls;
    private final boolean isSideView;
    private double tileWidth = 1;
    private Cell wall = Cell.WALL;
    private @Nullable Rail rail;
    private Map<String, Map<String, String>> legend = Map.of();
    private Map<String, Map<String, String>> classes = Map.of();
    private boolean keepsEditorOrigin;
    private boolean isYUp;
    private int cellsPerTile;

    public BuildOptions(List<String> wallLayers, boolean isSideView) {
        walls = new WallRule(wallLayers, List.of(), false);
        this.isSideView = isSideView;
    }

    public BuildOptions withWallsWhere(List<String> marks) {
        return with(copy -> copy.walls = new WallRule(walls.layers(), marks, walls.usesTileShapes()));
    }

    public BuildOptions withTileShapes(boolean on) {
        return with(copy -> copy.walls = new WallRule(walls.layers(), walls.marks(), on));
    }

    /** A terrain checks the size, so that its limits are stated in one place. */
    public BuildOptions withCellSize(double size) {
        return with(copy -> copy.tileWidth = new Terrain(1, 1, size).cellSize());
    }

    public BuildOptions withCellsPerTile(int count) {
        if (isSideView) {
            throw new IllegalArgumentException("only a level that is read from above has its tiles split into cells");
        }
        return with(copy -> copy.cellsPerTile = Require.between("cellsPerTile", count, 1, MAX_CELLS_PER_TILE));
    }

    public BuildOptions withWallHeight(double height) {
        return with(copy -> copy.wall = Cell.WALL.withHeight(height));
    }

    public BuildOptions along(Rail curve) {
        if (!isSideView) {
            throw new IllegalArgumentException("only a level that is read from the side runs along a rail");
        }
        return with(copy -> copy.rail = curve);
    }

    /** Adds to the legend, whose properties override the file's by the name of a layer, a class or an object. */
    public BuildOptions withProperty(String name, String property, String value) {
        Map<String, String> properties = new TreeMap<>(legend.getOrDefault(name, Map.of()));
        properties.put(property, Objects.requireNonNull(value, "value"));
        Map<String, Map<String, String>> extended = new TreeMap<>(legend);
        extended.put(name, properties);
        return with(copy -> copy.legend = extended);
    }

    /** Sets the default properties of each class, which lie under those of whatever has the class. */
    public BuildOptions withClasses(Map<String, Map<String, String>> defaults) {
        return with(copy -> copy.classes = defaults);
    }

    public BuildOptions withEditorOrigin(boolean on) {
        if (on && isSideView) {
            throw new IllegalArgumentException(
                    "only a level that is read from above keeps the editor's origin; from the side it starts on its rail");
        }
        return with(copy -> copy.keepsEditorOrigin = on);
    }

    /** Has y run up from the bottom of the map, in a level that is read from above. */
    public BuildOptions withYUp(boolean on) {
        return with(copy -> copy.isYUp = on);
    }

    WallRule walls() {
        return walls;
    }

    boolean isSideView() {
        return isSideView;
    }

    /** Returns the width of a tile in world units. */
    double tileWidth() {
        return tileWidth;
    }

    /** Returns the cells along a tile's shorter side, or 0 to have them follow from the walls. */
    int cellsPerTile() {
        return cellsPerTile;
    }

    /** Returns what a blocked cell becomes in a top-down level. */
    Cell wall() {
        return wall;
    }

    /** Returns the curve that a side view is wound along, or null for a straight line. */
    @Nullable
    Rail rail() {
        return rail;
    }

    boolean keepsEditorOrigin() {
        return keepsEditorOrigin;
    }

    boolean isYUp() {
        return isYUp;
    }

    /** Applies the classes and the legend. The legend's values win, and among them those for the later name. */
    Material resolve(LevelProperties properties) {
        Map<String, String> all = properties.values(classes);
        properties.names().forEach(name -> all.putAll(legend.getOrDefault(name, Map.of())));
        return new Material(all);
    }

    /**
     * Refuses marks and collision shapes that the level and its tilesets do not have, since those would open every
     * wall. Call it unless some of its files are missing.
     */
    public void requireWallsKnownTo(LevelData level) {
        Map<String, Set<String>> known = new TreeMap<>();
        level.valuesByProperty().forEach((name, values) -> known.put(name, new TreeSet<>(values)));
        Stream.concat(legend.values().stream(), classes.values().stream())
                .forEach(given -> given.forEach((name, value) ->
                        known.computeIfAbsent(name, fresh -> new TreeSet<>()).add(value)));
        walls.requireKnown(level.names(), known);
        if (walls.usesTileShapes() && walls.marks().isEmpty() && !level.hasTileShapes()) {
            throw new IllegalArgumentException(
                    "no tile of the level's tilesets has a collision shape, so none would be a wall");
        }
    }

    private BuildOptions with(Consumer<BuildOptions> change) {
        BuildOptions copy = new BuildOptions(List.of(), isSideView);
        copy.walls = walls;
        copy.tileWidth = tileWidth;
        copy.wall = wall;
        copy.rail = rail;
        copy.legend = legend;
        copy.classes = classes;
        copy.keepsEditorOrigin = keepsEditorOrigin;
        copy.isYUp = isYUp;
        copy.cellsPerTile = cellsPerTile;
        change.accept(copy);
        return copy;
    }
}

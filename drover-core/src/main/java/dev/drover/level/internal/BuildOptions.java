package dev.drover.level.internal;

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
import org.jspecify.annotations.Nullable;

/** How a level becomes a terrain. It is immutable, and the exported settings of the readers wrap it. */
public final class BuildOptions {
    private WallRule walls;
    private final boolean isSideView;
    private double cellSize = 1;
    private Cell wall = Cell.WALL;
    private @Nullable Rail rail;
    private Map<String, Map<String, String>> legend = Map.of();
    private Map<String, Map<String, String>> classes = Map.of();
    private boolean keepsEditorOrigin;
    private boolean isYUp;
    private boolean allowsMissingFiles;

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
        return with(copy -> copy.cellSize = new Terrain(1, 1, size).cellSize());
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

    public BuildOptions withMissingFilesAllowed(boolean on) {
        return with(copy -> copy.allowsMissingFiles = on);
    }

    public boolean allowsMissingFiles() {
        return allowsMissingFiles;
    }

    WallRule walls() {
        return walls;
    }

    boolean isSideView() {
        return isSideView;
    }

    /** Returns the width of a tile in world units. */
    double cellSize() {
        return cellSize;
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

    /** Returns every name that a mark of walls may have. */
    Set<String> marksIn(LevelData level) {
        Set<String> known = new TreeSet<>(level.names());
        known.addAll(level.propertyNames());
        legend.values().forEach(properties -> known.addAll(properties.keySet()));
        classes.values().forEach(properties -> known.addAll(properties.keySet()));
        return known;
    }

    private BuildOptions with(Consumer<BuildOptions> change) {
        BuildOptions copy = new BuildOptions(List.of(), isSideView);
        copy.walls = walls;
        copy.cellSize = cellSize;
        copy.wall = wall;
        copy.rail = rail;
        copy.legend = legend;
        copy.classes = classes;
        copy.keepsEditorOrigin = keepsEditorOrigin;
        copy.isYUp = isYUp;
        copy.allowsMissingFiles = allowsMissingFiles;
        change.accept(copy);
        return copy;
    }
}

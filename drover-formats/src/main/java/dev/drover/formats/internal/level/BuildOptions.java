package dev.drover.formats.internal.level;

import dev.drover.rail.Rail;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How a level becomes a terrain. The exported {@code LevelSettings} wraps it.
 *
 * @param walls the name or the path of the layer that gives the grid
 * @param cellSize the side of a cell, in world units
 * @param wall what a blocked cell becomes in a top-down level
 * @param rail the curve that a side view is wound along, or null for a straight line
 * @param legend properties that override the file's, by the name of a layer, a class or an object
 */
public record BuildOptions(
        String walls,
        boolean isSideView,
        double cellSize,
        Cell wall,
        @Nullable Rail rail,
        Map<String, Map<String, String>> legend) {
    public BuildOptions(String walls, boolean isSideView) {
        this(Objects.requireNonNull(walls, "walls"), isSideView, 1, Cell.WALL, null, Map.of());
    }

    /** A terrain checks the size, so that its limits are stated in one place. */
    public BuildOptions withCellSize(double size) {
        return new BuildOptions(walls, isSideView, new Terrain(1, 1, size).cellSize(), wall, rail, legend);
    }

    public BuildOptions withWallHeight(double height) {
        return new BuildOptions(walls, isSideView, cellSize, Cell.WALL.withHeight(height), rail, legend);
    }

    public BuildOptions along(Rail curve) {
        if (!isSideView) {
            throw new IllegalArgumentException("only a level that is read from the side runs along a rail");
        }
        return new BuildOptions(walls, isSideView, cellSize, wall, curve, legend);
    }

    public BuildOptions withProperty(String name, String property, String value) {
        Map<String, String> properties = new TreeMap<>(legend.getOrDefault(name, Map.of()));
        properties.put(property, Objects.requireNonNull(value, "value"));
        Map<String, Map<String, String>> extended = new TreeMap<>(legend);
        extended.put(name, properties);
        return new BuildOptions(walls, isSideView, cellSize, wall, rail, extended);
    }
}

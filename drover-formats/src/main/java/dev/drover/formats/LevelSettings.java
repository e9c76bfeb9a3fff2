package dev.drover.formats;

import dev.drover.rail.Rail;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How a {@link Level} is read. Immutable. */
public final class LevelSettings {
    final String walls;
    final boolean isFromTheSide;

    // These are set only on a fresh copy.
    double cellSize = 1;
    Cell wall = Cell.WALL;

    @Nullable
    Rail rail;

    Map<String, Map<String, String>> legend = Map.of();

    private LevelSettings(String walls, boolean isFromTheSide) {
        this.walls = Objects.requireNonNull(walls, "walls");
        this.isFromTheSide = isFromTheSide;
    }

    /** The layer, by its name or as "group/layer", gives the grid, and its cells that are not empty are blocked. */
    public static LevelSettings fromAbove(String walls) {
        return new LevelSettings(walls, false);
    }

    /** As a side-scroller's: columns run along a straight rail, rows are heights, and the layer's cells become solids. */
    public static LevelSettings fromTheSide(String walls) {
        return new LevelSettings(walls, true);
    }

    /** The world units of a cell; 1 by default. Give a tile's width to work in pixels. */
    public LevelSettings withCellSize(double size) {
        return with(copy -> copy.cellSize = new Terrain(1, 1, size).cellSize());
    }

    /** From above; infinite by default. */
    public LevelSettings withWallHeight(double height) {
        return with(copy -> copy.wall = Cell.WALL.withHeight(height));
    }

    /** From the side: winds the level along this rail, which must keep a cell away from x = 0 and y = 0. */
    public LevelSettings along(Rail curve) {
        if (!isFromTheSide) {
            throw new IllegalArgumentException("only a level that is read from the side runs along a rail");
        }
        return with(copy -> copy.rail = curve);
    }

    /** Gives a property, such as "cost", to the layers, tile classes, IntGrid values and objects of that name. It overrides the file's. */
    public LevelSettings withProperty(String name, String property, String value) {
        Map<String, String> properties = new TreeMap<>(legend.getOrDefault(name, Map.of()));
        properties.put(property, Objects.requireNonNull(value, "value"));
        Map<String, Map<String, String>> more = new TreeMap<>(legend);
        more.put(name, properties);
        return with(copy -> copy.legend = more);
    }

    private LevelSettings with(Consumer<LevelSettings> change) {
        LevelSettings copy = new LevelSettings(walls, isFromTheSide);
        copy.cellSize = cellSize;
        copy.wall = wall;
        copy.rail = rail;
        copy.legend = legend;
        change.accept(copy);
        return copy;
    }
}

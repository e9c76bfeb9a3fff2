package dev.drover.formats;

import dev.drover.formats.internal.level.BuildOptions;
import dev.drover.rail.Rail;

/** How a {@link Level} is read. Settings are immutable. */
public final class LevelSettings {
    final BuildOptions options;

    private LevelSettings(BuildOptions options) {
        this.options = options;
    }

    /**
     * Reads a top-down level. The layer {@code walls}, given by its name or as "group/layer", sets the grid, and its
     * cells that are not empty are blocked.
     */
    public static LevelSettings fromAbove(String walls) {
        return new LevelSettings(new BuildOptions(walls, false));
    }

    /**
     * Reads a side-scroller's level. Columns run along a straight rail, rows are heights, and the cells of the layer
     * {@code walls} become solids.
     */
    public static LevelSettings fromTheSide(String walls) {
        return new LevelSettings(new BuildOptions(walls, true));
    }

    /** Sets the side of a cell in world units, which is 1 by default. Give a tile's width to work in pixels. */
    public LevelSettings withCellSize(double size) {
        return new LevelSettings(options.withCellSize(size));
    }

    /** Sets the height of a top-down level's walls in world units, which is infinite by default. */
    public LevelSettings withWallHeight(double height) {
        return new LevelSettings(options.withWallHeight(height));
    }

    /** Winds a side-scroller's level along this rail, which must keep a cell away from x = 0 and y = 0. */
    public LevelSettings along(Rail curve) {
        return new LevelSettings(options.along(curve));
    }

    /**
     * Gives a property, such as "cost", to the layers, tile classes, IntGrid values and objects of that name. It
     * overrides the file's.
     */
    public LevelSettings withProperty(String name, String property, String value) {
        return new LevelSettings(options.withProperty(name, property, value));
    }
}

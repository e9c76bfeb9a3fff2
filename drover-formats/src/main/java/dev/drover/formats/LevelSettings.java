package dev.drover.formats;

import dev.drover.level.internal.BuildOptions;
import dev.drover.rail.Rail;
import java.util.List;

/** How a {@link Level} is read. Settings are immutable. */
public final class LevelSettings {
    final BuildOptions options;

    private LevelSettings(BuildOptions options) {
        this.options = options;
    }

    /**
     * Reads a top-down level whose walls are in the layers of that name, or in one given as "group/layer". In a layer of
     * cells, those that are not empty are blocked. In a layer of objects, every shape is a solid.
     */
    public static LevelSettings fromAbove(String walls) {
        return fromAbove(List.of(walls));
    }

    /**
     * Reads a top-down level whose walls are in several layers. If the list is empty, {@link #withWallsWhere} and {@link
     * #withTileShapes} look in every layer.
     */
    public static LevelSettings fromAbove(List<String> walls) {
        return new LevelSettings(new BuildOptions(walls, false));
    }

    /**
     * Reads a side-scroller's level. Columns run along a straight rail, rows are heights, and the walls, which are named
     * as for {@link #fromAbove(String)}, become solids.
     */
    public static LevelSettings fromTheSide(String walls) {
        return fromTheSide(List.of(walls));
    }

    /** Reads a side-scroller's level whose walls are in several layers or, if the list is empty, in any. */
    public static LevelSettings fromTheSide(List<String> walls) {
        return new LevelSettings(new BuildOptions(walls, true));
    }

    /**
     * Makes walls of only those tiles and objects that have one of these marks. A mark is a property that is not false,
     * a property with a certain value ("kind=rock"), a class, an enum tag of LDtk, or the name of an IntGrid value.
     */
    public LevelSettings withWallsWhere(String... marks) {
        return new LevelSettings(options.withWallsWhere(List.of(marks)));
    }

    /** Has a tile block by the collision shapes that it was given in Tiled, and not by its whole cell. */
    public LevelSettings withTileShapes(boolean on) {
        return new LevelSettings(options.withTileShapes(on));
    }

    /**
     * Counts positions from the editor's origin, and not from the map's top left corner. The two differ only on an
     * infinite map, whose corner moves when it grows. It is for levels that are read from above.
     */
    public LevelSettings withEditorOrigin(boolean on) {
        return new LevelSettings(options.withEditorOrigin(on));
    }

    /** Lets a level be built though a tileset or a template is missing, and with it its classes, properties and shapes. */
    public LevelSettings withMissingFilesAllowed(boolean on) {
        return new LevelSettings(options.withMissingFilesAllowed(on));
    }

    /**
     * Sets the side of a cell in world units, which is 1 by default. Give a tile's width to work in pixels. A tile that is
     * not square then keeps its shape, and is split into square cells.
     */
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

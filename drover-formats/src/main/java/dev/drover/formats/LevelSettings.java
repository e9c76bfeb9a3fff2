package dev.drover.formats;

import dev.drover.level.internal.BuildOptions;
import dev.drover.rail.Rail;
import java.util.List;

/** How a {@link Level} is read. Settings are immutable. */
public final class LevelSettings {
    final BuildOptions options;
    final boolean allowsMissingFiles;

    private LevelSettings(BuildOptions options, boolean allowsMissingFiles) {
        this.allowsMissingFiles = allowsMissingFiles;
        this.options = options;
    }

    /**
     * Reads a top-down level whose walls are in the layers of that name, or in one given as "group/layer". In a layer
     * of cells, those that are not empty are blocked. In a layer of objects, every shape is a solid.
     */
    public static LevelSettings fromAbove(String walls) {
        return fromAbove(List.of(walls));
    }

    /**
     * Reads a top-down level whose walls are in several layers. If none of them has cells, {@link #withWallsWhere} and
     * {@link #withTileShapes} look in every layer.
     */
    public static LevelSettings fromAbove(List<String> walls) {
        return new LevelSettings(new BuildOptions(walls, false), false);
    }

    /**
     * Reads a side-scroller's level. Columns run along a straight rail, rows are heights, and the walls, which are
     * named as for {@link #fromAbove(String)}, become solids.
     */
    public static LevelSettings fromTheSide(String walls) {
        return fromTheSide(List.of(walls));
    }

    /** Reads a side-scroller's level whose walls are in several layers or, if the list is empty, in any. */
    public static LevelSettings fromTheSide(List<String> walls) {
        return new LevelSettings(new BuildOptions(walls, true), false);
    }

    /**
     * Makes walls of only those tiles that have one of these marks, and of the objects that have one in layers that are
     * not named. A mark is a property that is not false, a property with a certain value ("kind=rock"), a class, an
     * enum tag of LDtk, or the name of an IntGrid value.
     */
    public LevelSettings withWallsWhere(String... marks) {
        return with(options.withWallsWhere(List.of(marks)));
    }

    /** Has a tile block by the collision shapes that it was given in Tiled, and not by its whole cell. */
    public LevelSettings withTileShapes(boolean on) {
        return with(options.withTileShapes(on));
    }

    /**
     * Counts positions from the editor's origin, and not from the map's top left corner. The two differ only on an
     * infinite map, whose corner moves when it grows. It is for levels that are read from above.
     */
    public LevelSettings withEditorOrigin(boolean on) {
        return with(options.withEditorOrigin(on));
    }

    /**
     * Lets a level be built though a tileset or a template is missing, and with it its classes, properties and shapes.
     */
    public LevelSettings withMissingFilesAllowed(boolean on) {
        return new LevelSettings(options, on);
    }

    /**
     * Sets the width of a tile in world units, which is 1 by default. That is the side of a cell, unless tiles are
     * split. Give a tile's width in pixels to work in pixels, and a tile that is not square keeps its shape.
     */
    public LevelSettings withCellSize(double size) {
        return with(options.withCellSize(size));
    }

    /**
     * Splits a tile into this many cells along its shorter side, from 1 to 16. More find narrower gaps between solids,
     * and make routes dearer. The default is 4 if the walls are shapes that do not keep to the tiles' corners, and
     * otherwise 1.
     */
    public LevelSettings withCellsPerTile(int count) {
        return with(options.withCellsPerTile(count));
    }

    /** Sets the height of a top-down level's walls in world units. By default nothing passes over them. */
    public LevelSettings withWallHeight(double height) {
        return with(options.withWallHeight(height));
    }

    /** Winds a side-scroller's level along this rail, which must keep a cell away from x = 0 and y = 0. */
    public LevelSettings along(Rail curve) {
        return with(options.along(curve));
    }

    /**
     * Gives a property, such as "cost", to the layers, tile classes, IntGrid values and objects of that name. It
     * overrides the file's.
     */
    public LevelSettings withProperty(String name, String property, String value) {
        return with(options.withProperty(name, property, value));
    }

    private LevelSettings with(BuildOptions changed) {
        return new LevelSettings(changed, allowsMissingFiles);
    }
}

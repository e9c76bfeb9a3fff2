package dev.drover.formats;

import dev.drover.formats.internal.level.EditorLevel;
import dev.drover.formats.internal.level.LevelFiles;
import dev.drover.formats.internal.level.WallHints;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Internal;
import dev.drover.level.internal.CellLayer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A level from Tiled (.tmx, .tmj) or LDtk (.ldtk), as its editor has it. No image is read. {@link #build} makes a
 * terrain of it.
 */
public final class Level {
    /**
     * A layer of cells or of objects.
     *
     * @param path its groups' names and its own, joined by "/"
     * @param count how many objects it has, or cells that are not empty
     */
    public record Layer(String path, boolean hasCells, long count) {}

    private final EditorLevel level;

    private Level(EditorLevel level) {
        this.level = level;
    }

    /** Reads a Tiled map, or the only level of an LDtk project. */
    public static Level read(Assets assets, String path) throws BadFileException {
        return read(assets, path, null);
    }

    /** Reads the level of an LDtk project that {@code name} picks, as in "Cave" or "Underworld/Cave". */
    public static Level read(Assets assets, String path, @Nullable String name) throws BadFileException {
        return new Level(BadFileException.catching(() -> LevelFiles.read(assets, path, name)));
    }

    /** Tells whether {@link #read} takes the file, by its ending or, for ".json", by its keys. */
    public static boolean isLevel(Assets assets, String path) {
        return LevelFiles.isLevel(assets, path);
    }

    /**
     * Returns this level with the classes of a ".tiled-project" file, which is opened as the level was. A map does not
     * store the properties that a tile, an object or a layer has by the defaults of its class.
     */
    public Level withProject(String path) throws BadFileException {
        return new Level(BadFileException.catching(() -> level.withProject(path)));
    }

    /**
     * Returns the editor's column and row of the map's top left cell. That is (0, 0), unless an infinite map has grown
     * to the left or upwards.
     */
    public Vec2 firstCell() {
        Rect extent = level.data().grid().extent();
        return new Vec2(extent.x0(), extent.y0());
    }

    /**
     * Guesses how the level marks its walls.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("exports") // Only the command calls it.
    public List<WallHints.Hint> wallHints() throws BadFileException {
        return BadFileException.catching(level::hints);
    }

    /** Lists the layers of cells and then those of objects, each from the bottom up. */
    public List<Layer> layers() throws BadFileException {
        List<Layer> layers = new ArrayList<>();
        for (CellLayer layer : level.data().cellLayers()) {
            layers.add(new Layer(layer.path(), true, BadFileException.catching(layer::countCells)));
        }
        level.data().objectLayers().forEach((path, shapes) -> layers.add(new Layer(path, false, shapes.size())));
        return layers;
    }

    /** Names the tilesets and templates that could not be opened, and whose properties are therefore missing. */
    public List<String> warnings() {
        return level.missingFiles().stream()
                .map(path -> '"' + path + "\" cannot be opened, so its shapes, classes and properties are left out")
                .collect(Collectors.toList());
    }

    /**
     * Builds a new terrain, and converts the level's objects to its units. A level that has {@link #warnings} is
     * refused, unless the settings allow missing files.
     */
    public BuiltLevel build(LevelSettings settings) throws BadFileException {
        return BadFileException.catching(() -> level.build(settings.options, settings.allowsMissingFiles));
    }
}

package dev.drover.formats;

import dev.drover.formats.internal.level.CellLayer;
import dev.drover.formats.internal.level.LevelBuilder;
import dev.drover.formats.internal.level.LevelData;
import dev.drover.formats.internal.level.LevelFiles;
import java.util.ArrayList;
import java.util.List;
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

    private final LevelData data;

    private Level(LevelData data) {
        this.data = data;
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

    /** Lists the layers of cells and then those of objects, each from the bottom up. */
    public List<Layer> layers() throws BadFileException {
        List<Layer> layers = new ArrayList<>();
        for (CellLayer layer : data.cellLayers()) {
            layers.add(new Layer(layer.path(), true, BadFileException.catching(layer::countCells)));
        }
        data.objectLayers().forEach((path, shapes) -> layers.add(new Layer(path, false, shapes.size())));
        return layers;
    }

    /** Names the tilesets and templates that could not be opened, and whose properties are therefore missing. */
    public List<String> warnings() {
        return List.copyOf(data.warnings());
    }

    /** Builds a new terrain, and converts the level's objects to its units. */
    public BuiltLevel build(LevelSettings settings) throws BadFileException {
        return BadFileException.catching(() -> new LevelBuilder(data, settings.options).build());
    }
}

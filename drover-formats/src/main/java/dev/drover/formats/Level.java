package dev.drover.formats;

import com.fasterxml.jackson.databind.JsonNode;
import dev.drover.geometry.Rect;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A level from Tiled (.tmx, .tmj) or LDtk (.ldtk), as its editor has it. No image is read. {@link #build} makes a world of it. */
public final class Level {
    /**
     * A layer of cells or of objects.
     *
     * @param path its groups' names and its own, joined by "/"
     * @param count how many objects it has, or cells that are not empty
     */
    public record Layer(String path, boolean hasCells, long count) {}

    private final TextFile file;
    private final List<CellLayer> cellLayers = new ArrayList<>();
    private final Map<String, List<LevelShape>> objectLayers = new LinkedHashMap<>();
    private final List<String> warnings = new ArrayList<>();

    /** All that a legend may refer to. */
    private final Set<String> names = new TreeSet<>();

    private Level(String path) {
        file = new TextFile(path, "");
    }

    /** A Tiled map, or the only level of an LDtk project. */
    public static Level read(Assets assets, String path) throws BadFileException {
        return read(assets, path, null);
    }

    /** {@code name} picks a level of an LDtk project, as in "Cave" or "Underworld/Cave". */
    public static Level read(Assets assets, String path, @Nullable String name) throws BadFileException {
        Level level = new Level(path);
        JsonNode root = JsonTrees.read(assets, path);
        if (isLdtk(root)) {
            new LdtkReader(assets, level).read(root, name);
        } else if (!root.has("tilewidth") || !root.has("orientation")) {
            throw level.error("this is neither a Tiled map nor an LDtk project");
        } else if (name != null) {
            throw level.error(
                    "a Tiled map is one level, so it has no level " + Messages.quote(name) + "; leave that out");
        } else {
            new TiledReader(assets, level, root).read();
        }
        return level;
    }

    /** Whether the file is one for {@link #read}: by its ending or, for ".json", by its keys. */
    public static boolean isLevel(Assets assets, String path) {
        try {
            JsonNode root = path.matches("(?is).*\\.json") ? JsonTrees.read(assets, path) : null;
            return root == null
                    ? path.matches("(?is).*\\.(tmx|tmj|xml|ldtkl?)")
                    : isLdtk(root) || root.has("tilewidth");
        } catch (BadFileException notJson) {
            return false;
        }
    }

    /** Those with cells, and then those with objects, each from the bottom up. */
    public List<Layer> layers() throws BadFileException {
        List<Layer> layers = new ArrayList<>();
        for (CellLayer layer : cellLayers) {
            long[] count = {0};
            layer.cells().forEach((column, row, tile) -> count[0]++);
            layers.add(new Layer(layer.path(), true, count[0]));
        }
        objectLayers.forEach((path, shapes) -> layers.add(new Layer(path, false, shapes.size())));
        return layers;
    }

    /** The tilesets and templates that could not be opened, and whose properties are therefore missing. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** A new terrain, with the level's objects in its units. */
    public BuiltLevel build(LevelSettings settings) throws BadFileException {
        List<LevelShape> shapes =
                objectLayers.values().stream().flatMap(List::stream).collect(Collectors.toList());
        return new LevelBuilder(this, settings, walls(settings.walls)).build(cellLayers, shapes);
    }

    void add(CellLayer layer) throws BadFileException {
        Rect extent = layer.extent();
        if (Math.max(extent.width(), extent.height()) > Terrain.MAX_SIDE
                || Math.min(extent.width(), extent.height()) < 1) {
            throw error("the layer " + Messages.quote(layer.path()) + " has " + (long) extent.width() + " x "
                    + (long) extent.height() + " cells, but a side must have from 1 to " + Terrain.MAX_SIDE);
        }
        cellLayers.add(layer);
        addNames(layer.properties());
    }

    void add(String layer, List<LevelShape> shapes) {
        objectLayers.computeIfAbsent(layer, fresh -> new ArrayList<>()).addAll(shapes);
        shapes.forEach(shape -> addNames(shape.properties()));
    }

    void addNames(LevelProperties properties) {
        properties.names().stream().filter(name -> !name.isEmpty()).forEach(names::add);
    }

    Set<String> names() {
        return names;
    }

    void warn(String warning) {
        warnings.add(warning);
    }

    TextFile file() {
        return file;
    }

    BadFileException error(String problem) {
        return file.error(0, problem);
    }

    private static boolean isLdtk(JsonNode root) {
        return root.has("levels") || root.has("layerInstances");
    }

    private CellLayer walls(String name) throws BadFileException {
        List<CellLayer> exact =
                cellLayers.stream().filter(layer -> layer.path().equals(name)).collect(Collectors.toList());
        List<CellLayer> found = !exact.isEmpty()
                ? exact
                : cellLayers.stream()
                        .filter(layer -> layer.path().endsWith("/" + name))
                        .collect(Collectors.toList());
        if (found.size() > 1) {
            throw error("several layers are called " + Messages.quote(name) + ": " + pathsOf(found)
                    + "; give the whole path, or rename one");
        }
        if (found.isEmpty()) {
            throw error((objectLayers.containsKey(name)
                            ? "the layer " + Messages.quote(name) + " holds objects, but the walls need cells"
                            : "there is no layer " + Messages.quote(name))
                    + "; the layers with cells are " + pathsOf(cellLayers));
        }
        return found.get(0);
    }

    private static List<String> pathsOf(List<CellLayer> layers) {
        return layers.stream().map(layer -> Messages.quote(layer.path())).collect(Collectors.toList());
    }
}

package dev.drover.formats.internal.level;

import dev.drover.formats.internal.text.Messages;
import dev.drover.formats.internal.text.ReadException;
import dev.drover.formats.internal.text.TextFile;
import dev.drover.geometry.Rect;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The layers of a level as its editor has them, in pixels and tile numbers. The readers fill it in. */
public final class LevelData {
    private final TextFile file;

    private final List<CellLayer> cellLayers = new ArrayList<>();

    private final Map<String, List<LevelShape>> objectLayers = new LinkedHashMap<>();

    private final List<String> warnings = new ArrayList<>();

    /** A legend may refer to these names. */
    private final Set<String> names = new TreeSet<>();

    LevelData(String path) {
        file = new TextFile(path, "");
    }

    void add(CellLayer layer) {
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

    public Set<String> names() {
        return names;
    }

    void warn(String warning) {
        warnings.add(warning);
    }

    TextFile file() {
        return file;
    }

    ReadException error(String problem) {
        return file.error(0, problem);
    }

    /** Returns the layers of cells, from the bottom up. */
    public List<CellLayer> cellLayers() {
        return cellLayers;
    }

    /** Returns the layers of objects by their paths, from the bottom up. */
    public Map<String, List<LevelShape>> objectLayers() {
        return objectLayers;
    }

    public List<String> warnings() {
        return warnings;
    }

    /** Finds the only layer of cells that has this path, or else this name. */
    CellLayer wallLayer(String name) {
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

package dev.drover.level.internal;

import dev.drover.internal.Messages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The layers of a level as its editor has them, in pixels with y down. A reader fills it in. */
public final class LevelData {
    private final LevelGrid grid;
    private final boolean isInfinite;
    private final List<CellLayer> cellLayers = new ArrayList<>();
    private final Map<String, List<LevelShape>> objectLayers = new LinkedHashMap<>();
    private final Set<String> names = new TreeSet<>();
    private final Map<String, Set<String>> valuesByProperty = new TreeMap<>();
    private boolean hasTileShapes;

    /** The grid is that of the whole map. It is used unless a layer of cells has walls. */
    public LevelData(LevelGrid grid, boolean isInfinite) {
        this.isInfinite = isInfinite;
        this.grid = grid;
    }

    /** Adds a layer above the others. It throws {@link IllegalArgumentException} if no terrain has that size. */
    public void add(CellLayer layer) {
        layer.grid().requireSize("the layer " + Messages.quote(layer.path()));
        cellLayers.add(layer);
        declare(layer.properties());
    }

    /** Adds a layer of objects. Layers with the same path become one. */
    public void add(String path, List<LevelShape> shapes) {
        objectLayers.computeIfAbsent(path, fresh -> new ArrayList<>()).addAll(shapes);
        shapes.forEach(shape -> declare(shape.properties()));
    }

    /** Makes the names and properties of a tile known, so that settings may use them though no cell has the tile. */
    public void declare(LevelProperties properties) {
        names.addAll(properties.names());
        properties
                .values(Map.of())
                .forEach((name, value) -> valuesByProperty
                        .computeIfAbsent(name, fresh -> new TreeSet<>())
                        .add(value));
    }

    /** Makes a tile of Tiled known, with its collision shapes. */
    public void declare(TiledTile tile) {
        declare(tile.properties());
        tile.shapes().forEach(shape -> declare(shape.properties()));
        hasTileShapes |= !tile.shapes().isEmpty();
    }

    boolean hasTileShapes() {
        return hasTileShapes;
    }

    boolean isInfinite() {
        return isInfinite;
    }

    public LevelGrid grid() {
        return grid;
    }

    /** Returns the layers of cells, from the bottom up. */
    public List<CellLayer> cellLayers() {
        return Collections.unmodifiableList(cellLayers);
    }

    /** Returns the layers of objects by their paths, from the bottom up. */
    public Map<String, List<LevelShape>> objectLayers() {
        return Collections.unmodifiableMap(objectLayers);
    }

    /** Returns the paths of the layers of cells, and then those of the layers of objects. */
    public Set<String> paths() {
        Set<String> paths = new LinkedHashSet<>();
        cellLayers.forEach(layer -> paths.add(layer.path()));
        paths.addAll(objectLayers.keySet());
        return paths;
    }

    /** Returns the names of layers, classes, tags, values and objects, to which a legend may refer. */
    public Set<String> names() {
        return Collections.unmodifiableSet(names);
    }

    /** Returns the values that each property has anywhere in the level or its tilesets. */
    public Map<String, Set<String>> valuesByProperty() {
        return Collections.unmodifiableMap(valuesByProperty);
    }
}

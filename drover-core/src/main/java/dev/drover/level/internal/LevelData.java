package dev.drover.level.internal;

import dev.drover.geometry.Rect;
import dev.drover.internal.Messages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The layers of a level as its editor has them, in pixels with y down. A reader fills it in. */
public final class LevelData {
    private LevelGrid grid;
    private final List<CellLayer> cellLayers = new ArrayList<>();
    private final Map<String, List<LevelShape>> objectLayers = new LinkedHashMap<>();
    private final Set<String> names = new TreeSet<>();
    private final Set<String> propertyNames = new TreeSet<>();

    /** The grid is that of the whole map. It is used unless a layer of cells is named as the walls. */
    public LevelData(LevelGrid grid) {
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
        propertyNames.addAll(properties.values(Map.of()).keySet());
    }

    /** Grows the map until it holds all its objects, for one that has no bounds and no cells. */
    public void growOverObjects() {
        for (List<LevelShape> shapes : objectLayers.values()) {
            for (LevelShape shape : shapes) {
                Rect box = Outlines.bounds(Outlines.mapped(shape.points(), grid::fromPixels));
                Rect cells =
                        new Rect(Math.floor(box.x0()), Math.floor(box.y0()), Math.ceil(box.x1()), Math.ceil(box.y1()));
                grid = new LevelGrid(grid.extent().union(cells), grid.pitch(), grid.offset());
            }
        }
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

    public Set<String> propertyNames() {
        return Collections.unmodifiableSet(propertyNames);
    }
}

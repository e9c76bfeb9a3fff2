package dev.drover.gdx;

import com.badlogic.gdx.maps.tiled.TiledMap;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.level.internal.Outlines;
import dev.drover.level.internal.PlacedLevel;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A loaded {@link TiledMap} as a terrain and its places. They keep the map's own axes, in which y runs up unless the
 * loader was told otherwise, so an agent's position is its sprite's. Layers, tiles and objects take the same properties
 * as in a level that is read from its file.
 */
public final class TiledLevel {
    private final PlacedLevel level;

    /** Reads a map in pixels. Its walls are in the layers of that name, or in one given as "group/layer". */
    public TiledLevel(TiledMap map, String walls) {
        this(map, TiledSettings.walls(walls));
    }

    /** Reads a map in which a tile is {@code cellSize} world units wide. */
    public TiledLevel(TiledMap map, String walls, double cellSize) {
        this(map, TiledSettings.walls(walls).withCellSize(cellSize));
    }

    /** Throws {@link IllegalArgumentException} for a name that the map lacks, or a value that makes no sense. */
    public TiledLevel(TiledMap map, TiledSettings settings) {
        level = settings.build(map);
    }

    /** The same one at each call. It does not follow later changes to the map. */
    public Terrain terrain() {
        return level.terrain();
    }

    /**
     * The bounds of the first object with that name or, failing that, class. Throws if there is none, as the next two
     * do.
     */
    public Rect area(String name) {
        return Outlines.bounds(points(name));
    }

    /** The corners of that object, or the points of its line. */
    public List<Vec2> points(String name) {
        return named(name).get(0).points().stream().map(Vec3::xy).collect(Collectors.toList());
    }

    /** The middle of every object with that name or class. */
    public List<Vec2> positions(String name) {
        return named(name).stream().map(object -> object.position().xy()).collect(Collectors.toList());
    }

    private List<PlacedLevel.PlacedShape> named(String name) {
        boolean isName = level.objects().stream()
                .anyMatch(object -> object.shape().name().equals(name));
        List<PlacedLevel.PlacedShape> found = level.objects().stream()
                .filter(object -> name.equals(
                        isName ? object.shape().name() : object.shape().type()))
                .collect(Collectors.toList());
        if (found.isEmpty()) {
            throw new IllegalArgumentException("the map has no object with the name or class \"" + name + "\"");
        }
        return found;
    }
}

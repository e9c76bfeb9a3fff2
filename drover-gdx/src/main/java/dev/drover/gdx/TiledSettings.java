package dev.drover.gdx;

import com.badlogic.gdx.maps.tiled.BaseTiledMapLoader;
import com.badlogic.gdx.maps.tiled.TiledMap;
import dev.drover.level.internal.BuildOptions;
import dev.drover.level.internal.LevelBuilder;
import dev.drover.level.internal.LevelData;
import dev.drover.level.internal.PlacedLevel;
import java.util.List;

/** How a {@link TiledLevel} reads its map. Settings are immutable. */
public final class TiledSettings {
    private final BuildOptions options;
    private final boolean hasCellSize;
    private final boolean isYUp;
    private final boolean isInTiles;

    private TiledSettings(BuildOptions options, boolean hasCellSize, boolean isYUp, boolean isInTiles) {
        this.options = options;
        this.hasCellSize = hasCellSize;
        this.isYUp = isYUp;
        this.isInTiles = isInTiles;
    }

    /**
     * The walls are in the layers with these names, or in those given as "group/layer". In a layer of tiles, the cells
     * that are not empty are blocked. In a layer of objects, every shape is a solid. If no layer of tiles is named,
     * {@link #withWallsWhere} and {@link #withTileShapes} look in all.
     */
    public static TiledSettings walls(String... layers) {
        return new TiledSettings(new BuildOptions(List.of(layers), false), false, true, false);
    }

    /**
     * Makes walls of only those tiles that have one of these marks, and of the objects that have one in layers that are
     * not named. A mark is a property that is not false, a property with a certain value ("kind=rock"), or a class.
     */
    public TiledSettings withWallsWhere(String... marks) {
        return with(options.withWallsWhere(List.of(marks)));
    }

    /** Has a tile block by the collision shapes that it was given in Tiled, and not by its whole cell. */
    public TiledSettings withTileShapes(boolean on) {
        return with(options.withTileShapes(on));
    }

    /**
     * Sets the width of a tile in world units. By default the units are those of the map's objects: pixels, or tiles.
     */
    public TiledSettings withCellSize(double size) {
        return new TiledSettings(options.withCellSize(size), true, isYUp, isInTiles);
    }

    /**
     * Splits a tile into this many cells along its shorter side, from 1 to 16. More find narrower gaps between solids,
     * and make routes dearer. The default is 4 if the walls are shapes that do not keep to the tiles' corners, and
     * otherwise 1.
     */
    public TiledSettings withCellsPerTile(int count) {
        return with(options.withCellsPerTile(count));
    }

    /** Sets the height of the walls in world units. By default nothing passes over them. */
    public TiledSettings withWallHeight(double height) {
        return with(options.withWallHeight(height));
    }

    /** Gives a property, such as "cost", to the layers, classes and objects of that name. It overrides the map's. */
    public TiledSettings withProperty(String name, String property, String value) {
        return with(options.withProperty(name, property, value));
    }

    /**
     * Takes {@code flipY} and {@code convertObjectToTileSpace} from the parameters with which the map was loaded. A map
     * does not record them, so give them if they are not libGDX's defaults.
     */
    public TiledSettings loadedWith(BaseTiledMapLoader.Parameters parameters) {
        return new TiledSettings(options, hasCellSize, parameters.flipY, parameters.convertObjectToTileSpace);
    }

    PlacedLevel build(TiledMap map) {
        double cellSize = isInTiles ? 1 : map.getProperties().get("tilewidth", 1, Integer.class);
        LevelData level = new TiledMapReader(map, isYUp, isInTiles).read();
        options.requireWallsKnownTo(level);
        return LevelBuilder.build(level, (hasCellSize ? options : options.withCellSize(cellSize)).withYUp(isYUp));
    }

    private TiledSettings with(BuildOptions changed) {
        return new TiledSettings(changed, hasCellSize, isYUp, isInTiles);
    }
}

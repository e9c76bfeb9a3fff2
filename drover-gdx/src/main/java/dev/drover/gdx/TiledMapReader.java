package dev.drover.gdx;

import com.badlogic.gdx.maps.MapGroupLayer;
import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.MapLayers;
import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.objects.PolygonMapObject;
import com.badlogic.gdx.maps.objects.PolylineMapObject;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.objects.TiledMapTileMapObject;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.level.internal.CellLayer;
import dev.drover.level.internal.LevelData;
import dev.drover.level.internal.LevelGrid;
import dev.drover.level.internal.LevelProperties;
import dev.drover.level.internal.LevelShape;
import dev.drover.level.internal.LevelTile;
import dev.drover.level.internal.TiledObject;
import dev.drover.level.internal.TiledTile;
import dev.drover.level.internal.TiledView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns a map that libGDX has loaded back into the layers of its editor, in pixels with y down. */
final class TiledMapReader {
    private record FlippedTile(TiledMapTile tile, int flips) {}

    private final TiledMap map;
    private final boolean isYUp;
    private final TiledView view;
    private final LevelData level;
    private final TiledMapObjects objects;
    private final double heightInPixels;
    private final IdentityHashMap<TiledMapTile, TiledTile> tiles = new IdentityHashMap<>();

    TiledMapReader(TiledMap map, boolean isYUp, boolean isInTiles) {
        this.map = map;
        this.isYUp = isYUp;
        // A map that the game has put together has layers, but none of the loader's properties.
        TiledMapTileLayer first = firstTileLayer(map.getLayers());
        Vec2 tileSize =
                first == null ? pair("tilewidth", "tileheight") : new Vec2(first.getTileWidth(), first.getTileHeight());
        Vec2 size = first == null ? pair("width", "height") : new Vec2(first.getWidth(), first.getHeight());
        view = TiledView.of(
                map.getProperties().get("orientation", "orthogonal", String.class), tileSize, new Vec2(0, 0));
        level = new LevelData(new LevelGrid(new Rect(0, 0, size.x(), size.y()), view.pitch(), new Vec2(0, 0)), false);
        heightInPixels = size.y() * tileSize.y();
        objects = new TiledMapObjects(isYUp, isInTiles ? tileSize : new Vec2(1, 1));
    }

    LevelData read() {
        map.getTileSets().forEach(tileset -> tileset.forEach(tile -> level.declare(tileOf(tile))));
        readGroup(map.getLayers(), "", new Vec2(0, 0), LevelProperties.NONE);
        return level;
    }

    private void readGroup(MapLayers layers, String prefix, Vec2 outerOffset, LevelProperties inherited) {
        for (MapLayer layer : layers) {
            String name = Objects.toString(layer.getName(), "");
            String path = prefix + name;
            Vec2 offset = outerOffset.plus(view.toGround(new Vec2(layer.getOffsetX(), layer.getOffsetY())));
            LevelProperties properties = inherited.merge(
                    LevelProperties.of(List.of(name, path), "", TiledMapObjects.valuesOf(layer.getProperties())));
            if (layer instanceof MapGroupLayer group) {
                readGroup(group.getLayers(), path + "/", offset, properties);
            } else if (layer instanceof TiledMapTileLayer cells) {
                level.add(new CellLayer(
                        path, gridOf(cells).movedBy(offset), properties, visitor -> visit(cells, visitor)));
            }
            // A game may add objects to a layer of any sort.
            if (layer.getClass() == MapLayer.class || layer.getObjects().getCount() > 0) {
                List<LevelShape> shapes = new ArrayList<>();
                layer.getObjects().forEach(object -> shapes.add(ordered(object, shapeOf(object, offset, properties))));
                level.add(path, shapes);
            }
        }
    }

    /** With y up, a layer that is lower than the map stands on the map's bottom. */
    private LevelGrid gridOf(TiledMapTileLayer layer) {
        Vec2 pitch = view.isIsometric() ? view.pitch() : new Vec2(layer.getTileWidth(), layer.getTileHeight());
        double top = isYUp ? heightInPixels - layer.getHeight() * pitch.y() : 0;
        return new LevelGrid(new Rect(0, 0, layer.getWidth(), layer.getHeight()), pitch, new Vec2(0, top));
    }

    private void visit(TiledMapTileLayer layer, CellLayer.TileVisitor visitor) {
        Map<FlippedTile, LevelTile> placed = new HashMap<>();
        for (int row = 0; row < layer.getHeight(); row++) {
            for (int column = 0; column < layer.getWidth(); column++) {
                TiledMapTileLayer.Cell cell = layer.getCell(column, isYUp ? layer.getHeight() - 1 - row : row);
                if (cell != null && cell.getTile() != null) {
                    visitor.visit(
                            column,
                            row,
                            placed.computeIfAbsent(
                                    new FlippedTile(cell.getTile(), flipsOf(cell)),
                                    key -> tileOf(key.tile()).inCell(view, key.flips())));
                }
            }
        }
    }

    /** The loader has turned Tiled's three flips into two flips and a rotation, and this turns them back. */
    private static int flipsOf(TiledMapTileLayer.Cell cell) {
        int rotation = cell.getRotation();
        boolean isHalfTurned =
                rotation == TiledMapTileLayer.Cell.ROTATE_90 || rotation == TiledMapTileLayer.Cell.ROTATE_180;
        boolean across = cell.getFlipHorizontally() != isHalfTurned;
        boolean down = cell.getFlipVertically() != isHalfTurned;
        return rotation % 2 == 0 ? flips(across, down) : TiledTile.FLIP_DIAGONAL | flips(!down, across);
    }

    private static int flips(boolean inX, boolean inY) {
        return (inX ? TiledTile.FLIP_X : 0) | (inY ? TiledTile.FLIP_Y : 0);
    }

    private LevelShape shapeOf(MapObject object, Vec2 offset, LevelProperties inherited) {
        TiledObject stated = objects.read(object, heightInPixels);
        if (object instanceof TiledMapTileMapObject picture) {
            int flips = flips(picture.isFlipHorizontally(), picture.isFlipVertically());
            return stated.place(view, offset, inherited, tileOf(picture.getTile()), flips);
        }
        return stated.place(view, offset, inherited);
    }

    /** The corners of a rectangle or an ellipse turn from +x towards +y, whichever way y runs. */
    private LevelShape ordered(MapObject object, LevelShape shape) {
        boolean hasOwnOrder = object instanceof PolygonMapObject || object instanceof PolylineMapObject;
        return isYUp && !hasOwnOrder ? shape.reversed() : shape;
    }

    private TiledTile tileOf(TiledMapTile tile) {
        return tiles.computeIfAbsent(tile, fresh -> objects.read(tile, view.tileSize()));
    }

    private Vec2 pair(String xKey, String yKey) {
        if (map.getProperties().get(xKey) instanceof Integer x
                && map.getProperties().get(yKey) instanceof Integer y) {
            return new Vec2(x, y);
        }
        throw new IllegalArgumentException("the map has no layer of tiles, so it needs the properties " + xKey + " and "
                + yKey + " as whole numbers");
    }

    private static @Nullable TiledMapTileLayer firstTileLayer(MapLayers layers) {
        for (MapLayer layer : layers) {
            TiledMapTileLayer found = layer instanceof MapGroupLayer group
                    ? firstTileLayer(group.getLayers())
                    : layer instanceof TiledMapTileLayer cells ? cells : null;
            if (found != null) {
                return found;
            }
        }
        return null;
    }
}

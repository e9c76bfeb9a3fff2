package dev.drover.nav.internal.grid;

import dev.drover.geometry.Rect;
import dev.drover.internal.Numbers;
import dev.drover.world.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * Immutable tiles that are built when first asked for. A tile is a pure function of the terrain, so it does not matter
 * which thread builds it, or when: at worst two build the same one.
 */
final class LazyTiles<T> {
    /** Builds the tile whose first cell is (x0, y0). */
    interface TileBuilder<T> {
        T build(int x0, int y0);
    }

    private final int across;
    private final int down;
    private final double tileSize;
    private final T outside;
    private final TileBuilder<T> builder;
    private final @Nullable T[] built;

    LazyTiles(Terrain terrain, T outside, TileBuilder<T> builder) {
        across = NodeIds.tilesFor(terrain.width());
        down = NodeIds.tilesFor(terrain.height());
        tileSize = terrain.cellSize() * NodeIds.TILE;
        this.outside = outside;
        this.builder = builder;
        @SuppressWarnings("unchecked") // The array never leaves this class.
        T[] empty = (T[]) new Object[across * down];
        built = empty;
    }

    /** The tile that holds cell (x, y), which may be off the map. */
    T at(int x, int y) {
        int column = x >> NodeIds.TILE_SHIFT;
        int row = y >> NodeIds.TILE_SHIFT;
        if ((column | row) < 0 || column >= across || row >= down) {
            return outside;
        }
        T tile = built[row * across + column];
        return tile != null ? tile : build(column, row);
    }

    /** Drops the tiles within {@code margin} of the area. */
    void forget(Rect area, double margin) {
        int lastColumn = Math.min(across - 1, Numbers.floor((area.x1() + margin) / tileSize));
        int lastRow = Math.min(down - 1, Numbers.floor((area.y1() + margin) / tileSize));
        for (int row = Math.max(0, Numbers.floor((area.y0() - margin) / tileSize)); row <= lastRow; row++) {
            for (int column = Math.max(0, Numbers.floor((area.x0() - margin) / tileSize));
                    column <= lastColumn;
                    column++) {
                built[row * across + column] = null;
            }
        }
    }

    /** Takes over what the other has built. */
    void shareWith(LazyTiles<T> other) {
        System.arraycopy(other.built, 0, built, 0, built.length);
    }

    private T build(int column, int row) {
        T tile = builder.build(column << NodeIds.TILE_SHIFT, row << NodeIds.TILE_SHIFT);
        built[row * across + column] = tile;
        return tile;
    }
}

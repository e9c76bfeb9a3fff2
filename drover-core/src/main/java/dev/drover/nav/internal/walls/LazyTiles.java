package dev.drover.nav.internal.walls;

import dev.drover.geometry.Rect;
import dev.drover.world.Terrain;
import dev.drover.world.internal.GridLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tiles that are built when first asked for, and after a change only in the part that it touched. A tile is a pure
 * function of the terrain, so it does not matter which thread builds it, or when: at worst two build the same one.
 */
public final class LazyTiles<T> {
    public interface TileBuilder<T> {
        /** Builds the tile that differs from the one before only in those cells. With none before, they are all. */
        T build(@Nullable T before, CellRect part);
    }

    private record Outdated<T>(T tile, List<CellRect> parts) {
        /** Parts are joined wherever that adds few cells, so there are never many. */
        Outdated<T> with(CellRect part) {
            List<CellRect> apart = new ArrayList<>();
            CellRect joined = part;
            for (CellRect other : parts) {
                if (joined.union(other).area() <= joined.area() + other.area() + WORTH_A_PART) {
                    joined = joined.union(other);
                } else {
                    apart.add(other);
                }
            }
            apart.add(joined);
            return new Outdated<>(tile, apart);
        }
    }

    /** Building one more part takes about as long as so many more cells would. */
    private static final int WORTH_A_PART = 150;

    private final int across;
    private final int down;
    private final GridLayout layout;
    private final double margin;
    private final T outside;
    private final TileBuilder<T> builder;
    private final @Nullable T[] built;
    private final List<@Nullable Outdated<T>> outdated;
    private @Nullable LazyTiles<T> base;
    private Overlay overlay = Overlay.NONE;

    /** A change of the terrain can alter the cells within {@code margin} of it, in world units. */
    public LazyTiles(Terrain terrain, double margin, T outside, TileBuilder<T> builder) {
        across = NodeIds.tilesFor(terrain.width());
        down = NodeIds.tilesFor(terrain.height());
        layout = terrain.layout();
        this.margin = margin;
        this.outside = outside;
        this.builder = builder;
        @SuppressWarnings("unchecked") // The array never leaves this class.
        T[] empty = (T[]) new Object[across * down];
        built = empty;
        outdated = new ArrayList<>(Collections.nCopies(built.length, null));
    }

    /** From now on its tiles are the other's, except near the overlay. */
    public void layOver(LazyTiles<T> other, Overlay differences) {
        base = other;
        overlay = differences;
    }

    /** The tile that holds cell (x, y), which may be off the map. */
    public T at(int x, int y) {
        int column = x >> NodeIds.TILE_SHIFT;
        int row = y >> NodeIds.TILE_SHIFT;
        if ((column | row) < 0 || column >= across || row >= down) {
            return outside;
        }
        T tile = built[row * across + column];
        return tile != null ? tile : build(column, row);
    }

    /** Notes that the area has changed. */
    public void forget(Rect area) {
        CellRect cells = cellsNear(area);
        int lastColumn = Math.min(across - 1, cells.x1() >> NodeIds.TILE_SHIFT);
        int lastRow = Math.min(down - 1, cells.y1() >> NodeIds.TILE_SHIFT);
        for (int row = Math.max(0, cells.y0() >> NodeIds.TILE_SHIFT); row <= lastRow; row++) {
            for (int column = Math.max(0, cells.x0() >> NodeIds.TILE_SHIFT); column <= lastColumn; column++) {
                int index = row * across + column;
                CellRect part = cells.within(column << NodeIds.TILE_SHIFT, row << NodeIds.TILE_SHIFT);
                T tile = built[index];
                Outdated<T> earlier = outdated.get(index);
                if (tile != null) {
                    outdated.set(index, new Outdated<>(tile, List.of(part)));
                } else if (earlier != null) {
                    outdated.set(index, earlier.with(part));
                }
                built[index] = null;
            }
        }
    }

    /** Frees the memory of the row of tiles that holds that row of cells. */
    public void dropRow(int y) {
        int row = y >> NodeIds.TILE_SHIFT;
        if (row >= 0 && row < down) {
            Arrays.fill(built, row * across, (row + 1) * across, null);
        }
    }

    /** Takes over what the other has built. */
    public void shareWith(LazyTiles<T> other) {
        System.arraycopy(other.built, 0, built, 0, built.length);
    }

    private T build(int column, int row) {
        int index = row * across + column;
        T tile = build(column << NodeIds.TILE_SHIFT, row << NodeIds.TILE_SHIFT, outdated.get(index));
        built[index] = tile;
        outdated.set(index, null);
        return tile;
    }

    private T build(int x0, int y0, @Nullable Outdated<T> earlier) {
        CellRect all = CellRect.square(x0, y0, NodeIds.TILE);
        Outdated<T> start = earlier;
        if (base != null) {
            Outdated<T> overlaid = new Outdated<>(base.at(x0, y0), List.of());
            for (Rect area : overlay.areasNear(all.toWorld(layout).grown(margin))) {
                CellRect part = cellsNear(area).within(all);
                overlaid = part.isEmpty() ? overlaid : overlaid.with(part);
            }
            start = start == null || overlaid.parts().isEmpty() ? overlaid : start;
        }
        if (start == null) {
            return builder.build(null, all);
        }
        T tile = start.tile();
        for (CellRect part : start.parts()) {
            tile = builder.build(tile, part);
        }
        return tile;
    }

    private CellRect cellsNear(Rect area) {
        return CellRect.under(area.grown(margin), layout);
    }
}

package dev.drover.nav.internal.field;

import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.walls.CellRect;
import dev.drover.nav.internal.walls.NodeIds;

/**
 * The part of the map that a {@link CostField} covers, and what it is told of the rest. Immutable.
 *
 * @param exits where ways to the goal leave the bounds, and what they cost from there
 * @param delays the congestion that it counts
 */
public record FieldWindow(CellRect bounds, Exits exits, Delays delays, FieldLinks links) {
    /** For a field that knows only the terrain within the bounds. */
    public static FieldWindow of(CellRect bounds) {
        return of(bounds, FieldLinks.TOWARDS);
    }

    public static FieldWindow of(CellRect bounds, FieldLinks links) {
        return new FieldWindow(bounds, Exits.NONE, Delays.NONE, links);
    }

    /** How many tiles a field with those bounds may come to have, on all storeys. */
    public static int tilesIn(CellRect bounds, NavGrid grid) {
        int tiles = 0;
        for (int y = bounds.y0() & ~NodeIds.TILE_MASK; y <= bounds.y1(); y += NodeIds.TILE) {
            for (int x = bounds.x0() & ~NodeIds.TILE_MASK; x <= bounds.x1(); x += NodeIds.TILE) {
                tiles += grid.terrain().mayHaveStoreys() ? grid.tile(x, y).storeys() : 1;
            }
        }
        return tiles;
    }

    public static long bytesOf(int tiles) {
        return (long) tiles * (TilePool.VALUE_BYTES + TilePool.FLAG_BYTES);
    }
}

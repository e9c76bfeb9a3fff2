package dev.drover.nav.internal.field;

import dev.drover.nav.internal.grid.CellRect;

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

    /** The most that the field's tiles can take. */
    public long mostBytes() {
        return (long) FieldTiles.count(bounds.x0(), bounds.x1())
                * FieldTiles.count(bounds.y0(), bounds.y1())
                * (TilePool.VALUE_BYTES + TilePool.FLAG_BYTES);
    }
}

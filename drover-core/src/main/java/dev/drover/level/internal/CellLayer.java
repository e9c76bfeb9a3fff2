package dev.drover.level.internal;

/**
 * A layer of tiles or of integers.
 *
 * @param path its groups' names and its own, joined by "/"
 */
public record CellLayer(String path, LevelGrid grid, LevelProperties properties, Cells cells) {
    /** The cells of a layer. They may be decoded only when they are visited. */
    public interface Cells {
        /** Visits each cell that has a tile once. Cells that are alike should share one tile. */
        void forEach(TileVisitor visitor);
    }

    /** Takes the cells of a layer one by one. */
    public interface TileVisitor {
        void visit(int column, int row, LevelTile tile);
    }

    /** Counts the cells that are not empty, which decodes the whole layer. */
    public long countCells() {
        long[] count = {0};
        cells.forEach((column, row, tile) -> count[0] += tile.fillsCell() ? 1 : 0);
        return count[0];
    }
}

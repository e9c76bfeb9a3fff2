package dev.drover.world;

import dev.drover.geometry.Rect;

/**
 * Runs a cast against the cells, each a column from far below up to its height, and then against the solids. Both are
 * scanned row by row in the order of travel, so that a long move stops at its first hit.
 */
final class TerrainSweep {
    private final Terrain terrain;
    private final SolidIndex solids;
    private final double cellSize;
    private final Outline cellOutline;

    TerrainSweep(Terrain terrain, SolidIndex solids, double cellSize) {
        this.terrain = terrain;
        this.solids = solids;
        this.cellSize = cellSize;
        cellOutline = Outline.of(new Rect(0, 0, cellSize, cellSize));
    }

    boolean run(Cast cast, Hit hit) {
        sweepEdge(cast, hit, cast.x, -1, 0);
        sweepEdge(cast, hit, cast.y, 0, -1);
        sweepEdge(cast, hit, terrain.width() * cellSize - cast.x, 1, 0);
        sweepEdge(cast, hit, terrain.height() * cellSize - cast.y, 0, 1);
        if (cast.lowest() < -cast.skin || !isOverUntouchedGround(cast)) {
            sweepCells(cast, hit);
        }
        if (!solids.all().isEmpty()) {
            sweepSolids(cast, hit);
        }
        return cast.nearest <= 1;
    }

    private static void sweepEdge(Cast cast, Hit hit, double room, int outX, int outY) {
        double outside = room - cast.shape.radius() + cast.skin;
        if (outside <= Math.max(0, outX * cast.dx + outY * cast.dy)) {
            cast.openSpan();
            cast.clip(outside, -outX, -outY, 0);
            cast.report("", Cell.WALL, hit);
        }
    }

    private boolean isOverUntouchedGround(Cast cast) {
        Swath chunks = cast.swath.over(
                cellSize * Chunk.SIDE,
                ((terrain.width() - 1) >> Chunk.SHIFT) + 1,
                ((terrain.height() - 1) >> Chunk.SHIFT) + 1);
        while (chunks.next()) {
            if (!terrain.isUntouched(chunks.column << Chunk.SHIFT, chunks.row << Chunk.SHIFT)) {
                return false;
            }
        }
        return true;
    }

    private void sweepCells(Cast cast, Hit hit) {
        MovementClass movement = cast.shape.movementClass();
        double lowest = cast.lowest() + cast.skin;
        for (Swath cells = cast.swath.over(cellSize, terrain.width(), terrain.height()); cells.next(); ) {
            Cell cell = terrain.cell(cells.column, cells.row);
            double top = movement != null && cell.cost(movement) == Cell.IMPASSABLE
                    ? Double.POSITIVE_INFINITY
                    : cell.height();
            if (top > lowest) {
                Spans.prism(
                        cast,
                        cellOutline,
                        cast.x - cells.column * cellSize,
                        cast.y - cells.row * cellSize,
                        0,
                        Double.NEGATIVE_INFINITY,
                        top);
                cast.report(cell.surface(), cell, hit);
            }
        }
    }

    private void sweepSolids(Cast cast, Hit hit) {
        for (Swath regions = cast.swath.over(solids.regionSize, solids.across, solids.down); regions.next(); ) {
            solids.sweep(regions.column, regions.row, cast, hit);
        }
    }
}

package dev.drover.world;

import dev.drover.geometry.Rect;

/**
 * Runs a sweep against the cells, each a column from far below up to its height, and then against the solids. Both are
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

    boolean run(SweepState sweep, Hit hit) {
        sweepEdge(sweep, hit, sweep.x, -1, 0);
        sweepEdge(sweep, hit, sweep.y, 0, -1);
        sweepEdge(sweep, hit, terrain.width() * cellSize - sweep.x, 1, 0);
        sweepEdge(sweep, hit, terrain.height() * cellSize - sweep.y, 0, 1);
        if (sweep.lowest() < -sweep.skin || !isOverUntouchedGround(sweep)) {
            sweepCells(sweep, hit);
        }
        if (!solids.all().isEmpty()) {
            sweepSolids(sweep, hit);
        }
        return sweep.nearest <= 1;
    }

    private static void sweepEdge(SweepState sweep, Hit hit, double room, int outX, int outY) {
        double outside = room - sweep.shape.radius() + sweep.skin;
        if (outside <= Math.max(0, outX * sweep.dx + outY * sweep.dy)) {
            sweep.openSpan();
            sweep.clip(outside, -outX, -outY, 0);
            sweep.report("", Cell.WALL, hit);
        }
    }

    private boolean isOverUntouchedGround(SweepState sweep) {
        CellCursor chunks = sweep.cursor.over(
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

    private void sweepCells(SweepState sweep, Hit hit) {
        MovementClass movement = sweep.shape.movementClass();
        double lowest = sweep.lowest() + sweep.skin;
        for (CellCursor cells = sweep.cursor.over(cellSize, terrain.width(), terrain.height()); cells.next(); ) {
            Cell cell = terrain.cell(cells.column, cells.row);
            double top =
                    movement != null && (cell.cost(movement) == Cell.IMPASSABLE || !cell.admits(sweep.shape.team()))
                            ? Double.POSITIVE_INFINITY
                            : cell.height();
            if (top > lowest) {
                PrismSpan.find(
                        sweep,
                        cellOutline,
                        sweep.x - cells.column * cellSize,
                        sweep.y - cells.row * cellSize,
                        0,
                        Double.NEGATIVE_INFINITY,
                        top);
                sweep.report(cell.surface(), cell, hit);
            }
        }
    }

    private void sweepSolids(SweepState sweep, Hit hit) {
        for (CellCursor regions = sweep.cursor.over(solids.regionSize, solids.across, solids.down); regions.next(); ) {
            solids.sweep(regions.column, regions.row, sweep, hit);
        }
    }
}

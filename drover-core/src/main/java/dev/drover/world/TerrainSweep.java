package dev.drover.world;

import dev.drover.geometry.Rect;
import dev.drover.internal.Numbers;
import java.util.List;

/** Runs a cast against the cells, each a column from far below up to its height, and then against the solids. */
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
        sweepCells(cast, hit);
        sweepSolids(cast, hit);
        return cast.nearest <= 1;
    }

    private static void sweepEdge(Cast cast, Hit hit, double room, int outX, int outY) {
        cast.openSpan();
        cast.clip(room - cast.shape.radius() + cast.skin, -outX, -outY, 0);
        cast.report("", Cell.WALL, hit);
    }

    /** Takes the move two cells at a time, so that a long one stops at its first hit. */
    private void sweepCells(Cast cast, Hit hit) {
        double piece = Math.min(1, 2 * cellSize / Numbers.length(cast.dx, cast.dy));
        double reach = cast.shape.radius() + cast.skin;
        for (double from = 0; from < Math.min(1, cast.nearest); from += piece) {
            double to = Math.min(1, from + piece);
            int x0 = Math.max(0, cellOf(cast.x + Math.min(from * cast.dx, to * cast.dx) - reach));
            int y0 = Math.max(0, cellOf(cast.y + Math.min(from * cast.dy, to * cast.dy) - reach));
            int x1 = Math.min(terrain.width() - 1, cellOf(cast.x + Math.max(from * cast.dx, to * cast.dx) + reach));
            int y1 = Math.min(terrain.height() - 1, cellOf(cast.y + Math.max(from * cast.dy, to * cast.dy) + reach));
            for (int y = y0; y <= y1; y++) {
                for (int x = x0; x <= x1; x++) {
                    sweepCell(cast, hit, x, y);
                }
            }
        }
    }

    private void sweepCell(Cast cast, Hit hit, int x, int y) {
        Cell cell = terrain.cell(x, y);
        if (cell.height() - cast.skin > cast.lowest()) {
            Spans.prism(
                    cast,
                    cellOutline,
                    cast.x - x * cellSize,
                    cast.y - y * cellSize,
                    0,
                    Double.NEGATIVE_INFINITY,
                    cell.height());
            cast.report(cell.surface(), cell, hit);
        }
    }

    private void sweepSolids(Cast cast, Hit hit) {
        double free = Math.min(1, cast.nearest);
        double reach = cast.shape.radius() + cast.skin;
        double x0 = cast.x + Math.min(0, free * cast.dx) - reach;
        double y0 = cast.y + Math.min(0, free * cast.dy) - reach;
        double x1 = cast.x + Math.max(0, free * cast.dx) + reach;
        double y1 = cast.y + Math.max(0, free * cast.dy) + reach;
        for (int row = solids.row(y0); row <= solids.row(y1); row++) {
            for (int column = solids.column(x0); column <= solids.column(x1); column++) {
                List<Solid> near = solids.inRegion(column, row);
                for (int index = 0; index < near.size(); index++) {
                    Rect bounds = near.get(index).bounds();
                    if (bounds.x0() <= x1 && x0 <= bounds.x1() && bounds.y0() <= y1 && y0 <= bounds.y1()) {
                        near.get(index).sweep(cast, hit);
                    }
                }
            }
        }
    }

    private int cellOf(double coordinate) {
        return Numbers.floor(coordinate / cellSize);
    }
}

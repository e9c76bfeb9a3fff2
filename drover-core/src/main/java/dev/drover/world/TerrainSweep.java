package dev.drover.world;

import dev.drover.geometry.Rect;
import dev.drover.internal.Numbers;
import dev.drover.world.internal.Blocking;
import dev.drover.world.internal.GridLayout;
import dev.drover.world.internal.bake.BakedGeometry;
import dev.drover.world.internal.bake.SpanTile;
import dev.drover.world.internal.bake.TriangleTree;
import org.jspecify.annotations.Nullable;

/**
 * Runs a sweep against the cells, each a column from far below up to its height, and then against the voxels, the
 * solids and the meshes. Cells and solids are scanned row by row in the order of travel, so that a long move stops at
 * its first hit.
 */
final class TerrainSweep {
    private final Terrain terrain;
    private final SolidIndex solids;
    private final BakedGeometry baked;

    /** The game's own space, if the terrain was sampled from one. It stands in for the stored spans. */
    private final @Nullable Space sampled;

    private final GridLayout layout;
    private final double cellSize;
    private final Outline cellOutline;

    TerrainSweep(Terrain terrain, GridLayout layout, SolidIndex solids, BakedGeometry baked, @Nullable Space sampled) {
        this.layout = layout;
        this.baked = baked;
        this.sampled = sampled;
        this.terrain = terrain;
        this.solids = solids;
        cellSize = layout.cellSize();
        cellOutline = Outline.of(new Rect(0, 0, cellSize, cellSize));
    }

    boolean run(Shape shape, double x, double y, double z, double dx, double dy, double dz, Mask mask, Hit hit) {
        Shape.FlightLimits flight = shape.flight();
        Shape met = flight == null ? shape : flight.slim();
        boolean metSpace = sampled != null && sampled.sweep(met, x, y, z, dx, dy, dz, mask, hit);
        SweepState sweep = hit.sweep;
        sweep.start(met, x, y, z, dx, dy, dz, cellSize);
        sweep.mask = mask;
        sweep.nearest = metSpace ? hit.fraction() : sweep.nearest;
        if (terrain.hasGround() || mask == Mask.MOVEMENT) {
            sweepEdges(sweep, hit);
        }
        if ((terrain.hasGround() && sweep.lowest() < -sweep.skin) || !isOverUntouchedGround(sweep)) {
            sweepCells(sweep, flight, hit);
        }
        if (!solids.all().isEmpty()) {
            sweepSolids(sweep, hit);
        }
        if (sampled == null && baked.hasStored()) {
            sweepVoxels(sweep, hit);
        }
        if (!baked.meshes().isEmpty()) {
            sweepMeshes(baked.meshTree(), 0, sweep, hit);
        }
        return sweep.nearest <= 1;
    }

    private void sweepMeshes(TriangleTree tree, int node, SweepState sweep, Hit hit) {
        if (!sweep.mayTouch(tree.boxes(), TriangleTree.BOX_LENGTH * node)) {
            return;
        } else if (tree.secondHalf(node) != 0) {
            sweepMeshes(tree, node + 1, sweep, hit);
            sweepMeshes(tree, tree.secondHalf(node), sweep, hit);
            return;
        }
        for (int at = tree.first(node); at < tree.end(node); at++) {
            baked.meshes().get(tree.triangleAt(at)).sweep(sweep, hit);
        }
    }

    private void sweepEdges(SweepState sweep, Hit hit) {
        Rect bounds = terrain.bounds();
        sweepEdge(sweep, hit, sweep.x - bounds.x0(), -1, 0);
        sweepEdge(sweep, hit, sweep.y - bounds.y0(), 0, -1);
        sweepEdge(sweep, hit, bounds.x1() - sweep.x, 1, 0);
        sweepEdge(sweep, hit, bounds.y1() - sweep.y, 0, 1);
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
                layout,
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

    private void sweepCells(SweepState sweep, Shape.@Nullable FlightLimits flight, Hit hit) {
        MovementClass movement = sweep.shape.movementClass();
        double lowest = sweep.lowest() + sweep.skin;
        for (CellCursor cells = sweep.cursor.over(layout, cellSize, terrain.width(), terrain.height());
                cells.next(); ) {
            Cell cell = terrain.cell(cells.column, cells.row);
            boolean isWall = movement != null
                    ? isWallTo(sweep, movement, cell, cells.column, cells.row)
                    : flight != null && isKeptOutOf(sweep, flight.movement(), cell, cells.column, cells.row);
            double top = isWall ? Double.POSITIVE_INFINITY : terrain.groundHeight(cell);
            if (top > lowest) {
                PrismSpan.find(
                        sweep,
                        cellOutline,
                        sweep.x - layout.x(cells.column),
                        sweep.y - layout.y(cells.row),
                        0,
                        Double.NEGATIVE_INFINITY,
                        top);
                sweep.report(cell.surface(), cell, hit);
            }
        }
    }

    private void sweepSolids(SweepState sweep, Hit hit) {
        for (CellCursor regions = sweep.cursor.over(layout, solids.regionSize, solids.across, solids.down);
                regions.next(); ) {
            solids.sweep(regions.column, regions.row, sweep, hit);
        }
    }

    /** Whether a walker may not enter the cell. It may where it is on something that stands clear of the cell. */
    private boolean isWallTo(SweepState sweep, MovementClass movement, Cell cell, int column, int row) {
        if (cell.cost(movement) != Cell.IMPASSABLE && cell.admits(sweep.shape.team())) {
            return false;
        } else if (!terrain.hasGround() && !cell.isBlocked()) {
            return true;
        }
        return !solids.hasDeckBelow(column, row, cell, sweep.z + sweep.shape.height() / 2)
                && !hasSpanBelow(column, row, cell, sweep.z + sweep.shape.height() / 2);
    }

    /**
     * Whether the cell is a no-fly zone. A flyer that is in one may go anywhere, and one that overlaps it no deeper.
     */
    private boolean isKeptOutOf(SweepState sweep, MovementClass movement, Cell cell, int column, int row) {
        if (cell.airCost(movement) != Cell.IMPASSABLE
                || terrain.cellAt(sweep.x, sweep.y).airCost(movement) == Cell.IMPASSABLE) {
            return false;
        }
        double toX = Numbers.clamp(sweep.x, layout.x(column), layout.x(column + 1)) - sweep.x;
        double toY = Numbers.clamp(sweep.y, layout.y(row), layout.y(row + 1)) - sweep.y;
        return toX * sweep.dx + toY * sweep.dy > sweep.skin * sweep.shape.radius();
    }

    private boolean hasSpanBelow(int column, int row, Cell cell, double z) {
        SpanTile spans = terrain.spansAt(column, row);
        int index = SpanTile.columnOf(column, row);
        for (int span = spans.first(index); span < spans.end(index); span++) {
            if (Blocking.covers(cell, spans.bottom(span), spans.top(span)) && spans.bottom(span) < z) {
                return true;
            }
        }
        return false;
    }

    private void sweepVoxels(SweepState sweep, Hit hit) {
        double lowest = sweep.lowest() + sweep.skin;
        double highest = sweep.lowest() + Math.abs(sweep.dz) + sweep.shape.height() - sweep.skin;
        for (CellCursor cells = sweep.cursor.over(layout, cellSize, layout.width(), layout.height()); cells.next(); ) {
            SpanTile spans = baked.storedAt(cells.column, cells.row);
            int column = SpanTile.columnOf(cells.column, cells.row);
            for (int span = spans.first(column); span < spans.end(column) && spans.bottom(span) < highest; span++) {
                if (spans.top(span) > lowest) {
                    PrismSpan.find(
                            sweep,
                            cellOutline,
                            sweep.x - layout.x(cells.column),
                            sweep.y - layout.y(cells.row),
                            0,
                            spans.bottom(span),
                            spans.top(span));
                    sweep.report("", Cell.WALL, hit);
                }
            }
        }
    }
}

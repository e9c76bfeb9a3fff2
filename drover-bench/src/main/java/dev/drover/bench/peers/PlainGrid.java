package dev.drover.bench.peers;

import dev.drover.geometry.Vec2;
import dev.drover.world.Terrain;

/** A terrain as the peers' users hold one: a flag per cell, with a rim of wall so that no index needs checking. */
final class PlainGrid {
    final int stride;
    final boolean[] open;

    PlainGrid(Terrain terrain) {
        stride = terrain.width() + 2;
        open = new boolean[stride * (terrain.height() + 2)];
        for (int cell = 0; cell < open.length; cell++) {
            open[cell] = !terrain.cell(cell % stride - 1, cell / stride - 1).isBlocked();
        }
    }

    int cellAt(Vec2 point) {
        return ((int) point.y() + 1) * stride + (int) point.x() + 1;
    }

    Vec2 middleOf(int cell) {
        int row = cell / stride;
        return new Vec2(cell % stride - 0.5, row - 0.5);
    }

    /** Corners are not cut. */
    boolean canStep(int cell, int dx, int dy) {
        return (dx != 0 || dy != 0) && open[cell + dy * stride + dx] && open[cell + dx] && open[cell + dy * stride];
    }
}

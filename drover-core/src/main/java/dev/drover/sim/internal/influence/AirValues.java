package dev.drover.sim.internal.influence;

import dev.drover.nav.InfluenceLayer;
import dev.drover.world.Hit;
import dev.drover.world.Space;
import java.util.HashMap;
import java.util.Map;

/** The values of a layer in the air. Exposure is stored only for floors, so here it takes rays. */
public final class AirValues {
    /** Of the clusters of enemies that are nearest to a square, so many count for the exposure above it. */
    private static final int MOST_WATCHERS = 8;

    /** In the layer's cells: the side of such a square. */
    private static final int SQUARE = 8;

    /** The work of a ray, in nodes of a cost field. Listing a cluster counts as one node. */
    private static final int RAY_WORK = 8;

    private final InfluenceLayer definition;
    private final InfluenceGrid grid;
    private final EnemyClusters enemies;
    private final Space space;
    private final Hit hit = new Hit();
    private final Map<Long, int[]> watchersBySquare = new HashMap<>();
    private int work;

    AirValues(InfluenceLayer definition, InfluenceGrid grid, EnemyClusters enemies, Space space) {
        this.definition = definition;
        this.grid = grid;
        this.enemies = enemies;
        this.space = space;
    }

    /** The value for a flyer that has its eyes there. */
    public double at(double x, double y, double z) {
        if (definition.source() != InfluenceLayer.Source.EXPOSURE) {
            return grid.valueAt(x, y, z);
        }
        for (int cluster : watchersOf(grid.layout.nearestColumn(x) / SQUARE, grid.layout.nearestRow(y) / SQUARE)) {
            if (enemies.isWithin(cluster, definition.range(), x, y, z)) {
                work += RAY_WORK;
                if (enemies.sees(cluster, space, x, y, z, hit)) {
                    return 1;
                }
            }
        }
        return 0;
    }

    /** The work so far, in nodes of a cost field. */
    public int work() {
        return work;
    }

    private int[] watchersOf(int column, int row) {
        return watchersBySquare.computeIfAbsent((long) row * grid.layout.width() + column, square -> {
            int x = column * SQUARE;
            int y = row * SQUARE;
            enemies.listNear(grid.layout.area(x, y, x + SQUARE - 1, y + SQUARE - 1), definition.range());
            work += enemies.near.size();
            enemies.near.truncate(Math.min(enemies.near.size(), MOST_WATCHERS));
            return enemies.near.toArray();
        });
    }
}

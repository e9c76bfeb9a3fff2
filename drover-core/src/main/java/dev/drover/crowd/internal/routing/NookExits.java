package dev.drover.crowd.internal.routing;

import dev.drover.crowd.internal.data.BodyParams;
import dev.drover.crowd.internal.data.CrowdData;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.search.LatticeSearch;
import dev.drover.nav.internal.search.Path;

/**
 * Finds the way out of a nook. A grid rounds sizes up and lacks some slanting gaps, so a body can be pushed through a
 * gap that no route leads back through.
 */
final class NookExits {
    /** How far from the body the gap may be: this many cells, and as many of its radii. */
    private static final int RANGE = 4;

    private static final int MOST_POINTS = 600;

    private final CrowdData data;
    private final LatticeSearch search = new LatticeSearch();

    NookExits(CrowdData data) {
        this.data = data;
    }

    /**
     * A path to a place from which the grid leads to the goal or, for a body that is at no node, to any node. It is
     * empty if there is none near.
     */
    Path findExit(int row, int node, Destination goal) {
        BodyParams params = data.paramsAt(row);
        NavGrid grid = params.grid;
        Vec3 from = data.bodies.position(row);
        double range = RANGE * (grid.cellSize() + params.radius);
        if (node != NavGrid.NO_NODE && !grid.mayLackGaps(from, range)) {
            return Path.EMPTY;
        }
        LatticeSearch.Rules rules = new LatticeSearch.Rules() {
            @Override
            public double costAt(double x, double y, double z) {
                return Numbers.length(x - from.x(), y - from.y()) <= range ? 1 : Double.POSITIVE_INFINITY;
            }

            /** The body ends a little off its last point, and must not then be in the nook's square. */
            @Override
            public boolean isEnd(double x, double y, double z, double cost) {
                int there = grid.locate(x, y, z);
                return there != NavGrid.NO_NODE
                        && there != node
                        && Numbers.length(grid.nodeX(there) - x, grid.nodeY(there) - y)
                                < 0.3 * grid.cellSize() + params.radius / 2
                        && (node == NavGrid.NO_NODE
                                || (!grid.connects(node, there)
                                        && grid.resolve(there, goal).reachable()));
            }
        };
        return search.find(params.walls, params.radius, from, rules, MOST_POINTS);
    }

    int takeWork() {
        return search.takeWork();
    }
}

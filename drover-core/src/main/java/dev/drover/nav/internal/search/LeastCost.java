package dev.drover.nav.internal.search;

import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.grid.LinkEdge;
import dev.drover.nav.internal.grid.NavGrid;
import java.util.ArrayList;
import java.util.List;

/**
 * A lower bound on the cost of the way from one start, in world units. It is the straight line over the cheapest
 * ground, unless a shortcut may beat that. A shortcut is a link that costs less than such a line between its ends.
 */
final class LeastCost {
    /** This many distances take as long as a node of a cost field. */
    private static final int DISTANCES_PER_NODE = 4;

    private final Vec2 from;
    private final double cheapest;
    private final List<Vec2> shortcutExits = new ArrayList<>();

    /** No way that takes a shortcut has cost less by the time that it leaves the first. */
    private double pastFirstShortcut = Double.POSITIVE_INFINITY;

    private long distances;

    LeastCost(NavGrid grid, Vec2 from) {
        this.from = from;
        cheapest = Math.min(1, grid.terrain().cheapestCost());
        for (LinkEdge edge : grid.linkEdges().shortcuts()) {
            Vec2 entrance = grid.position(edge.entrance()).xy();
            Vec2 exit = grid.position(edge.exit()).xy();
            double cost = grid.toWorld(edge.cost());
            if (cost < line(entrance, exit.x(), exit.y())) {
                shortcutExits.add(exit);
                pastFirstShortcut = Math.min(pastFirstShortcut, line(from, entrance.x(), entrance.y()) + cost);
            }
        }
    }

    double to(double x, double y) {
        double least = line(from, x, y);
        for (int index = 0; index < shortcutExits.size() && least > pastFirstShortcut; index++) {
            least = Math.min(least, pastFirstShortcut + line(shortcutExits.get(index), x, y));
        }
        return least;
    }

    /** So far, in nodes of a cost field. */
    long work() {
        return distances / DISTANCES_PER_NODE;
    }

    private double line(Vec2 start, double x, double y) {
        distances++;
        return cheapest * Numbers.length(x - start.x(), y - start.y());
    }
}

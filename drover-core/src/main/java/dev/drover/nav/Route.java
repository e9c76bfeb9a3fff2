package dev.drover.nav;

import dev.drover.geometry.Vec2;
import java.util.Collections;
import java.util.List;

/** The answer to a single path query: straight legs at any angle. Lengths are in world units, as seen from above. */
public final class Route {
    private final List<Vec2> points;
    private final double gridCost;
    private final boolean complete;

    Route(List<Vec2> points, double gridCost, boolean complete) {
        this.points = Collections.unmodifiableList(points);
        this.gridCost = gridCost;
        this.complete = complete;
    }

    /** The start, every turn, and the end. */
    public List<Vec2> points() {
        return points;
    }

    /** False if the goal cannot be reached. The route then ends at the nearest place that can. */
    public boolean isComplete() {
        return complete;
    }

    public double length() {
        double length = 0;
        for (int index = 1; index < points.size(); index++) {
            length += points.get(index).distanceTo(points.get(index - 1));
        }
        return length;
    }

    /**
     * The cost of the best way from the first cell to the last in eight directions, without cutting corners. On ordinary
     * ground that is its length.
     */
    public double gridCost() {
        return gridCost;
    }
}

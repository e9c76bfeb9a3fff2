package dev.drover.nav;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.internal.search.FoundPath;
import dev.drover.world.Link;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The answer to a single path query: straight legs at any angle. Lengths are in world units and, but for a flyer's, as
 * seen from above.
 */
public final class Route {
    private final FoundPath found;
    private final List<Vec2> points = new ArrayList<>();

    Route(FoundPath found) {
        this.found = found;
        for (int index = 0; index < found.path().size(); index++) {
            points.add(found.path().point(index).xy());
        }
    }

    /** The start, every turn, both ends of every link, and the end. */
    public List<Vec2> points() {
        return Collections.unmodifiableList(points);
    }

    /** The same points, each with the height of its floor, or that of the flyer. */
    public List<Vec3> positions() {
        return IntStream.range(0, found.path().size())
                .mapToObj(found.path()::point)
                .collect(Collectors.toList());
    }

    /** The link that leads from the point with that index to the next, unless that leg is walked. */
    public Optional<Link> linkAfter(int point) {
        return Optional.ofNullable(found.path().linkAfter(point));
    }

    /** False if the goal cannot be reached. The route then ends at the nearest place that can. */
    public boolean isComplete() {
        return found.complete();
    }

    /** A link counts as its cost. */
    public double length() {
        return found.length();
    }

    /**
     * The cost of the best way from the first cell to the last in eight directions, without cutting corners. On
     * ordinary ground that is its length. For a quick route it is the cost of the way that was found, and for a flyer's
     * the cost of its legs.
     */
    public double gridCost() {
        return found.gridCost();
    }
}

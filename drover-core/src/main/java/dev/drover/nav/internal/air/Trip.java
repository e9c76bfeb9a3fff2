package dev.drover.nav.internal.air;

import dev.drover.geometry.Vec3;
import dev.drover.nav.internal.search.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a flight before any search: where it enters the graph, and where it leaves it.
 *
 * @param from where the body is
 * @param entry the place nearest to that in a box, or null if the whole flight is one straight leg
 * @param exit the place in a box from which the last leg goes straight to the end, or null likewise
 * @param end the goal, or the nearest place to it that the body can reach
 * @param ceiling the highest z of the way
 */
record Trip(Vec3 from, @Nullable Place entry, @Nullable Place exit, Vec3 end, double ceiling) {
    /** A point in a box. */
    record Place(AirBox box, Vec3 point) {}

    static Trip straight(Vec3 from, Vec3 end, double ceiling) {
        return new Trip(from, null, null, end, ceiling);
    }

    /** The whole path, given its way among the boxes. That is empty for a straight flight. */
    Path pathBy(List<Vec3> inTheGraph) {
        List<Vec3> points = new ArrayList<>(inTheGraph);
        if (points.isEmpty() || !points.get(0).equals(from)) {
            points.add(0, from);
        }
        if (points.size() == 1 || !points.get(points.size() - 1).equals(end)) {
            points.add(end);
        }
        return Path.of(points);
    }
}

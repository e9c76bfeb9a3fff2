package dev.drover.sim.internal.agents;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.PathMeasure;
import dev.drover.nav.internal.search.DirectGauge;
import dev.drover.nav.internal.search.NearestSearch;
import dev.drover.nav.internal.search.NearestSearch.Ranked;
import dev.drover.nav.internal.search.WayGauge.FinalReading;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells the planner where the bodies of one {@link Motor} could go, and how far that is. The questions change nothing,
 * and count against the {@link ThinkingBudget}.
 */
public interface Wayfinder {
    ThinkingBudget budget();

    /**
     * Measures the path to a point, or returns null if none can start there. One that would end further than the
     * tolerance from the point need have no length.
     */
    @Nullable
    PathMeasure measure(int agent, Vec3 from, Destination point, double tolerance);

    /** The same for a caller that needs only the end, which may be far cheaper. */
    default @Nullable PathMeasure findEnd(int agent, Vec3 from, Destination point) {
        return measure(agent, from, point, 0);
    }

    /** Roughly how far each place is. It may be infinite beyond the limit. */
    default double[] estimate(int agent, Vec3 from, List<Vec3> places, double limit) {
        return places.stream().mapToDouble(from::distanceTo).toArray();
    }

    /** Runs the search with the costs of {@link #estimate}. */
    default List<Ranked> estimateNearest(int agent, Vec3 from, NearestSearch search) {
        return search.run(new DirectGauge(from, place -> new FinalReading(place, from.distanceTo(place))));
    }

    /** Runs the search with the costs of real ways. The line from the end of one to its place adds to its cost. */
    default List<Ranked> findNearest(int agent, Vec3 from, NearestSearch search) {
        return search.run(new DirectGauge(from, place -> {
            budget().spend(ThinkingBudget.RAY);
            PathMeasure path =
                    measure(agent, from, Destination.point(place.x(), place.y()).withZ(place.z()), 0);
            if (path == null || !path.complete()) {
                return null;
            }
            double cost = path.cost() + path.end().xy().distanceTo(place.xy());
            return new FinalReading(path.end(), Math.max(cost, from.xy().distanceTo(place.xy())));
        }));
    }

    /** Where the body would be at that point, on the floor near that height; or null if it does not fit there. */
    @Nullable
    Vec3 standingPlace(int agent, Vec3 point);

    /**
     * A point to head for that is further from the threat, or null if the body is cornered. It is free, and is asked
     * only of a motor that does not carry out a retreat itself.
     */
    default @Nullable Vec3 fleeFrom(int agent, Vec2 threat) {
        return null;
    }

    /**
     * At most about {@code most} points within the radius that are worth trying as places. They lie on a grid that does
     * not depend on the centre, so two agents' points coincide or are apart.
     */
    default List<Vec3> samplePoints(int agent, Vec3 center, double radius, double spacing, int most) {
        List<Vec3> points = new ArrayList<>();
        double apart = Math.max(spacing, radius * Math.sqrt(Math.PI / most));
        int reach = Numbers.ceil(radius / apart);
        for (int row = -reach; row <= reach; row++) {
            for (int column = -reach; column <= reach; column++) {
                Vec3 point = new Vec3(
                        (Numbers.rint(center.x() / apart) + column) * apart,
                        (Numbers.rint(center.y() / apart) + row) * apart,
                        center.z());
                if (point.distanceTo(center) <= radius) {
                    points.add(point);
                }
            }
        }
        return points;
    }
}

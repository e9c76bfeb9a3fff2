package dev.drover.sim;

import dev.drover.geometry.Vec3;
import dev.drover.htn.standard.Legs;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.nav.Navigator;
import dev.drover.nav.NearestPlace;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.PathMeasure;
import dev.drover.nav.internal.search.NearestSearch;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.Wayfinder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Where one agent could go, and how far that is, for its own sort of body. The questions count as thinking work. */
public final class Ways {
    /** What {@link #best} chooses places by. Its methods must change nothing. */
    public interface Rating {
        /** What the place costs besides its way, or NaN to leave it out. It is asked of every place. */
        double extraCost(Vec3 place);

        /** Whether the body may stand there. It is asked only of places that may still win, so it may cast rays. */
        boolean accepts(Vec3 standingPlace);

        /** What each unit of the way costs. If it is negative, every place has to be measured. */
        default double pathWeight() {
            return 1;
        }

        /** A place whose way costs more than this, before the weight, is left out. */
        default double limit() {
            return Double.POSITIVE_INFINITY;
        }
    }

    /** A wide area is sampled more coarsely, so that it has no more places than about this. */
    private static final int MOST_PLACES = 1000;

    private final AgentTable agents;
    private final int agent;

    Ways(AgentTable agents, int agent) {
        this.agents = agents;
        this.agent = agent;
    }

    /**
     * The way from one place to another, or null if it ends too far from there. A runner's ends at the nearest place on
     * its rail.
     */
    public Legs.@Nullable Way find(Vec3 from, Vec3 to, Legs.Options options) {
        double tolerance = options.acceptsPartial() ? Double.POSITIVE_INFINITY : options.arrivalRadius();
        PathMeasure path = wayfinder().measure(agent, checked(from), destinationOf(to, options), tolerance);
        if (path == null || !endsNearEnough(path, to, options)) {
            return null;
        }
        double spared = Math.max(0, options.arrivalRadius() - distance(path.end(), to, options));
        return new Legs.Way(path.end(), Math.max(0, path.length() - spared), Math.max(0, path.cost() - spared));
    }

    /** For a body on a terrain's ground, this takes no search. */
    public boolean canReach(Vec3 from, Vec3 to, Legs.Options options) {
        PathMeasure path = wayfinder().findEnd(agent, checked(from), destinationOf(to, options));
        return path != null && endsNearEnough(path, to, options);
    }

    /**
     * Roughly how far each of many places is, which is infinite beyond the limit. It is much cheaper than {@link #find}
     * for each. A body that is not on a terrain's ground gets the straight distance.
     */
    public double[] estimate(Vec3 from, List<Vec3> places, double limit) {
        return wayfinder().estimate(agent, from, places, limit);
    }

    /**
     * The place whose way costs least, or empty if none can be reached. For a body on a terrain's ground it is as
     * {@link Navigator#nearestByPath}. Any other has its ways found one by one, until no other place can be nearer.
     */
    public Optional<NearestPlace> nearestByPath(Vec3 from, List<Vec3> places) {
        places.forEach(place -> Require.coordinates("a place", place.x(), place.y(), place.z()));
        NearestSearch search = new NearestSearch(List.copyOf(places));
        return paidFor(search, wayfinder().findNearest(agent, checked(from), search)).stream()
                .findFirst();
    }

    /**
     * At most {@code count} of the places where the body fits, with the cheapest first. The cost of each is the
     * {@linkplain #estimate estimate} of its way times the rating's weight, plus its extra cost. Of equal places the
     * first in the list wins. A place that cannot be among them is neither checked nor measured.
     */
    public List<NearestPlace> best(Vec3 from, List<Vec3> places, int count, Rating rating) {
        NearestSearch search = new NearestSearch(
                List.copyOf(places),
                Require.between("count", count, 1, Integer.MAX_VALUE),
                Require.between("pathWeight", rating.pathWeight(), -1e9, 1e9),
                Require.between("limit", rating.limit(), 0, Double.POSITIVE_INFINITY),
                rating::extraCost,
                place -> {
                    Vec3 standing = standingPlace(place);
                    return standing != null && rating.accepts(standing) ? standing : null;
                });
        return paidFor(search, wayfinder().estimateNearest(agent, checked(from), search));
    }

    /**
     * Where the body would be if it were at that point, on the floor near that height; or null if it does not fit
     * there.
     */
    public @Nullable Vec3 standingPlace(Vec3 point) {
        return wayfinder().standingPlace(agent, point);
    }

    /**
     * Places within the radius where the body fits, about {@code spacing} apart but no more than about 1,000. They lie
     * on a grid that is the same for every agent or, for a runner, along its rail.
     */
    public List<Vec3> placesAround(Vec3 center, double radius, double spacing) {
        return samplePoints(center, radius, spacing).stream()
                .map(this::standingPlace)
                .filter(Objects::nonNull)
                .collect(Collectors.toList());
    }

    /** The same on every floor within the radius. Only a body on a terrain's ground has more places than those. */
    public List<Vec3> placesOnEveryStorey(Vec3 center, double radius, double spacing) {
        NavQueries nav = agents.motor(agent).nav(agent);
        if (nav == null || !nav.hasStoreys()) {
            return placesAround(center, radius, spacing);
        }
        List<Vec3> places = new ArrayList<>();
        for (Vec3 point : samplePoints(center, radius, spacing)) {
            for (double floor : nav.floorsAt(point.x(), point.y())) {
                Vec3 place = Math.abs(floor - center.z()) <= radius
                        ? standingPlace(new Vec3(point.x(), point.y(), floor))
                        : null;
                if (place != null) {
                    places.add(place);
                }
            }
        }
        return places;
    }

    /** Whether the body can go and face in any direction. A runner cannot. */
    public boolean roamsFreely() {
        return agents.motor(agent).roamsFreely();
    }

    /** The goal of a walk, with its z only if that counts. */
    static Destination destinationOf(Vec3 goal, Legs.Options options) {
        Require.coordinates("to", goal.x(), goal.y(), goal.z());
        Destination point = Destination.point(goal.x(), goal.y());
        return options.goalHasHeight() ? point.withZ(goal.z()) : point;
    }

    /** Where the way to the goal ends, or null if none can start there. */
    @Nullable
    Vec3 findEnd(Vec3 from, Vec3 to, Legs.Options options) {
        PathMeasure path = wayfinder().findEnd(agent, from, destinationOf(to, options));
        return path == null ? null : path.end();
    }

    /**
     * From a position of the body to the goal. If the goal has no height, that is as seen from above on the lowest
     * floor.
     */
    double distance(Vec3 position, Vec3 goal, Legs.Options options) {
        double rise = options.goalHasHeight() ? goal.z() - position.z() : 0;
        NavQueries nav = agents.motor(agent).nav(agent);
        if (nav != null && !options.goalHasHeight()) {
            rise = nav.riseToOtherFloor(position, Destination.point(goal.x(), goal.y()));
        } else if (nav != null && rise < 0) {
            // A goal under its nearest floor, as one with a z of 0 on a hill, is on that floor.
            rise = Math.min(0, Math.max(rise, nav.floorAt(goal.x(), goal.y(), goal.z()) - position.z()));
        }
        return Numbers.length(goal.x() - position.x(), goal.y() - position.y(), rise);
    }

    /** Counts the search's own work against the budget, and gives what it found. */
    private List<NearestPlace> paidFor(NearestSearch search, List<NearestSearch.Ranked> found) {
        wayfinder().budget().spend(search.steps());
        return found.stream()
                .map(each -> new NearestPlace(each.index(), each.end(), each.total()))
                .collect(Collectors.toList());
    }

    private List<Vec3> samplePoints(Vec3 center, double radius, double spacing) {
        Require.coordinates("center", center.x(), center.y(), center.z());
        Require.measure("radius", radius);
        Require.positive("spacing", spacing);
        return wayfinder().samplePoints(agent, center, radius, spacing, MOST_PLACES);
    }

    private Wayfinder wayfinder() {
        return agents.motor(agent).wayfinder();
    }

    private static Vec3 checked(Vec3 from) {
        Require.coordinates("from", from.x(), from.y(), from.z());
        return from;
    }

    private boolean endsNearEnough(PathMeasure path, Vec3 to, Legs.Options options) {
        return options.acceptsPartial()
                || (options.arrivalRadius() > 0
                        ? distance(path.end(), to, options) <= options.arrivalRadius()
                        : path.complete());
    }
}

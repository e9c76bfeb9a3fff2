package dev.drover.tasks;

import dev.drover.body.Status;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Step;
import dev.drover.htn.standard.Points;
import dev.drover.htn.standard.Query;
import dev.drover.htn.standard.Scorer;
import dev.drover.internal.Require;
import dev.drover.nav.NearestPlace;
import dev.drover.sim.Mind;
import dev.drover.sim.Simulation;
import dev.drover.sim.TeamFilter;
import dev.drover.sim.Ways;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;

/**
 * Scores places for a {@link Query} by distance, sight and path. It leaves out those where the body does not fit, that
 * it cannot reach, or that another agent stands on or has reserved. Immutable.
 */
public final class Spots implements Scorer<Vec3> {

    /** A place of a grid is left out if its way costs more than this many times the furthest, plus that many radii. */
    private static final double DETOUR = 3;

    private static final double DETOUR_RADII = 100;

    /** What a distance, as seen from above, adds to the score of a place. NaN rules it out. */
    private interface Criterion {
        double score(Step step, Vec3 place);
    }

    /** Where the places come from, and whether they are a grid, to which only short ways count. */
    private record PlaceSource(BiFunction<Step, Mind, List<Vec3>> places, boolean isGrid) {}

    private final PlaceSource source;
    private final List<Criterion> criteria;

    /** They cast rays, so they are asked only of places that may win. */
    private final List<BiPredicate<Step, Vec3>> sightTests;

    private final double pathWeight;

    private Spots(
            PlaceSource source, List<Criterion> criteria, List<BiPredicate<Step, Vec3>> sightTests, double pathWeight) {
        this.source = source;
        this.criteria = criteria;
        this.sightTests = sightTests;
        this.pathWeight = pathWeight;
    }

    /**
     * A grid of places within the radius or, for a runner, places along its rail. With a spacing of 0 they are three
     * radii apart. A place is left out if its way costs more than three times the distance to the furthest, plus 100
     * radii.
     */
    public static Spots around(Points center, double radius, double spacing) {
        Require.measure("radius", radius);
        Require.measure("spacing", spacing);
        BiFunction<Step, Mind, List<Vec3>> grid = (step, mind) -> {
            Vec3 middle = center.position(step);
            double apart = spacing > 0 ? spacing : 3 * mind.kind().radius();
            return middle == null ? List.of() : mind.ways().placesAround(middle, radius, apart);
        };
        return new Spots(new PlaceSource(grid, true), List.of(), List.of(), 1);
    }

    /** Places that a designer has marked, however long the way to them is. */
    public static Spots of(List<Vec3> places) {
        List<Vec3> marked = List.copyOf(places);
        return new Spots(new PlaceSource((step, mind) -> marked, false), List.of(), List.of(), 1);
    }

    /**
     * Takes the weight off the score for each unit of distance to there. A negative weight prefers places that are far.
     */
    public Spots near(Points there, double weight) {
        Require.between("weight", weight, -1e9, 1e9);
        return with((step, place) -> -weight * distance(there, step, place));
    }

    /** Only places whose distance to there is within these bounds. */
    public Spots between(Points there, double least, double most) {
        Require.between("atMost", most, Require.measure("atLeast", least), Double.POSITIVE_INFINITY);
        return with((step, place) ->
                distance(there, step, place) >= least && distance(there, step, place) <= most ? 0 : Double.NaN);
    }

    public Spots inSightOf(Points viewpoint) {
        return withSightTest((step, place) -> {
            Viewpoint eyes = Viewpoint.of(viewpoint, step);
            return eyes != null && eyes.sees(step.host(Mind.class), place);
        });
    }

    public Spots hiddenFrom(Points viewpoint) {
        return withSightTest((step, place) -> {
            Viewpoint eyes = Viewpoint.of(viewpoint, step);
            return eyes == null || eyes.missesWholly(step.host(Mind.class), place);
        });
    }

    /** What is taken off the score for each unit of the way there; 1 by default. */
    public Spots pathWeight(double weight) {
        return new Spots(source, criteria, sightTests, Require.between("pathWeight", weight, -1e9, 1e9));
    }

    @Override
    public void score(Step step, Vec3 from, Scores<Vec3> scores) {
        List<NearestPlace> all = new ArrayList<>(best(step, from, Integer.MAX_VALUE));
        all.sort(Comparator.comparingInt(NearestPlace::index));
        all.forEach(place -> scores.add(place.end(), -place.cost()));
    }

    @Override
    public void scoreBest(Step step, Vec3 from, int count, Scores<Vec3> scores) {
        best(step, from, count).forEach(place -> scores.add(place.end(), -place.cost()));
    }

    /** Whether no other agent has reserved the place or stands still on it. */
    static boolean isFree(Mind mind, Vec3 place) {
        Simulation simulation = mind.simulation();
        mind.spend(3);
        return mind.isUnreserved(place)
                && simulation
                        .queries()
                        .inCircle(place.x(), place.y(), mind.kind().radius(), TeamFilter.ANY, new ArrayList<>(0))
                        .stream()
                        .noneMatch(other -> !other.equals(mind.agent())
                                && simulation.status(other) != Status.MOVING
                                && Math.abs(simulation.position(other).z() - place.z())
                                        < mind.kind().height());
    }

    private List<NearestPlace> best(Step step, Vec3 from, int count) {
        Mind mind = step.host(Mind.class);
        List<Vec3> places = source.places().apply(step, mind);
        double limit = source.isGrid() ? longestWay(mind, from, places) : Double.POSITIVE_INFINITY;
        // A criterion is one distance, and four of those are a unit of work.
        mind.spend((int) Math.min(1e9, places.size() * (criteria.size() / 4.0)));
        return mind.ways().best(from, places, count, new Ways.Rating() {
            @Override
            public double extraCost(Vec3 place) {
                double sum = 0;
                for (int index = 0; index < criteria.size() && !Double.isNaN(sum); index++) {
                    sum += criteria.get(index).score(step, place);
                }
                return -sum;
            }

            @Override
            public boolean accepts(Vec3 place) {
                return isFree(mind, place) && sightTests.stream().allMatch(sight -> sight.test(step, place));
            }

            @Override
            public double pathWeight() {
                return pathWeight;
            }

            @Override
            public double limit() {
                return limit;
            }
        });
    }

    private static double longestWay(Mind mind, Vec3 from, List<Vec3> places) {
        double furthest = places.stream().mapToDouble(from::distanceTo).max().orElse(0);
        return DETOUR * furthest + DETOUR_RADII * mind.kind().radius();
    }

    private static double distance(Points there, Step step, Vec3 place) {
        Vec3 point = there.position(step);
        return point == null ? Double.NaN : point.xy().distanceTo(place.xy());
    }

    private Spots with(Criterion criterion) {
        List<Criterion> more = new ArrayList<>(criteria);
        more.add(criterion);
        return new Spots(source, more, sightTests, pathWeight);
    }

    private Spots withSightTest(BiPredicate<Step, Vec3> test) {
        List<BiPredicate<Step, Vec3>> more = new ArrayList<>(sightTests);
        more.add(test);
        return new Spots(source, criteria, more, pathWeight);
    }
}

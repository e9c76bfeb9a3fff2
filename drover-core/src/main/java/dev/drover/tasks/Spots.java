package dev.drover.tasks;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Stance;
import dev.drover.body.Status;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Step;
import dev.drover.htn.standard.Points;
import dev.drover.htn.standard.Query;
import dev.drover.htn.standard.Scorer;
import dev.drover.internal.Require;
import dev.drover.nav.NearestPlace;
import dev.drover.sim.Influence;
import dev.drover.sim.Mind;
import dev.drover.sim.Queries;
import dev.drover.sim.Simulation;
import dev.drover.sim.TeamFilter;
import dev.drover.sim.Ways;
import dev.drover.world.Mask;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.ToDoubleBiFunction;

/**
 * Scores places for a {@link Query} by their way, and by criteria and tests that a game can add to. It leaves out those
 * where the body does not fit, that it cannot reach, or that another agent stands on or has reserved. Immutable.
 */
public final class Spots implements Scorer<Vec3> {

    /** A place of a grid is left out if its way costs more than this many times the furthest, plus that many radii. */
    private static final double DETOUR = 3;

    private static final double DETOUR_RADII = 100;

    /** Rates every place, so it should be cheap. It runs while planning, and must change nothing. */
    @FunctionalInterface
    public interface Criterion {
        /** What is added to the score of a place where the body's feet would be. NaN rules the place out. */
        double score(Step step, Vec3 place);
    }

    /** Lists the places, on the storey of its centre or on all. */
    private interface PlaceSource {
        List<Vec3> list(Step step, Mind mind, boolean onEveryStorey);
    }

    /** Where the places come from, and whether they are a grid, to which only short ways count. */
    private record Origin(PlaceSource source, boolean isGrid, boolean onEveryStorey) {}

    private final Origin origin;
    private final List<Criterion> criteria;

    /** They may cast rays, so they are asked only of places that may win. */
    private final List<BiPredicate<Step, Vec3>> tests;

    private final double pathWeight;

    private Spots(Origin origin, List<Criterion> criteria, List<BiPredicate<Step, Vec3>> tests, double pathWeight) {
        this.origin = origin;
        this.criteria = criteria;
        this.tests = tests;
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
        PlaceSource grid = (step, mind, onEveryStorey) -> {
            Vec3 middle = center.position(step);
            double apart = spacing > 0 ? spacing : 3 * mind.kind().radius();
            if (middle == null) {
                return List.of();
            }
            return onEveryStorey
                    ? mind.ways().placesOnEveryStorey(middle, radius, apart)
                    : mind.ways().placesAround(middle, radius, apart);
        };
        return new Spots(new Origin(grid, true, false), List.of(), List.of(), 1);
    }

    /** Places that a designer has marked, however long the way to them is. */
    public static Spots of(List<Vec3> places) {
        List<Vec3> marked = List.copyOf(places);
        return new Spots(new Origin((step, mind, onEveryStorey) -> marked, false, false), List.of(), List.of(), 1);
    }

    /**
     * Takes the weight off the score for each unit of distance to there. A negative weight prefers places that are far.
     */
    public Spots near(Points there, double weight) {
        Require.between("weight", weight, -1e9, 1e9);
        return scoring((step, place) -> -weight * distance(there, step, place));
    }

    /** Only places whose distance to there is within these bounds. */
    public Spots between(Points there, double least, double most) {
        Require.between("atMost", most, Require.measure("atLeast", least), Double.POSITIVE_INFINITY);
        return scoring((step, place) ->
                distance(there, step, place) >= least && distance(there, step, place) <= most ? 0 : Double.NaN);
    }

    /** Only places where the eyes of the standing body are in sight of the first of those. */
    public Spots inSightOf(Points viewpoint) {
        return where((step, place) -> {
            Viewpoint eyes = Viewpoint.of(viewpoint, step);
            return eyes != null && eyes.meetsEyes(step.host(Mind.class), place, Stance.STANDING, Mask.SIGHT);
        });
    }

    /** Only places where no part of the standing body can be seen by any of those, up to four. */
    public Spots hiddenFrom(Points viewpoints) {
        return where((step, place) -> Cover.hides(
                step.host(Mind.class),
                place,
                Stance.STANDING,
                Viewpoint.allOf(viewpoints, step),
                Mask.SIGHT,
                Cover.MARGIN));
    }

    /** Only places that are {@link Cover} from those, up to four, and from which the body can peek at the first. */
    public Spots coverFrom(Points threats) {
        return where((step, place) -> {
            Mind mind = step.host(Mind.class);
            List<Viewpoint> all = Viewpoint.allOf(threats, step);
            return !all.isEmpty()
                    && Cover.hides(mind, place, Stance.CROUCHING, all, Mask.SHOTS, Cover.MARGIN)
                    && Cover.peekFrom(mind, place, all.get(0)) != null;
        });
    }

    /**
     * Only places that lie within these angles, from 0 to 180 degrees, of the line from the target to {@code front}.
     * With the agent or its squad as the front, 60 to 120 are the target's flanks.
     */
    public Spots atAngle(Points target, Points front, double least, double most) {
        return atAngle(target, least, most, (step, at) -> {
            Vec3 ahead = front.position(step);
            return ahead == null ? Double.NaN : Angles.heading(ahead.x() - at.x(), ahead.y() - at.y());
        });
    }

    /**
     * The same from the way that the target faces, so that 180 is behind it. A target that is no agent has no places.
     */
    public Spots atAngle(Points target, double least, double most) {
        return atAngle(
                target,
                least,
                most,
                (step, at) -> target.get(step, 0) instanceof AgentId agent
                        ? step.host(Mind.class).simulation().heading(agent)
                        : Double.NaN);
    }

    /** Only places whose height above there is within these bounds, which may be negative or infinite. */
    public Spots above(Points there, double least, double most) {
        Require.between(
                "the greatest height",
                most,
                Require.between("the least height", least, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY),
                Double.POSITIVE_INFINITY);
        return scoring((step, place) -> {
            Vec3 point = there.position(step);
            return point != null && place.z() - point.z() >= least && place.z() - point.z() <= most ? 0 : Double.NaN;
        });
    }

    /**
     * Takes the weight off the score for each 1 that a layer of the agent's team has there. It may be negative. A team
     * without that layer has no places.
     */
    public Spots avoiding(String layer, double weight) {
        Objects.requireNonNull(layer, "layer");
        Require.between("weight", weight, -1e9, 1e9);
        return scoring((step, place) -> {
            Mind mind = step.host(Mind.class);
            Influence influence = mind.simulation().influence();
            int team = mind.simulation().team(mind.agent());
            return influence.has(team, layer) ? -weight * influence.valueAt(team, layer, place) : Double.NaN;
        });
    }

    /** Only places that the agent could {@link Claim} for that purpose. */
    public Spots unclaimed(String purpose, int capacity) {
        Require.between("capacity", capacity, 1, Simulation.MAX_AGENTS);
        return where((step, place) -> step.host(Mind.class).mayClaim(Claim.nameOf(purpose, place), capacity));
    }

    /** A grid has its places on every floor within its radius, and not only on that of its centre. */
    public Spots onEveryStorey() {
        return new Spots(new Origin(origin.source(), origin.isGrid(), true), criteria, tests, pathWeight);
    }

    /** Adds a criterion of your own. */
    public Spots scoring(Criterion criterion) {
        List<Criterion> more = new ArrayList<>(criteria);
        more.add(Objects.requireNonNull(criterion, "criterion"));
        return new Spots(origin, more, tests, pathWeight);
    }

    /**
     * Adds a test of your own, which must change nothing. It is asked only of places that may win, so it may cast rays.
     */
    public Spots where(BiPredicate<Step, Vec3> test) {
        List<BiPredicate<Step, Vec3>> more = new ArrayList<>(tests);
        more.add(Objects.requireNonNull(test, "test"));
        return new Spots(origin, criteria, more, pathWeight);
    }

    /** What is taken off the score for each unit of the way there; 1 by default. */
    public Spots pathWeight(double weight) {
        return new Spots(origin, criteria, tests, Require.between("pathWeight", weight, -1e9, 1e9));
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

    /** Whether the place is safe, and no other agent has reserved it or stands still on it. */
    static boolean isFree(Mind mind, Vec3 place) {
        Simulation simulation = mind.simulation();
        mind.spend(3);
        return mind.isUnreserved(place)
                && isSafe(mind, place)
                && simulation
                        .queries()
                        .inCircle(place.x(), place.y(), mind.kind().radius(), TeamFilter.ANY, new ArrayList<>(0))
                        .stream()
                        .noneMatch(other -> !other.equals(mind.agent())
                                && simulation.status(other) != Status.MOVING
                                && Math.abs(simulation.position(other).z() - place.z())
                                        < mind.kind().height());
    }

    /** False for a place that the agent would leave again, because it dodges hazards. */
    static boolean isSafe(Mind mind, Vec3 place) {
        Queries queries = mind.simulation().queries();
        Kind kind = mind.kind();
        return !queries.dodging(mind.agent()).hazards()
                || !queries.isNearHazard(
                        place.plus(new Vec3(0, 0, kind.centerHeight())), 2 * kind.radius() + kind.height() / 2);
    }

    private List<NearestPlace> best(Step step, Vec3 from, int count) {
        Mind mind = step.host(Mind.class);
        List<Vec3> places = origin.source().list(step, mind, origin.onEveryStorey());
        double limit = origin.isGrid() ? longestWay(mind, from, places) : Double.POSITIVE_INFINITY;
        // A criterion counts as one distance, and four of those are a unit of work.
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
                return isFree(mind, place) && tests.stream().allMatch(test -> test.test(step, place));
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

    private Spots atAngle(Points target, double least, double most, ToDoubleBiFunction<Step, Vec3> frontHeading) {
        Require.between("the greatest angle", most, Require.between("the least angle", least, 0, 180), 180);
        return scoring((step, place) -> {
            Vec3 at = target.position(step);
            double angle = at == null
                    ? Double.NaN
                    : Math.abs(Angles.wrap(Angles.heading(place.x() - at.x(), place.y() - at.y())
                            - frontHeading.applyAsDouble(step, at)));
            return angle >= least && angle <= most ? 0 : Double.NaN;
        });
    }
}

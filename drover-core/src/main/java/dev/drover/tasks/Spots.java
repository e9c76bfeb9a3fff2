package dev.drover.tasks;

import dev.drover.body.Status;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Step;
import dev.drover.htn.standard.Points;
import dev.drover.htn.standard.Query;
import dev.drover.htn.standard.Scorer;
import dev.drover.internal.Require;
import dev.drover.sim.Mind;
import dev.drover.sim.Simulation;
import dev.drover.sim.TeamFilter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/**
 * Scores places for a {@link Query} by distance, sight and path. It leaves out those where the body does not fit, that
 * it cannot reach, or that another agent stands on or has reserved. Immutable.
 */
public final class Spots implements Scorer<Vec3> {

    /** What one criterion adds to the score of a place. NaN rules it out. */
    private interface Criterion {
        double score(Step step, Vec3 place);
    }

    private final BiFunction<Step, Mind, List<Vec3>> source;
    private final List<Criterion> criteria;
    private final double pathWeight;

    private Spots(BiFunction<Step, Mind, List<Vec3>> source, List<Criterion> criteria, double pathWeight) {
        this.source = source;
        this.criteria = criteria;
        this.pathWeight = pathWeight;
    }

    /**
     * A grid of places within the radius or, for a runner, places along its rail. With a spacing of 0 they are three
     * radii apart.
     */
    public static Spots around(Points center, double radius, double spacing) {
        Require.measure("radius", radius);
        Require.measure("spacing", spacing);
        return new Spots(
                (step, mind) -> {
                    Vec3 middle = center.position(step);
                    return middle == null
                            ? List.of()
                            : mind.ways()
                                    .placesAround(
                                            middle,
                                            radius,
                                            spacing > 0
                                                    ? spacing
                                                    : 3 * mind.kind().radius());
                },
                List.of(),
                1);
    }

    /** Places that a designer has marked. */
    public static Spots of(List<Vec3> places) {
        List<Vec3> marked = List.copyOf(places);
        return new Spots(
                (step, mind) -> marked.stream()
                        .map(mind.ways()::standingPlace)
                        .filter(Objects::nonNull)
                        .collect(Collectors.toList()),
                List.of(),
                1);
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
        return with((step, place) -> {
            Viewpoint eyes = Viewpoint.of(viewpoint, step);
            return eyes != null && eyes.sees(step.host(Mind.class), place) ? 0 : Double.NaN;
        });
    }

    public Spots hiddenFrom(Points viewpoint) {
        return with((step, place) -> {
            Viewpoint eyes = Viewpoint.of(viewpoint, step);
            return eyes == null || eyes.missesWholly(step.host(Mind.class), place) ? 0 : Double.NaN;
        });
    }

    /** What is taken off the score for each unit of the way there; 1 by default. */
    public Spots pathWeight(double weight) {
        return new Spots(source, criteria, Require.between("pathWeight", weight, -1e9, 1e9));
    }

    @Override
    public void score(Step step, Vec3 from, Scores<Vec3> scores) {
        Mind mind = step.host(Mind.class);
        List<Vec3> places = new ArrayList<>();
        List<Double> sums = new ArrayList<>();
        double furthest = 0;
        for (Vec3 place : source.apply(step, mind)) {
            double sum = 0;
            for (int index = 0; index < criteria.size() && !Double.isNaN(sum); index++) {
                sum += criteria.get(index).score(step, place);
            }
            if (!Double.isNaN(sum) && isFree(mind, place)) {
                places.add(place);
                sums.add(sum);
                furthest = Math.max(furthest, place.distanceTo(from));
            }
        }
        double[] ways = mind.ways()
                .estimate(from, places, 3 * furthest + 100 * mind.kind().radius());
        for (int index = 0; index < ways.length; index++) {
            scores.add(
                    places.get(index),
                    Double.isInfinite(ways[index]) ? Double.NaN : sums.get(index) - pathWeight * ways[index]);
        }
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

    private static double distance(Points there, Step step, Vec3 place) {
        Vec3 point = there.position(step);
        return point == null ? Double.NaN : point.xy().distanceTo(place.xy());
    }

    private Spots with(Criterion criterion) {
        List<Criterion> more = new ArrayList<>(criteria);
        more.add(criterion);
        return new Spots(source, more, pathWeight);
    }
}

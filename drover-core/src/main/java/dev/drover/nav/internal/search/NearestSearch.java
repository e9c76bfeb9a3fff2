package dev.drover.nav.internal.search;

import dev.drover.geometry.Vec3;
import dev.drover.nav.internal.search.WayGauge.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cheapest few of many places, best first. Each place has a lower bound on its total, and only the one with
 * the lowest is looked at more closely. So a place that cannot win is neither checked nor measured.
 */
public final class NearestSearch {
    /** A place's position in the list, the end of its way, and its total. */
    public record Ranked(int index, Vec3 end, double total) {}

    /** A place that may still win. Of two with the same total, the earlier in the list does. */
    private static final class Contender implements Comparable<Contender> {
        final int index;
        final double extra;
        double bound;

        @Nullable
        Reading reading;

        Contender(int index, double extra, double bound) {
            this.index = index;
            this.extra = extra;
            this.bound = bound;
        }

        @Override
        public int compareTo(Contender other) {
            return bound < other.bound ? -1 : bound > other.bound ? 1 : Integer.compare(index, other.index);
        }
    }

    private final List<Vec3> places;
    private final int count;
    private final double weight;
    private final double limit;
    private final ToDoubleFunction<Vec3> extraCost;
    private final Function<Vec3, @Nullable Vec3> admit;
    private int steps;

    /** For the one place whose way costs least. */
    public NearestSearch(List<Vec3> places) {
        this(places, 1, 1, Double.POSITIVE_INFINITY, place -> 0, place -> place);
    }

    /**
     * For the {@code count} lowest totals. A total is the cost of the way times the weight, plus the extra cost.
     *
     * @param limit a place whose way costs more is left out
     * @param extraCost is asked of every place, and leaves it out with NaN
     * @param admit is asked only of a place that may win. It gives the point above or below it to measure to, or null.
     */
    public NearestSearch(
            List<Vec3> places,
            int count,
            double weight,
            double limit,
            ToDoubleFunction<Vec3> extraCost,
            Function<Vec3, @Nullable Vec3> admit) {
        this.places = places;
        this.count = count;
        this.weight = weight;
        this.limit = limit;
        this.extraCost = extraCost;
        this.admit = admit;
    }

    /** Its own work, without the gauge's: one for each turn of its queue, and one for every two places. */
    public int steps() {
        return steps;
    }

    public List<Ranked> run(WayGauge gauge) {
        List<Ranked> best = new ArrayList<>();
        PriorityQueue<Contender> queue = new PriorityQueue<>(contenders(gauge));
        while (best.size() < count && !queue.isEmpty()) {
            steps++;
            Contender next = queue.remove();
            Reading known = next.reading;
            if (known != null && isDecided(known)) {
                best.add(new Ranked(next.index, known.end(), next.bound));
            } else if (lookCloser(next, gauge)) {
                queue.add(next);
            }
        }
        return best;
    }

    private List<Contender> contenders(WayGauge gauge) {
        List<Contender> contenders = new ArrayList<>(places.size());
        steps += (places.size() + 1) / 2;
        for (int index = 0; index < places.size(); index++) {
            Vec3 place = places.get(index);
            double extra = extraCost.applyAsDouble(place);
            double least = gauge.leastCost(place);
            if (!Double.isNaN(extra) && isWithinLimit(least)) {
                contenders.add(new Contender(index, extra, bound(extra, least, false)));
            }
        }
        return contenders;
    }

    /** Returns whether the place is still in the running. */
    private boolean lookCloser(Contender contender, WayGauge gauge) {
        Reading reading = contender.reading;
        if (reading == null) {
            Vec3 admitted = admit.apply(places.get(contender.index));
            reading = admitted == null ? null : gauge.read(admitted);
            contender.reading = reading;
        } else {
            reading.refine(limit);
        }
        if (reading == null || !isWithinLimit(reading.cost()) || (!reading.isFinal() && reading.cost() >= limit)) {
            return false;
        }
        contender.bound = bound(contender.extra, reading.cost(), reading.isFinal());
        return true;
    }

    /** Where the cost neither counts nor is limited, it is enough that there is a way. */
    private boolean isDecided(Reading reading) {
        return reading.isFinal() || (weight == 0 && limit == Double.POSITIVE_INFINITY);
    }

    private boolean isWithinLimit(double cost) {
        return cost <= limit && cost < Double.POSITIVE_INFINITY;
    }

    /** Nothing bounds a way from above, so with a negative weight any place may win until it is measured. */
    private double bound(double extra, double cost, boolean isFinal) {
        return weight < 0 && !isFinal ? Double.NEGATIVE_INFINITY : extra + weight * cost;
    }
}

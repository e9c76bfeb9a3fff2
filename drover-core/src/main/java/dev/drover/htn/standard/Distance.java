package dev.drover.htn.standard;

import dev.drover.geometry.Vec3;
import dev.drover.htn.Decorator;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.Moment;
import dev.drover.htn.Step;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;

/** Holds while the distance between two points is within bounds. It is false while a point is unset. */
public final class Distance extends Decorator {
    /** How the distance between two points is measured. */
    @FunctionalInterface
    public interface Measure {
        Measure SPATIAL = Vec3::distanceTo;

        /** As seen from above. */
        Measure PLANAR = (from, to) -> Numbers.length(to.x() - from.x(), to.y() - from.y());

        /** Negative if the second point is lower. */
        Measure SIGNED_HEIGHT = (from, to) -> to.z() - from.z();

        Measure HEIGHT = (from, to) -> Math.abs(to.z() - from.z());

        double between(Vec3 from, Vec3 to);

        /** To the surface of an upright capsule whose middle is the second point, and 0 inside it. */
        static Measure toCapsule(double radius, double height) {
            double halfAxis =
                    Math.max(0, Require.notNegative("height", height) / 2 - Require.notNegative("radius", radius));
            return (from, to) -> {
                double beyondAxis = Math.max(0, HEIGHT.between(from, to) - halfAxis);
                return Math.max(0, Numbers.length(PLANAR.between(from, to), beyondAxis) - radius);
            };
        }
    }

    private record Bound(double value, boolean inclusive) {}

    private final Points from;
    private final Points to;
    private final Measure measure;
    private final Bound min;
    private final Bound max;
    private final boolean allPairs;
    private final Places.PairTest test = this::isWithinBounds;

    /** From the agent, or in a search from where it is planned to be. */
    public Distance(Key<?> to) {
        this(Points.of(Keys.POSITION), Points.of(to));
    }

    /** In 3D, for all pairs of points, and without bounds until they are given. */
    public Distance(Points from, Points to) {
        this(
                from,
                to,
                Measure.SPATIAL,
                new Bound(Double.NEGATIVE_INFINITY, true),
                new Bound(Double.POSITIVE_INFINITY, true),
                true);
    }

    private Distance(Points from, Points to, Measure measure, Bound min, Bound max, boolean allPairs) {
        if (min.value() > max.value()) {
            throw new IllegalArgumentException("the least distance, " + Require.text(min.value())
                    + ", is above the greatest, " + Require.text(max.value()));
        }
        this.from = from;
        this.to = to;
        this.measure = measure;
        this.min = min;
        this.max = max;
        this.allPairs = allPairs;
        from.keys().forEach(this::use);
        to.keys().forEach(this::use);
    }

    public Distance atLeast(double distance) {
        return new Distance(from, to, measure, new Bound(Require.finite("distance", distance), true), max, allPairs);
    }

    public Distance above(double distance) {
        return new Distance(from, to, measure, new Bound(Require.finite("distance", distance), false), max, allPairs);
    }

    public Distance atMost(double distance) {
        return new Distance(from, to, measure, min, new Bound(Require.finite("distance", distance), true), allPairs);
    }

    public Distance below(double distance) {
        return new Distance(from, to, measure, min, new Bound(Require.finite("distance", distance), false), allPairs);
    }

    public Distance measured(Measure newMeasure) {
        return new Distance(from, to, newMeasure, min, max, allPairs);
    }

    /** Holds if any pair of points is within the bounds. */
    public Distance anyPair() {
        return new Distance(from, to, measure, min, max, false);
    }

    @Override
    public String name() {
        return "a distance" + describe(min, " at least ", " above ") + describe(max, " at most ", " below ");
    }

    @Override
    protected boolean holds(Step step, Moment moment) {
        return Places.holdsForPairs(step, from, to, allPairs, test);
    }

    private boolean isWithinBounds(Step step, Object one, Vec3 start, Object other, Vec3 end) {
        double distance = measure.between(start, end);
        return (min.inclusive() ? distance >= min.value() : distance > min.value())
                && (max.inclusive() ? distance <= max.value() : distance < max.value());
    }

    private static String describe(Bound bound, String inclusive, String exclusive) {
        return Double.isInfinite(bound.value())
                ? ""
                : (bound.inclusive() ? inclusive : exclusive) + Require.text(bound.value());
    }
}

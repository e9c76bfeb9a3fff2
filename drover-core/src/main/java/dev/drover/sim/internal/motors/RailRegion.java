package dev.drover.sim.internal.motors;

import dev.drover.geometry.Rect;
import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.rail.Rail;
import dev.drover.rail.RailPoint;

/** An area or a set of cells, and the search for the place of a rail that suits it best. */
final class RailRegion {
    /** In radii: how finely the rail is searched. A stretch in the region that is shorter may be missed. */
    private static final double FINEST = 0.01;

    /** Outside the region, a step is this share of the gap, so it cannot pass over the region or a close approach. */
    private static final double STEP = 1.0 / 32;

    /** A long rail is searched more coarsely, so that it takes no more samples than this. */
    private static final int MOST_SAMPLES = 50_000;

    /** How many steps are tried to each side of a place, to move it away from the region's edge. */
    private static final int MARGIN_STEPS = 8;

    private final Destination destination;
    private final double radius;
    private final Rect[] parts;
    private final RailPoint point = new RailPoint();

    /** The radius is the runner's. */
    RailRegion(Destination destination, double radius) {
        this.destination = destination;
        this.radius = radius;
        Rect bounds = destination.bounds();
        if (!destination.isCells()) {
            // Nothing could stop exactly on an area that is only a line.
            parts = new Rect[] {bounds.width() * bounds.height() == 0 ? bounds.grown(FINEST * radius) : bounds};
            return;
        }
        parts = destination.cellAreas().toArray(new Rect[0]);
    }

    boolean contains(RailPoint place) {
        return gapTo(place) == 0;
    }

    /**
     * The place in the region that is nearest along the rail to {@code from}, and a radius inside if there is room. The
     * region's z, if it has one, counts first. If the rail stays outside, it is the place that comes nearest.
     */
    double bestPlace(Rail rail, double from) {
        double finest = Math.max(FINEST * radius, rail.length() / MOST_SAMPLES);
        double best = from;
        double bestGap = gapTo(rail.at(from, point));
        double bestCost = cost(rail, from);
        for (double s = 0; s < rail.length() + finest; ) {
            double gap = gapTo(rail.at(s, point));
            double cost = cost(rail, from);
            if (gap < bestGap || (gap == bestGap && cost < bestCost)) {
                best = point.s();
                bestGap = gap;
                bestCost = cost;
            }
            s += Math.max(finest, Math.min(gap > 0 ? STEP * gap : radius / 4, rail.length() - s));
        }
        if (bestGap > 0) {
            return descend(rail, best, finest);
        }
        // The steps to each side may have crossed a short stretch outside, such as a corner.
        double middle = best + (reach(rail, best, 1) - reach(rail, best, -1)) / 2;
        return contains(rail.at(middle, point)) ? middle : best;
    }

    /** Refines a sample outside the region by steps of half the length each time. */
    private double descend(Rail rail, double sample, double finest) {
        double best = sample;
        double first = Math.max(finest, STEP * gapTo(rail.at(sample, point)));
        for (double stride = first; stride > finest / 16; stride /= 2) {
            double gap = gapTo(rail.at(best, point));
            if (gapTo(rail.at(best + stride, point)) < gap || gapTo(rail.at(best - stride, point)) < gap) {
                best = point.s();
            }
        }
        return best;
    }

    /** Of the point that was last looked at. Each radius of height outweighs any way along the rail. */
    private double cost(Rail rail, double from) {
        double height = Math.abs(destination.z().orElse(point.z()) - point.z());
        return Math.floor(height / radius) * 2 * rail.length() + Math.abs(RailTarget.along(rail, from, point.s()));
    }

    /** How far the rail stays in the region to one side of s, up to two radii. */
    private double reach(Rail rail, double s, int side) {
        double reach = 0;
        double stride = radius / 4;
        for (int step = 0; step < MARGIN_STEPS; step++) {
            if (contains(rail.at(s + side * (reach + stride), point))) {
                reach += stride;
            } else {
                stride /= 2;
            }
        }
        return reach;
    }

    private double gapTo(RailPoint place) {
        double least = Double.POSITIVE_INFINITY;
        for (int index = 0; index < parts.length && least > 0; index++) {
            Rect part = parts[index];
            least = Math.min(
                    least,
                    Numbers.length(
                            place.x() - Numbers.clamp(place.x(), part.x0(), part.x1()),
                            place.y() - Numbers.clamp(place.y(), part.y0(), part.y1())));
        }
        return least;
    }
}

package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.Sighting;
import dev.drover.body.internal.SurfaceDistance;
import dev.drover.world.Hit;
import dev.drover.world.Space;

/**
 * The poses of the pursuer that is being reviewed and of its target. All pursuers share one, so it lasts for one
 * review.
 */
final class ReviewPoses {
    /** A range below this share of the two radii means touching. */
    private static final double TOUCHING = 0.07;

    final Sighting self = new Sighting();
    final Sighting target = new Sighting();

    private final Space space;
    private final Hit hit = new Hit();

    ReviewPoses(Space space) {
        this.space = space;
    }

    double gap() {
        return SurfaceDistance.between(self, target);
    }

    /** The range that was ordered, or the least that two bodies of these sizes can keep. */
    double reachableRange(double ordered) {
        return Math.max(ordered, TOUCHING * (self.radius() + target.radius()));
    }

    /** From eye to eye. */
    boolean seesTarget() {
        return space.canSee(self.x(), self.y(), self.eyeZ(), target.x(), target.y(), target.eyeZ(), hit);
    }
}

package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.internal.SurfaceDistance;
import dev.drover.internal.Numbers;
import dev.drover.sim.internal.agents.Footprint;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Space;
import org.jspecify.annotations.Nullable;

/** Tells whether an agent could hit a target from a place: whether that is in range, with a clear line. */
final class HitTest {
    /** In radii: how far short of a bare point a line may end, since the point may lie on a wall or a floor. */
    private static final double HAIR = 0.02;

    private final Space space;
    private final Hit hit = new Hit();

    HitTest(Space space) {
        this.space = space;
    }

    /** The target of a footprint must be its point that is nearest to the place. */
    boolean canHit(FightTerms terms, double x, double y, double z, Sighting target, @Nullable Footprint footprint) {
        return SurfaceDistance.between(target, terms.context.kind(), x, y, z) <= terms.rangeTo(target.radius())
                && hasLine(terms, x, y, z, target, footprint);
    }

    /**
     * The line goes from eye to eye or, where something tall has its head hidden, straight across. A follower's is
     * stopped by what stops bodies, and an attacker's by what stops shots.
     */
    boolean hasLine(FightTerms terms, double x, double y, double z, Sighting target, @Nullable Footprint footprint) {
        if (!terms.targeting().needsLine()) {
            return true;
        }
        Kind kind = terms.context.kind();
        Mask mask = terms.fights() ? Mask.SHOTS : Mask.MOVEMENT;
        double eye = z + kind.eyeHeight();
        double dx = target.x() - x;
        double dy = target.y() - y;
        double dz = target.eyeZ() - eye;
        if (!space.raycast(x, y, eye, dx, dy, dz, mask, hit)) {
            return true;
        } else if (footprint == null) {
            boolean isTaller = dz > kind.radius() && eye > target.z();
            return isTaller && !space.raycast(x, y, eye, dx, dy, 0, mask, hit);
        }
        double hair = HAIR * kind.radius() / (Numbers.length(dx, dy, dz) + Double.MIN_NORMAL);
        double beyond = Math.min(1, hit.fraction() + hair);
        if (beyond == 1 || (hit.normalZ() == 0 && footprint.coversCellAt(x + beyond * dx, y + beyond * dy))) {
            return true;
        }
        // No line leads to a point inside a building, which stands for that building.
        return footprint.isPoint()
                && space.raycast(target.x(), target.y(), target.z() + kind.radius(), 0, 0, 0, mask, hit);
    }

    /** From eye to eye. */
    boolean sees(Sighting self, Sighting target) {
        return space.canSee(self.x(), self.y(), self.eyeZ(), target.x(), target.y(), target.eyeZ(), hit);
    }
}

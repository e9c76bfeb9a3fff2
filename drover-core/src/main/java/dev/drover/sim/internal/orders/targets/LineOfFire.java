package dev.drover.sim.internal.orders.targets;

import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.internal.SurfaceDistance;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.NavQueries;
import dev.drover.sim.internal.agents.Footprint;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Space;
import org.jspecify.annotations.Nullable;

/** Tells whether an agent could hit a target from a place: whether that is in range, with a clear line. */
public final class LineOfFire {
    /** In radii: how far short of a bare point a line may end, since the point may lie on a wall or a floor. */
    private static final double HAIR = 0.02;

    private final Space space;
    private final Hit hit = new Hit();

    LineOfFire(Space space) {
        this.space = space;
    }

    /** For a footprint, pass as the target its point that is nearest to (x, y, z). */
    public boolean canHit(
            FightTerms terms, double x, double y, double z, Sighting target, @Nullable Footprint footprint) {
        return SurfaceDistance.between(target, terms.context.kind(), x, y, z) <= terms.rangeTo(target.radius())
                && hasLine(terms, x, y, z, target, footprint);
    }

    /**
     * The line goes from eye to eye or, where something tall has its head hidden, straight across. A follower's is
     * stopped by what stops bodies, and an attacker's by what stops shots.
     */
    public boolean hasLine(
            FightTerms terms, double x, double y, double z, Sighting target, @Nullable Footprint footprint) {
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

    /**
     * Where a straight walk at the target comes to that gap, if the target can be hit from there; or else null. Whether
     * the walk is free of walls is left open.
     */
    public @Nullable Vec3 endOfStraightWalk(
            FightTerms terms,
            NavQueries nav,
            Sighting self,
            Sighting target,
            @Nullable Footprint footprint,
            double gap) {
        double dx = target.x() - self.x();
        double dy = target.y() - self.y();
        double share =
                Math.max(0, 1 - (self.radius() + target.radius() + gap) / (Numbers.length(dx, dy) + Double.MIN_NORMAL));
        double x = self.x() + share * dx;
        double y = self.y() + share * dy;
        double z = share == 0
                ? self.z()
                : nav.hasStoreys() ? nav.floorAfter(self.x(), self.y(), self.z(), x, y) : nav.floorAt(x, y, self.z());
        return Double.isFinite(z) && canHit(terms, x, y, z, target, footprint) ? new Vec3(x, y, z) : null;
    }

    /** From eye to eye. */
    boolean sees(Sighting self, Sighting target) {
        return space.canSee(self.x(), self.y(), self.eyeZ(), target.x(), target.y(), target.eyeZ(), hit);
    }
}

package dev.drover.sim.internal.orders.pursuit;

import dev.drover.body.Sighting;
import dev.drover.body.internal.SurfaceDistance;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IntList;
import dev.drover.internal.Numbers;
import dev.drover.sim.internal.agents.AgentIndex;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.sim.internal.agents.Footprint;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Space;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a flyer a place from which it can hit, where flying straight at its target does not lead to one. */
final class AirPositions {
    /** The shares of its range at which it tries rings. */
    private static final double[] RINGS = {1, 0.5};

    /** In radii: how exactly a flyer stops on a point. */
    private static final double STOPPING = 0.25;

    /** A ring has about this many points at most, and no more than one for each radius. */
    private static final double POINTS = 24;

    /** A place that it cannot fly straight to counts as this many times as far. */
    private static final double DETOUR = 4;

    private final Space space;
    private final AgentIndex agentIndex;
    private final Hit hit = new Hit();
    private final Sighting nearest = new Sighting();
    private final IntList near = new IntList();

    AirPositions(Space space, AgentIndex agentIndex) {
        this.space = space;
        this.agentIndex = agentIndex;
    }

    /** Whether the flyer can hit from where the straight way to that goal comes in range of its target. */
    boolean canHitOnTheWayTo(Pursuit pursuit, Vec3 goal) {
        Vec3 here = pursuit.context.position();
        Vec3 way = goal.minus(here);
        double distance = pursuit.radius() + pursuit.target.radius() + pursuit.easyRange();
        Vec3 end = goal.minus(way.times(Math.min(1, distance / (way.length() + Double.MIN_NORMAL))));
        return fits(pursuit, end) && pursuit.hasLineFrom(end.x(), end.y(), end.z(), pursuit.target);
    }

    /** At its first try it gets the nearest place, and at later ones any. It is null if there is none. */
    @Nullable
    Vec3 find(Pursuit pursuit, int tries) {
        Sighting target = pursuit.target;
        List<Vec3> places = new ArrayList<>();
        double gap = Math.max(0.1 * pursuit.radius(), pursuit.easyRange() - STOPPING * pursuit.radius());
        for (double share : RINGS) {
            double distance = share * gap + pursuit.radius() + target.radius();
            for (Vec2 point : SlotRing.around(
                    target, pursuit.footprint(), distance, Math.max(pursuit.radius(), 8 * distance / POINTS))) {
                addIfItCanHit(pursuit, point, pursuit.self.z(), places);
                addIfItCanHit(pursuit, point, target.centerZ(), places);
                addIfItCanHit(pursuit, point, target.centerZ() + 2 * pursuit.radius(), places);
            }
        }
        if (places.isEmpty() || tries > 0) {
            return places.isEmpty()
                    ? null
                    : places.get((int) ((Numbers.fold(pursuit.context.agent, tries) >>> 1) % places.size()));
        }
        Vec3 here = pursuit.context.position();
        Shape shape = pursuit.context.kind().shape();
        return Collections.min(
                places,
                Comparator.comparingDouble(place ->
                        here.distanceTo(place) * (space.sweep(shape, here, place, Mask.MOVEMENT, hit) ? DETOUR : 1)));
    }

    /** Whether something stands between the flyer's middle and that place. */
    boolean isWalledOff(Pursuit pursuit, Vec3 place) {
        return space.sweep(Shape.POINT, pursuit.context.position(), place, Mask.MOVEMENT, hit);
    }

    private void addIfItCanHit(Pursuit pursuit, Vec2 point, double z, List<Vec3> places) {
        Footprint footprint = pursuit.footprint();
        if (footprint != null) {
            footprint.nearestTo(point.x(), point.y(), z, nearest);
        }
        Vec3 place = new Vec3(point.x(), point.y(), z);
        if (pursuit.canHitFrom(point.x(), point.y(), z, footprint == null ? pursuit.target : nearest)
                && fits(pursuit, place)
                && !isTaken(pursuit, place)) {
            places.add(place);
        }
    }

    private boolean fits(Pursuit pursuit, Vec3 place) {
        return !space.sweep(pursuit.context.kind().shape(), place, place, Mask.MOVEMENT, hit);
    }

    private boolean isTaken(Pursuit pursuit, Vec3 place) {
        AgentTable agents = pursuit.context.agents;
        agentIndex.listNear(place.x(), place.y(), pursuit.radius(), near);
        for (int index = 0; index < near.size(); index++) {
            agents.pose(near.get(index), nearest);
            if (agents.attacking.get(near.get(index))
                    && SurfaceDistance.between(nearest, pursuit.self.kind(), place.x(), place.y(), place.z()) < 0) {
                return true;
            }
        }
        return false;
    }
}

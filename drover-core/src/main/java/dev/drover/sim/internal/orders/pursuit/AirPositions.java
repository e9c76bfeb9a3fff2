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
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a flyer a place from which it can hit, where flying straight at its target does not lead to one. */
final class AirPositions {
    /** The shares of its range at which it tries rings. The inner ones are also tried as high as its range allows. */
    private static final double[] RINGS = {1, 0.8, 0.5};

    /** In radii: how exactly a flyer stops on a point. */
    private static final double STOPPING = 0.25;

    /** The share of its range at which it may stop short of an obstacle. */
    private static final double WELL_IN_RANGE = 0.9;

    /** In radii: nearer than this, a flyer stops too inexactly for that. */
    private static final double SHORTEST_STANDOFF = 16;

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

    /**
     * Where the straight way to that goal is well in range, if the flyer can go that far and hit from there but cannot
     * go on. Its route to the goal could lead far round. Otherwise it is the goal.
     */
    Vec3 shortOfObstacle(Pursuit pursuit, Vec3 goal) {
        Vec3 here = pursuit.context.position();
        Vec3 way = goal.minus(here);
        double distance = pursuit.target.radius() + WELL_IN_RANGE * pursuit.easyRange();
        if (distance < SHORTEST_STANDOFF * pursuit.radius() || distance >= way.length()) {
            return goal;
        }
        Vec3 end = goal.minus(way.times(distance / way.length()));
        Shape shape = pursuit.context.kind().shape();
        boolean stopsShort = space.sweep(shape, end, goal, Mask.MOVEMENT, hit)
                && pursuit.canHitFrom(end.x(), end.y(), end.z(), pursuit.target)
                && !space.sweep(shape, here, end, Mask.MOVEMENT, hit);
        return stopsShort ? end : goal;
    }

    /** At its first try it gets the nearest place, and at later ones any. Both prefer a free line. It is null if there
     * is none.
     */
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
                addIfItCanHit(pursuit, point, target.centerZ() + Math.sqrt(1 - share * share) * gap, places);
            }
        }
        Vec3 here = pursuit.context.position();
        Shape shape = pursuit.context.kind().shape();
        Vec3 best = null;
        double least = Double.POSITIVE_INFINITY;
        for (int index = 0; index < places.size(); index++) {
            Vec3 place = places.get(index);
            double chance =
                    (Numbers.mix(Numbers.fold(Numbers.fold(pursuit.context.agent, tries), index)) >>> 11) * 0x1p-53;
            double cost = tries == 0 ? here.distanceTo(place) : 1 + chance;
            if (cost < least
                    && (space.sweep(shape, here, place, Mask.MOVEMENT, hit) || isBarred(pursuit, here, place))) {
                cost *= DETOUR;
            }
            best = cost < least ? place : best;
            least = Math.min(least, cost);
        }
        return best;
    }

    /** Whether something stands between the flyer's middle and that place. */
    boolean isWalledOff(Pursuit pursuit, Vec3 place) {
        return space.sweep(Shape.POINT, pursuit.context.position(), place, Mask.MOVEMENT, hit);
    }

    /** Whether a floor or a roof lies between the target's middle and a position straight above or below it. */
    boolean isPartedFromTarget(Pursuit pursuit, Vec3 position) {
        Sighting target = pursuit.target;
        double rise = position.z() + pursuit.context.kind().centerHeight() - target.centerZ();
        return pursuit.footprint() == null
                && space.raycast(
                        target.x(),
                        target.y(),
                        target.centerZ(),
                        0,
                        0,
                        rise + Math.copySign(pursuit.radius(), rise),
                        Mask.MOVEMENT,
                        hit);
    }

    private void addIfItCanHit(Pursuit pursuit, Vec2 point, double z, List<Vec3> places) {
        Footprint footprint = pursuit.footprint();
        if (footprint != null) {
            footprint.nearestTo(point.x(), point.y(), z, nearest);
        }
        Vec3 place = new Vec3(point.x(), point.y(), z);
        if (pursuit.canHitFrom(point.x(), point.y(), z, footprint == null ? pursuit.target : nearest)
                && fits(pursuit, place)
                && !isBarred(pursuit, place, place)) {
            places.add(place);
        }
    }

    private boolean fits(Pursuit pursuit, Vec3 place) {
        return !space.sweep(pursuit.context.kind().shape(), place, place, Mask.MOVEMENT, hit);
    }

    /** Whether an attacker that is in range stands on the line between two places. */
    private boolean isBarred(Pursuit pursuit, Vec3 from, Vec3 to) {
        AgentTable agents = pursuit.context.agents;
        Vec3 line = to.minus(from);
        // Those who are in range stand near the end of the line.
        double reach = Math.min(line.length(), pursuit.range() + pursuit.radius());
        agentIndex.listNear(to.x(), to.y(), reach + pursuit.radius(), near);
        for (int index = 0; index < near.size(); index++) {
            if (agents.attacking.get(near.get(index))) {
                agents.pose(near.get(index), nearest);
                Vec3 theirs = new Vec3(nearest.x(), nearest.y(), nearest.centerZ());
                double share = Numbers.clamp(theirs.minus(from).dot(line) / (line.dot(line) + Double.MIN_NORMAL), 0, 1);
                Vec3 passing = from.plus(line.times(share));
                if (SurfaceDistance.between(nearest, pursuit.self.kind(), passing.x(), passing.y(), passing.z()) < 0) {
                    return true;
                }
            }
        }
        return false;
    }
}

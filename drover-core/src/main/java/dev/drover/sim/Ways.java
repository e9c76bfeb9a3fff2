package dev.drover.sim;

import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.crowd.internal.Progress;
import dev.drover.crowd.internal.Surveyor;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.htn.standard.Legs;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.maneuver.Arena;
import dev.drover.rail.Rail;
import dev.drover.rail.RailPoint;
import dev.drover.world.Mask;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where one agent could go, and how far that is, for its own sort of body. The questions change nothing, and count as thinking work. */
public final class Ways {
    /** In units of thinking work: a cell of a field, and a ray. */
    private static final double CELL_WORK = 0.3;

    static final int RAY_WORK = 3;

    private final Minds minds;
    private final Agents agents;
    private final int slot;

    Ways(Minds minds, int slot) {
        this.minds = minds;
        this.slot = slot;
        agents = minds.agents;
    }

    /** The way from one place to another, or null if it ends too far from there. A runner's ends at the nearest place on its rail. */
    public Legs.@Nullable Way find(Vec3 from, Vec3 to, Legs.Options options) {
        Surveyor.Measure way = measure(from, to, options);
        if (way == null || !(options.acceptsPartial() || isNearEnough(way, to, options))) {
            return null;
        }
        double spared = Math.max(0, options.arrivalRadius() - way.end().xy().distanceTo(to.xy()));
        return new Legs.Way(way.end(), Math.max(0, way.length() - spared), Math.max(0, way.cost() - spared));
    }

    /** On a terrain this takes no search. */
    public boolean canReach(Vec3 from, Vec3 to, Legs.Options options) {
        if (!agents.isInCrowd(slot)) {
            return find(from, to, options) != null;
        }
        Surveyor.Measure way =
                agents.crowd.surveyor().end(agents.crowd.progress().lattice(slot), from.xy(), to.xy());
        chargeForCells();
        return way != null && (options.acceptsPartial() || isNearEnough(way, to, options));
    }

    /**
     * Roughly how far each of many places is, which is infinite beyond the limit. It is much cheaper than {@link #find} for each. A body
     * that is not on a terrain's ground gets the straight distance.
     */
    public double[] estimate(Vec3 from, List<Vec3> places, double limit) {
        if (!agents.isInCrowd(slot)) {
            return places.stream().mapToDouble(from::distanceTo).toArray();
        }
        double[] costs = agents.crowd.surveyor().costs(agents.crowd.progress().lattice(slot), from.xy(), places, limit);
        chargeForCells();
        return costs;
    }

    /** Where the body would be if it were at that point, on the floor near that height; or null if it does not fit there. */
    public @Nullable Vec3 standingPlace(Vec3 point) {
        Kind kind = agents.kind(slot);
        minds.spend(RAY_WORK);
        if (agents.isInCrowd(slot)) {
            Progress progress = agents.crowd.progress();
            double floor = progress.canStandAt(slot, point.xy())
                    ? progress.lattice(slot).walls().floorAt(point.x(), point.y())
                    : Double.NaN;
            return Double.isFinite(floor) ? new Vec3(point.x(), point.y(), floor) : null;
        }
        boolean flies = kind.locomotion() == Locomotion.FLYER;
        double top = flies ? point.z() : point.z() + kind.height() / 2;
        if (agents.space.sweep(kind.shape(), point.x(), point.y(), top, 0, 0, 0, Mask.MOVEMENT, minds.hit)) {
            return null;
        }
        double floor = flies
                ? point.z()
                : agents.space.floorBelow(kind.shape(), point.x(), point.y(), top, 2 * kind.height(), minds.hit);
        return Double.isFinite(floor) ? new Vec3(point.x(), point.y(), floor) : null;
    }

    private static boolean isNearEnough(Surveyor.Measure way, Vec3 to, Legs.Options options) {
        return way.complete() || way.end().xy().distanceTo(to.xy()) <= options.arrivalRadius();
    }

    private Surveyor.@Nullable Measure measure(Vec3 from, Vec3 to, Legs.Options options) {
        Require.coordinates("from", from.x(), from.y(), from.z());
        Require.coordinates("to", to.x(), to.y(), to.z());
        if (agents.actor(slot) instanceof Rider rider) {
            Rail rail = rider.runner.rail();
            double end = rail.project(to.x(), to.y(), to.z());
            double length = Math.abs(Autopilot.along(rail, rail.project(from.x(), from.y(), from.z()), end));
            RailPoint place = rail.at(end, new RailPoint());
            return new Surveyor.Measure(new Vec3(place.x(), place.y(), to.z()), length, length, true);
        } else if (!agents.isInCrowd(slot)) {
            return byManeuver(from, to);
        }
        Surveyor.Measure way = agents.crowd
                .surveyor()
                .measure(
                        agents.crowd.progress().lattice(slot),
                        from.xy(),
                        to.xy(),
                        options.arrivalRadius(),
                        options.acceptsPartial());
        chargeForCells();
        return way;
    }

    private Surveyor.Measure byManeuver(Vec3 from, Vec3 to) {
        Kind kind = agents.kind(slot);
        Arena arena = minds.arena;
        arena.allowWork(Integer.MAX_VALUE);
        Vec2 end = from.xy();
        double length = 0;
        for (Vec2 turn : arena.route(kind, from, to.xy())) {
            length += turn.distanceTo(end);
            end = turn;
        }
        minds.spend(RAY_WORK * (int) (Integer.MAX_VALUE - arena.workLeft()));
        double z = kind.locomotion() == Locomotion.FLYER ? flightHeight(from, to) : to.z();
        length = Numbers.length(length, kind.locomotion() == Locomotion.FLYER ? z - from.z() : 0);
        return new Surveyor.Measure(
                new Vec3(end.x(), end.y(), z),
                length,
                length,
                end.distanceTo(to.xy()) <= kind.radius() + kind.arrivalRadius(arena.scale()));
    }

    /** A flyer takes a point on the ground to mean the air above it. */
    static double flightHeight(Vec3 from, Vec3 to) {
        return to.z() == 0 ? from.z() : to.z();
    }

    private void chargeForCells() {
        minds.spend(1 + (int) (CELL_WORK * agents.crowd.surveyor().takeWork()));
    }
}

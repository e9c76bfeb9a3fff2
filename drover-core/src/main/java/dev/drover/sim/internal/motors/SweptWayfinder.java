package dev.drover.sim.internal.motors;

import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.internal.Poses;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.maneuver.Arena;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.PathMeasure;
import dev.drover.sim.internal.agents.ThinkingBudget;
import dev.drover.sim.internal.agents.Wayfinder;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Space;
import org.jspecify.annotations.Nullable;

/** Answers the planner for swept bodies, with the routes that their maneuvers would take. */
final class SweptWayfinder implements Wayfinder {
    private final Poses poses;
    private final Space space;
    private final Arena arena;
    private final ThinkingBudget budget;
    private final Hit hit = new Hit();

    SweptWayfinder(Poses poses, Space space, Arena arena, ThinkingBudget budget) {
        this.poses = poses;
        this.space = space;
        this.arena = arena;
        this.budget = budget;
    }

    @Override
    public PathMeasure measure(int agent, Vec3 from, Destination point, double tolerance) {
        Kind kind = poses.kind(agent);
        Vec2 to = point.bounds().center();
        arena.allowWork(Integer.MAX_VALUE);
        Vec2 end = from.xy();
        double length = 0;
        for (Vec2 turn : arena.route(kind, from, to)) {
            length += turn.distanceTo(end);
            end = turn;
        }
        budget.spend(ThinkingBudget.RAY * (int) (Integer.MAX_VALUE - arena.workLeft()));
        double z = point.z().orElse(from.z());
        length = Numbers.length(length, kind.locomotion() == Locomotion.FLYER ? z - from.z() : 0);
        boolean complete = end.distanceTo(to) <= kind.radius() + kind.arrivalRadius(arena.scale());
        return new PathMeasure(new Vec3(end.x(), end.y(), z), length, length, complete);
    }

    @Override
    public @Nullable Vec3 standingPlace(int agent, Vec3 point) {
        budget.spend(ThinkingBudget.RAY);
        return standingPlace(space, poses.kind(agent), point, hit);
    }

    /** The same for any kind, by sweeps. */
    static @Nullable Vec3 standingPlace(Space space, Kind kind, Vec3 point, Hit hit) {
        boolean flies = kind.locomotion() == Locomotion.FLYER;
        double top = flies ? point.z() : point.z() + kind.height() / 2;
        if (space.sweep(kind.shape(), point.x(), point.y(), top, 0, 0, 0, Mask.MOVEMENT, hit)) {
            return null;
        }
        double floor =
                flies ? point.z() : space.floorBelow(kind.shape(), point.x(), point.y(), top, 2 * kind.height(), hit);
        return Double.isFinite(floor) ? new Vec3(point.x(), point.y(), floor) : null;
    }
}

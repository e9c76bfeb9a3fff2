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
import org.jspecify.annotations.Nullable;

/** Answers the planner for swept bodies, with the routes that their maneuvers would take. */
record SweptWayfinder(Poses poses, SweptPlacement placement, Arena arena, ThinkingBudget budget) implements Wayfinder {

    @Override
    public PathMeasure measure(int agent, Vec3 from, Destination point, double tolerance) {
        Kind kind = poses.kind(agent);
        Vec2 over = point.bounds().center();
        Vec3 goal = new Vec3(over.x(), over.y(), point.z().orElse(from.z()));
        goal = point.z().isPresent() ? placement.unburied(kind, goal) : goal;
        Vec2 to = goal.xy();
        arena.allowWork(Integer.MAX_VALUE);
        Vec2 end = from.xy();
        double length = 0;
        for (Vec2 turn : arena.route(kind, from, to)) {
            length += turn.distanceTo(end);
            end = turn;
        }
        budget.spend(ThinkingBudget.RAY * (int) (Integer.MAX_VALUE - arena.workLeft()));
        double z = goal.z();
        length = Numbers.length(length, kind.locomotion() == Locomotion.FLYER ? z - from.z() : 0);
        boolean complete = end.distanceTo(to) <= kind.radius() + kind.arrivalRadius(arena.scale());
        return new PathMeasure(new Vec3(end.x(), end.y(), z), length, length, complete);
    }

    @Override
    public @Nullable Vec3 standingPlace(int agent, Vec3 point) {
        budget.spend(ThinkingBudget.RAY);
        return placement.standingPlace(poses.kind(agent), point);
    }
}

package dev.drover.sim.internal.motors;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.internal.Poses;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.maneuver.Arena;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.PathMeasure;
import dev.drover.nav.internal.grid.ResolvedGoal;
import dev.drover.nav.internal.search.Path;
import dev.drover.sim.internal.agents.ThinkingBudget;
import dev.drover.sim.internal.agents.Wayfinder;
import dev.drover.sim.internal.motors.ending.GoalPlacement;
import org.jspecify.annotations.Nullable;

/** Answers the planner for swept bodies, with the routes that their maneuvers would take. */
record SweptWayfinder(Poses poses, SweptPlacement placement, GoalPlacement goals, Arena arena, ThinkingBudget budget)
        implements Wayfinder {

    @Override
    public PathMeasure measure(int agent, Vec3 from, Destination point, double tolerance) {
        Kind kind = poses.kind(agent);
        boolean flies = kind.locomotion() == Locomotion.FLYER;
        arena.allowWork(Integer.MAX_VALUE);
        ResolvedGoal goal = goals.resolve(kind, poses.team(agent), flies, from, point);
        Path path = arena.findPath(
                new Body(kind, poses.team(agent), from),
                goal.point().x(),
                goal.point().y(),
                goal.destination().z().orElse(Double.NaN));
        budget.spend(ThinkingBudget.RAY * (int) (Integer.MAX_VALUE - arena.workLeft()));
        Vec3 last = path.isEmpty() ? from : path.point(path.size() - 1);
        double wantedZ = goal.destination().z().orElse(flies ? from.z() : last.z());
        Vec3 end = flies ? new Vec3(last.x(), last.y(), wantedZ) : last;
        double length = Numbers.length(path.lengthFrom(0, from.x(), from.y()), flies ? wantedZ - from.z() : 0);
        double tolerated = kind.radius() + kind.arrivalRadius(arena.scale());
        boolean complete = goal.reachable()
                && end.xy().distanceTo(goal.point()) <= tolerated
                && wantedZ >= end.z() - tolerated
                && wantedZ <= end.z() + kind.height() + tolerated;
        // A flyer leaves its route for the last stretch.
        Vec3 place = new Vec3(goal.point().x(), goal.point().y(), end.z());
        return new PathMeasure(flies && complete ? place : end, length, length, complete);
    }

    @Override
    public @Nullable Vec3 standingPlace(int agent, Vec3 point) {
        budget.spend(ThinkingBudget.RAY);
        return placement.standingPlace(poses.kind(agent), point);
    }
}

package dev.drover.sim.internal.motors;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.maneuver.Arena;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.PathMeasure;
import dev.drover.nav.internal.air.AirQueries;
import dev.drover.nav.internal.grid.ResolvedGoal;
import dev.drover.nav.internal.search.FoundPath;
import dev.drover.nav.internal.search.Path;
import dev.drover.sim.internal.agents.Motor;
import dev.drover.sim.internal.agents.ThinkingBudget;
import dev.drover.sim.internal.agents.Wayfinder;
import dev.drover.sim.internal.motors.ending.GoalPlacement;
import org.jspecify.annotations.Nullable;

/** Answers the planner for swept bodies, with the routes that their maneuvers would take. */
record SweptWayfinder(Motor motor, SweptPlacement placement, GoalPlacement goals, Arena arena, ThinkingBudget budget)
        implements Wayfinder {
    @Override
    public PathMeasure measure(int agent, Vec3 from, Destination point, double tolerance) {
        AirQueries air = motor.air(agent);
        if (air == null) {
            return measureBySweeps(agent, from, point);
        }
        PathMeasure end = findEnd(agent, from, point);
        Vec2 over = point.bounds().center();
        if (!end.complete() && end.end().xy().distanceTo(over) > tolerance) {
            return end;
        }
        FoundPath found = air.findPath(from, resolve(agent, from, point).destination(), false);
        budget.spend(air.work());
        return new PathMeasure(end.end(), found.length(), found.gridCost(), end.complete());
    }

    @Override
    public PathMeasure findEnd(int agent, Vec3 from, Destination point) {
        AirQueries air = motor.air(agent);
        if (air == null) {
            return measureBySweeps(agent, from, point);
        }
        ResolvedGoal goal = resolve(agent, from, point);
        ResolvedGoal end = air.resolve(from, goal.destination());
        budget.spend(air.work());
        Vec3 place =
                new Vec3(end.point().x(), end.point().y(), end.destination().z().orElseThrow());
        return new PathMeasure(place, 0, 0, goal.reachable() && end.reachable());
    }

    @Override
    public @Nullable Vec3 standingPlace(int agent, Vec3 point) {
        budget.spend(ThinkingBudget.RAY);
        AirQueries air = motor.air(agent);
        return air != null && air.touchesZone(point.x(), point.y())
                ? null
                : placement.standingPlace(motor.poses().kind(agent), point);
    }

    private ResolvedGoal resolve(int agent, Vec3 from, Destination point) {
        return goals.resolve(motor.poses().kind(agent), motor.poses().team(agent), motor.flies(agent), from, point);
    }

    private PathMeasure measureBySweeps(int agent, Vec3 from, Destination point) {
        Kind kind = motor.poses().kind(agent);
        boolean flies = motor.flies(agent);
        arena.allowWork(Integer.MAX_VALUE);
        ResolvedGoal goal = resolve(agent, from, point);
        Path path = arena.findPath(
                new Body(kind, motor.poses().team(agent), from),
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
        return new PathMeasure(end, length, length, complete);
    }
}

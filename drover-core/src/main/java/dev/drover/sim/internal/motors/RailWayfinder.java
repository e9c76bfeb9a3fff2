package dev.drover.sim.internal.motors;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IndexMap;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.PathMeasure;
import dev.drover.rail.Rail;
import dev.drover.rail.RailPoint;
import dev.drover.rail.Runner;
import dev.drover.sim.internal.agents.ThinkingBudget;
import dev.drover.sim.internal.agents.Wayfinder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Answers the planner for runners, whose ways lie along their rails. A way is complete if it ends within
 * {@code nearEnough} world units of its goal.
 */
record RailWayfinder(IndexMap<RailAgent> runners, SweptPlacement placement, ThinkingBudget budget, double nearEnough)
        implements Wayfinder {
    /** In seconds: how far ahead a runner that flees judges its two ways. */
    private static final double AHEAD = 0.25;

    @Override
    public PathMeasure measure(int agent, Vec3 from, Destination point, double tolerance) {
        Rail rail = runners.require(agent).runner.rail();
        Vec2 to = point.bounds().center();
        double z = point.z().orElse(from.z());
        double end = rail.project(to.x(), to.y(), z);
        double length = Math.abs(RailTarget.along(rail, rail.project(from.x(), from.y(), from.z()), end));
        RailPoint place = rail.at(end, new RailPoint());
        Vec3 reached = new Vec3(place.x(), place.y(), z);
        return new PathMeasure(reached, length, length, reached.xy().distanceTo(to) <= nearEnough);
    }

    @Override
    public @Nullable Vec3 standingPlace(int agent, Vec3 point) {
        budget.spend(ThinkingBudget.RAY);
        return placement.standingPlace(runners.require(agent).body().kind(), point);
    }

    /** They lie along the rail, and as high above it as the centre is. */
    @Override
    public List<Vec3> samplePoints(int agent, Vec3 center, double radius, double spacing, int most) {
        Rail rail = runners.require(agent).runner.rail();
        double middle = rail.project(center.x(), center.y(), center.z());
        double middleZ = rail.at(middle, new RailPoint()).z();
        int count = (int) Math.min(most / 2.0, radius / spacing);
        List<Vec3> points = new ArrayList<>();
        for (int index = -count; index <= count; index++) {
            RailPoint point = rail.at(middle + index * radius / Math.max(1, count), new RailPoint());
            points.add(new Vec3(point.x(), point.y(), center.z() + point.z() - middleZ));
        }
        return points;
    }

    /** The runner keeps to the way it runs unless the other is clearly better, and does not run past its threat. */
    @Override
    public @Nullable Vec3 fleeFrom(int agent, Vec2 threat) {
        Runner runner = runners.require(agent).runner;
        double stride =
                Math.max(AHEAD * runner.settings().maxSpeed(), runner.settings().radius());
        double forth = ahead(runner, runner.direction() * stride / 4).xy().distanceTo(threat);
        double back = ahead(runner, -runner.direction() * stride / 4).xy().distanceTo(threat);
        Vec3 point = ahead(runner, runner.direction() * (back > forth + 0.01 * stride ? -2 : 2) * stride);
        return point.xy().distanceTo(threat)
                        > ahead(runner, 0).xy().distanceTo(threat)
                                + runner.settings().radius()
                ? point
                : null;
    }

    private static Vec3 ahead(Runner runner, double along) {
        RailPoint point = runner.rail().at(runner.place().s() + along, new RailPoint());
        return new Vec3(point.x(), point.y(), point.z());
    }
}

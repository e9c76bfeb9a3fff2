package dev.drover.sim.internal.motors;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IndexMap;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.PathMeasure;
import dev.drover.rail.Rail;
import dev.drover.rail.RailPoint;
import dev.drover.sim.internal.agents.ThinkingBudget;
import dev.drover.sim.internal.agents.Wayfinder;
import dev.drover.world.Hit;
import dev.drover.world.Space;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers the planner for runners, whose ways lie along their rails. */
final class RailWayfinder implements Wayfinder {
    private final IndexMap<RailAgent> runners;
    private final Space space;
    private final ThinkingBudget budget;
    private final Hit hit = new Hit();

    RailWayfinder(IndexMap<RailAgent> runners, Space space, ThinkingBudget budget) {
        this.runners = runners;
        this.space = space;
        this.budget = budget;
    }

    @Override
    public PathMeasure measure(int agent, Vec3 from, Destination point, double tolerance) {
        Rail rail = runners.require(agent).runner.rail();
        Vec2 to = point.bounds().center();
        double z = point.z().orElse(from.z());
        double end = rail.project(to.x(), to.y(), z);
        double length = Math.abs(RailAutopilot.along(rail, rail.project(from.x(), from.y(), from.z()), end));
        RailPoint place = rail.at(end, new RailPoint());
        return new PathMeasure(new Vec3(place.x(), place.y(), z), length, length, true);
    }

    @Override
    public @Nullable Vec3 standingPlace(int agent, Vec3 point) {
        budget.spend(ThinkingBudget.RAY);
        return SweptWayfinder.standingPlace(space, runners.require(agent).body().kind(), point, hit);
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
}

package dev.drover.sim.internal.motors;

import dev.drover.crowd.internal.Crowd;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.PathMeasure;
import dev.drover.nav.internal.search.NearestSearch;
import dev.drover.nav.internal.search.NearestSearch.Ranked;
import dev.drover.sim.internal.agents.ThinkingBudget;
import dev.drover.sim.internal.agents.Wayfinder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers the planner for the bodies of the crowd, from the navigation grid. */
record CrowdWayfinder(Crowd crowd, ThinkingBudget budget) implements Wayfinder {
    /** What a node of a search costs, in units of thinking work. */
    private static final double NODE_WORK = 0.5;

    @Override
    public @Nullable PathMeasure measure(int agent, Vec3 from, Destination point, double tolerance) {
        PathMeasure measure = nav(agent).measure(from, point, tolerance);
        payForSearch(agent);
        return measure;
    }

    @Override
    public @Nullable PathMeasure findEnd(int agent, Vec3 from, Destination point) {
        PathMeasure end = nav(agent).findEnd(from, point);
        payForSearch(agent);
        return end;
    }

    @Override
    public double[] estimate(int agent, Vec3 from, List<Vec3> places, double limit) {
        double[] costs = nav(agent).estimateCosts(from, places, limit);
        payForSearch(agent);
        return costs;
    }

    @Override
    public List<Ranked> estimateNearest(int agent, Vec3 from, NearestSearch search) {
        List<Ranked> found = nav(agent).findNearest(from, search, false);
        payForSearch(agent);
        return found;
    }

    @Override
    public List<Ranked> findNearest(int agent, Vec3 from, NearestSearch search) {
        List<Ranked> found = nav(agent).findNearest(from, search, true);
        payForSearch(agent);
        return found;
    }

    @Override
    public @Nullable Vec3 standingPlace(int agent, Vec3 point) {
        budget.spend(ThinkingBudget.RAY);
        if (!nav(agent)
                .canStandAt(
                        point.x(),
                        point.y(),
                        point.z(),
                        crowd.poses().kind(agent).radius())) {
            return null;
        }
        double floor = nav(agent).floorAt(point.x(), point.y(), point.z());
        return Double.isFinite(floor) ? new Vec3(point.x(), point.y(), floor) : null;
    }

    private NavQueries nav(int agent) {
        return crowd.headway().nav(agent);
    }

    private void payForSearch(int agent) {
        budget.spend(1 + (int) (NODE_WORK * nav(agent).work()));
    }
}

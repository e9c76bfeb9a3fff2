package dev.drover.sim.internal.motors;

import dev.drover.internal.Numbers;
import dev.drover.nav.Destination;
import dev.drover.rail.Rail;
import dev.drover.rail.RailPoint;
import dev.drover.rail.Runner;
import dev.drover.sim.internal.agents.SimulatedWorld;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The place of a runner's rail that its {@link MoveGoal} stands for. It is a pure function of the rail and the goal, so
 * it is kept only to save the search, and is not saved.
 */
final class RailTarget {
    /** In cells, or without a terrain in metres: how far from a point a runner may end, and still have arrived. */
    private static final double NEAR_ENOUGH = 8;

    private final Runner runner;
    private final double nearEnough;
    private final RailPoint place = new RailPoint();

    // The place was found for these.
    private @Nullable Rail rail;
    private @Nullable Destination destination;
    private double x;
    private double y;
    private double z;

    /** Null unless the destination is an area or cells. */
    private @Nullable RailRegion region;

    private boolean placeIsInRegion;

    RailTarget(Runner runner, SimulatedWorld world) {
        this.runner = runner;
        nearEnough = nearEnough(world);
    }

    /** In world units. */
    static double nearEnough(SimulatedWorld world) {
        return NEAR_ENOUGH * (world.hasTerrain ? world.terrain.cellSize() : world.scale);
    }

    /** The shorter way from one place of a rail to another, with its sign. */
    static double along(Rail rail, double from, double to) {
        double way = to - from;
        return rail.isClosed() && Math.abs(way) > rail.length() / 2 ? way - Math.copySign(rail.length(), way) : way;
    }

    /** How far along the rail the goal is, with the sign of the way to go. The questions below are about this goal. */
    double wayTo(MoveGoal goal) {
        Rail present = runner.rail();
        RailPoint here = runner.place();
        if (!goal.isPosition) {
            rail = null;
            region = null;
            placeIsInRegion = false;
            double way = (goal.x - here.x()) * here.tangentX() + (goal.y - here.y()) * here.tangentY();
            return present.isClosed() ? way : Numbers.clamp(way, -here.s(), present.length() - here.s());
        }
        if (present != rail
                || !Objects.equals(goal.destination, destination)
                || goal.x != x
                || goal.y != y
                || goal.z != z) {
            find(present, goal);
        }
        return along(present, here.s(), place.s());
    }

    boolean isRunnerInRegion() {
        return region != null && region.contains(runner.place());
    }

    /** Whether the rail enters the goal's region, and the runner has yet to. */
    boolean mustEnterRegion() {
        return placeIsInRegion && !isRunnerInRegion();
    }

    /** Whether a runner that has come to the place has arrived, and is not just as near as its rail goes. */
    boolean countsAsArrival() {
        double height = destination == null ? 0 : destination.z().orElse(runner.z()) - runner.z();
        return region != null
                ? isRunnerInRegion() && Math.abs(height) <= nearEnough
                : Numbers.length(x - place.x(), y - place.y(), height) <= nearEnough;
    }

    private void find(Rail present, MoveGoal goal) {
        rail = present;
        destination = goal.destination;
        x = goal.x;
        y = goal.y;
        z = goal.z;
        region = destination == null || destination.isPoint()
                ? null
                : new RailRegion(destination, runner.settings().radius());
        present.at(present.project(x, y, z), place);
        if (region != null && !region.contains(place)) {
            present.at(region.bestPlace(present, place.s()), place);
        }
        placeIsInRegion = region != null && region.contains(place);
    }
}

package dev.drover.sim.internal.motors;

import dev.drover.geometry.Vec3;
import dev.drover.internal.IndexMap;
import dev.drover.internal.Numbers;
import dev.drover.rail.RailPoint;
import dev.drover.rail.Runner;
import dev.drover.sim.internal.agents.DodgeControl;

/** Dodges for runners, by speeding up, stopping or backing along their rails. */
record RailDodgeControl(IndexMap<RailAgent> runners) implements DodgeControl {
    /** In seconds: about how long a runner takes to get to its top speed, which depends on its surface. */
    private static final double RUN_UP = 0.4;

    @Override
    public Vec3 intendedVelocity(int agent) {
        Runner runner = runners.require(agent).runner;
        return tangent(agent).times(runner.input() * runner.speedLimit());
    }

    @Override
    public Vec3 possibleVelocity(int agent, Vec3 wanted) {
        return tangent(agent).times(wanted.dot(tangent(agent)));
    }

    @Override
    public double secondsToReach(int agent, Vec3 velocity) {
        RailAgent railAgent = runners.require(agent);
        return RUN_UP
                * Math.abs(velocity.dot(tangent(agent)) - railAgent.runner.speed())
                / railAgent.body().kind().speed();
    }

    /** A way is free if it leads within 60 degrees of the rail, and the rail goes on that far. */
    @Override
    public boolean isFree(int agent, Vec3 move) {
        Runner runner = runners.require(agent).runner;
        double along = move.dot(tangent(agent));
        double end = runner.place().s() + along;
        return Math.abs(along) > move.length() / 2
                && (runner.rail().isClosed()
                        || (end >= 0 && end <= runner.rail().length()));
    }

    @Override
    public void dodge(int agent, Vec3 velocity, double dt) {
        RailAgent railAgent = runners.require(agent);
        double topSpeed = railAgent.runner.speedLimit() + Double.MIN_NORMAL;
        railAgent.dodgeInput = Numbers.clamp(velocity.dot(tangent(agent)) / topSpeed, -1, 1);
    }

    private Vec3 tangent(int agent) {
        RailPoint place = runners.require(agent).runner.place();
        return new Vec3(place.tangentX(), place.tangentY(), 0);
    }
}

package dev.drover.sim.internal.motors;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import dev.drover.internal.IndexMap;
import dev.drover.internal.Numbers;
import dev.drover.sim.internal.agents.DodgeControl;

/** Dodges for the bodies that are moved by sweeps, by writing over their maneuvers' wishes. */
record SweptDodgeControl(IndexMap<ManeuverAgent> byAgent) implements DodgeControl {

    @Override
    public Vec3 intendedVelocity(int agent) {
        ManeuverAgent maneuvering = byAgent.require(agent);
        MoveGoal goal = maneuvering.goal();
        double speed = Math.min(maneuvering.body.kind().speed(), goal == null ? Double.POSITIVE_INFINITY : goal.speed);
        Vec3 way = maneuvering.maneuver.wayAhead();
        return maneuvering.status == Status.MOVING && way.length() > 0
                ? way.times(speed / way.length())
                : new Vec3(0, 0, 0);
    }

    @Override
    public Vec3 possibleVelocity(int agent, Vec3 wanted) {
        return byAgent.require(agent).body.isAirborne() ? wanted : new Vec3(wanted.x(), wanted.y(), 0);
    }

    @Override
    public double secondsToReach(int agent, Vec3 velocity) {
        Body body = byAgent.require(agent).body;
        return velocityOf(body).distanceTo(velocity) / body.kind().maneuverAcceleration()
                + CrowdDodgeControl.secondsToFace(body.kind(), body.heading(), velocity);
    }

    @Override
    public boolean isFree(int agent, Vec3 move) {
        return byAgent.require(agent).maneuver.canGoStraight(move.x(), move.y(), move.z());
    }

    @Override
    public void dodge(int agent, Vec3 velocity, double dt) {
        ManeuverAgent maneuvering = byAgent.require(agent);
        Body body = maneuvering.body;
        Kind kind = body.kind();
        double heading = body.heading();
        Vec3 wanted = velocity;
        if (kind.locomotion() == Locomotion.VEHICLE && velocity.length() > 0) {
            double error = Angles.wrap(Angles.heading(velocity.x(), velocity.y()) - heading);
            heading += Numbers.clamp(error, -kind.turnRate() * dt, kind.turnRate() * dt);
            double speed = velocity.length() * Math.max(0, Angles.cos(error));
            wanted = new Vec3(speed * Angles.cos(heading), speed * Angles.sin(heading), 0);
        }
        Vec3 present = velocityOf(body);
        Vec3 change = wanted.minus(present);
        Vec3 wish = present.plus(
                change.times(Math.min(1, kind.maneuverAcceleration() * dt / (change.length() + Double.MIN_NORMAL))));
        body.wish(wish.x(), wish.y(), wish.z(), heading, body.pitch());
        maneuvering.ending().excuseDelay();
    }

    private static Vec3 velocityOf(Body body) {
        return new Vec3(body.velocityX(), body.velocityY(), body.isAirborne() ? body.velocityZ() : 0);
    }
}

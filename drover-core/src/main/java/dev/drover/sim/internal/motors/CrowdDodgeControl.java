package dev.drover.sim.internal.motors;

import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.crowd.internal.Crowd;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.sim.internal.agents.DodgeControl;
import dev.drover.world.Hit;

/** Dodges for the bodies of the crowd, by taking the place of their steering. */
record CrowdDodgeControl(Crowd crowd, Hit hit) implements DodgeControl {
    @Override
    public boolean canDodge(int agent) {
        return !crowd.poses().isKinematic(agent);
    }

    @Override
    public Vec3 intendedVelocity(int agent) {
        Vec2 velocity = crowd.poses().routeVelocity(agent);
        return new Vec3(velocity.x(), velocity.y(), 0);
    }

    @Override
    public Vec3 possibleVelocity(int agent, Vec3 wanted) {
        return new Vec3(wanted.x(), wanted.y(), 0).times(crowd.poses().groundSpeed(agent));
    }

    @Override
    public double secondsToReach(int agent, Vec3 velocity) {
        Kind kind = crowd.poses().kind(agent);
        return crowd.poses().velocity(agent).distanceTo(velocity.xy()) / kind.acceleration()
                + secondsToFace(kind, crowd.poses().heading(agent), velocity);
    }

    @Override
    public boolean isFree(int agent, Vec3 move) {
        Vec3 at = crowd.poses().position(agent);
        // A little slimmer, so that a wall which the body touches does not bar the way along it.
        double radius = 0.9 * crowd.poses().kind(agent).radius();
        return crowd.headway().nav(agent).sweep(radius, at.x(), at.y(), at.z(), move.x(), move.y(), hit)
                && at.z() - hit.endZ() < crowd.poses().kind(agent).height() / 2;
    }

    @Override
    public void dodge(int agent, Vec3 velocity, double dt) {
        crowd.commands().dodge(agent, velocity.x(), velocity.y());
    }

    @Override
    public void endDodge(int agent) {
        crowd.commands().endDodge(agent);
    }

    /** How long a body with that heading must turn before it can have that velocity. Only a vehicle must. */
    static double secondsToFace(Kind kind, double heading, Vec3 velocity) {
        return kind.locomotion() == Locomotion.VEHICLE && velocity.length() > 0
                ? Math.abs(Angles.wrap(Angles.heading(velocity.x(), velocity.y()) - heading)) / kind.turnRate()
                : 0;
    }
}

package dev.drover.sim.internal.agents;

import dev.drover.geometry.Vec3;

/** Lets a dodge take over the bodies of one {@link Motor} for a step at a time. Their orders and statuses stand. */
public interface DodgeControl {
    /** Whether the body moves by itself at the moment. It does not on a link, or when the game moves it. */
    default boolean canDodge(int agent) {
        return true;
    }

    /** The velocity that its order asks of the body in this step. */
    Vec3 intendedVelocity(int agent);

    /** The part of a velocity that the body can have, as along its rail or over the ground. */
    Vec3 possibleVelocity(int agent, Vec3 wanted);

    /** The seconds that the body needs to change from its present velocity to that one. */
    double secondsToReach(int agent, Vec3 velocity);

    /** Whether the body can go by that much in a straight line. Other bodies do not count. */
    boolean isFree(int agent, Vec3 move);

    /** Has the body make for that velocity in the coming step. It comes after the maneuvers' wishes. */
    void dodge(int agent, Vec3 velocity, double dt);

    /** Gives the body back to its order. */
    default void endDodge(int agent) {}
}

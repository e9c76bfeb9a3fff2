package dev.drover.sim;

import dev.drover.body.Status;
import dev.drover.nav.Destination;
import org.jspecify.annotations.Nullable;

/** One way of getting about, as orders see it. Each call replaces what the agent in that slot was doing. */
interface Gait {
    /** It goes there, and arrives. */
    void go(int slot, Destination destination);

    /** It routes towards there at no more than that speed, but never arrives. {@code crowded} says that many will follow. */
    void track(int slot, Destination destination, double speed, boolean crowded);

    /** It heads for the point at no more than that speed, but never arrives. On the ground it does not look for a way. */
    void lead(int slot, double x, double y, double z, double speed);

    /** It goes at that velocity. */
    void steer(int slot, double velocityX, double velocityY);

    /** It stands with that status. Nobody is told. */
    void stop(int slot, Status status);

    /** One that stands turns that way. */
    void glance(int slot, double heading);

    /** Where it was told to {@link #go}, if it is still on its way. */
    @Nullable
    Destination goal(int slot);

    /** The cost of the rest of its way, or NaN while that is not known. */
    double costLeft(int slot);
}

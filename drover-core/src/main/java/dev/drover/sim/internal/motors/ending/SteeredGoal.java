package dev.drover.sim.internal.motors.ending;

import dev.drover.body.Target;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import org.jspecify.annotations.Nullable;

/** What a move or a handler has a body make for. It may change between updates. */
public interface SteeredGoal extends Target {
    /** Null if the point or the velocity was given directly. */
    @Nullable
    Destination destination();

    Vec3 point();

    /** The fastest that the body may go, in units a second. */
    double speed();

    /** False for a waypoint, and for a point that a handler has set. */
    boolean arrives();

    /** False if the point only stands for a direction. */
    boolean isPosition();
}

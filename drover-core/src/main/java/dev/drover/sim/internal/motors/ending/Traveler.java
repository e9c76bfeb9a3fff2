package dev.drover.sim.internal.motors.ending;

import dev.drover.body.Status;

/** A body that a maneuver steers, as those round it see it. */
public interface Traveler {
    Status status();

    MoveEnding ending();
}

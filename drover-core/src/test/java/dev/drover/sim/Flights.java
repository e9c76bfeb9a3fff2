package dev.drover.sim;

import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;

/** What the tests of flyers share. */
final class Flights {
    static final Kind DRONE = Kind.of(0.3, 4).withLocomotion(Locomotion.FLYER);

    private Flights() {}

    /** Steps until nobody moves, for at least one step and at most that many seconds. */
    static void runUntilStill(Simulation simulation, double seconds) {
        long end = simulation.ticks() + Math.round(30 * seconds);
        do {
            simulation.step(1.0 / 30);
        } while (simulation.count(Status.MOVING) > 0 && simulation.ticks() < end);
    }

    static Destination at(Vec3 point) {
        return Destination.point(point.x(), point.y(), point.z());
    }
}

package dev.drover.rail;

import dev.drover.internal.Elementary;

/** A runner's speed along its rail, integrated in closed form. */
final class SpeedIntegrator {
    /** The speed towards growing s, relative to the floor, in units a second. */
    double speed;

    /** The top speed at full input. */
    double limit;

    private double distance;

    /** Returns the distance covered in that time. There is no friction in the air. */
    double advance(double input, Surface surface, double acceleration, boolean grounded, double seconds) {
        double sign = input != 0 ? Math.signum(input) : speed < 0 ? -1 : 1;
        double wanted = Math.abs(input) * limit;
        speed *= sign;
        distance = 0;
        double left = seconds;
        if (speed < wanted && acceleration > 0) {
            double gaining = Math.min(left, (wanted - speed) / acceleration);
            distance = (speed + acceleration * gaining / 2) * gaining;
            speed = gaining < left ? wanted : speed + acceleration * gaining;
            left -= gaining;
        } else if (speed > wanted && grounded) {
            left -= slowTo(wanted, surface.friction(), surface.braking(), left);
            // Friction alone would never quite stop it.
            speed = speed - wanted < 1e-6 * limit ? wanted : speed;
        }
        distance += speed * left;
        speed = speed * sign + 0.0;
        return distance * sign;
    }

    /** Solves v' = -friction × v - braking until the speed is {@code wanted}. Returns the seconds that it took. */
    private double slowTo(double wanted, double friction, double braking, double seconds) {
        boolean linear = friction * seconds < 1e-9;
        double rest = linear ? 0 : braking / friction;
        double after = linear ? speed - braking * seconds : (speed + rest) * Elementary.exp(-friction * seconds) - rest;
        double taken = after > wanted
                ? seconds
                : linear
                        ? (speed - wanted) / braking
                        : Math.min(seconds, Elementary.log((speed + rest) / (wanted + rest)) / friction);
        double reached = Math.max(after, wanted);
        distance = linear ? (speed + reached) / 2 * taken : (speed - reached - braking * taken) / friction;
        speed = reached;
        return taken;
    }
}

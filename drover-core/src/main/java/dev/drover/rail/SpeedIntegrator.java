package dev.drover.rail;

/** A runner's speed along its rail, integrated in closed form. */
final class SpeedIntegrator {
    /** Towards growing s, and relative to what it stands on. */
    double speed;

    /** The top speed at full input. */
    double limit;

    private double distance;

    /** Returns how far it goes in that time. In the air there is no friction, and {@code acceleration} is what it has there. */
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

    /** Solves v' = -friction × v - braking, and returns the time that it took, which is all of it unless it got down to {@code wanted}. */
    private double slowTo(double wanted, double friction, double braking, double seconds) {
        boolean linear = friction * seconds < 1e-9;
        double rest = linear ? 0 : braking / friction;
        double after = linear ? speed - braking * seconds : (speed + rest) * StrictMath.exp(-friction * seconds) - rest;
        double taken = after > wanted
                ? seconds
                : linear
                        ? (speed - wanted) / braking
                        : Math.min(seconds, StrictMath.log((speed + rest) / (wanted + rest)) / friction);
        double reached = Math.max(after, wanted);
        distance = linear ? (speed + reached) / 2 * taken : (speed - reached - braking * taken) / friction;
        speed = reached;
        return taken;
    }
}

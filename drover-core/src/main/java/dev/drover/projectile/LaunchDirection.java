package dev.drover.projectile;

import dev.drover.body.BodyPart;
import dev.drover.body.Sighting;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import dev.drover.state.Rng;
import java.util.Optional;

/** The direction in which a weapon sends a shot. */
final class LaunchDirection {
    private static final int LEAD_ROUNDS = 12;
    private static final double LONGEST_THROW = 45;

    private LaunchDirection() {}

    /** A random point, drawn evenly from a ball of that radius. */
    static Vec3 scatter(double radius, Rng random) {
        while (radius > 0) {
            Vec3 point = new Vec3(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1));
            if (point.dot(point) <= 1) {
                return point.times(radius);
            }
        }
        return new Vec3(0, 0, 0);
    }

    /** A grenade is thrown at the feet, whichever part is asked for. */
    static Vec3 aimPoint(Weapon weapon, BodyPart part, Sighting target, Vec3 from) {
        return weapon.hasFuse() ? new Vec3(target.x(), target.y(), target.z()) : part.of(target, from);
    }

    /** Where a weapon that leads expects an aim point at that offset to be, if it moves at that velocity. */
    static Vec3 meetingPoint(Weapon weapon, Vec3 offset, Vec3 velocity) {
        boolean leads = weapon.leads() && weapon.flight() != Weapon.Flight.HITSCAN;
        return leads ? offset.plus(velocity.times(meetingTime(weapon, offset, velocity))) : offset;
    }

    /** The direction, of any length, for an aim point at that offset which moves at that velocity. */
    static Vec3 direction(Weapon weapon, Vec3 offset, Vec3 velocity) {
        return towards(weapon, meetingPoint(weapon, offset, velocity));
    }

    /** The same for a point at rest. */
    static Vec3 towards(Weapon weapon, Vec3 point) {
        if (weapon.flight() != Weapon.Flight.BALLISTIC) {
            return point;
        }
        double elevation = arcTo(weapon, point).map(Ballistics.Arc::elevation).orElse(LONGEST_THROW);
        double level = point.xy().length();
        double share = level == 0 ? 0 : Angles.cos(elevation) / level;
        return new Vec3(point.x() * share, point.y() * share, Angles.sin(elevation));
    }

    /** The seconds until the shot meets the target, by the secant method. 0 if it never does. */
    private static double meetingTime(Weapon weapon, Vec3 offset, Vec3 velocity) {
        double time =
                Ballistics.interceptTime(offset, velocity, weapon.topSpeed()).orElse(0);
        double lastTime = 0;
        double lastError = 0;
        for (int round = 0; round < LEAD_ROUNDS && time > 0 && time < Double.POSITIVE_INFINITY; round++) {
            double error = secondsTo(weapon, offset.plus(velocity.times(time))) - time;
            if (Math.abs(error) <= 1e-9 * time) {
                return time;
            }
            double next = round == 0 ? time + error : time - error * (time - lastTime) / (error - lastError);
            lastTime = time;
            lastError = error;
            time = next;
        }
        return 0;
    }

    /** Infinite for a point that is out of range. */
    static double secondsTo(Weapon weapon, Vec3 point) {
        if (weapon.flight() == Weapon.Flight.BALLISTIC) {
            return arcTo(weapon, point).map(Ballistics.Arc::seconds).orElse(Double.POSITIVE_INFINITY);
        }
        double distance = point.length();
        double arriving = Math.min(
                weapon.topSpeed(), Math.sqrt(weapon.speed() * weapon.speed() + 2 * weapon.acceleration() * distance));
        double speedingUp = weapon.acceleration() == 0 ? 0 : (arriving - weapon.speed()) / weapon.acceleration();
        return speedingUp + (distance - speedingUp * (weapon.speed() + arriving) / 2) / arriving;
    }

    private static Optional<Ballistics.Arc> arcTo(Weapon weapon, Vec3 point) {
        return Ballistics.solve(weapon.speed(), weapon.gravity(), point.xy().length(), point.z())
                .map(arcs -> weapon.hasHighArc() ? arcs.high() : arcs.low());
    }
}

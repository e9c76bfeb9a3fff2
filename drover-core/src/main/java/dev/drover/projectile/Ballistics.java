package dev.drover.projectile;

import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import java.util.Optional;
import java.util.OptionalDouble;

/** Where to aim. Angles are in degrees above the level. */
public final class Ballistics {
    /** One way to throw a shot at a point. */
    public record Arc(double elevation, double seconds) {}

    /** The flatter and the steeper way. They are the same at the limit of the range, and without gravity. */
    public record Arcs(Arc low, Arc high) {}

    private Ballistics() {}

    /** The arcs to a point at a level {@code distance} that is {@code rise} higher. Empty if it is out of range. */
    public static Optional<Arcs> solve(double speed, double gravity, double distance, double rise) {
        Require.positive("speed", speed);
        Require.notNegative("gravity", gravity);
        Require.notNegative("distance", distance);
        Require.finite("rise", rise);
        if (gravity == 0) {
            Arc straight = new Arc(Angles.heading(distance, rise), Numbers.length(distance, rise) / speed);
            return Optional.of(new Arcs(straight, straight));
        }
        double squared = speed * speed;
        double spare = squared * squared - gravity * (gravity * distance * distance + 2 * rise * squared);
        if (spare < 0) {
            return Optional.empty();
        }
        double root = Math.sqrt(spare);
        if (distance == 0) {
            double arriving = root / speed;
            return Optional.of(new Arcs(
                    new Arc(rise < 0 ? -90 : 90, Math.abs(speed - arriving) / gravity),
                    new Arc(90, (speed + arriving) / gravity)));
        }
        return Optional.of(new Arcs(
                arc(speed, distance, gravity * distance, squared - root),
                arc(speed, distance, gravity * distance, squared + root)));
    }

    /** The seconds until a straight shot meets a target at this offset and steady velocity. Empty if it cannot. */
    public static OptionalDouble interceptTime(Vec3 offset, Vec3 velocity, double speed) {
        double time = interceptTime(
                offset.dot(offset), offset.dot(velocity), velocity.dot(velocity), Require.positive("speed", speed));
        return Double.isInfinite(time) ? OptionalDouble.empty() : OptionalDouble.of(time);
    }

    /** From the dot products of the offset r and the velocity u. Infinite if there is none. */
    static double interceptTime(double rr, double ru, double uu, double speed) {
        // The smaller positive root of (uu - s²)t² + 2ru·t + rr, in the form that also holds where the first term
        // vanishes.
        double spare = ru * ru - (uu - speed * speed) * rr;
        double closing = spare < 0 ? 0 : Math.sqrt(spare) - ru;
        return rr == 0 ? 0 : closing > 0 ? rr / closing : Double.POSITIVE_INFINITY;
    }

    private static Arc arc(double speed, double distance, double run, double climb) {
        return new Arc(Angles.heading(run, climb), distance * Numbers.length(run, climb) / (speed * run));
    }
}

package dev.drover.rail;

import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.List;

/** One segment of a rail: a + bt + ct² + dt³, for t from 0 to 1. */
record Cubic(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    private static final double GAUSS_NODE = Math.sqrt(0.6);

    /** From its ends, and its derivatives there. */
    static Cubic hermite(Vec3 from, Vec3 leaving, Vec3 to, Vec3 arriving) {
        Vec3 chord = to.minus(from);
        return new Cubic(
                from,
                leaving,
                chord.times(3).minus(leaving.times(2)).minus(arriving),
                leaving.plus(arriving).minus(chord.times(2)));
    }

    /** The centripetal Catmull-Rom segment between the middle two points (Yuksel, Schaefer and Keyser, 2011). */
    static Cubic catmullRom(Vec3 before, Vec3 from, Vec3 to, Vec3 after) {
        Vec3 chord = to.minus(from);
        double earlier = Math.sqrt(from.distanceTo(before) / chord.length());
        double later = Math.sqrt(after.distanceTo(to) / chord.length());
        Vec3 leaving = from.minus(before)
                .times(1 / earlier)
                .minus(to.minus(before).times(1 / (earlier + 1)))
                .plus(chord);
        Vec3 arriving = after.minus(to)
                .times(1 / later)
                .minus(after.minus(from).times(1 / (later + 1)))
                .plus(chord);
        return hermite(from, leaving, to, arriving);
    }

    void save(StateWriter out) {
        List.of(a, b, c, d).forEach(out::putVec3);
    }

    static Cubic read(StateReader in) {
        Cubic cubic = new Cubic(in.getVec3(), in.getVec3(), in.getVec3(), in.getVec3());
        Require.between(
                "the size of a rail's segment",
                cubic.a.length() + cubic.b.length() + cubic.c.length() + cubic.d.length(),
                0,
                1e16);
        return cubic;
    }

    double x(double t) {
        return a.x() + t * (b.x() + t * (c.x() + t * d.x()));
    }

    double y(double t) {
        return a.y() + t * (b.y() + t * (c.y() + t * d.y()));
    }

    double z(double t) {
        return a.z() + t * (b.z() + t * (c.z() + t * d.z()));
    }

    double slopeX(double t) {
        return b.x() + t * (2 * c.x() + 3 * t * d.x());
    }

    double slopeY(double t) {
        return b.y() + t * (2 * c.y() + 3 * t * d.y());
    }

    double flatSpeed(double t) {
        return Numbers.length(slopeX(t), slopeY(t));
    }

    /** By three-point Gauss-Legendre quadrature, which is near enough to exact over a short stretch. */
    double flatLength(double from, double to) {
        double middle = (from + to) / 2;
        double half = (to - from) / 2;
        return half
                * (5 * flatSpeed(middle - GAUSS_NODE * half)
                        + 8 * flatSpeed(middle)
                        + 5 * flatSpeed(middle + GAUSS_NODE * half))
                / 9;
    }

    /** The t nearest to the point as seen from above, by Newton's method. The range must be nearly straight. */
    double nearest(double pointX, double pointY, double from, double to) {
        double t = from
                + (to - from)
                        * Numbers.closestOnSegment(
                                pointX - x(from), pointY - y(from), x(to) - x(from), y(to) - y(from));
        for (int round = 0; round < 4; round++) {
            double awayX = x(t) - pointX;
            double awayY = y(t) - pointY;
            double straight = slopeX(t) * slopeX(t) + slopeY(t) * slopeY(t);
            double bent = straight + awayX * (2 * c.x() + 6 * t * d.x()) + awayY * (2 * c.y() + 6 * t * d.y());
            double steepness = Math.max(bent, straight / 8);
            t = steepness > 0 ? Numbers.clamp(t - (awayX * slopeX(t) + awayY * slopeY(t)) / steepness, from, to) : t;
        }
        return t;
    }
}

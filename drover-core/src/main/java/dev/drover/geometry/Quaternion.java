package dev.drover.geometry;

import dev.drover.internal.Internal;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;

/** A mutable rotation, so that easing allocates nothing. With no rotation, forward is +x and up is +z. */
public final class Quaternion {
    /** Two ways round whose half-angles have cosines this near to each other count as equally short. */
    private static final double TIE = 1e-6;

    private double w = 1;
    private double x;
    private double y;
    private double z;

    public Quaternion() {}

    public double w() {
        return w;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    public double z() {
        return z;
    }

    /** Sets the rotation from a quaternion of any length but 0. */
    public Quaternion set(double newW, double newX, double newY, double newZ) {
        double length = Require.positive(
                "the length of a quaternion", Math.sqrt(newW * newW + newX * newX + newY * newY + newZ * newZ));
        w = newW / length;
        x = newX / length;
        y = newY / length;
        z = newZ / length;
        return this;
    }

    public Quaternion set(Quaternion other) {
        w = other.w;
        x = other.x;
        y = other.y;
        z = other.z;
        return this;
    }

    /** Forward at that heading and climb angle, in degrees, with no roll. */
    public Quaternion setYawPitch(double yaw, double pitch) {
        double cosYaw = Angles.cos(yaw / 2);
        double sinYaw = Angles.sin(yaw / 2);
        double cosPitch = Angles.cos(pitch / 2);
        double sinPitch = Angles.sin(pitch / 2);
        return set(cosYaw * cosPitch, sinYaw * sinPitch, -cosYaw * sinPitch, sinYaw * cosPitch);
    }

    /** Adds a rotation about its own axes. */
    public Quaternion multiply(Quaternion local) {
        return setProduct(w, x, y, z, local.w, local.x, local.y, local.z);
    }

    /** Turns by a share, from 0 to 1, of the shorter way to the target. Half a turn goes counter-clockwise. */
    public Quaternion slerp(Quaternion target, double share) {
        double gapW = target.w * w + target.x * x + target.y * y + target.z * z;
        double gapX = -target.w * x + target.x * w - target.y * z + target.z * y;
        double gapY = -target.w * y + target.x * z + target.y * w - target.z * x;
        double gapZ = -target.w * z - target.x * y + target.y * x + target.z * w;
        double sign = (Math.abs(gapW) < TIE ? gapZ : gapW) < 0 ? -1 : 1;
        double sine = Numbers.length(gapX, gapY, gapZ);
        double half = share * Angles.heading(sign * gapW, sine);
        double along = sign * (sine < TIE ? share : Angles.sin(half) / sine);
        return sine == 0 ? this : setProduct(Angles.cos(half), along * gapX, along * gapY, along * gapZ, w, x, y, z);
    }

    public double forwardX() {
        return 1 - 2 * (y * y + z * z);
    }

    public double forwardY() {
        return 2 * (x * y + w * z);
    }

    public double forwardZ() {
        return 2 * (x * z - w * y);
    }

    public Vec3 forward() {
        return new Vec3(forwardX(), forwardY(), forwardZ());
    }

    public Vec3 up() {
        return new Vec3(2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y));
    }

    public Vec3 right() {
        return new Vec3(2 * (w * z - x * y), 2 * (x * x + z * z) - 1, -2 * (y * z + w * x));
    }

    /** The heading of forward, in degrees. */
    public double yaw() {
        return Angles.heading(forwardX(), forwardY());
    }

    /** The climb angle of forward, in degrees. */
    public double pitch() {
        return Angles.heading(Numbers.length(forwardX(), forwardY()), forwardZ());
    }

    /**
     * Takes the four numbers as they are, so that a restored rotation has the same bits.
     *
     * @hidden
     */
    @Internal
    public void setExactly(double unitW, double unitX, double unitY, double unitZ) {
        set(unitW, unitX, unitY, unitZ);
        w = unitW;
        x = unitX;
        y = unitY;
        z = unitZ;
    }

    private Quaternion setProduct(
            double aw, double ax, double ay, double az, double bw, double bx, double by, double bz) {
        return set(
                aw * bw - ax * bx - ay * by - az * bz,
                aw * bx + ax * bw + ay * bz - az * by,
                aw * by - ax * bz + ay * bw + az * bx,
                aw * bz + ax * by - ay * bx + az * bw);
    }
}

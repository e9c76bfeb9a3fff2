package dev.drover.nav.internal.air;

import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;

/** An axis-aligned box, which may be flat. The axes x, y and z have the numbers 0, 1 and 2. Immutable. */
class Bounds {
    /** In place of infinity: further than any coordinate. */
    static final double FAR = 4e9;

    final double x0;
    final double y0;
    final double z0;
    final double x1;
    final double y1;
    final double z1;

    Bounds(double x0, double y0, double z0, double x1, double y1, double z1) {
        this.x0 = x0;
        this.y0 = y0;
        this.z0 = z0;
        this.x1 = x1;
        this.y1 = y1;
        this.z1 = z1;
    }

    Bounds(Bounds same) {
        this(same.x0, same.y0, same.z0, same.x1, same.y1, same.z1);
    }

    static Bounds of(Vec3 point) {
        return new Bounds(point.x(), point.y(), point.z(), point.x(), point.y(), point.z());
    }

    /** One of three coordinates. */
    static double along(int axis, double x, double y, double z) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    static double along(int axis, Vec3 point) {
        return along(axis, point.x(), point.y(), point.z());
    }

    /** The point with another coordinate along one axis. */
    static Vec3 with(Vec3 point, int axis, double coordinate) {
        return new Vec3(
                axis == 0 ? coordinate : point.x(),
                axis == 1 ? coordinate : point.y(),
                axis == 2 ? coordinate : point.z());
    }

    /** The length of a vector without its part along the axis. */
    static double across(int axis, double x, double y, double z) {
        return Numbers.length(axis == 0 ? y : x, axis == 2 ? y : z);
    }

    final double min(int axis) {
        return along(axis, x0, y0, z0);
    }

    final double max(int axis) {
        return along(axis, x1, y1, z1);
    }

    /** This box with other ends along one axis. */
    final Bounds with(int axis, double min, double max) {
        return new Bounds(
                axis == 0 ? min : x0,
                axis == 1 ? min : y0,
                axis == 2 ? min : z0,
                axis == 0 ? max : x1,
                axis == 1 ? max : y1,
                axis == 2 ? max : z1);
    }

    /** Whether the two share more than a face. */
    final boolean overlaps(Bounds other) {
        return x0 < other.x1 && x1 > other.x0 && y0 < other.y1 && y1 > other.y0 && z0 < other.z1 && z1 > other.z0;
    }

    /** Whether it reaches over all of the other along that axis. */
    final boolean spans(Bounds other, int axis) {
        return min(axis) <= other.min(axis) && max(axis) >= other.max(axis);
    }

    /** It is 0 for a point inside. */
    final double squaredDistanceTo(double x, double y, double z) {
        double dx = x - Numbers.clamp(x, x0, x1);
        double dy = y - Numbers.clamp(y, y0, y1);
        double dz = z - Numbers.clamp(z, z0, z1);
        return dx * dx + dy * dy + dz * dz;
    }

    final double squaredDistanceTo(Bounds other) {
        return squaredDistanceTo(
                Numbers.clamp(x0, other.x0, other.x1),
                Numbers.clamp(y0, other.y0, other.y1),
                Numbers.clamp(z0, other.z0, other.z1));
    }

    /** The part of it that is no higher than the ceiling, less a margin on each side that has room for one. */
    final Bounds inner(double margin, double ceiling) {
        double top = Numbers.clamp(ceiling, z0, z1);
        double alongX = Math.min(margin, (x1 - x0) / 2);
        double alongY = Math.min(margin, (y1 - y0) / 2);
        double alongZ = Math.min(margin, (z1 - z0) / 2);
        return new Bounds(
                x0 + alongX,
                y0 + alongY,
                Math.min(top, z0 + alongZ),
                x1 - alongX,
                y1 - alongY,
                Math.min(top, z1 - alongZ));
    }

    final Vec3 nearestTo(Vec3 point) {
        return new Vec3(
                Numbers.clamp(point.x(), x0, x1), Numbers.clamp(point.y(), y0, y1), Numbers.clamp(point.z(), z0, z1));
    }
}

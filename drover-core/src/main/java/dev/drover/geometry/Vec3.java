package dev.drover.geometry;

import dev.drover.internal.Numbers;
import dev.drover.internal.Require;

/** A point or a direction in space, with z up. */
public record Vec3(double x, double y, double z) {
    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    public Vec3 times(double factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    public double dot(Vec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Vec3 cross(Vec3 other) {
        return new Vec3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public double length() {
        return Numbers.length(x, y, z);
    }

    public double distanceTo(Vec3 other) {
        return Numbers.length(x - other.x, y - other.y, z - other.z);
    }

    /** This point as seen from above. */
    public Vec2 xy() {
        return new Vec2(x, y);
    }

    @Override
    public String toString() {
        return Require.list(x, y, z);
    }
}

package dev.drover.world;

import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;

/**
 * A solid that goes from its place by {@code travel} and back every {@code period} seconds, slowing at both ends.
 * {@code phase}, from 0 to 1, is how much of a round it has made at time 0.
 */
public record Platform(Solid solid, Vec3 travel, double period, double phase) {
    public Platform {
        Require.coordinates("travel", travel.x(), travel.y(), travel.z());
        Require.between("period", Require.positive("period", period), 1e-6, Double.MAX_VALUE);
        Require.between("phase", phase, 0, 1);
    }

    /** The share of its travel, from 0 to 1, that the platform has covered at that time. */
    double shareAt(double seconds) {
        return (1 - Angles.cos(360 * (seconds / period + phase))) / 2;
    }
}

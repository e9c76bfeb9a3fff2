package dev.drover.maneuver;

import dev.drover.geometry.Vec3;

/**
 * What the sphere of probes found.
 *
 * @param offset minus the mean, over all rays, of each one's direction times the length that a hit cut off
 * @param gain the setting or, where that is adaptive, its value here
 * @param acceleration along the offset; zero if the dead zone or the cutoff cancels it
 */
public record Push(Vec3 offset, double gain, Vec3 acceleration) {
    static final Push NONE = new Push(new Vec3(0, 0, 0), 1, new Vec3(0, 0, 0));
}

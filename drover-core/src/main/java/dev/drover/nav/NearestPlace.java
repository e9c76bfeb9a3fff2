package dev.drover.nav;

import dev.drover.geometry.Vec3;

/**
 * The place that a search has chosen among many.
 *
 * @param index its position in the list that was given
 * @param end where the way ends, which is beside the place if the body does not fit there
 * @param cost of the way, in world units; on ordinary ground, its length
 */
public record NearestPlace(int index, Vec3 end, double cost) {}

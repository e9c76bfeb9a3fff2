package dev.drover.world.internal.bake;

import dev.drover.geometry.Vec3;

/** The lowest triangle over a point, of those offered so far. */
final class LowestFace {
    double z = Double.POSITIVE_INFINITY;
    boolean facesUp;

    /**
     * The triangle must lie over the point. Of two at one height, as a floor with two sides has, one that faces up
     * wins.
     */
    void offer(double[] corners, double x, double y, boolean isFacingUp) {
        Vec3 first = new Vec3(corners[0], corners[1], corners[2]);
        Vec3 normal = new Vec3(corners[3], corners[4], corners[5])
                .minus(first)
                .cross(new Vec3(corners[6], corners[7], corners[8]).minus(first));
        double height = first.z() - (normal.x() * (x - first.x()) + normal.y() * (y - first.y())) / normal.z();
        if (height < z || (height == z && isFacingUp)) {
            z = height;
            facesUp = isFacingUp;
        }
    }
}

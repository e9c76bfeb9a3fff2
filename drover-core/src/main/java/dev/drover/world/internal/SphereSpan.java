package dev.drover.world.internal;

/** Where a moving point enters and leaves a sphere round the origin. For a miss, both are its nearest point. */
public final class SphereSpan {
    /** The x, y and z of the entry, and then of the exit. */
    public final double[] points = new double[6];

    public void find(double x, double y, double z, double dx, double dy, double dz, double radius) {
        double speedSquared = dx * dx + dy * dy + dz * dz;
        double nearest = speedSquared > 0 ? -(x * dx + y * dy + z * dz) / speedSquared : 0;
        double nearX = x + nearest * dx;
        double nearY = y + nearest * dy;
        double nearZ = z + nearest * dz;
        double inside = radius * radius - nearX * nearX - nearY * nearY - nearZ * nearZ;
        double half = speedSquared > 0 && inside > 0 ? Math.sqrt(inside / speedSquared) : 0;
        for (int at = 0; at < points.length; at += 3) {
            double along = at == 0 ? -half : half;
            points[at] = nearX + along * dx;
            points[at + 1] = nearY + along * dy;
            points[at + 2] = nearZ + along * dz;
        }
    }
}

package dev.drover.rail;

import dev.drover.geometry.Vec3;

/** A place on a {@link Rail}. The caller owns it and may reuse it, so that queries allocate nothing. */
public final class RailPoint {
    double s;
    double x;
    double y;
    double z;
    double tangentX = 1;
    double tangentY;

    public RailPoint() {}

    /** The flat arc length from the rail's start. */
    public double s() {
        return s;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    /** The rail's own height. A runner's height comes from the floor instead. */
    public double z() {
        return z;
    }

    /** The flat unit vector towards growing s. */
    public double tangentX() {
        return tangentX;
    }

    public double tangentY() {
        return tangentY;
    }

    public Vec3 position() {
        return new Vec3(x, y, z);
    }

    void set(RailPoint other) {
        s = other.s;
        x = other.x;
        y = other.y;
        z = other.z;
        tangentX = other.tangentX;
        tangentY = other.tangentY;
    }
}

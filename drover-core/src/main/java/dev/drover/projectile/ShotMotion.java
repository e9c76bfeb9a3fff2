package dev.drover.projectile;

import dev.drover.geometry.Angles;
import dev.drover.internal.Numbers;

/** Where a shot is, and how it is moving. */
final class ShotMotion {
    double x;
    double y;
    double z;
    double velocityX;
    double velocityY;
    double velocityZ;

    double speed() {
        return Numbers.length(velocityX, velocityY, velocityZ);
    }

    /** Turns the velocity towards a direction that is square to it. */
    void turn(double degrees, double sideX, double sideY, double sideZ) {
        double across = Angles.sin(degrees) * speed() / Numbers.length(sideX, sideY, sideZ);
        double along = Angles.cos(degrees);
        velocityX = along * velocityX + across * sideX;
        velocityY = along * velocityY + across * sideY;
        velocityZ = along * velocityZ + across * sideZ;
    }
}

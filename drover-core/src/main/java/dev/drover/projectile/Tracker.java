package dev.drover.projectile;

import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.Target;
import dev.drover.internal.Require;
import org.jspecify.annotations.Nullable;

/** Estimates a target's velocity from its positions, for one that moves in jumps, as over a network. */
public final class Tracker implements Target {
    private final double smoothing;
    private final Sighting latest = new Sighting();
    private boolean known;

    /** {@code smoothing} is in seconds, and should span a few jumps. More is steadier, and follows a turn later. */
    public Tracker(double smoothing) {
        this.smoothing = Require.notNegative("smoothing", smoothing);
    }

    /** Call this in every update, even if the target has not moved. A null kind is a bare point. */
    public void observe(@Nullable Kind kind, double x, double y, double z, double dt) {
        Require.positive("dt", dt);
        double gain = known ? 1 / (smoothing + dt) : 0;
        double velocityX = latest.velocityX() + gain * (x - latest.x() - latest.velocityX() * dt);
        double velocityY = latest.velocityY() + gain * (y - latest.y() - latest.velocityY() * dt);
        double velocityZ = latest.velocityZ() + gain * (z - latest.z() - latest.velocityZ() * dt);
        latest.set(kind, x, y, z);
        latest.setVelocity(velocityX, velocityY, velocityZ);
        known = true;
    }

    @Override
    public boolean locate(double x, double y, double z, int team, Sighting out) {
        out.set(latest.kind(), latest.x(), latest.y(), latest.z());
        out.setVelocity(latest.velocityX(), latest.velocityY(), latest.velocityZ());
        return known;
    }
}

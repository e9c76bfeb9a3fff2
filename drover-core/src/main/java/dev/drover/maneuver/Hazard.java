package dev.drover.maneuver;

import dev.drover.body.Sighting;
import dev.drover.body.Target;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;

/** A place to get out of, such as a fire or a grenade. Of those that a body is within, it leaves the most severe. */
public record Hazard(Vec3 center, double radius, double severity) implements Target {
    public Hazard {
        Require.coordinates("center", center.x(), center.y(), center.z());
        Require.positive("radius", radius);
        Require.notNegative("severity", severity);
    }

    @Override
    public boolean locate(double x, double y, double z, int team, Sighting out) {
        out.setPoint(center.x(), center.y(), center.z());
        return true;
    }
}

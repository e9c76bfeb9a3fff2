package dev.drover.body;

import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;

/** Something that is chased, fled or shot at. It is asked afresh in each update, so it may be "the nearest enemy". */
@FunctionalInterface
public interface Target {
    /** Says where it is to someone of that team at (x, y, z). Returns false if it is gone. */
    boolean locate(double x, double y, double z, int team, Sighting out);

    /** A bare point, which looks from exactly there. */
    static Target at(Vec3 point) {
        Require.coordinates("the point", point.x(), point.y(), point.z());
        return (x, y, z, team, out) -> {
            out.setPoint(point.x(), point.y(), point.z());
            return true;
        };
    }
}

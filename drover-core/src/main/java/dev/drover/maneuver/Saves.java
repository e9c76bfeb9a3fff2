package dev.drover.maneuver;

import dev.drover.geometry.Vec3;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import org.jspecify.annotations.Nullable;

/** Writes the values that several parts of a maneuver keep. */
final class Saves {
    private Saves() {}

    static void putPoint(StateWriter out, @Nullable Vec3 point) {
        out.putBoolean(point != null);
        if (point != null) {
            out.putEach(point.x(), point.y(), point.z());
        }
    }

    static @Nullable Vec3 getPoint(StateReader in) {
        return in.getBoolean() ? new Vec3(in.getDouble(), in.getDouble(), in.getDouble()) : null;
    }
}

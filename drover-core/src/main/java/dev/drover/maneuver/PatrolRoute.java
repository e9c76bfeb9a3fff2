package dev.drover.maneuver;

import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A round of points. Immutable. */
public record PatrolRoute(List<Vec3> points, Repeat repeat) {
    /** What follows the last point. */
    public enum Repeat {
        /** The first. */
        LOOP,
        /** The same points backwards. */
        BACK_AND_FORTH,
        /** Nothing. */
        ONCE
    }

    public PatrolRoute {
        points = List.copyOf(points);
        Require.positive("the number of points of a patrol", points.size());
        for (Vec3 point : points) {
            Require.coordinates("a point of a patrol", point.x(), point.y(), point.z());
        }
    }

    /** Where the leg of that number, from 0, ends. Null once a patrol that is walked once is over. */
    @Nullable
    Vec3 pointAt(long leg) {
        int count = points.size();
        if (repeat == Repeat.ONCE) {
            return leg < count ? points.get((int) leg) : null;
        } else if (repeat == Repeat.LOOP || count == 1) {
            return points.get((int) (leg % count));
        }
        int phase = (int) (leg % (2 * count - 2));
        return points.get(phase < count ? phase : 2 * count - 2 - phase);
    }
}

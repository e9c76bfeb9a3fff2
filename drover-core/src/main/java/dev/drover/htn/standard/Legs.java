package dev.drover.htn.standard;

import dev.drover.geometry.Vec3;
import dev.drover.htn.Keys;
import org.jspecify.annotations.Nullable;

/** What {@link MoveTo} asks of a brain's host. The host also keeps {@link Keys#POSITION} up to date. */
public interface Legs {
    /** How near to its goal a way must end, and whether one that ends short of it will do. */
    record Options(double arrivalRadius, boolean acceptsPartial) {}

    /** A way that was found: where it ends, how long it is, and what it costs over the ground that it crosses. */
    record Way(Vec3 end, double length, double cost) {}

    /** How a walk is going. */
    enum Progress {
        WALKING,
        ARRIVED,
        FAILED
    }

    /** For planning, so it must change nothing. Null if there is no way. */
    @Nullable
    Way findWay(Vec3 from, Vec3 to, Options options);

    /** For the recheck, which asks in every update. By default it looks for a way. */
    default boolean canReach(Vec3 from, Vec3 to, Options options) {
        return findWay(from, to, options) != null;
    }

    /** Starts a walk, or gives the one under way a new goal. */
    void walkTo(Vec3 goal, Options options);

    Progress progress();

    void halt();
}

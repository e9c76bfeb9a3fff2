package dev.drover.htn.standard;

import dev.drover.geometry.Vec3;
import dev.drover.htn.Keys;
import dev.drover.htn.Step;
import org.jspecify.annotations.Nullable;

/** What {@link MoveTo} asks of a brain's host. The host also keeps {@link Keys#POSITION} up to date. */
public interface Legs {
    /**
     * How a goal is meant.
     *
     * @param arrivalRadius how near to the goal a way must end, in three dimensions if that has a height; with 0 the
     *     host decides
     * @param acceptsPartial whether a way that ends short of that will do
     * @param goalHasHeight false if the goal was given by x and y alone, so that its z means nothing
     */
    record Options(double arrivalRadius, boolean acceptsPartial, boolean goalHasHeight) {
        /** For a goal whose z counts. */
        public Options(double arrivalRadius, boolean acceptsPartial) {
            this(arrivalRadius, acceptsPartial, true);
        }

        /** The same options, for the first of those points as it is now. */
        public Options towards(Points goal, Step step) {
            boolean hasHeight = goal.count(step) == 0 || Places.hasHeight(goal.get(step, 0));
            return hasHeight == goalHasHeight ? this : new Options(arrivalRadius, acceptsPartial, hasHeight);
        }
    }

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

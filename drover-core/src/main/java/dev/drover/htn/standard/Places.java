package dev.drover.htn.standard;

import dev.drover.body.AgentId;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Key;
import dev.drover.htn.Step;
import org.jspecify.annotations.Nullable;

/** The values that stand for a place: points, agents, and objects that are somewhere. */
final class Places {
    /** A test of one pair of places, neither of which is missing. */
    interface PairTest {
        boolean holds(Step step, Object from, Vec3 fromPosition, Object to, Vec3 toPosition);
    }

    private Places() {}

    static <K extends Key<?>> K requirePlace(K key) {
        Class<?> type = key.type();
        if (type != Vec3.class
                && type != Vec2.class
                && type != AgentId.class
                && !Points.class.isAssignableFrom(type)
                && !Located.class.isAssignableFrom(type)
                && !type.isAssignableFrom(Located.class)) {
            throw new IllegalArgumentException("the key \"" + key
                    + "\" must hold a point, an agent or a Located, but holds a value of type " + type.getSimpleName());
        }
        return key;
    }

    static @Nullable Vec3 positionOf(@Nullable Object place, Step step) {
        if (place instanceof Vec3 point) {
            return point;
        } else if (place instanceof Vec2 point) {
            return new Vec3(point.x(), point.y(), 0);
        } else if (place instanceof AgentId agent) {
            return step.host(Finder.class).positionOf(agent);
        } else if (place instanceof Points several) {
            return several.position(step);
        }
        return place instanceof Located located ? located.position() : null;
    }

    /** False for a place that is given by x and y alone. An offset with a height gives it one, counted from z 0. */
    static boolean hasHeight(@Nullable Object place) {
        if (place instanceof KeyPoint.Moved moved) {
            return !(moved.original() instanceof Vec2) || moved.position().z() != 0;
        }
        return !(place instanceof Vec2);
    }

    /** The game's object at a place, if it is more than a point. */
    static @Nullable Object objectOf(Object place) {
        Object original = place instanceof KeyPoint.Moved moved ? moved.original() : place;
        return original instanceof Located || original instanceof AgentId ? original : null;
    }

    /** Whether the test holds for all pairs, or for any. False if there is no pair. */
    static boolean holdsForPairs(Step step, Points from, Points to, boolean all, PairTest test) {
        int fromCount = from.count(step);
        int toCount = to.count(step);
        for (int pair = 0; pair < fromCount * toCount; pair++) {
            Object one = from.get(step, pair / toCount);
            Object other = to.get(step, pair % toCount);
            Vec3 start = positionOf(one, step);
            Vec3 end = positionOf(other, step);
            boolean holds = one != null
                    && other != null
                    && start != null
                    && end != null
                    && test.holds(step, one, start, other, end);
            if (holds != all) {
                return holds;
            }
        }
        return all && fromCount * toCount > 0;
    }
}

package dev.drover.htn.standard;

import dev.drover.body.AgentId;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Key;
import dev.drover.htn.Step;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a node takes its points from. */
@FunctionalInterface
public interface Points {
    /**
     * Each is a {@link Vec3}, a {@link Vec2} with no height of its own, an {@link AgentId} or a {@link Located}. Null
     * stands for none.
     */
    @Nullable
    Object get(Step step, int index);

    default int count(Step step) {
        return 1;
    }

    /** Where the first is, or null if there is none. */
    default @Nullable Vec3 position(Step step) {
        return position(step, 0);
    }

    /** Where that one is, or null if there is none. */
    default @Nullable Vec3 position(Step step, int index) {
        return index < count(step) ? Places.positionOf(get(step, index), step) : null;
    }

    /** The keys that it reads, so that they are checked when the domain is built. */
    default List<Key<?>> keys() {
        return Collections.emptyList();
    }

    /** The key may hold a point, an agent, a {@link Located}, or several of them as a {@code Points}. */
    static Points of(Key<?> key) {
        return of(key, new Vec3(0, 0, 0));
    }

    static Points of(Key<?> key, Vec3 offset) {
        return new KeyPoint(Places.requirePlace(key), offset);
    }

    static Points at(Vec3 point) {
        return (step, index) -> point;
    }
}

package dev.drover.htn.standard;

import dev.drover.geometry.Vec3;
import dev.drover.htn.Key;
import dev.drover.htn.Step;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The point that a key holds, moved by an offset. */
record KeyPoint(Key<?> key, Vec3 offset) implements Points {
    /** Stays tied to its object, which a line of sight must ignore. */
    record Moved(Object original, Vec3 position) implements Located {}

    @Override
    public @Nullable Object get(Step step, int index) {
        Object held = step.get(key);
        Object value = held instanceof Points several ? several.get(step, index) : held;
        Vec3 position = offset.dot(offset) == 0 ? null : Places.positionOf(value, step);
        return value == null || position == null ? value : new Moved(value, position.plus(offset));
    }

    @Override
    public int count(Step step) {
        return Points.class.isAssignableFrom(key.type()) && step.get(key) instanceof Points several
                ? several.count(step)
                : 1;
    }

    @Override
    public List<Key<?>> keys() {
        return Collections.singletonList(key);
    }
}

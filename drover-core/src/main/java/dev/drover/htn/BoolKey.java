package dev.drover.htn;

import java.util.Collections;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A key that is true or false. */
public final class BoolKey extends Key<Boolean> {
    BoolKey(String name, KeyIndex keyIndex, boolean initial) {
        super(name, Boolean.class, keyIndex, initial, null, Collections.emptyList());
    }

    @Override
    Key<Boolean> copyNamed(String name, KeyIndex keyIndex) {
        return new BoolKey(name, keyIndex, Objects.requireNonNull(initial()));
    }

    @Override
    long bitsOf(@Nullable Boolean value) {
        return Boolean.TRUE.equals(value) ? 1 : 0;
    }

    @Override
    Boolean readFrom(WorldState state) {
        return state.get(this);
    }
}

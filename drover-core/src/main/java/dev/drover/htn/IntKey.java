package dev.drover.htn;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A key for a whole number. A sum stops at the ends of the {@code int} range. */
public final class IntKey extends NumberKey<Integer> {
    IntKey(String name, KeyIndex keyIndex, int initial) {
        super(name, Integer.class, keyIndex, initial);
    }

    @Override
    Key<Integer> copyNamed(String name, KeyIndex keyIndex) {
        return new IntKey(name, keyIndex, Objects.requireNonNull(initial()));
    }

    @Override
    long bitsOf(@Nullable Integer value) {
        return value == null ? 0 : value;
    }

    @Override
    Integer readFrom(WorldState state) {
        return state.get(this);
    }

    @Override
    double numberOf(long bits) {
        return (int) bits;
    }

    @Override
    long sum(long bits, long amount) {
        return Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, bits + amount));
    }
}

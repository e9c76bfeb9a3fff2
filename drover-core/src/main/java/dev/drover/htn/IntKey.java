package dev.drover.htn;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A key for a whole number. A sum stops at the ends of the {@code int} range. */
public final class IntKey extends NumberKey<Integer> {
    IntKey(String name, Place place, int initial) {
        super(name, Integer.class, place, initial);
    }

    @Override
    Key<Integer> twin(String name, Place place) {
        return new IntKey(name, place, Objects.requireNonNull(initial()));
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

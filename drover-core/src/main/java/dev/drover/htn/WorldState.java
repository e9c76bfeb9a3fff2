package dev.drover.htn;

import dev.drover.internal.Require;
import org.jspecify.annotations.Nullable;

/** Values by key: a {@link Blackboard}, or the state that a {@link Step} shows. Writers return this object. */
public abstract class WorldState {
    WorldState() {}

    public final boolean get(BoolKey key) {
        return bits(key) != 0;
    }

    public final int get(IntKey key) {
        return (int) bits(key);
    }

    public final double get(RealKey key) {
        return Double.longBitsToDouble(bits(key));
    }

    /** Null if it is unset. */
    public final <T> @Nullable T get(Key<T> key) {
        return key.readFrom(this);
    }

    /** Whether the value is other than null, false or 0. */
    public final boolean isSet(Key<?> key) {
        return key.isPrimitive ? bits(key) != 0 : ref(key) != null;
    }

    public final WorldState set(BoolKey key, boolean value) {
        return write(key, value ? 1 : 0, null);
    }

    public final WorldState set(IntKey key, int value) {
        return write(key, value, null);
    }

    public final WorldState set(RealKey key, double value) {
        return write(key, key.encode(value), null);
    }

    /** Null clears the key. */
    public final <T> WorldState set(Key<T> key, @Nullable T value) {
        return write(key, key.bitsOf(value), key.refOf(value));
    }

    /** Sets the key to null, false or 0. */
    public final WorldState clear(Key<?> key) {
        return write(key, 0, null);
    }

    /** A plan records the amount and not the sum, so it keeps what others add before it runs. */
    public final WorldState add(IntKey key, int amount) {
        return increase(key, amount);
    }

    public final WorldState add(RealKey key, double amount) {
        return increase(key, key.encode(Require.finite("amount", amount)));
    }

    abstract long bits(Key<?> key);

    abstract @Nullable Object ref(Key<?> key);

    abstract WorldState write(Key<?> key, long bits, @Nullable Object ref);

    WorldState increase(NumberKey<?> key, long amount) {
        return write(key, key.sum(bits(key), amount), null);
    }
}

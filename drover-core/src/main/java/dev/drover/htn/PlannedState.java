package dev.drover.htn;

import org.jspecify.annotations.Nullable;

/** A candidate's world state, as one hook of one step sees it. Writes are recorded and not yet made. */
final class PlannedState extends WorldState {
    final Values base;

    @Nullable
    Write writes;

    int step;

    /** Null where the node itself writes. */
    @Nullable
    BoundHook hook;

    /** For a task's alternative: what it costs, and the one proposed after it. */
    double cost;

    @Nullable
    PlannedState next;

    PlannedState(Values base, @Nullable Write writes, int step, @Nullable BoundHook hook) {
        this.base = base;
        this.writes = writes;
        this.step = step;
        this.hook = hook;
    }

    @Override
    long bits(Key<?> key) {
        Write write = latest(key);
        return write != null ? write.bits : initialValues(key).bits(key);
    }

    @Override
    @Nullable
    Object ref(Key<?> key) {
        Write write = latest(key);
        return write != null ? write.ref : initialValues(key).ref(key);
    }

    @Override
    WorldState write(Key<?> key, long bits, @Nullable Object ref) {
        return record(key, bits, ref, 0);
    }

    @Override
    WorldState increase(NumberKey<?> key, long amount) {
        return amount == 0 ? this : record(key, key.sum(bits(key), amount), null, amount);
    }

    private WorldState record(Key<?> key, long bits, @Nullable Object ref, long amount) {
        initialValues(key).keys.require(key);
        writes = new Write(writes, key, bits, ref, amount, step, hook);
        return this;
    }

    private @Nullable Write latest(Key<?> key) {
        if (key.isSlot && hook != null) {
            hook.initialSlots.keys.require(key);
            return Write.latest(writes, key, step, hook);
        }
        return Write.latest(writes, key);
    }

    private Values initialValues(Key<?> key) {
        return key.isSlot && hook != null ? hook.initialSlots : base;
    }
}

package dev.drover.htn;

import org.jspecify.annotations.Nullable;

/**
 * One planned write, and through {@link #previous} all that came before it. A candidate's world state is the
 * blackboard's copy plus such a chain, so candidates share their past and a fork copies nothing.
 */
final class Write {
    static final Write[] NONE = {};

    final @Nullable Write previous;
    final Key<?> key;

    /** The value that the key has after this write. */
    final long bits;

    final @Nullable Object ref;

    /** What was added, or 0 if the key was set. */
    final long amount;

    /** The writer: the step's ordinal in the plan, and the hook, which is null if the node itself wrote. */
    final int step;

    final @Nullable BoundHook hook;

    /** A bit for each key in the chain, by its index modulo 64. Most reads need no more than this. */
    private final long written;

    Write(
            @Nullable Write previous,
            Key<?> key,
            long bits,
            @Nullable Object ref,
            long amount,
            int step,
            @Nullable BoundHook hook) {
        this.previous = previous;
        this.key = key;
        this.bits = bits;
        this.ref = ref;
        this.amount = amount;
        this.step = step;
        this.hook = hook;
        this.written = (previous == null ? 0 : previous.written) | (key.isSlot ? 0 : 1L << key.index);
    }

    /** The chain's latest write to a key of the blackboard. */
    @SuppressWarnings("ReferenceEquality")
    static @Nullable Write latest(@Nullable Write chain, Key<?> key) {
        for (Write write = chain; write != null && (write.written & (1L << key.index)) != 0; write = write.previous) {
            if (write.key == key) {
                return write;
            }
        }
        return null;
    }

    /** The chain's latest write to a slot of one hook of one step. */
    static @Nullable Write latest(@Nullable Write chain, Key<?> slot, int step, BoundHook hook) {
        for (Write write = chain; write != null; write = write.previous) {
            if (write.key.isSlot && write.key.index == slot.index && write.step == step && write.hook == hook) {
                return write;
            }
        }
        return null;
    }

    /** The writes to the blackboard that a chain has gained since it was {@code earlier}, oldest first. */
    static Write[] since(@Nullable Write earlier, @Nullable Write chain) {
        int count = 0;
        for (Write write = chain; write != earlier && write != null; write = write.previous) {
            count += write.key.isSlot ? 0 : 1;
        }
        Write[] writes = count == 0 ? NONE : new Write[count];
        for (Write write = chain; count > 0 && write != null; write = write.previous) {
            if (!write.key.isSlot) {
                writes[--count] = write;
            }
        }
        return writes;
    }

    static void applyAll(Write[] writes, WorldState state) {
        for (Write write : writes) {
            if (write.amount == 0) {
                state.write(write.key, write.bits, write.ref);
            } else {
                state.increase((NumberKey<?>) write.key, write.amount);
            }
        }
    }
}

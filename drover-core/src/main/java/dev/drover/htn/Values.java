package dev.drover.htn;

import dev.drover.internal.Numbers;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One value for each key of a set, in two flat arrays. */
final class Values extends WorldState {
    final Keys keys;

    final long[] bits;
    final @Nullable Object[] refs;

    /** With the keys' initial values. */
    Values(Keys keys) {
        this.keys = keys;
        bits = new long[keys.primitives()];
        refs = new Object[keys.size() - keys.primitives()];
        for (int index = 0; index < keys.size(); index++) {
            reset(keys.at(index));
        }
    }

    Values(Values original) {
        this(original.keys, original.bits.clone(), original.refs.clone());
    }

    /** It uses those very arrays. */
    Values(Keys keys, long[] bits, @Nullable Object[] refs) {
        this.keys = keys;
        this.bits = bits;
        this.refs = refs;
    }

    @Override
    long bits(Key<?> key) {
        keys.require(key);
        return bits[key.cell];
    }

    @Override
    @Nullable
    Object ref(Key<?> key) {
        keys.require(key);
        return refs[key.cell];
    }

    @Override
    WorldState write(Key<?> key, long newBits, @Nullable Object ref) {
        keys.require(key);
        if (key.isPrimitive) {
            bits[key.cell] = newBits;
        } else {
            refs[key.cell] = ref;
        }
        return this;
    }

    boolean has(Key<?> key, long someBits, @Nullable Object ref) {
        return key.isPrimitive ? bits(key) == someBits : Objects.equals(ref(key), ref);
    }

    void copyFrom(Values other) {
        System.arraycopy(other.bits, 0, bits, 0, bits.length);
        System.arraycopy(other.refs, 0, refs, 0, refs.length);
    }

    void save(StateWriter out) {
        for (Key<?> key : keys.all()) {
            if (key.isPrimitive) {
                out.putLong(bits[key.cell]);
            } else {
                key.saveRef(refs[key.cell], out);
            }
        }
    }

    Values restore(StateReader in) {
        for (Key<?> key : keys.all()) {
            write(key, key.isPrimitive ? in.getLong() : 0, key.isPrimitive ? null : key.restoreRef(in));
        }
        return this;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Values values && Arrays.equals(bits, values.bits) && Arrays.equals(refs, values.refs);
    }

    @Override
    public int hashCode() {
        long hash = Arrays.hashCode(refs);
        for (long word : bits) {
            hash = Numbers.fold(hash, word);
        }
        return Long.hashCode(Numbers.mix(hash));
    }

    private <T> void reset(Key<T> key) {
        set(key, key.initial());
    }
}

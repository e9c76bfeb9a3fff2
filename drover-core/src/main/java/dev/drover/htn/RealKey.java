package dev.drover.htn;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A key for a real number, which is never NaN. */
public final class RealKey extends NumberKey<Double> {
    RealKey(String name, KeyIndex keyIndex, double initial) {
        super(name, Double.class, keyIndex, initial);
    }

    @Override
    Key<Double> copyNamed(String name, KeyIndex keyIndex) {
        return new RealKey(name, keyIndex, Objects.requireNonNull(initial()));
    }

    @Override
    long bitsOf(@Nullable Double value) {
        return value == null ? 0 : encode(value);
    }

    @Override
    Double readFrom(WorldState state) {
        return state.get(this);
    }

    @Override
    double numberOf(long bits) {
        return Double.longBitsToDouble(bits);
    }

    @Override
    long sum(long bits, long amount) {
        return encode(numberOf(bits) + numberOf(amount));
    }

    long encode(double value) {
        if (Double.isNaN(value)) {
            throw new IllegalArgumentException("the key \"" + name() + "\" takes a number, but was given NaN");
        }
        // Adding zero turns -0 into 0, so that equal numbers have equal bits.
        return Double.doubleToRawLongBits(value + 0.0);
    }
}

package dev.drover.htn;

import dev.drover.internal.Require;
import java.util.Collections;
import java.util.function.Predicate;

/** A key whose values can be compared and added to. */
public abstract sealed class NumberKey<T extends Number> extends Key<T> permits IntKey, RealKey {
    NumberKey(String name, Class<T> type, KeyIndex keyIndex, T initial) {
        super(name, type, keyIndex, initial, null, Collections.emptyList());
    }

    public final Decorator below(double bound) {
        return comparison(" < ", bound, state -> numberOf(state.bits(this)) < bound);
    }

    public final Decorator atMost(double bound) {
        return comparison(" <= ", bound, state -> numberOf(state.bits(this)) <= bound);
    }

    public final Decorator above(double bound) {
        return comparison(" > ", bound, state -> numberOf(state.bits(this)) > bound);
    }

    public final Decorator atLeast(double bound) {
        return comparison(" >= ", bound, state -> numberOf(state.bits(this)) >= bound);
    }

    abstract double numberOf(long bits);

    abstract long sum(long bits, long amount);

    private Decorator comparison(String sign, double bound, Predicate<Step> test) {
        return new Condition(name() + sign + Require.text(Require.finite("bound", bound)), test, this);
    }
}

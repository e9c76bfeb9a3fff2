package dev.drover.state.internal;

import dev.drover.internal.Require;

/** The values that a setting may take. No range lets NaN through. */
@FunctionalInterface
public interface SettingRange {
    /** From 0 to a billion. */
    SettingRange MEASURE = Require::measure;

    /** Above 0, and up to a billion. */
    SettingRange POSITIVE = (name, value) -> Require.measure(name, Require.positive(name, value));

    /** From a millionth to a billion, which keeps squares and ratios within what a float holds. */
    SettingRange SIZE = (name, value) -> Require.between(name, Require.positive(name, value), 1e-6, 1e9);

    /** The range of a scale: the world units that stand for a metre. */
    SettingRange WORLD_SCALE = between(1e-6, 1e6);

    /** The range of a rate of easing, which may be infinite. */
    SettingRange RATE = between(0, Double.POSITIVE_INFINITY);

    /** Returns the value, or throws an {@link IllegalArgumentException} that names the setting and the bound. */
    double check(String name, double value);

    static SettingRange between(double min, double max) {
        return (name, value) -> Require.between(name, value, min, max);
    }
}

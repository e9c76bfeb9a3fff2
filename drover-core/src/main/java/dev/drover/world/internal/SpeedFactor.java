package dev.drover.world.internal;

import dev.drover.internal.Require;

/** The range of the factor by which ground changes a body's speed. */
public final class SpeedFactor {
    /** Bodies on slower ground would seem to stand. */
    public static final double LEAST = 0.1;

    /** Ordinary ground that is this fast has the lowest cost that a grid holds. */
    public static final double MOST = 4;

    private SpeedFactor() {}

    public static double check(double factor) {
        return Require.between("speed", factor, LEAST, MOST);
    }
}

package dev.drover.htn.internal;

import dev.drover.internal.Require;
import dev.drover.state.Rng;

/** A wait in seconds, drawn evenly from {@code mean} ± {@code deviation}. */
public record Interval(double mean, double deviation) {
    public static final Interval EVERY_UPDATE = new Interval(0, 0);

    /** Seconds. Thirty steps of 1/30 add up to a little less than 1, and must still end a wait of 1. */
    private static final double ROUNDING = 1e-9;

    public Interval {
        Require.notNegative("interval", mean);
        Require.notNegative("deviation", deviation);
    }

    /** An interval whose errors call the mean "seconds". */
    public static Interval ofSeconds(double seconds, double deviation) {
        return new Interval(Require.notNegative("seconds", seconds), deviation);
    }

    public static boolean isOver(double secondsLeft) {
        return secondsLeft <= ROUNDING;
    }

    public double draw(Rng random) {
        return deviation == 0 ? mean : Math.max(0, random.nextDouble(mean - deviation, mean + deviation));
    }
}

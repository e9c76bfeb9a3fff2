package dev.drover.htn.standard;

import dev.drover.internal.Require;
import dev.drover.state.Rng;

/** Seconds, drawn evenly from {@code mean} ± {@code deviation} and never below 0. */
record Duration(double mean, double deviation) {
    Duration {
        Require.notNegative("seconds", mean);
        Require.notNegative("deviation", deviation);
    }

    double draw(Rng random) {
        return deviation == 0 ? mean : Math.max(0, random.nextDouble(mean - deviation, mean + deviation));
    }
}

package dev.drover.platforms;

import dev.drover.sim.PlatformScenes;

/** Plays the shared scenes and prints their hashes or, if it is given {@code timing}, runs {@link TickTiming}. */
public final class InBrowser {
    private InBrowser() {}

    public static void main(String[] arguments) {
        if (arguments[0].equals("timing")) {
            TickTiming.main(arguments);
        } else {
            PlatformScenes.main(arguments);
        }
    }
}

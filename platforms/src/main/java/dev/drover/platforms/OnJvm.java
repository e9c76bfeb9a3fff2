package dev.drover.platforms;

import dev.drover.sim.PlatformScenes;
import dev.drover.sim.SimulationSettings;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Plays the shared scenes on two threads, and prints their hashes. */
public final class OnJvm {
    private OnJvm() {}

    public static void main(String[] arguments) {
        ExecutorService executor = Executors.newSingleThreadExecutor();
        try {
            PlatformScenes.playAll(SimulationSettings.DEFAULTS.withThreads(executor, 2), System.out::println);
        } finally {
            executor.shutdown();
        }
    }
}

package dev.drover.sim;

import dev.drover.body.Kind;
import dev.drover.crowd.Steering;
import dev.drover.internal.Require;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.Executor;

/** How a {@link Simulation} runs. Immutable: start from {@link #DEFAULTS}, which suit most games. */
public final class SimulationSettings {
    public static final SimulationSettings DEFAULTS =
            new SimulationSettings(1, Runnable::run, 1, 128 << 20, 0, new TreeMap<>());

    final long seed;
    final Executor executor;
    final int threads;
    final long fieldMemory;
    final Map<String, Steering> steerings;

    /** 0 stands for the default. */
    private final int routingWork;

    private SimulationSettings(
            long seed,
            Executor executor,
            int threads,
            long fieldMemory,
            int routingWork,
            Map<String, Steering> steerings) {
        this.seed = seed;
        this.executor = executor;
        this.threads = threads;
        this.fieldMemory = fieldMemory;
        this.routingWork = routingWork;
        this.steerings = steerings;
    }

    /** The seed of everything random. The default is 1. */
    public SimulationSettings withSeed(long seed) {
        return new SimulationSettings(seed, executor, threads, fieldMemory, routingWork, steerings);
    }

    /**
     * Lets a step use that many threads, from 1 to 256: the caller's, and the rest from the executor. Results are the same
     * bit for bit. It pays from about 5,000 moving agents.
     */
    public SimulationSettings withThreads(Executor executor, int threads) {
        return new SimulationSettings(
                seed,
                Objects.requireNonNull(executor, "executor"),
                Require.between("threads", threads, 1, 256),
                fieldMemory,
                routingWork,
                steerings);
    }

    /**
     * The bytes that flow fields may take; 128 MiB by default. A field takes 4 for each cell that it covers. When the
     * fields in use fill it, further agents get paths of their own, which costs more time.
     */
    public SimulationSettings withFieldMemory(long bytes) {
        Require.positive("fieldMemory", (double) bytes);
        return new SimulationSettings(seed, executor, threads, bytes, routingWork, steerings);
    }

    /**
     * The work that a tick may spend on routes, in cells of flow field. More makes agents find their way sooner after an
     * order or a change, and those ticks longer. The default is 50,000, and 4 for each agent.
     */
    public SimulationSettings withRoutingWork(int cellsPerTick) {
        return new SimulationSettings(
                seed,
                executor,
                threads,
                fieldMemory,
                Require.between("routingWork", cellsPerTick, 1, 1_000_000_000),
                steerings);
    }

    /** Names a steering behaviour of your own, for {@link Kind#withWeight(String, double)}. */
    public SimulationSettings withSteering(String name, Steering steering) {
        Map<String, Steering> more = new TreeMap<>(steerings);
        more.put(name, Objects.requireNonNull(steering, "steering"));
        return new SimulationSettings(seed, executor, threads, fieldMemory, routingWork, more);
    }

    int routingWork(int agents) {
        return routingWork > 0 ? routingWork : 50_000 + 4 * agents;
    }
}

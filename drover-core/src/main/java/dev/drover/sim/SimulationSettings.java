package dev.drover.sim;

import dev.drover.body.Kind;
import dev.drover.crowd.Steering;
import dev.drover.internal.Require;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.world.Terrain;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** How a {@link Simulation} runs. Immutable: start from {@link #DEFAULTS}, which suit most games. All but the seed and the threads count in {@link Simulation#hash}, so peers that differ in them disagree from the start. */
public final class SimulationSettings {
    public static final SimulationSettings DEFAULTS = new SimulationSettings();

    // These are set only on a fresh copy.
    long seed = 1;
    Executor executor = Runnable::run;
    int threads = 1;
    long fieldMemory = 128 << 20;
    Map<String, Steering> steerings = new TreeMap<>();

    private Map<String, Role> roles = new TreeMap<>();

    /** For these, 0 stands for the default. */
    private int routingWork;

    private int searchWork;
    private int thinkingWork;
    private double scale;

    private SimulationSettings() {}

    /** The seed of everything random. The default is 1. */
    public SimulationSettings withSeed(long seed) {
        return with(copy -> copy.seed = seed);
    }

    /**
     * Lets a step use that many threads, from 1 to 256: the caller's, and the rest from the executor. Results are the same
     * bit for bit. It pays from about 5,000 moving agents.
     */
    public SimulationSettings withThreads(Executor executor, int threads) {
        return with(copy -> {
            copy.executor = Objects.requireNonNull(executor, "executor");
            copy.threads = Require.between("threads", threads, 1, 256);
        });
    }

    /**
     * The bytes that flow fields may take; 128 MiB by default. A field takes 4 for each cell that it covers. When the
     * fields in use fill it, further agents get paths of their own, which costs more time.
     */
    public SimulationSettings withFieldMemory(long bytes) {
        Require.positive("fieldMemory", (double) bytes);
        return with(copy -> copy.fieldMemory = bytes);
    }

    /**
     * The work that a tick may spend on routes, in cells of flow field. More makes agents find their way sooner after an
     * order or a change, and those ticks longer. The default is 50,000, and 4 for each agent.
     */
    public SimulationSettings withRoutingWork(int cellsPerTick) {
        return with(copy -> copy.routingWork = Require.between("routingWork", cellsPerTick, 1, 1_000_000_000));
    }

    /**
     * The work that a tick may spend on the searches of maneuvers, in rays. More makes startled agents find cover sooner, and
     * those ticks longer. The default is 500, and 3 for every 4 agents that maneuver.
     */
    public SimulationSettings withSearchWork(int raysPerTick) {
        return with(copy -> copy.searchWork = Require.between("searchWork", raysPerTick, 1, 1_000_000_000));
    }

    /** The world units that stand for a metre, by which default lengths of maneuvers are multiplied. By default a cell, or 1 without a terrain. */
    public SimulationSettings withScale(double units) {
        return with(copy -> copy.scale = Require.between("scale", units, 1e-6, 1e6));
    }

    /** Names a steering behaviour of your own, for {@link Kind#withWeight(String, double)}. */
    public SimulationSettings withSteering(String name, Steering steering) {
        Map<String, Steering> more = new TreeMap<>(steerings);
        more.put(name, Objects.requireNonNull(steering, "steering"));
        return with(copy -> copy.steerings = more);
    }

    /** Names a role, for {@link Minds#give}. A snapshot has only the name. */
    public SimulationSettings withRole(String name, Role role) {
        Map<String, Role> more = new TreeMap<>(roles);
        more.put(name, Objects.requireNonNull(role, "role"));
        return with(copy -> copy.roles = more);
    }

    /**
     * The work that a tick may spend on brains and senses, in the units of {@link Mind#spend}. More makes a crowd react sooner to an alarm, and
     * those ticks longer. The default is 10,000, and 9 for each brain.
     */
    public SimulationSettings withThinkingWork(int work) {
        return with(copy -> copy.thinkingWork = Require.between("thinkingWork", work, 1, 1_000_000_000));
    }

    /** Writes all that changes results and can be compared. A budget that is left at its default is 0. */
    void save(StateWriter out, Terrain terrain) {
        RecordWriter record = out.beginRecord()
                .labelledInteger("routingWork", routingWork)
                .labelledInteger("searchWork", searchWork)
                .labelledInteger("thinkingWork", thinkingWork)
                .labelledInteger("fieldMemory", fieldMemory)
                .labelledNumber("scale", scale(terrain));
        // The lengths of the lists belong to no label, so that a difference names the one that differs.
        record.endLabel().beginList("steerings");
        steerings
                .keySet()
                .forEach(name -> record.label("steering " + name)
                        .begin()
                        .text("name", name)
                        .end());
        record.end().endLabel().beginList("roles");
        roles.forEach(
                (name, role) -> role.save(record.label("role " + name).begin().text("name", name))
                        .end());
        record.end();
        record.end();
    }

    int thinkingWork(int brains) {
        return thinkingWork > 0 ? thinkingWork : 10_000 + 9 * brains;
    }

    long seed() {
        return seed;
    }

    Executor executor() {
        return executor;
    }

    int threads() {
        return threads;
    }

    long fieldMemory() {
        return fieldMemory;
    }

    Map<String, Steering> steerings() {
        return steerings;
    }

    Role role(String name) {
        Role role = roles.get(name);
        if (role == null) {
            throw new IllegalArgumentException(
                    "there is no role \"" + name + "\"; the settings have " + roles.keySet());
        }
        return role;
    }

    double scale(Terrain terrain) {
        return scale > 0 ? scale : terrain.cellSize();
    }

    int searchWork(int agents) {
        return searchWork > 0 ? searchWork : 500 + agents * 3 / 4;
    }

    private SimulationSettings with(Consumer<SimulationSettings> change) {
        SimulationSettings copy = new SimulationSettings();
        copy.seed = seed;
        copy.executor = executor;
        copy.threads = threads;
        copy.fieldMemory = fieldMemory;
        copy.steerings = steerings;
        copy.routingWork = routingWork;
        copy.searchWork = searchWork;
        copy.thinkingWork = thinkingWork;
        copy.roles = roles;
        copy.scale = scale;
        change.accept(copy);
        return copy;
    }

    int routingWork(int agents) {
        return routingWork > 0 ? routingWork : 50_000 + 4 * agents;
    }
}

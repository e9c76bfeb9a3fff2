package dev.drover.sim;

import static dev.drover.state.internal.SettingRange.WORLD_SCALE;
import static dev.drover.state.internal.SettingRange.between;

import dev.drover.body.Kind;
import dev.drover.crowd.Steering;
import dev.drover.internal.ParallelFor;
import dev.drover.internal.Require;
import dev.drover.internal.ThreadedFor;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SettingRange;
import dev.drover.state.internal.SettingValues;
import dev.drover.state.internal.SettingsTable;
import dev.drover.state.internal.SettingsTable.NumberSetting;
import dev.drover.state.internal.SettingsTable.ObjectSetting;
import dev.drover.world.Terrain;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.function.IntFunction;

/**
 * How a {@link Simulation} runs. Immutable: start from {@link #DEFAULTS}, which suit most games. All but the seed and
 * the threads count in {@link Simulation#hash}, so peers that differ in them disagree from the start.
 */
public final class SimulationSettings {
    /** A budget of work. One that is left at its default is 0. */
    private static final SettingRange BUDGET = between(1, 1e9);

    private static final SettingsTable TABLE = new SettingsTable();
    private static final NumberSetting THREADS = TABLE.integer("threads", 1, between(1, 256));
    private static final NumberSetting ROUTING_WORK = TABLE.integer("routingWork", 0, BUDGET);
    private static final NumberSetting SEARCH_WORK = TABLE.integer("searchWork", 0, BUDGET);
    private static final NumberSetting THINKING_WORK = TABLE.integer("thinkingWork", 0, BUDGET);
    private static final NumberSetting INFLUENCE_WORK = TABLE.integer("influenceWork", 0, BUDGET);
    private static final NumberSetting CONGESTION = TABLE.flag("congestion", true);
    private static final NumberSetting SCALE = TABLE.optional("scale", WORLD_SCALE);
    private static final ObjectSetting<Long> SEED = TABLE.unsaved(1L);
    private static final ObjectSetting<Long> FIELD_MEMORY = TABLE.unsaved(128L << 20);
    private static final ObjectSetting<IntFunction<ParallelFor>> LOOPS = TABLE.unsaved(threads -> ParallelFor.SERIAL);
    private static final ObjectSetting<SortedMap<String, Steering>> STEERINGS = TABLE.unsaved(new TreeMap<>());
    private static final ObjectSetting<SortedMap<String, Role>> ROLES = TABLE.unsaved(new TreeMap<>());

    public static final SimulationSettings DEFAULTS = new SimulationSettings(TABLE.defaults());

    private final SettingValues values;

    private SimulationSettings(SettingValues values) {
        this.values = values;
    }

    /** The seed of everything random. The default is 1. */
    public SimulationSettings withSeed(long seed) {
        return new SimulationSettings(values.with(SEED, seed));
    }

    /**
     * Lets a step use that many threads, from 1 to 256: the caller's, and the rest from the executor. Results are the
     * same bit for bit. It pays from about 5,000 moving agents.
     */
    public SimulationSettings withThreads(Executor executor, int threads) {
        Objects.requireNonNull(executor, "executor");
        return new SimulationSettings(
                values.with(LOOPS, new ThreadedFor.Factory(executor)).with(THREADS, threads));
    }

    /**
     * The most bytes that flow fields take; 128 MiB by default. A field takes 5 for each cell that it covers. When the
     * fields in use fill it, further agents get paths of their own, which costs more time.
     */
    public SimulationSettings withFieldMemory(long bytes) {
        Require.positive("fieldMemory", (double) bytes);
        return new SimulationSettings(values.with(FIELD_MEMORY, bytes));
    }

    /**
     * The work that a tick may spend on routes, in cells of flow field. More makes agents find their way sooner after
     * an order or a change, and those ticks longer. Routes through the air may spend as much again. The default is
     * 100,000, and 3 for each agent.
     */
    public SimulationSettings withRoutingWork(int cellsPerTick) {
        return new SimulationSettings(values.with(ROUTING_WORK, cellsPerTick));
    }

    /**
     * Whether the wait in a queue counts in the cost of a route, so that a crowd splits between doors and streets. It
     * does by default. Without it every agent takes the cheapest way, as the creeps of a tower defence should.
     */
    public SimulationSettings withCongestion(boolean counts) {
        return new SimulationSettings(values.with(CONGESTION, counts));
    }

    /**
     * The work that a tick may spend on the searches of maneuvers, in rays. More makes startled agents find cover
     * sooner, and those ticks longer. The default is 500, and 3 for every 4 agents that maneuver.
     */
    public SimulationSettings withSearchWork(int raysPerTick) {
        return new SimulationSettings(values.with(SEARCH_WORK, raysPerTick));
    }

    /** The world units in a metre, which scale the default lengths of maneuvers. By default a cell, or else 1. */
    public SimulationSettings withScale(double units) {
        return new SimulationSettings(values.with(SCALE, units));
    }

    /** Names a steering behaviour of your own, for {@link Kind#withWeight(String, double)}. */
    public SimulationSettings withSteering(String name, Steering steering) {
        return new SimulationSettings(values.withEntry(STEERINGS, name, Objects.requireNonNull(steering, "steering")));
    }

    /** Names a role, for {@link Minds#give}. A snapshot has only the name. */
    public SimulationSettings withRole(String name, Role role) {
        return new SimulationSettings(values.withEntry(ROLES, name, Objects.requireNonNull(role, "role")));
    }

    /**
     * The work that a tick may spend on brains and senses, in the units of {@link Mind#spend}. More makes a crowd react
     * sooner to an alarm, and those ticks longer. The default is 10,000, and 9 for each brain. The roles share it, and
     * each may overrun its share by one thought.
     */
    public SimulationSettings withThinkingWork(int work) {
        return new SimulationSettings(values.with(THINKING_WORK, work));
    }

    /**
     * The work that a tick may spend on keeping {@link Influence} layers up to date, in rays. More makes them follow
     * the enemy sooner, and ticks longer. The default is 500, which the layers share.
     */
    public SimulationSettings withInfluenceWork(int raysPerTick) {
        return new SimulationSettings(values.with(INFLUENCE_WORK, raysPerTick));
    }

    /** Writes all that changes results and can be compared. A budget that is left at its default is 0. */
    void save(StateWriter out, Terrain terrain) {
        RecordWriter record = out.beginRecord()
                .labelledInteger("routingWork", (int) values.get(ROUTING_WORK))
                .labelledInteger("searchWork", (int) values.get(SEARCH_WORK))
                .labelledInteger("thinkingWork", (int) values.get(THINKING_WORK))
                .labelledInteger("influenceWork", (int) values.get(INFLUENCE_WORK))
                .labelledInteger("fieldMemory", fieldMemory())
                .labelledNumber("scale", scale(terrain));
        record.label("congestion").flag("congestion", countsCongestion());
        // The lengths of the lists belong to no label, so that a difference names the one that differs.
        record.endLabel().beginList("steerings");
        steerings()
                .keySet()
                .forEach(name -> record.label("steering " + name)
                        .begin()
                        .text("name", name)
                        .end());
        record.end().endLabel().beginList("roles");
        values.get(ROLES)
                .forEach((name, role) -> role.save(
                                record.label("role " + name).begin().text("name", name))
                        .end());
        record.end();
        record.end();
    }

    int thinkingWork(int brains) {
        return budget(THINKING_WORK, 10_000 + 9 * brains);
    }

    int influenceWork() {
        return budget(INFLUENCE_WORK, 500);
    }

    long seed() {
        return values.get(SEED);
    }

    /** Each simulation needs one of its own. */
    ParallelFor newParallelFor() {
        return values.get(LOOPS).apply((int) values.get(THREADS));
    }

    boolean countsCongestion() {
        return values.isOn(CONGESTION);
    }

    long fieldMemory() {
        return values.get(FIELD_MEMORY);
    }

    Map<String, Steering> steerings() {
        return values.get(STEERINGS);
    }

    Role role(String name) {
        Role role = values.get(ROLES).get(name);
        if (role == null) {
            throw new IllegalArgumentException("there is no role \"" + name + "\"; the settings have "
                    + values.get(ROLES).keySet());
        }
        return role;
    }

    double scale(Terrain terrain) {
        return values.givenOr(SCALE, terrain.scale());
    }

    int searchWork(int agents) {
        return budget(SEARCH_WORK, 500 + agents * 3 / 4);
    }

    int routingWork(int agents) {
        return budget(ROUTING_WORK, 100_000 + 3 * agents);
    }

    private int budget(NumberSetting setting, int byDefault) {
        return values.get(setting) > 0 ? (int) values.get(setting) : byDefault;
    }
}

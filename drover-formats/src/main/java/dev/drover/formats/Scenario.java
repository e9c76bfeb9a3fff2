package dev.drover.formats;

import dev.drover.body.AgentId;
import dev.drover.formats.internal.scenario.Group;
import dev.drover.formats.internal.scenario.HealthRules;
import dev.drover.formats.internal.scenario.ScenarioAgents;
import dev.drover.formats.internal.scenario.ScenarioData;
import dev.drover.formats.internal.scenario.ScenarioReader;
import dev.drover.formats.internal.scenario.Timetable;
import dev.drover.sim.Simulation;
import dev.drover.sim.SimulationSettings;
import dev.drover.state.BadStateException;
import dev.drover.state.Save;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** A simulation set up from a scenario file, with the orders and changes that are still to come. */
public final class Scenario {
    private final Simulation simulation;
    private final ScenarioAgents agents;
    private final Map<String, Integer> teams;
    private final HealthRules health;
    private final Timetable timetable;
    private final long ticks;
    private final String origin;

    private Scenario(ScenarioData data) {
        simulation = data.simulation();
        agents = data.agents();
        teams = data.teams();
        health = data.health();
        timetable = data.timetable();
        ticks = data.ticks();
        origin = data.origin();
    }

    public static Scenario load(Assets assets, String path) throws BadFileException {
        return load(assets, path, SimulationSettings.DEFAULTS);
    }

    /**
     * Reads a scenario. The file's {@code seed}, {@code scale}, {@code searchWork}, {@code thinkingWork} and
     * {@code routing}, where it has them, replace those of the settings.
     */
    public static Scenario load(Assets assets, String path, SimulationSettings settings) throws BadFileException {
        return load(assets, path, settings, new NodeRegistry());
    }

    /** Reads a scenario whose brains may use the game's own nodes. */
    public static Scenario load(Assets assets, String path, SimulationSettings settings, NodeRegistry registry)
            throws BadFileException {
        return new Scenario(
                BadFileException.catching(() -> ScenarioReader.read(assets, path, settings, registry.table)));
    }

    /**
     * Returns the simulation, which may be read, changed and restored between steps: orders and changes go by its count
     * of ticks. The scenario uses the tags of the file's agents.
     */
    public Simulation simulation() {
        return simulation;
    }

    /** Returns a new map of the living agents of each group, in the order of the file. */
    public Map<String, List<AgentId>> groups() {
        Map<String, List<AgentId>> groups = new LinkedHashMap<>();
        agents.invalidate();
        agents.groups.forEach((name, group) -> groups.put(name, agents.members(group)));
        return groups;
    }

    /** Returns a new map from the name of each team to its number, in the order of the file. */
    public Map<String, Integer> teams() {
        return new LinkedHashMap<>(teams);
    }

    /** Returns the agent's place in the file's order, from 0, or -1 if the game has added it. */
    public int numberOf(AgentId agent) {
        return agents.numberOf(agent);
    }

    /** Returns the name of the agent's group, or nothing if the game has added it. */
    public Optional<String> groupOf(AgentId agent) {
        return agents.groupOf(agent).map(Group::name);
    }

    /** Returns the name of the kind that the agent entered as. */
    public Optional<String> kindOf(AgentId agent) {
        return agents.groupOf(agent).map(Group::kind);
    }

    /** Returns the number of the agent that a text means. A group's name stands for its first member. */
    public OptionalInt numberOf(String agent) {
        Group group = agents.groups.get(agent);
        int number = group != null
                ? (group.size() > 0 ? group.first() : -1)
                : agent.matches("[0-9]{1,9}") ? Integer.parseInt(agent) : -1;
        return number >= 0 && number < agents.size() ? OptionalInt.of(number) : OptionalInt.empty();
    }

    /** Calls the action for each agent of a group that enters later, before its first step. */
    public void onEntry(Consumer<AgentId> action) {
        agents.onEntry(action);
    }

    /** Returns the number of steps in a second. */
    public double tickRate() {
        return timetable.tickRate;
    }

    /** Returns the number of steps in the whole run. */
    public long totalTicks() {
        return ticks;
    }

    /** Tells whether the scenario has run for its whole duration. */
    public boolean isOver() {
        return simulation.ticks() >= ticks;
    }

    /** Makes the changes and gives the orders that are due, and then steps the simulation. */
    public void step() {
        agents.invalidate();
        timetable.run(simulation.ticks());
        simulation.step(1 / timetable.tickRate);
        if (health.isInUse()) {
            health.applyDamage(1 / timetable.tickRate);
        }
    }

    /** Saves the whole state, marked as this scenario's. */
    public Save save() {
        return new Save(origin, simulation.snapshot());
    }

    /**
     * Goes on from the save. It throws {@link BadStateException}, and changes nothing, if the save is of another
     * scenario: one whose file, map or networks say anything else, the duration apart.
     */
    public void restore(Save save) {
        if (!save.origin().equals(origin)) {
            throw new BadStateException(
                    "this is a save of another scenario, or the scenario, its map or a network has been changed since");
        }
        simulation.restore(save.snapshot());
    }
}

package dev.drover.formats;

import dev.drover.body.AgentId;
import dev.drover.rail.Rail;
import dev.drover.sim.Simulation;
import dev.drover.sim.SimulationSettings;
import dev.drover.state.BadStateException;
import dev.drover.state.Save;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** A simulation set up from a scenario file, with the orders and changes that are still to come. */
public final class Scenario {
    private static final int MEBIBYTE = 1 << 20;

    private final Simulation simulation;
    private final ScenarioAgents agents;
    private final HealthRules health;
    private final Timetable timetable;
    private final long ticks;
    private final String origin;

    private Scenario(YamlMap file, Assets assets, SimulationSettings settings, NodeRegistry registry)
            throws BadFileException {
        timetable = new Timetable(file.number("tickRate", 1, 1000, 30));
        ticks = timetable.tickAt(file.get("duration").number(0, Timetable.MAX_SECONDS));
        KindReader kinds = new KindReader();
        if (file.has("kinds")) {
            kinds.read(file.get("kinds"));
        }
        MapReader map = new MapReader(file.get("map"), kinds.movementClasses());
        Terrain terrain = map.terrain(assets);
        Map<String, Solid> solids = new LinkedHashMap<>();
        Fingerprint fingerprint = new Fingerprint();
        fingerprint.addMap(terrain);
        map.level().ifPresent(level -> level.objects().forEach(fingerprint::addObject));
        BrainReader brains = new BrainReader(assets, registry, fingerprint);
        simulation = new Simulation(terrain, brains.load(file.list("groups"), withOwnSettings(file, settings)));
        agents = new ScenarioAgents(simulation);
        health = new HealthRules(simulation, agents);
        for (YamlValue solid : file.list("solids")) {
            place(solid, solids);
        }
        LinkReader links = new LinkReader(terrain, map.costs());
        Map<String, Rail> rails = RailReader.rails(file);
        map.level().flatMap(BuiltLevel::rail).ifPresent(rail -> rails.putIfAbsent("level", rail));
        GroupReader groups = new GroupReader(simulation, agents, timetable, kinds, rails, brains, health);
        for (YamlValue link : file.list("links")) {
            terrain.add(links.read(link));
        }
        groups.readAll(file.list("groups"));
        for (YamlValue allies : file.list("allies")) {
            groups.ally(allies);
        }
        if (file.has("camera")) {
            RailReader.follow(file.get("camera"), simulation, agents);
        }
        ControlReader controls = new ControlReader(simulation, rails);
        ChangeReader changes = new ChangeReader(simulation, timetable, controls, map, links, solids);
        for (YamlValue change : file.list("changes")) {
            changes.read(change);
        }
        OrderReader orders = new OrderReader(
                simulation,
                agents,
                timetable,
                new ManeuverOrderReader(agents, WeaponReader.readAll(file, groups.namedTeams())),
                controls,
                new EditReader(simulation, agents, kinds.kinds(), groups.namedTeams(), brains));
        for (YamlValue order : file.list("orders")) {
            orders.read(order);
        }
        if (health.isInUse()) {
            simulation.keep("health", health);
        }
        fingerprint.addScenario(file);
        origin = fingerprint.text();
    }

    public static Scenario load(Assets assets, String path) throws BadFileException {
        return load(assets, path, SimulationSettings.DEFAULTS);
    }

    /** The file's {@code seed}, {@code scale}, {@code searchWork}, {@code thinkingWork} and {@code routing}, where it has them, replace those of the settings. */
    public static Scenario load(Assets assets, String path, SimulationSettings settings) throws BadFileException {
        return load(assets, path, settings, new NodeRegistry());
    }

    /** The same, for brains that use nodes of the game's own. */
    public static Scenario load(Assets assets, String path, SimulationSettings settings, NodeRegistry registry)
            throws BadFileException {
        YamlMap file = Yaml.readVersioned(
                assets,
                path,
                "map",
                "seed",
                "tickRate",
                "duration",
                "solids",
                "links",
                "kinds",
                "groups",
                "allies",
                "orders",
                "changes",
                "weapons",
                "rails",
                "camera",
                "scale",
                "searchWork",
                "thinkingWork",
                "routing");

        return new Scenario(file, assets, settings, registry);
    }

    /** It may be read, changed and restored between steps: orders and changes go by its count of ticks. The tags of the file's agents are in use. */
    public Simulation simulation() {
        return simulation;
    }

    /** A new map of the living agents of each group, in the order of the file. */
    public Map<String, List<AgentId>> groups() {
        Map<String, List<AgentId>> groups = new LinkedHashMap<>();
        agents.invalidate();
        agents.groups.forEach((name, group) -> groups.put(name, agents.members(group)));
        return groups;
    }

    /** Its place in the file's order, from 0; or -1 for an agent that the game has added. */
    public int numberOf(AgentId agent) {
        return agents.numberOf(agent);
    }

    /** The name of its group. Empty for an agent that the game has added. */
    public Optional<String> groupOf(AgentId agent) {
        return agents.groupOf(agent).map(Group::name);
    }

    /** The name of the kind that it entered as. */
    public Optional<String> kindOf(AgentId agent) {
        return agents.groupOf(agent).map(Group::kind);
    }

    /** The number of the agent that is meant by a number, or by a group's name, which stands for its first member. */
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

    /** Steps a second. */
    public double tickRate() {
        return timetable.tickRate;
    }

    /** How many steps the whole run takes. */
    public long totalTicks() {
        return ticks;
    }

    /** Whether it has run for its whole duration. */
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

    /** The whole state, marked as this scenario's. */
    public Save save() {
        return new Save(origin, simulation.snapshot());
    }

    /**
     * Goes on from the save. Throws {@link BadStateException}, and changes nothing, if it is of another scenario: one whose file, map or
     * networks say anything else, the duration apart.
     */
    public void restore(Save save) {
        if (!save.origin().equals(origin)) {
            throw new BadStateException(
                    "this is a save of another scenario, or the scenario, its map or a network has been changed since");
        }
        simulation.restore(save.snapshot());
    }

    private void place(YamlValue value, Map<String, Solid> named) throws BadFileException {
        Solid solid = SolidReader.read(value, named, true);
        YamlValue moves = value.entries().get("moves");
        YamlValue amount = value.entries().get("health");
        if (moves != null) {
            simulation.addPlatform(SolidReader.platform(solid, moves));
        } else {
            simulation.terrain().add(solid);
        }
        if (amount != null) {
            health.add(solid, HealthRules.readHealth(amount));
        }
    }

    private static SimulationSettings withOwnSettings(YamlMap file, SimulationSettings given) throws BadFileException {
        SimulationSettings settings = file.apply(
                "seed", given, (base, seed) -> base.withSeed(seed.wholeNumber(Long.MIN_VALUE, Long.MAX_VALUE)));
        settings = file.applyNumber("scale", settings, SimulationSettings::withScale);
        settings = file.applyInt("searchWork", settings, SimulationSettings::withSearchWork);
        settings = file.applyInt("thinkingWork", settings, SimulationSettings::withThinkingWork);
        if (!file.has("routing")) {
            return settings;
        }
        YamlMap routing = file.get("routing").map("fieldMemory", "work");
        settings = routing.apply(
                "fieldMemory",
                settings,
                (base, size) -> base.withFieldMemory(MEBIBYTE * size.wholeNumber(1, 1_000_000)));
        return routing.apply(
                "work", settings, (base, work) -> base.withRoutingWork((int) work.wholeNumber(1, 1_000_000_000)));
    }
}

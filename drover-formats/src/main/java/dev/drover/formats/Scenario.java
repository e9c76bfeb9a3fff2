package dev.drover.formats;

import dev.drover.body.AgentId;
import dev.drover.rail.Rail;
import dev.drover.sim.Simulation;
import dev.drover.sim.SimulationSettings;
import dev.drover.world.Platform;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A simulation set up from a scenario file, with the orders and changes that are still to come. */
public final class Scenario {
    static final int MOST_SECONDS = 1_000_000;

    private static final int MEBIBYTE = 1 << 20;

    private final Simulation simulation;
    private final Map<String, List<AgentId>> groups;
    private final Map<Long, List<Runnable>> actionsByTick = new HashMap<>();
    private final double tickRate;
    private final long ticks;

    private Scenario(Fields file, Assets assets, SimulationSettings settings) throws BadFileException {
        tickRate = file.number("tickRate", 1, 1000, 30);
        ticks = CueReader.tickAt(file.get("duration").number(0, MOST_SECONDS), tickRate);
        KindReader kinds = new KindReader();
        if (file.has("kinds")) {
            kinds.read(file.get("kinds"));
        }
        MapReader map = new MapReader(file.get("map"), kinds.movementClasses());
        Terrain terrain = map.terrain(assets);
        Map<String, Solid> solids = new LinkedHashMap<>();
        List<Platform> platforms = new ArrayList<>();
        for (Value solid : file.list("solids")) {
            Solid read = SolidReader.read(solid, solids, true);
            Value moves = solid.entries().get("moves");
            if (moves == null) {
                terrain.add(read);
            } else {
                platforms.add(SolidReader.platform(read, moves));
            }
        }
        simulation = new Simulation(terrain, withOwnSettings(file, settings));
        platforms.forEach(simulation::addPlatform);
        Map<String, Rail> rails = RailReader.rails(file);
        GroupReader spawner = new GroupReader(simulation, kinds, rails);
        for (Value group : file.list("groups")) {
            spawner.spawn(group);
        }
        for (Value allies : file.list("allies")) {
            spawner.ally(allies);
        }
        groups = Collections.unmodifiableMap(spawner.groups());
        if (file.has("camera")) {
            RailReader.follow(file.get("camera"), simulation, groups);
        }
        CueReader cues = new CueReader(
                simulation,
                tickRate,
                new TacticReader(groups, WeaponReader.readAll(file, spawner.namedTeams())),
                new ControlReader(simulation, rails));
        for (Value change : file.list("changes")) {
            schedule(cues.change(change, map.legend(), solids));
        }
        cues.followUps.forEach(this::schedule);
        for (Value order : file.list("orders")) {
            schedule(cues.order(order, groups));
        }
    }

    public static Scenario load(Assets assets, String path) throws BadFileException {
        return load(assets, path, SimulationSettings.DEFAULTS);
    }

    /** The file's {@code seed}, {@code scale}, {@code searchWork} and {@code routing}, where it has them, replace those of the settings. */
    public static Scenario load(Assets assets, String path, SimulationSettings settings) throws BadFileException {
        Fields file = Yaml.readVersioned(
                assets,
                path,
                "map",
                "seed",
                "tickRate",
                "duration",
                "solids",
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
                "routing");

        return new Scenario(file, assets, settings);
    }

    /** It may be read, changed and restored between steps: orders and changes go by its count of ticks. */
    public Simulation simulation() {
        return simulation;
    }

    /** The agents of each group, in the order of the file. */
    public Map<String, List<AgentId>> groups() {
        return groups;
    }

    /** Steps a second. */
    public double tickRate() {
        return tickRate;
    }

    /** How many steps the whole run takes. */
    public long ticks() {
        return ticks;
    }

    public boolean isOver() {
        return simulation.ticks() >= ticks;
    }

    /** Makes the changes and gives the orders that are due, and then steps the simulation. */
    public void step() {
        List<Runnable> due = actionsByTick.isEmpty() ? null : actionsByTick.get(simulation.ticks());
        for (int index = 0; due != null && index < due.size(); index++) {
            due.get(index).run();
        }
        simulation.step(1 / tickRate);
    }

    private void schedule(Cue cue) {
        List<Runnable> actions = actionsByTick.get(cue.tick());
        if (actions == null) {
            actions = new ArrayList<>();
            actionsByTick.put(cue.tick(), actions);
        }
        actions.add(cue.action());
    }

    private static SimulationSettings withOwnSettings(Fields file, SimulationSettings given) throws BadFileException {
        SimulationSettings settings = file.apply(
                "seed", given, (plain, seed) -> plain.withSeed(seed.wholeNumber(Long.MIN_VALUE, Long.MAX_VALUE)));
        settings = file.applyNumber("scale", settings, SimulationSettings::withScale);
        settings = file.applyWhole("searchWork", settings, SimulationSettings::withSearchWork);
        if (!file.has("routing")) {
            return settings;
        }
        Fields routing = file.get("routing").fields("fieldMemory", "work");
        settings = routing.apply(
                "fieldMemory",
                settings,
                (plain, size) -> plain.withFieldMemory(MEBIBYTE * size.wholeNumber(1, 1_000_000)));
        return routing.apply(
                "work", settings, (plain, work) -> plain.withRoutingWork((int) work.wholeNumber(1, 1_000_000_000)));
    }
}

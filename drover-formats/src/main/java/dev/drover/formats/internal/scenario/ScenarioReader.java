package dev.drover.formats.internal.scenario;

import dev.drover.formats.Assets;
import dev.drover.formats.BuiltLevel;
import dev.drover.formats.internal.network.NodeTable;
import dev.drover.formats.internal.network.WeaponReader;
import dev.drover.formats.internal.text.VersionedFile;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.projectile.Weapon;
import dev.drover.rail.Rail;
import dev.drover.sim.Simulation;
import dev.drover.sim.SimulationSettings;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads a whole scenario file. The order of its sections decides which of several mistakes is reported. */
public final class ScenarioReader {
    private static final int MEBIBYTE = 1 << 20;

    private ScenarioReader() {}

    public static ScenarioData read(Assets assets, String path, SimulationSettings settings, NodeTable nodes) {
        YamlMap file = open(assets, path);
        Timetable timetable = new Timetable(file.number("tickRate", 1, 1000, 30));
        long ticks = timetable.tickAt(file.get("duration").number(0, Timetable.MAX_SECONDS));
        KindReader kinds = new KindReader();
        if (file.has("kinds")) {
            kinds.read(file.get("kinds"));
        }
        Teams teams = new Teams();
        MapReader map =
                new MapReader(file.get("map"), kinds.movementClasses(), () -> teams.namedIn(file.list("groups")));
        Terrain terrain =
                map.terrain(assets, file.has("scale") ? file.get("scale").number() : 1);
        Fingerprint fingerprint = new Fingerprint();
        fingerprint.addMap(terrain);
        map.level().ifPresent(level -> level.objects().forEach(fingerprint::addObject));

        BrainReader brains = new BrainReader(assets, nodes, fingerprint);
        Simulation simulation =
                new Simulation(terrain, brains.load(file.list("groups"), withOwnSettings(file, settings)));
        ScenarioAgents agents = new ScenarioAgents(simulation);
        HealthRules health = new HealthRules(simulation, agents);
        Map<String, Solid> solids = new LinkedHashMap<>();
        file.list("solids").forEach(solid -> SolidReader.place(solid, solids, simulation, health));
        Map<String, Rail> rails = RailReader.rails(file);
        map.level().flatMap(BuiltLevel::rail).ifPresent(rail -> rails.putIfAbsent("level", rail));
        LinkReader links = new LinkReader(terrain, map.costs());
        file.list("links").forEach(link -> terrain.add(links.read(link)));

        new GroupReader(simulation, agents, teams, timetable, kinds, rails, brains, health)
                .readAll(file.list("groups"));
        file.list("allies").forEach(allies -> teams.ally(allies, simulation));
        file.list("influence")
                .forEach(new InfluenceReader(simulation.influence(), timetable, kinds.kinds(), teams.named())::read);
        if (file.has("camera")) {
            CameraReader.attach(file.get("camera"), simulation, agents);
        }

        file.list("changes").forEach(new ChangeReader(simulation, timetable, map, links, solids)::read);
        Map<String, Weapon> weapons = WeaponReader.readAll(file, teams.named());
        OrderReader orders = new OrderReader(
                simulation,
                agents,
                timetable,
                weapons,
                new MoveOrderReader(
                        terrain, agents, new ManeuverOrderReader(agents, weapons), kinds.targeting(), solids),
                new ControlReader(simulation, rails),
                new EditReader(simulation, agents, kinds.kinds(), teams.named(), brains));
        file.list("orders").forEach(orders::read);
        if (health.isInUse()) {
            simulation.keep("health", health);
        }
        fingerprint.addScenario(file);
        return new ScenarioData(simulation, agents, teams.named(), health, timetable, ticks, fingerprint.text());
    }

    private static YamlMap open(Assets assets, String path) {
        return VersionedFile.read(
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
                "influenceWork",
                "influence",
                "routing");
    }

    private static SimulationSettings withOwnSettings(YamlMap file, SimulationSettings given) {
        SimulationSettings settings = file.apply(
                "seed", given, (base, seed) -> base.withSeed(seed.wholeNumber(Long.MIN_VALUE, Long.MAX_VALUE)));
        settings = file.applyNumber("scale", settings, SimulationSettings::withScale);
        settings = file.applyInt("searchWork", settings, SimulationSettings::withSearchWork);
        settings = file.applyInt("thinkingWork", settings, SimulationSettings::withThinkingWork);
        settings = file.applyInt("influenceWork", settings, SimulationSettings::withInfluenceWork);
        if (!file.has("routing")) {
            return settings;
        }
        YamlMap routing = file.get("routing").map("congestion", "fieldMemory", "work");
        settings = routing.apply("congestion", settings, (base, on) -> base.withCongestion(on.bool()));
        settings = routing.apply(
                "fieldMemory",
                settings,
                (base, size) -> base.withFieldMemory(MEBIBYTE * size.wholeNumber(1, 1_000_000)));
        return routing.apply(
                "work", settings, (base, work) -> base.withRoutingWork((int) work.wholeNumber(1, 1_000_000_000)));
    }
}

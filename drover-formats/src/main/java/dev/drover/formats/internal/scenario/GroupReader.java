package dev.drover.formats.internal.scenario;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.formats.internal.text.Coordinates;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.rail.Rail;
import dev.drover.rail.RunnerSettings;
import dev.drover.sim.Simulation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Reads the {@code groups} of a scenario, and spawns each now or at its time. */
final class GroupReader {
    private interface Spawner {
        AgentId spawn(Vec3 point, boolean hasHeight);
    }

    private final Simulation simulation;
    private final ScenarioAgents agents;
    private final Teams teams;
    private final Timetable timetable;
    private final KindReader kinds;
    private final BrainReader brains;
    private final HealthRules health;
    private final Map<String, Rail> rails;

    GroupReader(
            Simulation simulation,
            ScenarioAgents agents,
            Teams teams,
            Timetable timetable,
            KindReader kinds,
            Map<String, Rail> rails,
            BrainReader brains,
            HealthRules health) {
        this.brains = brains;
        this.health = health;
        this.simulation = simulation;
        this.agents = agents;
        this.teams = teams;
        this.timetable = timetable;
        this.kinds = kinds;
        this.rails = rails;
    }

    /** Counts the agents before any is spawned, so that too many are refused in any heap. */
    void readAll(List<YamlValue> groups) {
        List<YamlMap> entries = new ArrayList<>();
        long count = 0;
        for (YamlValue group : groups) {
            YamlMap entry = group.map(
                    "name",
                    "kind",
                    "team",
                    "at",
                    "count",
                    "within",
                    "altitude",
                    "rail",
                    "time",
                    "brain",
                    "squad",
                    "set");
            entries.add(entry);
            count += entry.has("at")
                    ? SpawnPoint.readAll(entry.get("at")).size()
                    : entry.has("count") ? countOf(entry) : 0;
            if (count > Simulation.MAX_AGENTS) {
                throw entry.get(entry.has("at") ? "at" : "count")
                        .error("a scenario has at most " + Simulation.MAX_AGENTS + " agents");
            }
        }
        for (YamlMap entry : entries) {
            read(entry);
        }
    }

    private static int countOf(YamlMap entry) {
        return (int) entry.get("count").wholeNumber(0, Simulation.MAX_AGENTS);
    }

    private void read(YamlMap entry) {
        String name = entry.get("name").text();
        if (agents.groups.containsKey(name)) {
            throw entry.get("name").error("two groups have this name; rename one");
        }
        Map<String, Object> known = new LinkedHashMap<>(kinds.kinds());
        known.putAll(kinds.runners());
        Object picked = entry.get("kind").pick("kind", known);
        entry.allowOnly("rail", picked instanceof RunnerSettings, "body: runner");
        if (picked instanceof RunnerSettings runner) {
            readRunners(entry, runner);
        } else {
            read(entry, (Kind) picked);
        }
    }

    private void readRunners(YamlMap entry, RunnerSettings runner) {
        for (String key : List.of("count", "within", "altitude")) {
            if (entry.has(key)) {
                throw entry.get(key).error("runners are placed one by one; use \"at\"");
            }
        }
        Rail rail = entry.get("rail").pick("rail", rails);
        int team = teams.numberFor(entry);
        spawnAt(entry, Locomotion.RUNNER, (point, hasHeight) -> simulation.spawn(runner, team, rail, point));
    }

    private void read(YamlMap entry, Kind kind) {
        boolean listed = entry.oneOf("at", "count").equals("at");
        int team = teams.numberFor(entry);
        entry.allowOnly("within", !listed, "count");
        entry.allowOnly("altitude", !listed, "count");
        // Spawning nobody checks the kind against the map, so that a fault of the kind is not blamed on a position.
        entry.get("kind")
                .checked(() ->
                        simulation.spawn(kind, team, 0, simulation.terrain().bounds()));
        if (listed) {
            spawnAt(
                    entry,
                    kind.locomotion(),
                    (point, hasHeight) -> hasHeight
                            ? simulation.spawn(kind, team, point)
                            : simulation.spawn(kind, team, point.x(), point.y()));
        } else {
            spawnWithin(entry, kind);
        }
    }

    private Group addGroup(YamlMap entry, int size, Locomotion body) {
        Group group = agents.add(
                entry.get("name").text(),
                entry.get("kind").text(),
                size,
                timetable.tickOf(entry),
                body,
                teams.numberFor(entry));
        health.add(group, entry.get("kind").pick("kind", kinds.stats()));
        agents.onEntry(group, brains.read(entry, group, simulation).andThen(health::writeToBlackboard));
        return group;
    }

    private void spawnAt(YamlMap entry, Locomotion body, Spawner spawner) {
        List<SpawnPoint> points = SpawnPoint.readAll(entry.get("at"));
        Group group = addGroup(entry, points.size(), body);
        List<Supplier<AgentId>> later = new ArrayList<>();
        List<AgentId> members = new ArrayList<>();
        for (SpawnPoint point : points) {
            if (!point.isPoint()) {
                throw entry.get("at").mustBe("a list of points, such as [[2, 3]]");
            }

            if (group.tick() == 0) {
                members.add(point.use(simulation.terrain(), place -> spawner.spawn(place, point.hasHeight())));
            } else {
                Vec3 place = point.use(simulation.terrain(), Function.identity());
                later.add(() -> spawner.spawn(place, point.hasHeight()));
            }
        }
        agents.enter(group, members);
        if (group.tick() > 0) {
            timetable.add(group.tick(), () -> enterOneByOne(group, later, Supplier::get));
        }
    }

    private void spawnWithin(YamlMap entry, Kind kind) {
        Group group = addGroup(entry, countOf(entry), kind.locomotion());
        Rect area = Coordinates.rect(entry.get("within"));
        double altitude = entry.number("altitude", -1_000_000_000, 1_000_000_000, 0);
        // A group that enters later is tried out on the empty map.
        Simulation target = group.tick() == 0 ? simulation : new Simulation(simulation.terrain());
        List<AgentId> members;
        try {
            members = entry.has("altitude")
                    ? target.spawn(kind, group.team(), group.size(), area, altitude)
                    : target.spawn(kind, group.team(), group.size(), area);
        } catch (IllegalArgumentException tooMany) {
            throw entry.get("count").error(tooMany.getMessage() + "; lower \"count\" or widen \"within\"");
        }
        if (group.tick() == 0) {
            agents.enter(group, members);
            return;
        }
        List<Vec3> places = members.stream().map(target::position).collect(Collectors.toList());
        timetable.add(
                group.tick(), () -> enterOneByOne(group, places, point -> simulation.spawn(kind, group.team(), point)));
    }

    private <T> void enterOneByOne(Group group, List<T> places, Function<T, AgentId> spawner) {
        List<AgentId> members = new ArrayList<>();
        EditReader.ifThereIsRoom(() -> places.forEach(place -> members.add(spawner.apply(place))));
        agents.enter(group, members);
    }
}

package dev.drover.formats;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.rail.Rail;
import dev.drover.rail.RunnerSettings;
import dev.drover.sim.Simulation;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** Spawns the {@code groups} of a scenario, and numbers their teams in order of appearance. */
final class GroupReader {
    /** The team of the groups that name none. No name can be this. */
    private static final String NO_TEAM = "";

    private final Simulation simulation;
    private final KindReader kinds;
    private final Map<String, Rail> rails;
    private final Map<String, List<AgentId>> groups = new LinkedHashMap<>();
    private final Map<String, Integer> teams = new LinkedHashMap<>();

    GroupReader(Simulation simulation, KindReader kinds, Map<String, Rail> rails) {
        this.rails = rails;
        this.simulation = simulation;
        this.kinds = kinds;
    }

    Map<String, List<AgentId>> groups() {
        return groups;
    }

    void spawn(Value value) throws BadFileException {
        Fields entry = value.fields("name", "kind", "team", "at", "count", "within", "altitude", "rail");
        String name = entry.get("name").text();
        if (groups.containsKey(name)) {
            throw entry.get("name").error("two groups have this name; rename one");
        }
        Map<String, Object> known = new LinkedHashMap<>(kinds.kinds());
        known.putAll(kinds.runners());
        Object picked = entry.get("kind").pick("kind", known);
        int team = team(entry);
        entry.allowOnly("rail", picked instanceof RunnerSettings, "body: runner");
        groups.put(
                name,
                Collections.unmodifiableList(
                        picked instanceof RunnerSettings runner
                                ? spawnRunners(entry, runner, team)
                                : spawn(entry, (Kind) picked, team)));
    }

    private List<AgentId> spawnRunners(Fields entry, RunnerSettings runner, int team) throws BadFileException {
        for (String key : List.of("count", "within", "altitude")) {
            if (entry.has(key)) {
                throw entry.get(key).error("runners are placed one by one; use \"at\"");
            }
        }
        Rail rail = entry.get("rail").pick("rail", rails);
        return spawnAt(entry.get("at"), point -> simulation.spawn(runner, team, rail, point));
    }

    private List<AgentId> spawn(Fields entry, Kind kind, int team) throws BadFileException {
        boolean listed = entry.oneOf("at", "count").equals("at");
        entry.allowOnly("within", !listed, "count");
        entry.allowOnly("altitude", !listed, "count");
        // Spawning nobody checks the kind against the map, so that a fault of the kind is not blamed on a position.
        entry.get("kind")
                .checked(() ->
                        simulation.spawn(kind, team, 0, simulation.terrain().bounds()));
        return listed
                ? spawnAt(entry.get("at"), point -> simulation.spawn(kind, team, point))
                : spawnWithin(entry, kind, team);
    }

    /** The numbers of the teams that have names. */
    Map<String, Integer> namedTeams() {
        Map<String, Integer> named = new LinkedHashMap<>(teams);
        named.remove(NO_TEAM);
        return named;
    }

    /** Makes every team in the list a friend of every other. */
    void ally(Value names) throws BadFileException {
        Set<Integer> allies = new TreeSet<>();
        for (Value name : names.list()) {
            allies.add(name.pick("team", namedTeams()));
        }
        for (int one : allies) {
            for (int other : allies) {
                simulation.setHostile(one, other, false);
            }
        }
    }

    private int team(Fields entry) throws BadFileException {
        String name = entry.has("team") ? entry.get("team").text() : NO_TEAM;
        Integer known = teams.get(name);
        if (known != null) {
            return known;
        }
        if (teams.size() == Simulation.MAX_TEAMS) {
            throw entry.get("name").error("a scenario has at most " + Simulation.MAX_TEAMS + " teams");
        }
        teams.put(name, teams.size());
        return teams.size() - 1;
    }

    private List<AgentId> spawnAt(Value points, Function<Vec3, AgentId> spawner) throws BadFileException {
        List<AgentId> agents = new ArrayList<>();
        for (Value value : points.list()) {
            if (!value.isList()) {
                throw points.mustBe("a list of points, such as [[2, 3]]");
            }
            Vec3 point = value.point();
            if (!simulation.terrain().bounds().contains(point.x(), point.y())) {
                Terrain map = simulation.terrain();
                throw value.error("this start is off the map, which has " + map.width() + " x " + map.height()
                        + " cells of size " + map.cellSize());
            }
            agents.add(value.checked(() -> spawner.apply(point)));
        }
        return agents;
    }

    private List<AgentId> spawnWithin(Fields entry, Kind kind, int team) throws BadFileException {
        int count = (int) entry.get("count").wholeNumber(0, Simulation.MAX_AGENTS);
        Rect area = entry.get("within").rect();
        try {
            return simulation.spawn(
                    kind, team, count, area, entry.number("altitude", -1_000_000_000, 1_000_000_000, 0));
        } catch (IllegalArgumentException tooMany) {
            throw entry.get("count").error(tooMany.getMessage() + "; lower \"count\" or widen \"within\"");
        }
    }
}

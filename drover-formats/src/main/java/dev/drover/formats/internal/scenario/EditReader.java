package dev.drover.formats.internal.scenario;

import dev.drover.body.AgentId;
import dev.drover.body.Dodging;
import dev.drover.body.Kind;
import dev.drover.body.Stance;
import dev.drover.body.Status;
import dev.drover.formats.internal.text.Coordinates;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.geometry.Vec3;
import dev.drover.sim.Edits;
import dev.drover.sim.Mind;
import dev.drover.sim.Simulation;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Reads the orders of a scenario that are done to an agent, and not by it. */
final class EditReader {
    static final List<String> EDITS = List.of(
            "teleport",
            "knockBack",
            "stun",
            "become",
            "join",
            "remove",
            "set",
            "putAway",
            "bringOut",
            "stance",
            "dodge");

    private final Simulation simulation;
    private final ScenarioAgents agents;
    private final BrainReader brains;
    private final Map<String, Kind> kinds;
    private final Map<String, Integer> teams;

    EditReader(
            Simulation simulation,
            ScenarioAgents agents,
            Map<String, Kind> kinds,
            Map<String, Integer> teams,
            BrainReader brains) {
        this.brains = brains;
        this.simulation = simulation;
        this.agents = agents;
        this.kinds = kinds;
        this.teams = teams;
    }

    Consumer<AgentId> read(String verb, YamlValue argument, Set<Group> groups) {
        Edits edits = simulation.edits();
        switch (verb) {
            case "teleport" -> {
                Vec3 point = Coordinates.footOn(argument, simulation.terrain());
                return agent -> ifThereIsRoom(() -> edits.teleport(agent, point));
            }
            case "putAway" -> {
                Vec3 place = argument.isList() ? Coordinates.footOn(argument, simulation.terrain()) : null;
                if (place == null) {
                    argument.requireTrue();
                }
                return agent -> {
                    edits.putAway(agent);
                    if (place != null) {
                        edits.teleport(agent, place);
                    }
                };
            }
            case "bringOut" -> {
                Vec3 point = Coordinates.footOn(argument, simulation.terrain());
                return agent -> {
                    if (simulation.status(agent) == Status.AWAY) {
                        ifThereIsRoom(() -> edits.bringOut(agent, point));
                    }
                };
            }
            case "knockBack" -> {
                YamlMap knock = argument.map("by", "seconds");
                Vec3 by = Coordinates.point(knock.get("by"));
                double seconds = Math.max(0.001, knock.number("seconds", 0, 3600, 0.3));
                if (by.length() > Terrain.MAX_SIDE * simulation.terrain().cellSize()) {
                    throw knock.get("by").mustBe("no longer than " + Terrain.MAX_SIDE + " cells");
                }
                return agent -> edits.knockBack(agent, by.x(), by.y(), seconds);
            }
            case "stun" -> {
                double seconds = argument.number(0, Timetable.MAX_SECONDS);
                return agent -> edits.stun(agent, seconds);
            }
            case "stance" -> {
                Stance stance = argument.constant("stance", Stance.class);
                return agent -> edits.setStance(agent, stance);
            }
            case "dodge" -> {
                Dodging dodging = dodging(argument);
                return agent -> edits.setDodging(agent, dodging);
            }
            case "become" -> {
                Kind kind = kindFor(argument);
                return agent -> ifThereIsRoom(() -> edits.setKind(agent, kind));
            }
            case "set" -> {
                return writes(argument, groups);
            }
            case "join" -> {
                int team = argument.pick("team", teams);
                return agent -> edits.setTeam(agent, team);
            }
            default -> {
                argument.requireTrue();
                return agent -> {
                    simulation.remove(agent);
                    agents.invalidate();
                };
            }
        }
    }

    /** Places an agent, or does nothing if changes have walled up the whole map by then. */
    static void ifThereIsRoom(Runnable placing) {
        try {
            placing.run();
        } catch (IllegalArgumentException noRoom) {
            // Everything else about the action was checked when the file was read.
        }
    }

    private Consumer<AgentId> writes(YamlValue values, Set<Group> groups) {
        NavigableMap<Integer, Consumer<Mind>> byFirstNumber = new TreeMap<>();
        for (Group group : groups) {
            if (group.size() > 0) {
                byFirstNumber.put(group.first(), brains.writes(values, group));
            }
        }
        return agent -> simulation.minds().of(agent).ifPresent(mind -> {
            byFirstNumber.floorEntry(agents.numberOf(agent)).getValue().accept(mind);
            mind.wake();
        });
    }

    private static Dodging dodging(YamlValue value) {
        if (!value.isMap()) {
            return value.bool() ? Dodging.ALL : Dodging.NONE;
        }
        YamlMap entry = value.map("shots", "hazards", "reaction");
        Dodging dodging = entry.applyBoolean("shots", Dodging.ALL, Dodging::withShots);
        dodging = entry.applyBoolean("hazards", dodging, Dodging::withHazards);
        return entry.applyNumber("reaction", dodging, Dodging::withReaction);
    }

    private Kind kindFor(YamlValue name) {
        Kind kind = name.pick("kind", kinds);
        name.checked(() -> simulation.spawn(kind, 0, 0, simulation.terrain().bounds()));
        return kind;
    }
}

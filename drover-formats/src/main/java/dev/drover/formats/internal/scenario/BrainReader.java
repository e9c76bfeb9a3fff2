package dev.drover.formats.internal.scenario;

import dev.drover.body.AgentId;
import dev.drover.formats.Assets;
import dev.drover.formats.internal.network.KeyValues;
import dev.drover.formats.internal.network.NetworkReader;
import dev.drover.formats.internal.network.NodeTable;
import dev.drover.formats.internal.text.Messages;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Blackboard;
import dev.drover.htn.Keys;
import dev.drover.sim.Mind;
import dev.drover.sim.Role;
import dev.drover.sim.Simulation;
import dev.drover.sim.SimulationSettings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Reads the {@code brain}s of a scenario's groups, and gives them to their members. */
final class BrainReader {
    /** A point of this name that starts unset is given the agent's first position. */
    private static final String HOME = "home";

    private final Assets assets;
    private final NodeTable table;
    private final Fingerprint fingerprint;

    /**
     * Roles are kept by path, and named by order of appearance, so that a file's name makes no difference to a hash.
     */
    private final Map<String, Role> roles = new LinkedHashMap<>();

    private final Map<Group, Role> byGroup = new HashMap<>();

    BrainReader(Assets assets, NodeTable table, Fingerprint fingerprint) {
        this.fingerprint = fingerprint;
        this.assets = assets;
        this.table = table;
    }

    /** Loads every group's file, and adds its role to the settings. */
    SimulationSettings load(List<YamlValue> groups, SimulationSettings given) {
        SimulationSettings settings = given;
        for (YamlValue group : groups) {
            YamlValue brain = group.entries().get("brain");
            if (brain != null && !roles.containsKey(pathOf(brain))) {
                Role role = load(brain);
                roles.put(pathOf(brain), role);
                settings = settings.withRole(nameOf(brain), role);
            }
        }
        return settings;
    }

    /** Returns the action that gives each member of the group its brain as it enters. */
    Consumer<AgentId> read(YamlMap entry, Group group, Simulation simulation) {
        entry.allowOnly("squad", entry.has("brain"), "brain");
        entry.allowOnly("set", entry.has("brain"), "brain");
        if (!entry.has("brain")) {
            return agent -> {};
        }
        byGroup.put(group, Objects.requireNonNull(roles.get(pathOf(entry.get("brain")))));
        String name = nameOf(entry.get("brain"));
        fingerprint.addRole(name);
        String squad = entry.get(entry.has("squad") ? "squad" : "name").text();
        Consumer<Blackboard> writes = entry.has("set") ? writes(entry.get("set"), group) : blackboard -> {};
        return agent -> {
            Mind mind = simulation.minds().give(agent, name);
            mind.join(squad);
            Keys keys = mind.blackboard().keys();
            if (keys.has(HOME)
                    && keys.get(HOME).type() == Vec3.class
                    && !mind.blackboard().isSet(keys.get(HOME))) {
                mind.blackboard().set(keys.get(HOME, Vec3.class), mind.position());
            }
            writes.accept(mind.blackboard());
        };
    }

    /** Reads a map of keys and values, and returns the action that writes them for a member of that group. */
    Consumer<Blackboard> writes(YamlValue values, Group group) {
        Role role = byGroup.get(group);
        if (role == null) {
            throw values.error("it is for groups that have a \"brain\"");
        }
        List<Consumer<Blackboard>> writes = new ArrayList<>();
        for (Map.Entry<String, YamlValue> write : new TreeMap<>(values.entries()).entrySet()) {
            YamlValue value = write.getValue();
            writes.add(KeyValues.write(
                    KeyValues.find(write.getKey(), value, role.domain().keys()), value));
        }
        return blackboard -> writes.forEach(write -> write.accept(blackboard));
    }

    private Role load(YamlValue brain) {
        try {
            assets.open(pathOf(brain)).close();
        } catch (IOException unreadable) {
            throw brain.error("the file " + Messages.quote(pathOf(brain))
                    + " cannot be read; its path counts from the scenario's folder");
        }
        YamlMap file = NetworkReader.open(assets, pathOf(brain));
        Role role = NetworkReader.read(file, table);
        fingerprint.addNetwork(file);
        return role;
    }

    private static String pathOf(YamlValue brain) {
        return brain.file().resolve(brain.text());
    }

    private String nameOf(YamlValue brain) {
        return "brain " + new ArrayList<>(roles.keySet()).indexOf(pathOf(brain));
    }
}

package dev.drover.formats.internal.scenario;

import dev.drover.body.AgentId;
import dev.drover.body.Locomotion;
import dev.drover.formats.Assets;
import dev.drover.formats.internal.network.KeyValues;
import dev.drover.formats.internal.network.NetworkData;
import dev.drover.formats.internal.network.NetworkReader;
import dev.drover.formats.internal.network.NodeTable;
import dev.drover.formats.internal.text.Coordinates;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Blackboard;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.internal.Messages;
import dev.drover.sim.Mind;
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
     * Files are kept by path. Their roles are named by order of appearance, so that a file's name makes no difference
     * to a hash.
     */
    private final Map<String, NetworkData> networks = new LinkedHashMap<>();

    private final Map<Group, NetworkData> byGroup = new HashMap<>();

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
            if (brain != null && !networks.containsKey(pathOf(brain))) {
                NetworkData network = load(brain);
                networks.put(pathOf(brain), network);
                settings = settings.withRole(nameOf(brain), network.role());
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
        byGroup.put(group, Objects.requireNonNull(networks.get(pathOf(entry.get("brain")))));
        String name = nameOf(entry.get("brain"));
        fingerprint.addRole(name);
        String squad = entry.get(entry.has("squad") ? "squad" : "name").text();
        Consumer<Mind> writes = entry.has("set") ? writes(entry.get("set"), group) : mind -> {};
        return agent -> {
            Mind mind = simulation.minds().give(agent, name);
            mind.join(squad);
            Keys keys = mind.blackboard().keys();
            if (keys.has(HOME)
                    && keys.get(HOME).type() == Vec3.class
                    && !mind.blackboard().isSet(keys.get(HOME))) {
                mind.blackboard().set(keys.get(HOME, Vec3.class), mind.position());
            }
            writes.accept(mind);
        };
    }

    /** Reads a map of keys and values, and returns the action that writes them for a member of that group. */
    Consumer<Mind> writes(YamlValue values, Group group) {
        NetworkData network = byGroup.get(group);
        if (network == null) {
            throw values.error("it is for groups that have a \"brain\"");
        }
        List<Consumer<Mind>> writes = new ArrayList<>();
        new TreeMap<>(values.entries()).forEach((name, value) -> writes.add(write(name, value, network, group)));
        return mind -> writes.forEach(write -> write.accept(mind));
    }

    /**
     * Reads one write. For a flyer, a point without a height gets the flyer's own at the time of the write. The
     * exception is a key that the network shoots at or measures heights from, which stays on the ground.
     */
    private static Consumer<Mind> write(String name, YamlValue value, NetworkData network, Group group) {
        Keys keys = network.role().domain().keys();
        Key<?> key = KeyValues.find(name, value, keys);
        if (group.body() == Locomotion.FLYER
                && key.type() == Vec3.class
                && Coordinates.lacksHeight(value)
                && !network.heightOrigins().contains(key.name())) {
            Key<Vec3> pointKey = keys.get(key.name(), Vec3.class);
            Vec3 point = Coordinates.point(value);
            return mind -> mind.blackboard()
                    .set(
                            pointKey,
                            new Vec3(point.x(), point.y(), mind.position().z()));
        }
        Consumer<Blackboard> write = KeyValues.write(key, value);
        return mind -> write.accept(mind.blackboard());
    }

    private NetworkData load(YamlValue brain) {
        try {
            assets.open(pathOf(brain)).close();
        } catch (IOException unreadable) {
            throw brain.error("the file " + Messages.quote(pathOf(brain))
                    + " cannot be read; its path counts from the scenario's folder");
        }
        YamlMap file = NetworkReader.open(assets, pathOf(brain));
        NetworkData network = NetworkReader.read(file, table);
        fingerprint.addNetwork(file);
        return network;
    }

    private static String pathOf(YamlValue brain) {
        return brain.file().resolve(brain.text());
    }

    private String nameOf(YamlValue brain) {
        return "brain " + new ArrayList<>(networks.keySet()).indexOf(pathOf(brain));
    }
}

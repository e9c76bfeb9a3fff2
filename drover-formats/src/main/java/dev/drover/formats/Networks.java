package dev.drover.formats;

import dev.drover.htn.Blackboard;
import dev.drover.htn.Domain;
import dev.drover.htn.DomainBuilder;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.PlannerSettings;
import dev.drover.sim.Role;
import java.util.Map;
import java.util.Optional;

/** Reads the planner's networks from a file. */
public final class Networks {
    private Networks() {}

    /** With the standard nodes alone. */
    public static Domain load(Assets assets, String path) throws BadFileException {
        return load(assets, path, new NodeRegistry());
    }

    public static Domain load(Assets assets, String path, NodeRegistry registry) throws BadFileException {
        return loadRole(assets, path, registry).domain();
    }

    /** As the next, with the standard nodes alone. */
    public static Role loadRole(Assets assets, String path) throws BadFileException {
        return loadRole(assets, path, new NodeRegistry());
    }

    /** The networks with the file's senses and shared keys, for a simulation. */
    public static Role loadRole(Assets assets, String path, NodeRegistry registry) throws BadFileException {
        return roleOf(open(assets, path), registry);
    }

    static YamlMap open(Assets assets, String path) throws BadFileException {
        return Yaml.readVersioned(
                assets, path, "keys", "root", "networks", "search", "senses", "shared", "thinkEvery", "weapons");
    }

    static Role roleOf(YamlMap file, NodeRegistry registry) throws BadFileException {
        Keys keys = new Keys(registry.keys);
        if (file.has("keys")) {
            KeyReader.declareAll(file.get("keys"), keys);
        }
        Map<String, YamlValue> networks = file.get("networks").entries();
        if (networks.isEmpty()) {
            throw file.get("networks").mustBe("a map with at least one network");
        }
        DomainBuilder builder = Domain.builder(keys);
        NetworkScope scope = new NetworkScope(keys, WeaponReader.readAll(file, Map.of()));
        NodeReader reader = new NodeReader(registry, scope, networks);
        for (Map.Entry<String, YamlValue> network : networks.entrySet()) {
            builder.network(network.getKey(), reader.network(network.getKey(), network.getValue()));
        }
        if (networks.size() > 1 || file.has("root")) {
            builder.root(reader.networkName(file.get("root")));
        }
        builder.settings(file.apply("search", PlannerSettings.DEFAULTS, Networks::withSearchSettings));
        Role role = Role.of(file.get("networks").checked(builder::build));
        for (YamlValue value : file.list("senses")) {
            NodeSettings entry = new NodeSettings(value, scope);
            role = role.with(entry.create(entry.get("sense").pick("sense", registry.senses)));
            entry.rejectUnread();
        }
        for (YamlValue name : file.list("shared")) {
            Role before = role;
            role = name.checked(() -> before.sharing(KeyReader.find(name, keys)));
        }
        return file.applyNumber("thinkEvery", role, Role::thinkingEvery);
    }

    /** Writes a value that is typed as in a file, such as "ammo=3". {@code source} names it in a message. */
    public static void assign(Blackboard blackboard, String assignment, String source) throws BadFileException {
        TextFile typed = new TextFile(source, assignment);
        int sign = assignment.indexOf('=');
        if (sign < 0) {
            throw typed.error(0, Messages.quote(assignment) + " must have the form key=value");
        }
        Key<?> key = KeyReader.find(
                YamlValue.typed(typed, "the key", assignment.substring(0, sign), Optional.empty()), blackboard.keys());
        assign(blackboard, key, YamlValue.typed(typed, key.name(), assignment.substring(sign + 1), Optional.empty()));
    }

    private static <T> void assign(Blackboard blackboard, Key<T> key, YamlValue value) throws BadFileException {
        blackboard.set(key, KeyReader.valueFor(key, value));
    }

    private static PlannerSettings withSearchSettings(PlannerSettings base, YamlValue value) throws BadFileException {
        YamlMap search = value.map("maxSteps", "maxExpansions", "expansionsPerUpdate", "retryDelay");
        PlannerSettings settings = search.applyInt("maxSteps", base, PlannerSettings::withMaxSteps);
        settings = search.applyInt("maxExpansions", settings, PlannerSettings::withMaxExpansions);
        settings = search.applyInt("expansionsPerUpdate", settings, PlannerSettings::withExpansionsPerUpdate);
        return search.applyNumber("retryDelay", settings, PlannerSettings::withRetryDelay);
    }
}

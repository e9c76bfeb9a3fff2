package dev.drover.formats.internal.network;

import dev.drover.formats.Assets;
import dev.drover.formats.internal.text.VersionedFile;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.htn.Domain;
import dev.drover.htn.DomainBuilder;
import dev.drover.htn.Keys;
import dev.drover.htn.PlannerSettings;
import dev.drover.sim.Role;
import java.util.HashSet;
import java.util.Map;

/** Reads a whole network file. */
public final class NetworkReader {
    private NetworkReader() {}

    public static YamlMap open(Assets assets, String path) {
        return VersionedFile.read(
                assets, path, "keys", "root", "networks", "search", "senses", "shared", "thinkEvery", "weapons");
    }

    public static NetworkData read(YamlMap file, NodeTable table) {
        Keys keys = new Keys(table.keys);
        if (file.has("keys")) {
            KeyReader.declareAll(file.get("keys"), keys);
        }
        Map<String, YamlValue> networks = file.get("networks").entries();
        if (networks.isEmpty()) {
            throw file.get("networks").mustBe("a map with at least one network");
        }
        DomainBuilder builder = Domain.builder(keys);
        NetworkScope scope = new NetworkScope(keys, WeaponReader.readAll(file, Map.of()), new HashSet<>());
        NodeReader reader = new NodeReader(table, scope, networks);
        for (Map.Entry<String, YamlValue> network : networks.entrySet()) {
            builder.network(network.getKey(), reader.network(network.getKey(), network.getValue()));
        }
        if (networks.size() > 1 || file.has("root")) {
            builder.root(reader.networkName(file.get("root")));
        }
        builder.settings(file.apply("search", PlannerSettings.DEFAULTS, NetworkReader::withSearchSettings));
        Role role = Role.of(file.get("networks").checked(builder::build));
        for (YamlValue value : file.list("senses")) {
            NodeEntry entry = new NodeEntry(value, scope);
            role = role.with(entry.create(entry.get("sense").pick("sense", table.senses)));
            entry.rejectUnread();
        }
        for (YamlValue name : file.list("shared")) {
            Role before = role;
            role = name.checked(() -> before.sharing(KeyValues.find(name, keys)));
        }
        return new NetworkData(file.applyNumber("thinkEvery", role, Role::thinkingEvery), scope.heightOrigins());
    }

    private static PlannerSettings withSearchSettings(PlannerSettings base, YamlValue value) {
        YamlMap search = value.map("maxSteps", "maxExpansions", "expansionsPerUpdate", "retryDelay");
        PlannerSettings settings = search.applyInt("maxSteps", base, PlannerSettings::withMaxSteps);
        settings = search.applyInt("maxExpansions", settings, PlannerSettings::withMaxExpansions);
        settings = search.applyInt("expansionsPerUpdate", settings, PlannerSettings::withExpansionsPerUpdate);
        return search.applyNumber("retryDelay", settings, PlannerSettings::withRetryDelay);
    }
}

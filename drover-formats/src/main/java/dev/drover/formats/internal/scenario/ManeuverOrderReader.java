package dev.drover.formats.internal.scenario;

import dev.drover.formats.internal.network.ManeuverSettingsReader;
import dev.drover.formats.internal.text.Coordinates;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.ChaseSettings;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.maneuver.PatrolRoute;
import dev.drover.projectile.Weapon;
import dev.drover.sim.Order;
import dev.drover.sim.Quarry;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Reads the orders of a scenario that maneuvers carry out. */
final class ManeuverOrderReader {
    private final ScenarioAgents agents;
    private final Map<String, Weapon> weapons;

    ManeuverOrderReader(ScenarioAgents agents, Map<String, Weapon> weapons) {
        this.agents = agents;
        this.weapons = weapons;
    }

    Supplier<Order> approach(YamlValue value) {
        YamlMap entry = ManeuverSettingsReader.entry(value, "target");
        ManeuverSettings settings = ManeuverSettingsReader.read(ManeuverSettings.DEFAULTS, entry);
        Supplier<Quarry> target = entry.has("target") ? agents.quarry(entry.get("target")) : null;
        return () -> target == null ? Order.approach(settings) : Order.approach(settings, target.get());
    }

    Supplier<Order> retreat(YamlValue value) {
        YamlMap entry = ManeuverSettingsReader.entry(value, "threat");
        ManeuverSettings settings = ManeuverSettingsReader.read(ManeuverSettings.DEFAULTS, entry);
        Supplier<Quarry> threat = entry.has("threat") ? agents.quarry(entry.get("threat")) : null;
        return () -> threat == null ? Order.retreat(settings) : Order.retreat(settings, threat.get());
    }

    Supplier<Order> circle(YamlValue value) {
        YamlMap entry = value.map("target", "point", "range", "strafeTime", "turnRate");
        ManeuverSettings turning =
                entry.applyNumber("turnRate", ManeuverSettings.DEFAULTS, ManeuverSettings::withTurnRate);
        ManeuverSettings settings = entry.applyNumber("strafeTime", turning, ManeuverSettings::withStrafeTime);
        Supplier<Quarry> target = agents.targetOrPoint(entry);
        double range = entry.get("range").number();
        return () -> Order.circle(settings, target.get(), range);
    }

    Supplier<Order> chase(YamlValue value) {
        YamlMap entry = ManeuverSettingsReader.entry(
                value,
                "target",
                "leader",
                "weapon",
                "keepAway",
                "fearThreshold",
                "searchTime",
                "maxElevation",
                "followDistance",
                "armed",
                "afraid",
                "fearless",
                "attackWhileScared",
                "circling",
                "patrol",
                "repeat");
        ChaseSettings settings =
                ChaseSettings.DEFAULTS.withManeuver(ManeuverSettingsReader.read(ManeuverSettings.DEFAULTS, entry));
        settings = entry.applyNumber("keepAway", settings, ChaseSettings::withKeepAway);
        settings = entry.applyNumber("fearThreshold", settings, ChaseSettings::withFearThreshold);
        settings = entry.applyNumber("searchTime", settings, ChaseSettings::withSearchTime);
        settings = entry.applyNumber("maxElevation", settings, ChaseSettings::withMaxElevation);
        settings = entry.applyNumber("followDistance", settings, ChaseSettings::withFollowDistance);
        settings = entry.applyBoolean("armed", settings, ChaseSettings::withArmed);
        settings = entry.applyBoolean("afraid", settings, ChaseSettings::withAfraid);
        settings = entry.applyBoolean("fearless", settings, ChaseSettings::withFearless);
        settings = entry.applyBoolean("attackWhileScared", settings, ChaseSettings::withAttackWhileScared);
        settings = entry.applyBoolean("circling", settings, ChaseSettings::withCircling);
        entry.allowOnly("repeat", entry.has("patrol"), "patrol");
        ChaseSettings complete = entry.has("patrol") ? settings.withPatrol(patrol(entry)) : settings;
        Supplier<Quarry> target = entry.has("target") ? agents.quarry(entry.get("target")) : null;
        Supplier<Quarry> leader = entry.has("leader") ? agents.quarry(entry.get("leader")) : null;
        Weapon weapon = entry.has("weapon") ? entry.get("weapon").pick("weapon", weapons) : null;
        return () -> Order.chase(
                complete, target == null ? null : target.get(), leader == null ? null : leader.get(), weapon);
    }

    private static PatrolRoute patrol(YamlMap entry) {
        List<Vec3> points = Coordinates.points(entry.get("patrol"));
        PatrolRoute.Repeat repeat = entry.has("repeat")
                ? entry.get("repeat").constant("way to repeat", PatrolRoute.Repeat.class)
                : PatrolRoute.Repeat.LOOP;
        return entry.get("patrol").checked(() -> new PatrolRoute(points, repeat));
    }
}

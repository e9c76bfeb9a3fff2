package dev.drover.formats;

import dev.drover.geometry.Vec3;
import dev.drover.maneuver.ApproachOption;
import dev.drover.maneuver.ChaseSettings;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.maneuver.PatrolRoute;
import dev.drover.maneuver.RetreatOption;
import dev.drover.maneuver.StepOption;
import dev.drover.projectile.Weapon;
import dev.drover.sim.Order;
import dev.drover.sim.Quarry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Reads the orders of a scenario that maneuvers carry out. */
final class ManeuverOrderReader {
    private static final String[] PARAMETERS = {
        "point",
        "detourScale",
        "turnRate",
        "pitchRate",
        "stepOptions",
        "approachOptions",
        "fleeSamples",
        "fleeRadius",
        "commitTime",
        "retreatOptions",
        "verticalCoverRange",
        "coverRange",
        "coverSteps",
        "coverSpokes",
        "probeRange",
        "probeHeadings",
        "probeBands",
        "pushDeadZone",
        "pushGain",
        "pushAcceleration",
        "pushCutoff"
    };

    private final ScenarioAgents agents;
    private final Map<String, Weapon> weapons;

    ManeuverOrderReader(ScenarioAgents agents, Map<String, Weapon> weapons) {
        this.agents = agents;
        this.weapons = weapons;
    }

    Weapon weapon(YamlValue name) throws BadFileException {
        return name.pick("weapon", weapons);
    }

    Supplier<Order> approach(YamlValue value) throws BadFileException {
        YamlMap entry = fields(value, "target");
        ManeuverSettings settings = settings(ManeuverSettings.DEFAULTS, entry);
        Supplier<Quarry> target = entry.has("target") ? agents.quarry(entry.get("target")) : null;
        return () -> target == null ? Order.approach(settings) : Order.approach(settings, target.get());
    }

    Supplier<Order> retreat(YamlValue value) throws BadFileException {
        YamlMap entry = fields(value, "threat");
        ManeuverSettings settings = settings(ManeuverSettings.DEFAULTS, entry);
        Supplier<Quarry> threat = entry.has("threat") ? agents.quarry(entry.get("threat")) : null;
        return () -> threat == null ? Order.retreat(settings) : Order.retreat(settings, threat.get());
    }

    Supplier<Order> chase(YamlValue value) throws BadFileException {
        YamlMap entry = fields(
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
                "patrol",
                "repeat");
        ChaseSettings settings = ChaseSettings.DEFAULTS.withManeuver(settings(ManeuverSettings.DEFAULTS, entry));
        settings = entry.applyNumber("keepAway", settings, ChaseSettings::withKeepAway);
        settings = entry.applyNumber("fearThreshold", settings, ChaseSettings::withFearThreshold);
        settings = entry.applyNumber("searchTime", settings, ChaseSettings::withSearchTime);
        settings = entry.applyNumber("maxElevation", settings, ChaseSettings::withMaxElevation);
        settings = entry.applyNumber("followDistance", settings, ChaseSettings::withFollowDistance);
        settings = entry.applyBoolean("armed", settings, ChaseSettings::withArmed);
        settings = entry.applyBoolean("afraid", settings, ChaseSettings::withAfraid);
        settings = entry.applyBoolean("fearless", settings, ChaseSettings::withFearless);
        settings = entry.applyBoolean("attackWhileScared", settings, ChaseSettings::withAttackWhileScared);
        entry.allowOnly("repeat", entry.has("patrol"), "patrol");
        ChaseSettings whole = entry.has("patrol") ? settings.withPatrol(patrol(entry)) : settings;
        Supplier<Quarry> target = entry.has("target") ? agents.quarry(entry.get("target")) : null;
        Supplier<Quarry> leader = entry.has("leader") ? agents.quarry(entry.get("leader")) : null;
        Weapon weapon = entry.has("weapon") ? weapon(entry.get("weapon")) : null;
        return () ->
                Order.chase(whole, target == null ? null : target.get(), leader == null ? null : leader.get(), weapon);
    }

    private static PatrolRoute patrol(YamlMap entry) throws BadFileException {
        List<Vec3> points = entry.get("patrol").points();
        PatrolRoute.Repeat repeat = entry.has("repeat")
                ? entry.get("repeat").constant("way to repeat", PatrolRoute.Repeat.class)
                : PatrolRoute.Repeat.LOOP;
        return entry.get("patrol").checked(() -> new PatrolRoute(points, repeat));
    }

    private static YamlMap fields(YamlValue value, String... more) throws BadFileException {
        List<String> keys = new ArrayList<>(Arrays.asList(more));
        keys.addAll(Arrays.asList(PARAMETERS));
        return value.map(keys.toArray(more));
    }

    static ManeuverSettings settings(ManeuverSettings base, YamlValue value) throws BadFileException {
        return settings(base, fields(value));
    }

    private static ManeuverSettings settings(ManeuverSettings start, YamlMap entry) throws BadFileException {
        ManeuverSettings settings = entry.apply(
                "point",
                start,
                (base, point) -> point.isList() && point.list().size() == 2
                        ? base.withPoint(point.point().x(), point.point().y())
                        : base.withPoint(point.point()));
        settings = entry.applyNumber("detourScale", settings, ManeuverSettings::withDetourScale);
        settings = entry.applyNumber("turnRate", settings, ManeuverSettings::withTurnRate);
        settings = entry.applyNumber("pitchRate", settings, ManeuverSettings::withPitchRate);
        settings = entry.applyInt("fleeSamples", settings, ManeuverSettings::withFleeSamples);
        settings = entry.applyNumber("fleeRadius", settings, ManeuverSettings::withFleeRadius);
        settings = entry.applyNumber("commitTime", settings, ManeuverSettings::withCommitTime);
        settings = entry.applyNumber("verticalCoverRange", settings, ManeuverSettings::withVerticalCoverRange);
        settings = entry.applyNumber("coverRange", settings, ManeuverSettings::withCoverRange);
        settings = entry.applyInt("coverSteps", settings, ManeuverSettings::withCoverSteps);
        settings = entry.applyInt("coverSpokes", settings, ManeuverSettings::withCoverSpokes);
        settings = entry.applyNumber("probeRange", settings, ManeuverSettings::withProbeRange);
        settings = entry.applyInt("probeHeadings", settings, ManeuverSettings::withProbeHeadings);
        settings = entry.applyInt("probeBands", settings, ManeuverSettings::withProbeBands);
        settings = entry.applyNumber("pushDeadZone", settings, ManeuverSettings::withPushDeadZone);
        settings = entry.applyNumber("pushGain", settings, ManeuverSettings::withPushGain);
        settings = entry.applyNumber("pushAcceleration", settings, ManeuverSettings::withPushAcceleration);
        settings = entry.applyNumber("pushCutoff", settings, ManeuverSettings::withPushCutoff);
        settings = entry.apply(
                "stepOptions",
                settings,
                (base, options) -> base.withStepOptions(
                        options.constants("step option", StepOption.class).toArray(new StepOption[0])));
        settings = entry.apply(
                "approachOptions",
                settings,
                (base, options) -> base.withApproachOptions(options.constants("approach option", ApproachOption.class)
                        .toArray(new ApproachOption[0])));
        return entry.apply(
                "retreatOptions",
                settings,
                (base, options) -> base.withRetreatOptions(
                        options.constants("retreat option", RetreatOption.class).toArray(new RetreatOption[0])));
    }
}

package dev.drover.formats.internal.scenario;

import dev.drover.body.Behavior;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.internal.Messages;
import dev.drover.rail.RunnerSettings;
import dev.drover.world.MovementClass;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Reads the {@code kinds} of a scenario. */
final class KindReader {
    private static final int MAX_LAYERS = 16;

    private final Map<String, Kind> kinds = new LinkedHashMap<>();
    private final Map<String, RunnerSettings> runners = new LinkedHashMap<>();
    private final Map<String, HealthRules.Stats> stats = new LinkedHashMap<>();
    private final Set<String> movementClasses = new TreeSet<>(Collections.singleton(MovementClass.LEGS.name()));
    private final TargetingReader targeting = new TargetingReader();
    private final List<String> layers = new ArrayList<>(Collections.singleton("ground"));

    TargetingReader targeting() {
        return targeting;
    }

    Map<String, Kind> kinds() {
        return kinds;
    }

    Map<String, RunnerSettings> runners() {
        return runners;
    }

    Map<String, HealthRules.Stats> stats() {
        return stats;
    }

    Set<String> movementClasses() {
        return movementClasses;
    }

    void read(YamlValue all) {
        all.entries()
                .values()
                .forEach(kind ->
                        Optional.ofNullable(kind.entries().get("traits")).ifPresent(targeting::declare));
        // Kinds are sorted by name, so that the order of the entries makes no difference.
        for (Map.Entry<String, YamlValue> entry : new TreeMap<>(all.entries()).entrySet()) {
            Map<String, YamlValue> settings = entry.getValue().entries();
            YamlValue body = settings.get("body");
            YamlValue health = settings.get("health");
            YamlValue damage = settings.get("damage");
            stats.put(
                    entry.getKey(),
                    new HealthRules.Stats(
                            health == null ? Double.POSITIVE_INFINITY : HealthRules.readHealth(health),
                            damage == null ? 0 : damage.number(0, 1_000_000_000)));
            if (body != null && body.constant("body", Locomotion.class) == Locomotion.RUNNER) {
                runners.put(entry.getKey(), RunnerReader.read(entry.getValue()));
            } else {
                kinds.put(entry.getKey(), kind(entry.getValue()));
            }
        }
    }

    private Kind kind(YamlValue value) {
        YamlMap entry = value.map(
                "body",
                "radius",
                "speed",
                "acceleration",
                "turnRate",
                "turnRadius",
                "ceiling",
                "mass",
                "height",
                "movementClass",
                "stepHeight",
                "maxSlope",
                "layers",
                "returnToPlace",
                "steering",
                "eyeHeight",
                "crouchHeight",
                "maxDrop",
                "jump",
                "arrivalRadius",
                "danger",
                "traits",
                "targeting",
                "health",
                "damage");

        double radius = entry.get("radius").number();
        double speed = entry.get("speed").number();
        entry.get("radius").checked(() -> Kind.of(radius, 1));
        Kind kind = entry.get("speed").checked(() -> Kind.of(radius, speed));
        kind = entry.apply("body", kind, (base, body) -> base.withLocomotion(body.constant("body", Locomotion.class)));
        kind = entry.applyNumber("eyeHeight", kind, Kind::withEyeHeight);
        kind = entry.applyNumber("crouchHeight", kind, Kind::withCrouchHeight);
        kind = entry.applyNumber("maxDrop", kind, Kind::withMaxDrop);
        kind = entry.apply("jump", kind, KindReader::withJump);
        kind = entry.applyNumber("arrivalRadius", kind, Kind::withArrivalRadius);
        kind = entry.applyNumber("danger", kind, Kind::withDanger);
        kind = entry.applyNumber("acceleration", kind, Kind::withAcceleration);
        kind = entry.applyNumber("turnRate", kind, Kind::withTurnRate);
        kind = entry.applyNumber("turnRadius", kind, Kind::withTurnRadius);
        kind = entry.applyNumber("ceiling", kind, Kind::withCeiling);
        kind = entry.applyNumber("mass", kind, Kind::withMass);
        kind = entry.applyNumber("height", kind, Kind::withHeight);
        kind = entry.apply("traits", kind, targeting::withTraits);
        kind = entry.apply("targeting", kind, (base, keys) -> base.withTargeting(targeting.read(keys)));
        kind = entry.apply("layers", kind, (base, names) -> base.withLayers(mask(names)));
        kind = entry.apply("returnToPlace", kind, (base, returns) -> base.withReturnToPlace(returns.bool()));
        return entry.apply("steering", kind, KindReader::withWeights).withMovementClass(movementClass(entry));
    }

    private MovementClass movementClass(YamlMap entry) {
        MovementClass movement =
                entry.apply("movementClass", MovementClass.LEGS, (legs, name) -> MovementClass.named(name.text()));
        movementClasses.add(movement.name());
        movement = entry.applyNumber("stepHeight", movement, MovementClass::withStepHeight);
        return entry.applyNumber("maxSlope", movement, MovementClass::withMaxSlope);
    }

    private int mask(YamlValue names) {
        int mask = 0;
        for (YamlValue name : names.oneOrMore()) {
            if (!layers.contains(name.text())) {
                layers.add(name.text());
            }
            if (layers.size() > MAX_LAYERS) {
                throw name.error("a scenario has at most " + MAX_LAYERS + " layers");
            }
            mask |= 1 << layers.indexOf(name.text());
        }
        return mask;
    }

    private static Kind withJump(Kind base, YamlValue value) {
        YamlMap jump = value.map("distance", "height");
        return base.withJump(jump.get("distance").number(), jump.number("height", 0, 1_000_000_000, 0));
    }

    private static Kind withWeights(Kind base, YamlValue value) {
        Map<String, Behavior> behaviors = new LinkedHashMap<>();
        for (Behavior behavior : Behavior.values()) {
            behaviors.put(Messages.camelCase(behavior.name()), behavior);
        }
        YamlMap weights = value.map(behaviors.keySet().toArray(new String[0]));
        Kind kind = base;
        for (Map.Entry<String, Behavior> entry : behaviors.entrySet()) {
            kind = weights.applyNumber(
                    entry.getKey(), kind, (before, weight) -> before.withWeight(entry.getValue(), weight));
        }
        return kind;
    }
}

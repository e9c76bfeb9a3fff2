package dev.drover.formats.internal.scenario;

import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.geometry.Vec2;
import dev.drover.rail.RunnerSettings;
import dev.drover.rail.SlopeCurve;
import dev.drover.rail.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Reads a kind whose body is a runner on a rail. */
final class RunnerReader {
    private static final String[] SURFACE_KEYS = {
        "maxSpeed", "friction", "braking", "acceleration", "jumpHeight", "affectedBySlope"
    };

    private RunnerReader() {}

    static RunnerSettings read(YamlValue value) {
        List<String> keys = new ArrayList<>(Arrays.asList(
                "body",
                "radius",
                "height",
                "scanDistance",
                "slopeCurve",
                "speedEase",
                "surfaces",
                "gravity",
                "maxFallSpeed",
                "airControl",
                "turnRate",
                "maxSlope",
                "stepHeight",
                "snapDistance",
                "coyoteTime",
                "jumpBuffer",
                "jumpCut",
                "airJumps",
                "speed",
                "health",
                "damage"));
        keys.addAll(Arrays.asList(SURFACE_KEYS));
        YamlMap entry = value.map(keys.toArray(SURFACE_KEYS));
        RunnerSettings settings = entry.applyNumber("radius", RunnerSettings.DEFAULTS, RunnerSettings::withRadius);
        settings = entry.applyNumber("height", settings, RunnerSettings::withHeight);
        settings = entry.applyNumber("scanDistance", settings, RunnerSettings::withScanDistance);
        settings = entry.applyRate("speedEase", settings, RunnerSettings::withSpeedEase);
        settings = entry.applyNumber("gravity", settings, RunnerSettings::withGravity);
        settings = entry.applyNumber("maxFallSpeed", settings, RunnerSettings::withMaxFallSpeed);
        settings = entry.applyNumber("airControl", settings, RunnerSettings::withAirControl);
        settings = entry.applyNumber("turnRate", settings, RunnerSettings::withTurnRate);
        settings = entry.applyNumber("maxSlope", settings, RunnerSettings::withMaxSlope);
        settings = entry.applyNumber("stepHeight", settings, RunnerSettings::withStepHeight);
        settings = entry.applyNumber("snapDistance", settings, RunnerSettings::withSnapDistance);
        settings = entry.applyNumber("coyoteTime", settings, RunnerSettings::withCoyoteTime);
        settings = entry.applyNumber("jumpBuffer", settings, RunnerSettings::withJumpBuffer);
        settings = entry.applyNumber("jumpCut", settings, RunnerSettings::withJumpCut);
        settings = entry.applyInt("airJumps", settings, RunnerSettings::withAirJumps);
        settings = entry.apply("slopeCurve", settings, (base, curve) -> base.withSlopeCurve(slopeCurve(curve)));
        if (entry.has("speed") && entry.has("maxSpeed")) {
            throw entry.get("speed").error("for a runner it is the same as \"maxSpeed\"; keep one of the two");
        }
        return withSurfaces(settings, entry);
    }

    private static SlopeCurve slopeCurve(YamlValue curve) {
        List<Vec2> keys = new ArrayList<>();
        for (YamlValue key : curve.list()) {
            double[] pair = key.numbers("a list of keys, each [slope, factor]", 2, 2);
            keys.add(new Vec2(pair[0], pair[1]));
        }
        return curve.checked(() -> new SlopeCurve(keys));
    }

    /** The kind's own keys, and an entry named "default", make the default surface. */
    private static RunnerSettings withSurfaces(RunnerSettings base, YamlMap entry) {
        Surface byDefault = surface(entry, entry.applyNumber("speed", Surface.PLAIN, Surface::withMaxSpeed));
        RunnerSettings settings = base.withDefaultSurface(byDefault);
        if (entry.has("surfaces")) {
            for (Map.Entry<String, YamlValue> named :
                    entry.get("surfaces").entries().entrySet()) {
                YamlMap own = named.getValue().map(SURFACE_KEYS);
                settings = named.getKey().equals("default")
                        ? settings.withDefaultSurface(surface(own, byDefault))
                        : settings.withSurface(named.getKey(), surface(own, Surface.PLAIN));
            }
        }
        return settings;
    }

    private static Surface surface(YamlMap entry, Surface base) {
        Surface surface = entry.applyNumber("maxSpeed", base, Surface::withMaxSpeed);
        surface = entry.applyNumber("friction", surface, Surface::withFriction);
        surface = entry.applyNumber("braking", surface, Surface::withBraking);
        surface = entry.applyNumber("acceleration", surface, Surface::withAcceleration);
        surface = entry.applyNumber("jumpHeight", surface, Surface::withJumpHeight);
        return entry.applyBoolean("affectedBySlope", surface, Surface::withAffectedBySlope);
    }
}

package dev.drover.formats;

import dev.drover.body.AgentId;
import dev.drover.body.Locomotion;
import dev.drover.camera.CameraSettings;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.rail.Rail;
import dev.drover.rail.RunnerSettings;
import dev.drover.rail.SlopeCurve;
import dev.drover.rail.Surface;
import dev.drover.sim.Simulation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the rails of a scenario, the kinds that run on them, and its camera. */
final class RailReader {
    private static final String[] SURFACE_KEYS = {
        "maxSpeed", "friction", "braking", "acceleration", "jumpHeight", "affectedBySlope"
    };

    private RailReader() {}

    static Map<String, Rail> rails(YamlMap file) throws BadFileException {
        Map<String, Rail> rails = new LinkedHashMap<>();
        if (file.has("rails")) {
            for (Map.Entry<String, YamlValue> entry :
                    file.get("rails").entries().entrySet()) {
                rails.put(entry.getKey(), rail(entry.getValue()));
            }
        }
        return rails;
    }

    static RunnerSettings runner(YamlValue value) throws BadFileException {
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

    static void follow(YamlValue value, Simulation simulation, ScenarioAgents agents) throws BadFileException {
        YamlMap entry = value.map(
                "follow",
                "sideView",
                "rotationEase",
                "armLength",
                "armRotation",
                "armPitch",
                "pivotOffset",
                "probeRadius",
                "returnEase",
                "lookAhead",
                "deadZone",
                "damping");
        List<AgentId> group = agents.members(entry.get("follow").pick("group", agents.groups));
        if (group.isEmpty() || simulation.kind(group.get(0)).locomotion() != Locomotion.RUNNER) {
            throw entry.get("follow").mustBe("a group of runners that is there from the start");
        }
        CameraSettings settings =
                entry.applyRate("rotationEase", CameraSettings.DEFAULTS, CameraSettings::withRotationEase);
        settings = entry.applyNumber("armLength", settings, CameraSettings::withArmLength);
        settings = entry.applyNumber("armRotation", settings, CameraSettings::withArmRotation);
        settings = entry.applyNumber("armPitch", settings, CameraSettings::withArmPitch);
        settings = entry.apply("pivotOffset", settings, (base, offset) -> base.withPivotOffset(offset.point()));
        settings = entry.applyNumber("probeRadius", settings, CameraSettings::withProbeRadius);
        settings = entry.applyRate("returnEase", settings, CameraSettings::withReturnEase);
        settings = entry.applyNumber("lookAhead", settings, CameraSettings::withLookAhead);
        settings = entry.applyNumber("deadZone", settings, CameraSettings::withDeadZone);
        settings = entry.apply("damping", settings, (base, damping) -> {
            double[] seconds = damping.numbers("seconds, [along, across, up]", 3, 3);
            return damping.checked(() -> base.withDamping(seconds[0], seconds[1], seconds[2]));
        });
        simulation
                .attachCamera(group.get(0), settings)
                .setSideView(!entry.has("sideView") || entry.get("sideView").bool());
    }

    static Rail rail(YamlValue value) throws BadFileException {
        YamlMap entry = value.map("points", "polyline", "bezier", "closed");
        String form = entry.oneOf("points", "polyline", "bezier");
        boolean closed = entry.has("closed") && entry.get("closed").bool();
        List<Vec3> points = entry.get(form).points();
        return entry.get(form).checked(() -> switch (form) {
            case "points" -> Rail.through(points, closed);
            case "polyline" -> Rail.polyline(points, closed);
            default -> Rail.bezier(points, closed);
        });
    }

    private static SlopeCurve slopeCurve(YamlValue curve) throws BadFileException {
        List<Vec2> keys = new ArrayList<>();
        for (YamlValue key : curve.list()) {
            double[] pair = key.numbers("a list of keys, each [slope, factor]", 2, 2);
            keys.add(new Vec2(pair[0], pair[1]));
        }
        return curve.checked(() -> new SlopeCurve(keys));
    }

    /** The kind's own keys, and an entry named "default", make the default surface. */
    private static RunnerSettings withSurfaces(RunnerSettings base, YamlMap entry) throws BadFileException {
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

    private static Surface surface(YamlMap entry, Surface base) throws BadFileException {
        Surface surface = entry.applyNumber("maxSpeed", base, Surface::withMaxSpeed);
        surface = entry.applyNumber("friction", surface, Surface::withFriction);
        surface = entry.applyNumber("braking", surface, Surface::withBraking);
        surface = entry.applyNumber("acceleration", surface, Surface::withAcceleration);
        surface = entry.applyNumber("jumpHeight", surface, Surface::withJumpHeight);
        return entry.applyBoolean("affectedBySlope", surface, Surface::withAffectedBySlope);
    }
}

package dev.drover.formats.internal.scenario;

import dev.drover.body.AgentId;
import dev.drover.body.Locomotion;
import dev.drover.camera.CameraSettings;
import dev.drover.formats.internal.text.Coordinates;
import dev.drover.formats.internal.text.YamlMap;
import dev.drover.formats.internal.text.YamlValue;
import dev.drover.sim.Simulation;
import java.util.List;

/** Reads the {@code camera} of a scenario, and attaches it to the first member of a group. */
final class CameraReader {
    private CameraReader() {}

    static void attach(YamlValue value, Simulation simulation, ScenarioAgents agents) {
        YamlMap entry = value.map(
                "follow",
                "sideView",
                "rotationEase",
                "armLength",
                "armRotation",
                "armPitch",
                "pivotOffset",
                "probeRadius",
                "thinWidth",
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
        settings =
                entry.apply("pivotOffset", settings, (base, offset) -> base.withPivotOffset(Coordinates.point(offset)));
        settings = entry.applyNumber("probeRadius", settings, CameraSettings::withProbeRadius);
        settings = entry.applyNumber("thinWidth", settings, CameraSettings::withThinWidth);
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

    /** Reads the change {@code sideView} or {@code swapSides}. */
    static Runnable change(String verb, YamlValue value, Simulation simulation) {
        boolean on = value.bool();
        if (!simulation.camera().isPresent()) {
            throw value.error("the scenario has no camera; add \"camera: {follow: GROUP}\"");
        }
        return () -> simulation.camera().ifPresent(camera -> {
            if (verb.equals("sideView")) {
                camera.setSideView(on);
            } else if (on) {
                camera.swapSides();
            }
        });
    }
}

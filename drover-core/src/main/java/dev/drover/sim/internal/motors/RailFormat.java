package dev.drover.sim.internal.motors;

import dev.drover.camera.CameraSettings;
import dev.drover.camera.SideCamera;
import dev.drover.internal.IndexMap;
import dev.drover.sim.internal.agents.AgentTable;
import dev.drover.state.Difference;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.world.Platforms;

/** The runners, the platforms and the camera, in both tiers of a save. */
public final class RailFormat {
    private final AgentTable agents;
    private final RailMotor motor;
    private final IndexMap<RailAgent> runners;

    RailFormat(AgentTable agents, RailMotor motor) {
        this.agents = agents;
        this.motor = motor;
        runners = motor.runners;
    }

    public void save(StateWriter out) {
        RecordWriter record = out.beginRecord()
                .label("platforms")
                .record("platforms", motor.platforms, Platforms::save)
                .beginList("agents");
        for (int agent = runners.next(0); agent >= 0; agent = runners.next(agent + 1)) {
            out.label(agent, "settings");
            runners.require(agent).save(record.begin().integer("agent", agent));
            record.end();
        }
        record.end();
        out.label(Difference.NO_AGENT, "camera");
        if (motor.camera != null) {
            record.begin("camera")
                    .integer("agent", motor.followed)
                    .record("settings", motor.camera.settings(), CameraSettings::save)
                    .record("state", motor.camera, SideCamera::save)
                    .end();
        }
        record.end();
    }

    public void restore(StateReader in) {
        SavedRecord saved = in.getRecord();
        runners.clear();
        motor.camera = null;
        motor.followed = -1;
        motor.platforms.restore(saved.reader("platforms"));
        for (SavedRecord each : saved.list("agents")) {
            runners.set(agents.claim(each.integer("agent"), motor), RailAgent.read(each, motor.world, motor.platforms));
        }
        if (saved.has("camera")) {
            SavedRecord camera = saved.record("camera");
            motor.follow(
                            agents.ids.requireAlive(camera.integer("agent")),
                            CameraSettings.read(camera.reader("settings")))
                    .restore(camera.reader("state"));
        }
    }

    public void saveResume(StateWriter out) {
        for (int agent = runners.next(0); agent >= 0; agent = runners.next(agent + 1)) {
            out.label(agent, "goal");
            runners.require(agent).saveResume(out);
        }
    }

    /** The durable tier must be restored first. */
    public void restoreResume(StateReader in) {
        for (int agent = runners.next(0); agent >= 0; agent = runners.next(agent + 1)) {
            runners.require(agent).restoreResume(in);
        }
    }
}

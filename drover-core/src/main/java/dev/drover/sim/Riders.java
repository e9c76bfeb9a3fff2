package dev.drover.sim;

import dev.drover.body.AgentId;
import dev.drover.body.Status;
import dev.drover.body.internal.EventLog;
import dev.drover.camera.CameraSettings;
import dev.drover.camera.SideCamera;
import dev.drover.debug.DebugDraw;
import dev.drover.geometry.Vec3;
import dev.drover.rail.Rail;
import dev.drover.rail.Runner;
import dev.drover.rail.RunnerEvent;
import dev.drover.rail.RunnerSettings;
import dev.drover.state.Difference;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.world.Platforms;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The runners of a simulation, the platforms that they ride, and the camera that follows one of them. */
final class Riders {
    private static final RunnerEvent[] HAPPENINGS = {
        RunnerEvent.SWITCHED,
        RunnerEvent.JUMPED,
        RunnerEvent.LANDED,
        RunnerEvent.SURFACE_CHANGED,
        RunnerEvent.END_REACHED
    };
    private static final int[] EVENTS = {
        EventLog.SWITCHED, EventLog.JUMPED, EventLog.LANDED, EventLog.SURFACE_CHANGED, EventLog.END_REACHED
    };

    final Platforms platforms;

    @Nullable
    SideCamera camera;

    private final Agents agents;
    private final double scale;
    private int followed = -1;

    Riders(Agents agents, double scale) {
        this.agents = agents;
        this.scale = scale;
        platforms = new Platforms(agents.space, scale);
    }

    AgentId add(RunnerSettings settings, int team, Rail rail, Vec3 position) {
        Rider rider = new Rider(new Runner(settings.withScale(scale), platforms, rail, position), team);
        AgentId id = agents.roster.add();
        agents.crowd.leaveOut(id.index());
        agents.setActor(id.index(), rider);
        return id;
    }

    Rider require(int slot) {
        if (agents.actor(slot) instanceof Rider rider) {
            return rider;
        }
        throw new IllegalArgumentException(agents.roster.idAt(slot) + " is not a runner");
    }

    SideCamera follow(int slot, CameraSettings settings) {
        return attach(slot, settings.withScale(scale));
    }

    private SideCamera attach(int slot, CameraSettings settings) {
        SideCamera following = new SideCamera(settings, platforms, require(slot).runner);
        camera = following;
        followed = slot;
        return following;
    }

    /** The agent is about to be removed. */
    void forget(int slot) {
        if (slot == followed) {
            camera = null;
            followed = -1;
        }
    }

    void step(double dt) {
        platforms.advance(dt);
        for (int slot = agents.nextActor(0); slot >= 0; slot = agents.nextActor(slot + 1)) {
            if (agents.actor(slot) instanceof Rider rider) {
                Status reached = rider.step(dt);
                if (reached != null) {
                    agents.report(
                            slot,
                            reached == Status.ARRIVED
                                    ? EventLog.ARRIVED
                                    : reached == Status.BLOCKED ? EventLog.BLOCKED : EventLog.RESUMED);
                }
                for (int index = 0; index < HAPPENINGS.length; index++) {
                    if (rider.runner.happened(HAPPENINGS[index])) {
                        agents.report(slot, EVENTS[index]);
                    }
                }
            }
        }
        if (camera != null) {
            camera.update(dt);
        }
    }

    void draw(DebugDraw draw) {
        Set<Rail> rails = new LinkedHashSet<>();
        for (int slot = agents.nextActor(0); slot >= 0; slot = agents.nextActor(slot + 1)) {
            if (agents.actor(slot) instanceof Rider rider && rails.add(rider.runner.rail())) {
                rider.runner.rail().draw(draw);
            }
        }
        platforms.draw(draw);
    }

    /** Writes the durable tier. */
    void save(StateWriter out) {
        RecordWriter record = out.beginRecord()
                .label("platforms")
                .record("platforms", platforms, Platforms::save)
                .beginList("agents");
        for (int slot = agents.nextActor(0); slot >= 0; slot = agents.nextActor(slot + 1)) {
            if (agents.actor(slot) instanceof Rider rider) {
                out.label(slot, "settings");
                rider.save(record.begin().integer("agent", slot));
                record.end();
            }
        }
        record.end();
        out.label(Difference.NO_AGENT, "camera");
        if (camera != null) {
            record.begin("camera")
                    .integer("agent", followed)
                    .record("settings", camera.settings(), CameraSettings::save)
                    .record("state", camera, SideCamera::save)
                    .end();
        }
        record.end();
    }

    void restore(StateReader in) {
        SavedRecord saved = in.getRecord();
        platforms.restore(saved.reader("platforms"));
        for (SavedRecord each : saved.list("agents")) {
            int slot = agents.requireWithoutActor(each.integer("agent"));
            agents.setActor(slot, Rider.read(each, platforms));
        }
        camera = null;
        followed = -1;
        if (saved.has("camera")) {
            SavedRecord view = saved.record("camera");
            attach(agents.roster.requireAlive(view.integer("agent")), CameraSettings.read(view.reader("settings")))
                    .restore(view.reader("state"));
        }
    }

    void saveResume(StateWriter out) {
        for (int slot = agents.nextActor(0); slot >= 0; slot = agents.nextActor(slot + 1)) {
            if (agents.actor(slot) instanceof Rider rider) {
                out.label(slot, "beacon");
                rider.saveResume(out);
            }
        }
    }

    /** After {@link #restore}. */
    void restoreResume(StateReader in) {
        for (int slot = agents.nextActor(0); slot >= 0; slot = agents.nextActor(slot + 1)) {
            if (agents.actor(slot) instanceof Rider rider) {
                rider.restoreResume(in);
            }
        }
    }
}

package dev.drover.jme;

import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import dev.drover.body.AgentId;
import dev.drover.geometry.Vec3;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Puts its spatial where an agent is, smoothly between ticks. The model faces +z, with its origin at its feet or at a
 * flyer's centre, and its parent has no transform. When the agent is removed, the spatial stays where it was. A {@link
 * SceneSpace} leaves the spatial out.
 */
public final class AgentControl extends AbstractControl {
    private final DroverState state;
    private final AgentId agent;
    private final Vector3f position = new Vector3f();
    private final Quaternion rotation = new Quaternion();
    private long attachedAt;

    public AgentControl(DroverState state, AgentId agent) {
        this.state = Objects.requireNonNull(state, "state");
        this.agent = Objects.requireNonNull(agent, "agent");
    }

    public AgentId agent() {
        return agent;
    }

    /** It goes to the agent at once, since that may be newer than this frame's poses. */
    @Override
    public void setSpatial(@Nullable Spatial model) {
        super.setSpatial(model);
        if (model != null && state.simulation().contains(agent)) {
            Vec3 at = state.simulation().position(agent);
            place(at.x(), at.y(), at.z(), state.simulation().heading(agent));
            attachedAt = state.frames();
        }
    }

    @Override
    protected void controlUpdate(float seconds) {
        if (state.frames() > attachedAt && state.simulation().contains(agent)) {
            float[] poses = state.poses();
            int at = 4 * agent.index();
            place(poses[at], poses[at + 1], poses[at + 2], poses[at + 3]);
        }
    }

    @Override
    protected void controlRender(RenderManager renderer, ViewPort view) {}

    private void place(double x, double y, double z, double heading) {
        spatial.setLocalTranslation(Axes.toJme(x, y, z, position));
        spatial.setLocalRotation(Axes.facing(heading, rotation));
    }
}

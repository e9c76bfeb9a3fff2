package dev.drover.jme;

import com.jme3.math.Transform;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import dev.drover.camera.SideCamera;
import dev.drover.sim.Simulation;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes a camera show the simulation's {@linkplain Simulation#attachCamera side view}, smoothly between ticks. Add it
 * to any spatial of the scene.
 */
public final class SideCameraControl extends AbstractControl {
    private final DroverState state;
    private final Camera camera;
    private final Runnable note = this::note;
    private final Transform before = new Transform();
    private final Transform after = new Transform();
    private final Transform shown = new Transform();
    private boolean hasView;

    public SideCameraControl(DroverState state, Camera camera) {
        this.state = Objects.requireNonNull(state, "state");
        this.camera = Objects.requireNonNull(camera, "camera");
    }

    @Override
    public void setSpatial(@Nullable Spatial holder) {
        super.setSpatial(holder);
        state.forget(note);
        if (holder != null) {
            state.afterTick(note);
            note();
        }
    }

    @Override
    protected void controlUpdate(float seconds) {
        if (hasView) {
            shown.interpolateTransforms(before, after, state.share());
            camera.setFrame(shown.getTranslation(), shown.getRotation());
        }
    }

    @Override
    protected void controlRender(RenderManager renderer, ViewPort view) {}

    private void note() {
        SideCamera view = state.simulation().camera().orElse(null);
        before.set(after);
        if (view != null) {
            Axes.toJme(view.x(), view.y(), view.z(), after.getTranslation());
            after.getRotation()
                    .lookAt(
                            Axes.toJme(view.rotation().forward()),
                            Axes.toJme(view.rotation().up()));
        }
        if (!hasView) {
            before.set(after);
        }
        hasView = view != null;
    }
}

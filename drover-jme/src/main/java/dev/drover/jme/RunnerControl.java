package dev.drover.jme;

import com.jme3.input.InputManager;
import com.jme3.input.KeyInput;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import dev.drover.body.AgentId;
import dev.drover.rail.Runner;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lets the player work a runner. Add it to the runner's spatial, beside its {@link AgentControl}. A press that falls
 * between two ticks still jumps.
 */
public final class RunnerControl extends AbstractControl implements ActionListener {
    /** The names of its input mappings. Forward is towards growing s, which the side view shows on the right. */
    public static final String BACK = "Drover back";

    public static final String FORWARD = "Drover forward";
    public static final String JUMP = "Drover jump";

    private final DroverState state;
    private final AgentId runner;
    private final Runnable steer = this::steer;
    private final Set<String> held = new HashSet<>();
    private boolean jumpWasPressed;

    /** Throws if the agent is no runner. */
    public RunnerControl(DroverState state, AgentId runner) {
        state.simulation().runner(runner);
        this.state = state;
        this.runner = runner;
    }

    /**
     * Listens to the three mappings, and binds the arrows, A, D and the space bar to those that the game has not
     * defined.
     */
    public void listenTo(InputManager input) {
        bind(input, BACK, KeyInput.KEY_LEFT, KeyInput.KEY_A);
        bind(input, FORWARD, KeyInput.KEY_RIGHT, KeyInput.KEY_D);
        bind(input, JUMP, KeyInput.KEY_UP, KeyInput.KEY_SPACE);
        input.addListener(this, BACK, FORWARD, JUMP);
    }

    @Override
    public void onAction(String name, boolean isPressed, float seconds) {
        jumpWasPressed |= isPressed && name.equals(JUMP);
        if (isPressed) {
            held.add(name);
        } else {
            held.remove(name);
        }
    }

    @Override
    public void setSpatial(@Nullable Spatial model) {
        super.setSpatial(model);
        state.forget(steer);
        if (model != null) {
            state.beforeTick(steer);
        }
    }

    @Override
    protected void controlUpdate(float seconds) {}

    @Override
    protected void controlRender(RenderManager renderer, ViewPort view) {}

    private void steer() {
        if (enabled && state.simulation().contains(runner)) {
            Runner body = state.simulation().runner(runner);
            body.setInput((held.contains(FORWARD) ? 1 : 0) - (held.contains(BACK) ? 1 : 0));
            body.setJump(jumpWasPressed || held.contains(JUMP));
        }
        jumpWasPressed = false;
    }

    private static void bind(InputManager input, String name, int key, int otherKey) {
        if (!input.hasMapping(name)) {
            input.addMapping(name, new KeyTrigger(key), new KeyTrigger(otherKey));
        }
    }
}

package dev.drover.samples.raid;

import com.jme3.input.InputManager;
import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.input.controls.MouseButtonTrigger;
import com.jme3.math.Vector2f;
import dev.drover.body.Stance;
import dev.drover.geometry.Vec2;
import java.util.HashSet;
import java.util.Set;

/** The keys and buttons that work the raider, and which of them are held. */
final class Controls implements ActionListener {
    private static final String NORTH = "north";
    private static final String SOUTH = "south";
    private static final String WEST = "west";
    private static final String EAST = "east";
    private static final String CROUCH = "crouch";
    private static final String FIRE = "fire";

    private final InputManager input;
    private final Set<String> held = new HashSet<>();

    /** A click may begin and end between two ticks, and must still fire. */
    private boolean wasClicked;

    Controls(InputManager input) {
        this.input = input;
        input.addMapping(NORTH, new KeyTrigger(KeyInput.KEY_W), new KeyTrigger(KeyInput.KEY_UP));
        input.addMapping(SOUTH, new KeyTrigger(KeyInput.KEY_S), new KeyTrigger(KeyInput.KEY_DOWN));
        input.addMapping(WEST, new KeyTrigger(KeyInput.KEY_A), new KeyTrigger(KeyInput.KEY_LEFT));
        input.addMapping(EAST, new KeyTrigger(KeyInput.KEY_D), new KeyTrigger(KeyInput.KEY_RIGHT));
        input.addMapping(CROUCH, new KeyTrigger(KeyInput.KEY_SPACE));
        input.addMapping(FIRE, new MouseButtonTrigger(MouseInput.BUTTON_LEFT));
        input.addListener(this, NORTH, SOUTH, WEST, EAST, CROUCH, FIRE);
    }

    @Override
    public void onAction(String action, boolean isPressed, float seconds) {
        if (isPressed) {
            held.add(action);
            wasClicked |= action.equals(FIRE);
        } else {
            held.remove(action);
        }
    }

    /** In pixels from the window's lower left corner. */
    Vector2f cursor() {
        return input.getCursorPosition();
    }

    /** Gives the raider its orders for one tick. */
    void applyTo(Raider raider, Aim aim) {
        Vec2 direction = new Vec2(axis(WEST, EAST), axis(SOUTH, NORTH));
        raider.walk(direction, held.contains(CROUCH) ? Stance.CROUCHING : Stance.STANDING);
        raider.face(aim.point());
        if (wasClicked || held.contains(FIRE)) {
            raider.fireAt(aim.target());
        } else {
            raider.ceaseFire();
        }
        wasClicked = false;
    }

    private int axis(String negative, String positive) {
        return (held.contains(positive) ? 1 : 0) - (held.contains(negative) ? 1 : 0);
    }
}

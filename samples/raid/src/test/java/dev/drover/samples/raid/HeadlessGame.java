package dev.drover.samples.raid;

import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.input.RawInputListener;
import com.jme3.input.dummy.DummyKeyInput;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Renderer;
import com.jme3.system.NanoTimer;
import com.jme3.system.NullContext;
import com.jme3.system.NullRenderer;
import dev.drover.geometry.Vec3;
import dev.drover.jme.Axes;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** The real game on the headless back end. A test runs its frames, and works its keyboard and its mouse. */
final class HeadlessGame extends RaidGame {
    private final Queue<Consumer<RawInputListener>> events = new ArrayDeque<>();
    private final Set<Integer> heldKeys = new HashSet<>();

    HeadlessGame(long seed) {
        super(seed);
        context = new NullContext() {
            @Override
            public KeyInput getKeyInput() {
                return new Keyboard();
            }

            @Override
            public Renderer getRenderer() {
                return new NullRenderer();
            }
        };
        context.setSettings(settings);
        setTimer(new NanoTimer() {
            @Override
            public float getTimePerFrame() {
                return 1f / Attempt.TICK_RATE;
            }
        });
        initialize();
        update();
    }

    Raid raid() {
        return attempt().raid();
    }

    /** Runs the script before each frame, for that many seconds of the game or until the raid is over. */
    void play(double seconds, Runnable script) {
        play(seconds, () -> false, script);
    }

    /** The same, but it also ends as soon as the condition holds. */
    void play(double seconds, BooleanSupplier until, Runnable script) {
        for (int frame = 0; frame < seconds * Attempt.TICK_RATE; frame++) {
            if (raid().isOver() || until.getAsBoolean()) {
                return;
            }
            script.run();
            update();
        }
    }

    void setKey(int key, boolean isDown) {
        if (isDown ? heldKeys.add(key) : heldKeys.remove(key)) {
            events.add(input -> input.onKeyEvent(new KeyInputEvent(key, '\0', isDown, false)));
        }
    }

    void tap(int key) {
        setKey(key, true);
        setKey(key, false);
        update();
    }

    /** Moves the cursor to where that place is on the screen, and clicks. */
    void clickOn(Vec3 place) {
        Vector3f pixel = cam.getScreenCoordinates(Axes.toJme(place));
        int x = Math.round(pixel.x);
        int y = Math.round(pixel.y);
        if (x < 0 || y < 0 || x >= cam.getWidth() || y >= cam.getHeight()) {
            return;
        }
        events.add(input -> {
            input.onMouseMotionEvent(new MouseMotionEvent(x, y, 0, 0, 0, 0));
            input.onMouseButtonEvent(new MouseButtonEvent(MouseInput.BUTTON_LEFT, true, x, y));
            input.onMouseButtonEvent(new MouseButtonEvent(MouseInput.BUTTON_LEFT, false, x, y));
        });
    }

    /** The engine takes events only while it polls its devices, so this one hands over the mouse's too. */
    private final class Keyboard extends DummyKeyInput {
        @Override
        public void update() {
            while (!events.isEmpty()) {
                events.remove().accept(getInputManager());
            }
        }
    }
}

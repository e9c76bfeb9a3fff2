package dev.drover.samples.raid;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.input.KeyInput;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.system.AppSettings;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The window, and the keys that restart the raid and show the debug drawing. */
public class RaidGame extends SimpleApplication {
    /** In pixels. */
    private static final int WIDTH = 1280;

    private static final int HEIGHT = 800;
    private static final int ANTIALIASING_SAMPLES = 4;
    private static final ColorRGBA SKY = new ColorRGBA(0.05f, 0.07f, 0.1f, 1);

    private final long seed;

    /** It is null until the engine has started. */
    private @Nullable Attempt attempt;

    private Runnable showHud = () -> {};

    RaidGame(long seed) {
        super(new AppState[0]);
        this.seed = seed;
        settings = new AppSettings(true);
        settings.setTitle("Raid");
        settings.setResolution(WIDTH, HEIGHT);
        settings.setSamples(ANTIALIASING_SAMPLES);
        settings.setAudioRenderer(null);
        showSettings = false;
    }

    public static void main(String[] arguments) {
        new RaidGame(System.nanoTime()).start();
    }

    @Override
    public void simpleInitApp() {
        viewPort.setBackgroundColor(SKY);
        rootNode.addLight(new AmbientLight(ColorRGBA.White.mult(0.25f)));
        rootNode.addLight(
                new DirectionalLight(new Vector3f(0.35f, -0.85f, -0.3f).normalizeLocal(), ColorRGBA.White.mult(0.75f)));

        Hud hud = new Hud(assetManager, guiFont, cam.getWidth(), cam.getHeight());
        guiNode.attachChild(hud.node());
        showHud = () -> hud.show(attempt().raid());

        Controls controls = new Controls(inputManager);
        attempt = new Attempt(this, controls, seed);
        onPress("debug", KeyInput.KEY_TAB, () -> attempt().toggleDebugDrawing());
        onPress("restart", KeyInput.KEY_R, () -> {
            attempt().detach();
            attempt = new Attempt(this, controls, seed);
        });
    }

    @Override
    public void simpleUpdate(float seconds) {
        attempt().show(seconds);
        showHud.run();
    }

    Attempt attempt() {
        return Objects.requireNonNull(attempt, "The game has not started.");
    }

    private void onPress(String name, int key, Runnable action) {
        ActionListener listener = (mapping, isPressed, seconds) -> {
            if (isPressed) {
                action.run();
            }
        };
        inputManager.addMapping(name, new KeyTrigger(key));
        inputManager.addListener(listener, name);
    }
}

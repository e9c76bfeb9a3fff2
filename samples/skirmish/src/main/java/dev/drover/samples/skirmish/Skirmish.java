package dev.drover.samples.skirmish;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import java.nio.file.Path;

/** The window. {@link Match} has the rules, {@link Controls} the player's moves, {@link OpponentBrain} the enemy's. */
public final class Skirmish extends ApplicationAdapter {
    private static final int ANTIALIASING_SAMPLES = 4;

    private Runnable frame = () -> {};

    private Skirmish() {}

    public static void main(String[] arguments) {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setTitle("Skirmish");
        window.setWindowedMode(Layout.WIDTH_PIXELS, Layout.HEIGHT_PIXELS);
        window.setResizable(false);
        window.setBackBufferConfig(8, 8, 8, 8, 16, 0, ANTIALIASING_SAMPLES);
        window.disableAudio(true);
        new Lwjgl3Application(new Skirmish(), window);
    }

    /** The saved game is in the user's home folder. */
    @Override
    public void create() {
        Path saveFile = Gdx.files.external("drover-skirmish.save").file().toPath();
        frame = new MatchScreen(saveFile)::render;
    }

    @Override
    public void render() {
        frame.run();
    }
}

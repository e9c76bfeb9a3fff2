package dev.drover.samples.skirmish;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.backends.headless.mock.graphics.MockGraphics;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.math.Vector3;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A player at a window that is not there. It reads the match, and acts only by keys and by clicks in pixels. */
final class ScriptedPlayer {
    static final Vec2 BARRACKS_SITE = new Vec2(22, 4);
    private static final int PATIENCE_SECONDS = 600;

    static {
        new HeadlessApplication(new ApplicationAdapter() {}).exit();
        // The camera turns pixels into metres by the window's size, which the headless back end gives as 0.
        Gdx.graphics = new MockGraphics() {
            @Override
            public int getWidth() {
                return Layout.WIDTH_PIXELS;
            }

            @Override
            public int getHeight() {
                return Layout.HEIGHT_PIXELS;
            }
        };
    }

    final Match match = new Match();
    final Controls controls;
    private final Camera camera = Layout.newCamera();

    ScriptedPlayer(Path saveFile) {
        controls = new Controls(match, camera, saveFile);
    }

    void press(int key) {
        controls.keyDown(key);
        controls.keyUp(key);
    }

    void click(Vec2 at) {
        drag(at, at, Input.Buttons.LEFT);
    }

    void rightClick(Vec2 at) {
        drag(at, at, Input.Buttons.RIGHT);
    }

    void selectBox(Rect box) {
        drag(new Vec2(box.x0(), box.y1()), new Vec2(box.x1(), box.y0()), Input.Buttons.LEFT);
    }

    /** Waits for the gold before each purchase. */
    void buy(int key, UnitType type, int count) {
        for (int each = 0; each < count; each++) {
            playUntil(() -> match.treasury.gold(Side.PLAYER) >= type.price);
            press(key);
        }
    }

    void build(int key, UnitType type, Vec2 at) {
        buy(key, type, 1);
        click(at);
    }

    /** Builds a barracks, trains as many archers as swordsmen, and selects them. */
    void raiseArmy(int pairs) {
        build(Input.Keys.B, UnitType.BARRACKS, BARRACKS_SITE);
        buy(Input.Keys.W, UnitType.WORKER, 5);
        buy(Input.Keys.S, UnitType.SWORDSMAN, pairs);
        buy(Input.Keys.A, UnitType.ARCHER, pairs);
        playUntil(() -> own(UnitType.BARRACKS).get(0).trainees.isEmpty());
        press(Input.Keys.SPACE);
    }

    List<Unit> own(UnitType type) {
        return match.units.of(Side.PLAYER, type);
    }

    Vec3 position(Unit unit) {
        return match.simulation.position(unit.id);
    }

    void play(int seconds) {
        for (int tick = 0; tick < seconds * Match.TICKS_PER_SECOND; tick++) {
            step();
        }
    }

    /** Fails if ten minutes of the game go by first. */
    void playUntil(BooleanSupplier condition) {
        for (int tick = 0; tick < PATIENCE_SECONDS * Match.TICKS_PER_SECOND && !condition.getAsBoolean(); tick++) {
            step();
        }
        assertThat(condition.getAsBoolean()).as("what the player waited for").isTrue();
    }

    private void step() {
        match.step(1.0 / Match.TICKS_PER_SECOND);
    }

    private void drag(Vec2 from, Vec2 to, int button) {
        Vector3 start = toPixels(from);
        Vector3 end = toPixels(to);
        controls.touchDown(Math.round(start.x), Math.round(start.y), 0, button);
        controls.touchDragged(Math.round(end.x), Math.round(end.y), 0);
        controls.touchUp(Math.round(end.x), Math.round(end.y), 0, button);
    }

    /** The mouse counts y from the top of the window. */
    private Vector3 toPixels(Vec2 point) {
        Vector3 pixels = camera.project(new Vector3((float) point.x(), (float) point.y(), 0));
        pixels.y = Layout.HEIGHT_PIXELS - pixels.y;
        return pixels;
    }
}

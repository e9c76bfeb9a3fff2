package dev.drover.samples.raid;

import com.jme3.app.SimpleApplication;
import com.jme3.asset.AssetManager;
import com.jme3.math.Vector2f;
import dev.drover.body.AgentId;
import dev.drover.jme.DroverState;
import dev.drover.jme.SceneDraw;
import java.util.List;
import java.util.stream.Stream;

/** Joins one raid to the engine: the player's input before each tick, the rules after it, and the picture. */
final class Attempt {
    /** In ticks a second. */
    static final int TICK_RATE = 60;

    /** In metres above the raider's feet. The debug drawing leaves out the storeys over that. */
    private static final double DEBUG_HEADROOM = 2.5;

    private final SimpleApplication application;
    private final Level level;
    private final Raid raid;
    private final DroverState drover;
    private final CutawayCamera camera;
    private final RaidView view;
    private final SceneDraw debugDraw;
    private boolean isDebugging;

    Attempt(SimpleApplication application, Controls controls, long seed) {
        this.application = application;
        AssetManager assets = application.getAssetManager();
        level = new Level(assets);
        raid = new Raid(level, seed);
        drover = new DroverState(raid.simulation(), TICK_RATE);
        camera = new CutawayCamera(application.getCamera(), level, raid.raider().position());
        view = new RaidView(drover, new Models(assets), camera);
        debugDraw = new SceneDraw(assets);

        drover.beforeTick(() -> controls.applyTo(raid.raider(), aimUnder(controls.cursor())));
        drover.afterTick(() -> {
            raid.afterTick();
            drover.setEnabled(!raid.isOver());
        });
        view.node().attachChild(level.model());
        application.getRootNode().attachChild(view.node());
        application.getStateManager().attach(drover);
    }

    Raid raid() {
        return raid;
    }

    Level level() {
        return level;
    }

    /** Brings the picture up to date, once a frame. */
    void show(float seconds) {
        camera.follow(view.modelOf(raid.raider().agent()).getLocalTranslation(), seconds);
        view.update();
        debugDraw.setHeightRange(
                Double.NEGATIVE_INFINITY, raid.raider().position().z() + DEBUG_HEADROOM);
        boolean isInPlace = raid.phase() == Raid.Phase.ENTERING;
        Models.setShown(level.part("briefcase"), isInPlace && camera.shows(level.placeOf("briefcase")));
    }

    void toggleDebugDrawing() {
        isDebugging = !isDebugging;
        drover.setDebugDraw(isDebugging ? debugDraw : null);
        if (isDebugging) {
            view.node().attachChild(debugDraw.geometry());
        } else {
            debugDraw.geometry().removeFromParent();
        }
    }

    /** Takes all that it has added out of the engine. */
    void detach() {
        application.getStateManager().detach(drover);
        view.node().removeFromParent();
    }

    private Aim aimUnder(Vector2f cursor) {
        List<AgentId> shownEnemies = Stream.concat(raid.soldiers().stream(), raid.drones().stream())
                .filter(enemy -> camera.shows(raid.simulation().position(enemy)))
                .toList();
        return Aim.under(cursor, application.getCamera(), raid, shownEnemies);
    }
}

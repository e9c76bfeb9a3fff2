package dev.drover.samples.skirmish;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import dev.drover.sim.FixedStep;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** Steps the match and draws it. It needs OpenGL, and so can be made only once there is a window. */
final class MatchScreen {
    private final Match match = new Match();
    private final FixedStep clock = new FixedStep(Match.TICKS_PER_SECOND);
    private final Camera camera = Layout.newCamera();
    private final Canvas canvas = new Canvas();
    private final SceneryPainter scenery = new SceneryPainter(canvas);
    private final UnitPainter units = new UnitPainter(canvas, match);
    private final Controls controls;
    private final Hud hud;

    MatchScreen(Path saveFile) {
        controls = new Controls(match, camera, saveFile);
        hud = new Hud(canvas, match, controls);
        Gdx.input.setInputProcessor(controls);
    }

    void render() {
        if (!controls.showsHelp() && !match.isOver()) {
            clock.advance(Gdx.graphics.getDeltaTime(), match::step);
        }
        units.readPoses(clock.share());

        canvas.begin(camera);
        scenery.drawGround(clock.dt() * match.simulation.ticks());
        // The barge passes under the bridge, and all others over it.
        drawUnits(unit -> unit.type == UnitType.BARGE);
        scenery.drawBridge();
        for (Side side : Side.values()) {
            scenery.drawWall(match.gate(side));
        }
        drawUnits(unit -> unit.type != UnitType.BARGE && !unit.isAboard());
        units.drawShots();
        controls.selection.units().forEach(units::drawObjective);
        controls.box().ifPresent(box -> canvas.rect(Palette.HIGHLIGHT, box));
        controls.placing().ifPresent(this::drawSite);
        canvas.end();
        hud.draw();
    }

    private void drawUnits(Predicate<Unit> test) {
        List<Unit> selected = controls.selection.units();
        match.units.where(test).forEach(unit -> units.draw(unit, selected.contains(unit)));
    }

    private void drawSite(UnitType type) {
        boolean hasRoom = match.production.hasRoom(Side.PLAYER, type, controls.pointer());
        canvas.circle(hasRoom ? Palette.HIGHLIGHT : Palette.REFUSAL, controls.pointer(), type.kind.radius());
    }
}

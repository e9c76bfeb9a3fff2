package dev.drover.samples.skirmish;

import com.badlogic.gdx.Input;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.graphics.Camera;
import dev.drover.gdx.Axes;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.state.Snapshot;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns the mouse and the keyboard into the player's moves. */
final class Controls extends InputAdapter {
    final Selection selection;

    private final Match match;
    private final SaveSlot saveSlot;
    private final Snapshot opening;
    private final Camera camera;
    private Vec2 pointer = new Vec2(0, 0);
    private @Nullable Vec2 dragStart;
    private @Nullable UnitType placing;
    private boolean isShiftDown;
    private boolean showsHelp = true;
    private String message = "Destroy the red keep, and do not lose yours.";

    Controls(Match match, Camera camera, Path saveFile) {
        this.match = match;
        this.camera = camera;
        selection = new Selection(match);
        saveSlot = new SaveSlot(match.simulation, saveFile);
        opening = match.simulation.snapshot();
    }

    /** Where the mouse is on the map. */
    Vec2 pointer() {
        return pointer;
    }

    /** The box that is being dragged. */
    Optional<Rect> box() {
        return Optional.ofNullable(dragStart).map(start -> rectAt(start).union(rectAt(pointer)));
    }

    /** The building that the next click will place. */
    Optional<UnitType> placing() {
        return Optional.ofNullable(placing);
    }

    String message() {
        return message;
    }

    /** The game waits while the help is shown. */
    boolean showsHelp() {
        return showsHelp;
    }

    @Override
    public boolean keyDown(int key) {
        showsHelp = key == Input.Keys.H && !showsHelp;
        switch (key) {
            case Input.Keys.W -> train(UnitType.WORKER);
            case Input.Keys.S -> train(UnitType.SWORDSMAN);
            case Input.Keys.A -> train(UnitType.ARCHER);
            case Input.Keys.K -> train(UnitType.KNIGHT);
            case Input.Keys.B -> placing = UnitType.BARRACKS;
            case Input.Keys.T -> placing = UnitType.TOWER;
            case Input.Keys.ESCAPE -> placing = null;
            case Input.Keys.SPACE -> selection.selectArmy();
            case Input.Keys.F -> selection.nextFormation();
            case Input.Keys.G -> message = match.gate(Side.PLAYER).toggle();
            case Input.Keys.U -> unload();
            case Input.Keys.F5 -> message = saveSlot.save();
            case Input.Keys.F9 -> load();
            case Input.Keys.N -> playAgain();
            case Input.Keys.SHIFT_LEFT, Input.Keys.SHIFT_RIGHT -> isShiftDown = true;
            default -> {}
        }
        return true;
    }

    @Override
    public boolean keyUp(int key) {
        if (key == Input.Keys.SHIFT_LEFT || key == Input.Keys.SHIFT_RIGHT) {
            isShiftDown = false;
        }
        return true;
    }

    @Override
    public boolean mouseMoved(int x, int y) {
        Axes.TOP_DOWN.pick(camera, x, y).ifPresent(point -> pointer = point.xy());
        return true;
    }

    @Override
    public boolean touchDragged(int x, int y, int finger) {
        return mouseMoved(x, y);
    }

    @Override
    public boolean touchDown(int x, int y, int finger, int button) {
        mouseMoved(x, y);
        showsHelp = false;
        if (placing != null) {
            if (button == Input.Buttons.LEFT) {
                message = match.production.build(Side.PLAYER, placing, pointer);
            }
            placing = null;
        } else if (button == Input.Buttons.LEFT) {
            dragStart = pointer;
        } else if (button == Input.Buttons.RIGHT) {
            selection.orderAt(pointer, !isShiftDown);
        }
        return true;
    }

    @Override
    public boolean touchUp(int x, int y, int finger, int button) {
        mouseMoved(x, y);
        box().ifPresent(selection::selectIn);
        dragStart = null;
        return true;
    }

    private void train(UnitType type) {
        message = match.production.train(Side.PLAYER, type);
    }

    private void unload() {
        match.units.of(Side.PLAYER, UnitType.BARGE).forEach(barge -> message = match.transport.unload(barge));
    }

    /** A selected id may name another unit in the loaded game. */
    private void load() {
        selection.clear();
        message = saveSlot.load();
    }

    private void playAgain() {
        if (match.isOver()) {
            selection.clear();
            match.simulation.restore(opening);
        }
    }

    private static Rect rectAt(Vec2 point) {
        return new Rect(point.x(), point.y(), point.x(), point.y());
    }
}

package dev.drover.app.play;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.InputAdapter;
import dev.drover.sim.Order;
import java.util.List;

/** What the keys do. */
final class Keyboard extends InputAdapter {
    private static final int PAN_PIXELS = 80;

    private final Session session;
    private final Viewer viewer;
    private final Tools tools;

    /** So that a tap between two steps still jumps. */
    private boolean jumpWasPressed;

    Keyboard(Session session, Viewer viewer, Tools tools) {
        this.session = session;
        this.viewer = viewer;
        this.tools = tools;
    }

    static boolean isDown(int key, int otherKey) {
        return Gdx.input.isKeyPressed(key) || Gdx.input.isKeyPressed(otherKey);
    }

    /** Before each step. */
    void steerRunner() {
        if (!session.isScripted) {
            int input = (Gdx.input.isKeyPressed(Input.Keys.RIGHT) ? 1 : 0)
                    - (Gdx.input.isKeyPressed(Input.Keys.LEFT) ? 1 : 0);
            boolean jump = jumpWasPressed || isDown(Input.Keys.UP, Input.Keys.SPACE);
            Order controls = Order.controls(input, jump, Gdx.input.isKeyPressed(Input.Keys.DOWN));
            session.runner().ifPresent(runner -> session.simulation().order(runner, controls));
        }
        jumpWasPressed = false;
    }

    @Override
    public boolean keyDown(int key) {
        switch (key) {
            case Input.Keys.LEFT, Input.Keys.RIGHT, Input.Keys.UP, Input.Keys.DOWN, Input.Keys.SPACE -> move(key);
            case Input.Keys.P -> session.isPaused = !session.isPaused;
            case Input.Keys.PERIOD -> session.pauseAndStep();
            case Input.Keys.COMMA -> session.rewind();
            case Input.Keys.R -> session.restart();
            case Input.Keys.NUM_1 -> tools.use(Tools.Tool.SELECT);
            case Input.Keys.NUM_2 -> tools.use(Tools.Tool.WALLS);
            case Input.Keys.NUM_3 -> tools.use(Tools.Tool.THREAT);
            case Input.Keys.A -> tools.select(session.simulation().agents());
            case Input.Keys.H -> tools.order(Order.HOLD);
            case Input.Keys.S -> tools.order(Order.STOP);
            case Input.Keys.V -> viewer.nextView();
            case Input.Keys.NUM_0 -> viewer.fit();
            case Input.Keys.ESCAPE -> {
                tools.select(List.of());
                session.dismissMistake();
            }
            default -> {}
        }
        return true;
    }

    /** They work the runner if there is one. Otherwise the arrows pan, and the space bar pauses. */
    private void move(int key) {
        if (session.runner().isPresent()) {
            session.isScripted = false;
            jumpWasPressed |= key == Input.Keys.UP || key == Input.Keys.SPACE;
        } else if (key == Input.Keys.SPACE) {
            session.isPaused = !session.isPaused;
        } else {
            viewer.pan(
                    key == Input.Keys.RIGHT ? PAN_PIXELS : key == Input.Keys.LEFT ? -PAN_PIXELS : 0,
                    key == Input.Keys.DOWN ? PAN_PIXELS : key == Input.Keys.UP ? -PAN_PIXELS : 0);
        }
    }
}

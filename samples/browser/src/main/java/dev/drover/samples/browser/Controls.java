package dev.drover.samples.browser;

import dev.drover.geometry.Vec2;
import dev.drover.world.Cell;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Applies the chosen tool where the player clicks or touches. Pointer events cover a mouse, a finger and a pen. */
final class Controls {
    private final Game game;
    private final Viewport viewport;

    /** Where the pointer last was, while it is down. */
    private @Nullable Vec2 last;

    Controls(Game game, Viewport viewport) {
        this.game = game;
        this.viewport = viewport;
    }

    void listenTo(HTMLElement canvas) {
        canvas.addEventListener("pointerdown", event -> press((MouseEvent) event));
        canvas.addEventListener("pointermove", event -> drag((MouseEvent) event));
        // The pointer may be let go outside the canvas.
        HTMLDocument.current().addEventListener("pointerup", event -> last = null);
        HTMLDocument.current().addEventListener("pointercancel", event -> last = null);
    }

    boolean showsFlow() {
        return input("#flow").isChecked();
    }

    private void press(MouseEvent event) {
        Vec2 point = viewport.pointAt(event);
        switch (tool()) {
            case "teal" -> game.send(Game.Side.TEAL, point);
            case "amber" -> game.send(Game.Side.AMBER, point);
            case "thief" -> game.send(Game.Side.THIEF, point);
            default -> {
                last = point;
                drag(event);
            }
        }
    }

    private void drag(MouseEvent event) {
        if (last != null) {
            Vec2 point = viewport.pointAt(event);
            game.paint(last, point, tool().equals("wall") ? Cell.WALL : Cell.OPEN);
            last = point;
        }
    }

    private static String tool() {
        return input("input[name=tool]:checked").getValue();
    }

    private static HTMLInputElement input(String selector) {
        return (HTMLInputElement) HTMLDocument.current().querySelector(selector);
    }
}

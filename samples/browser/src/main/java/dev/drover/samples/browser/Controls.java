package dev.drover.samples.browser;

import dev.drover.geometry.Vec2;
import dev.drover.world.Cell;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Applies the chosen tool where the player clicks or touches. Pointer events cover a mouse, a finger and a pen. */
final class Controls {
    /** TeaVM has no type for it. */
    interface PointerEvent extends MouseEvent {
        @JSProperty("isPrimary")
        boolean isPrimary();

        /** Has the pointer's events come here until it is let go, even from outside the canvas. */
        @JSBody(script = "this.target.setPointerCapture(this.pointerId);")
        void capture();
    }

    private final Game game;
    private final Viewport viewport;

    /** Where the pointer last was, while it is down. */
    private @Nullable Vec2 last;

    Controls(Game game, Viewport viewport) {
        this.game = game;
        this.viewport = viewport;
    }

    void listenTo(HTMLElement canvas) {
        canvas.addEventListener("pointerdown", event -> press((PointerEvent) event));
        canvas.addEventListener("pointermove", event -> drag((PointerEvent) event));
        canvas.addEventListener("lostpointercapture", event -> release((PointerEvent) event));
    }

    boolean showsFlow() {
        return input("#flow").isChecked();
    }

    /** Only the main button counts, and the first finger. */
    private void press(PointerEvent event) {
        if (!event.isPrimary() || event.getButton() != MouseEvent.LEFT_BUTTON) {
            return;
        }
        Vec2 point = viewport.pointAt(event);
        switch (tool()) {
            case "teal" -> game.send(Game.Side.TEAL, point);
            case "amber" -> game.send(Game.Side.AMBER, point);
            case "thief" -> game.send(Game.Side.THIEF, point);
            default -> {
                event.capture();
                last = point;
                drag(event);
            }
        }
    }

    private void drag(PointerEvent event) {
        if (last != null && event.isPrimary()) {
            Vec2 point = viewport.pointAt(event);
            game.paint(last, point, tool().equals("wall") ? Cell.WALL : Cell.OPEN);
            last = point;
        }
    }

    private void release(PointerEvent event) {
        if (event.isPrimary()) {
            last = null;
        }
    }

    private static String tool() {
        return input("input[name=tool]:checked").getValue();
    }

    private static HTMLInputElement input(String selector) {
        return (HTMLInputElement) HTMLDocument.current().querySelector(selector);
    }
}

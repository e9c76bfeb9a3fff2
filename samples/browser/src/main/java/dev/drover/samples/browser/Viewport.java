package dev.drover.samples.browser;

import dev.drover.geometry.Vec2;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Fits the level into the canvas. On a screen that is taller than wide, it swaps the axes. */
final class Viewport {
    private final HTMLCanvasElement canvas;
    private boolean isUpright;

    /** In CSS pixels: the size of a cell, and the margins round the level. */
    private double scale = 1;

    private double left;
    private double top;

    Viewport(HTMLCanvasElement canvas) {
        this.canvas = canvas;
    }

    /** Clears the canvas, and has it take the level's coordinates. */
    void begin(CanvasRenderingContext2D pen) {
        double density = Window.current().getDevicePixelRatio();
        int width = canvas.getClientWidth();
        int height = canvas.getClientHeight();
        // To set its size clears a canvas.
        canvas.setWidth((int) (width * density));
        canvas.setHeight((int) (height * density));
        isUpright = height > width;
        double across = isUpright ? Game.HEIGHT : Game.WIDTH;
        double down = isUpright ? Game.WIDTH : Game.HEIGHT;
        scale = Math.min(width / across, height / down);
        left = (width - across * scale) / 2;
        top = (height - down * scale) / 2;
        double straight = isUpright ? 0 : scale * density;
        double swapped = isUpright ? scale * density : 0;
        pen.setTransform(straight, swapped, swapped, straight, left * density, top * density);
    }

    /** The point of the level that is nearest to the pointer. */
    Vec2 pointAt(MouseEvent event) {
        double across = (event.getClientX() - canvas.getBoundingClientRect().getLeft() - left) / scale;
        double down = (event.getClientY() - canvas.getBoundingClientRect().getTop() - top) / scale;
        return new Vec2(
                Math.max(0, Math.min(Game.WIDTH, isUpright ? down : across)),
                Math.max(0, Math.min(Game.HEIGHT, isUpright ? across : down)));
    }
}

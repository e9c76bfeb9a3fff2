package dev.drover.samples.skirmish;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.OrthographicCamera;

/** Where things are in the window. The map fills it, but for a panel along the bottom. */
final class Layout {
    static final int PIXELS_PER_METER = 20;
    static final int PANEL_PIXELS = 80;
    static final int WIDTH_PIXELS = Battlefield.WIDTH * PIXELS_PER_METER;
    static final int HEIGHT_PIXELS = Battlefield.HEIGHT * PIXELS_PER_METER + PANEL_PIXELS;

    private Layout() {}

    /** A camera that sees the whole window in the map's metres. The panel is below y = 0. */
    static Camera newCamera() {
        float scale = PIXELS_PER_METER;
        OrthographicCamera camera = new OrthographicCamera();
        camera.setToOrtho(false, WIDTH_PIXELS / scale, HEIGHT_PIXELS / scale);
        camera.translate(0, -PANEL_PIXELS / scale);
        camera.update();
        return camera;
    }
}

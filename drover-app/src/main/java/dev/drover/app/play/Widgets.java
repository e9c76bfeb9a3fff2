package dev.drover.app.play;

import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.GlyphLayout;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.utils.Align;
import dev.drover.geometry.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Buttons, sliders and text, laid out afresh in each frame. Places are pixels from the top left. A click goes to what
 * the last frame had there.
 */
final class Widgets extends InputAdapter {
    static final int TEXT = 0xEEF0F4;
    static final int QUIET = 0xAAB0BB;
    static final int PANEL = 0x23262E;
    static final int ROW = 25;
    private static final int BUTTON = 0x3A3F4C;
    private static final int ACCENT = 0x0072B2;

    /** {@code action} takes how far along it the pointer is, from 0 to 1. */
    private record Widget(String name, Rect area, boolean drags, DoubleConsumer action) {}

    private record Fill(Rect area, int rgb) {}

    private record Label(GlyphLayout text, double x, double y) {}

    private final ShapeRenderer shapes;
    private final SpriteBatch batch = new SpriteBatch();
    private final BitmapFont font = new BitmapFont(true);
    private final OrthographicCamera screen = new OrthographicCamera();
    private final List<Widget> widgets = new ArrayList<>();
    private final List<Fill> fills = new ArrayList<>();
    private final List<Label> labels = new ArrayList<>();
    private @Nullable Widget held;

    Widgets(ShapeRenderer shapes) {
        this.shapes = shapes;
    }

    static Color color(int rgb) {
        return new Color(rgb << 8 | 0xFF);
    }

    void begin() {
        widgets.clear();
        fills.clear();
        labels.clear();
    }

    /** It goes under all that has been added, and clicks on it do not reach the scene. */
    void panel(Rect area, int rgb, Runnable onClick) {
        fills.add(0, new Fill(area, rgb));
        widgets.add(new Widget("", area, false, share -> onClick.run()));
    }

    void outline(Rect area, int rgb) {
        fills.add(new Fill(new Rect(area.x0(), area.y0(), area.x1(), area.y0() + 1), rgb));
        fills.add(new Fill(new Rect(area.x0(), area.y1(), area.x1(), area.y1() + 1), rgb));
        fills.add(new Fill(new Rect(area.x0(), area.y0(), area.x0() + 1, area.y1()), rgb));
        fills.add(new Fill(new Rect(area.x1(), area.y0(), area.x1() + 1, area.y1()), rgb));
    }

    /** Wraps it to that width, and returns its height. */
    double text(String text, int rgb, double x, double y, double width) {
        labels.add(new Label(new GlyphLayout(font, text, color(rgb), (float) width, Align.left, true), x, y));
        return labels.get(labels.size() - 1).text().height;
    }

    void button(String name, Rect area, boolean isOn, Runnable action) {
        fills.add(new Fill(area, isOn ? ACCENT : BUTTON));
        label(name, area, Align.center);
        widgets.add(new Widget(name, area, false, share -> action.run()));
    }

    void slider(String name, String value, Rect area, double share, DoubleConsumer action) {
        fills.add(new Fill(area, BUTTON));
        fills.add(new Fill(
                new Rect(area.x0(), area.y0(), area.x0() + Math.max(0, Math.min(1, share)) * area.width(), area.y1()),
                ACCENT));
        label(name, area, Align.left);
        label(value, area, Align.right);
        widgets.add(new Widget(name, area, true, action));
    }

    void end() {
        screen.setToOrtho(true);
        shapes.setProjectionMatrix(screen.combined);
        shapes.begin(ShapeRenderer.ShapeType.Filled);
        for (Fill fill : fills) {
            shapes.setColor(color(fill.rgb()));
            shapes.rect(
                    (float) fill.area().x0(),
                    (float) fill.area().y0(),
                    (float) fill.area().width(),
                    (float) fill.area().height());
        }
        shapes.end();
        batch.setProjectionMatrix(screen.combined);
        batch.begin();
        labels.forEach(label -> font.draw(batch, label.text(), (float) label.x(), (float) label.y()));
        batch.end();
    }

    Optional<Rect> areaOf(String name) {
        return widgets.stream()
                .filter(widget -> widget.name().equals(name))
                .map(Widget::area)
                .findFirst();
    }

    void dispose() {
        batch.dispose();
        font.dispose();
    }

    @Override
    public boolean touchDown(int x, int y, int finger, int button) {
        held = widgets.stream()
                .filter(widget -> widget.area().contains(x, y))
                .findFirst()
                .orElse(null);
        return work(x, true);
    }

    @Override
    public boolean touchDragged(int x, int y, int finger) {
        return work(x, false);
    }

    @Override
    public boolean touchUp(int x, int y, int finger, int button) {
        boolean wasHeld = held != null;
        held = null;
        return wasHeld;
    }

    private boolean work(int x, boolean isPress) {
        if (held != null && (isPress || held.drags())) {
            held.action()
                    .accept(Math.max(
                            0, Math.min(1, (x - held.area().x0()) / held.area().width())));
        }
        return held != null;
    }

    private void label(String text, Rect area, int alignment) {
        labels.add(new Label(
                new GlyphLayout(
                        font, text, 0, text.length(), color(TEXT), (float) area.width() - 8, alignment, false, "."),
                area.x0() + 4,
                area.y0() + 5));
    }
}

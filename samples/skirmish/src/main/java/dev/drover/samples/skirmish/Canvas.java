package dev.drover.samples.skirmish;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;

/** Filled shapes from Drover's geometry, which is in doubles where libGDX wants floats. */
final class Canvas {
    private static final int CIRCLE_SEGMENTS = 28;
    private static final double BAR_HEIGHT_METERS = 0.16;
    private static final double BAR_EDGE_METERS = 0.05;

    private final ShapeRenderer shapes = new ShapeRenderer();

    void begin(Camera camera) {
        Gdx.gl.glEnable(GL20.GL_BLEND);
        Gdx.gl.glBlendFunc(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA);
        shapes.setProjectionMatrix(camera.combined);
        shapes.begin(ShapeRenderer.ShapeType.Filled);
    }

    void end() {
        shapes.end();
    }

    void rect(Color color, Rect area) {
        shapes.setColor(color);
        shapes.rect((float) area.x0(), (float) area.y0(), (float) area.width(), (float) area.height());
    }

    void square(Color color, Vec2 center, double halfSide) {
        rect(color, new Rect(center.x(), center.y(), center.x(), center.y()).grown(halfSide));
    }

    void circle(Color color, Vec2 center, double radius) {
        shapes.setColor(color);
        shapes.circle((float) center.x(), (float) center.y(), (float) radius, CIRCLE_SEGMENTS);
    }

    void line(Color color, Vec2 from, Vec2 to, double width) {
        shapes.setColor(color);
        shapes.rectLine((float) from.x(), (float) from.y(), (float) to.x(), (float) to.y(), (float) width);
    }

    /** A bar that is filled from the left by a share from 0 to 1. */
    void bar(Color color, Vec2 center, double width, double share) {
        Vec2 left = center.minus(new Vec2(width / 2, 0));
        line(Palette.DARK, left, left.plus(new Vec2(width, 0)), BAR_HEIGHT_METERS + 2 * BAR_EDGE_METERS);
        line(color, left, left.plus(new Vec2(width * share, 0)), BAR_HEIGHT_METERS);
    }
}

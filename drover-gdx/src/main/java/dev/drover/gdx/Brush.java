package dev.drover.gdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.glutils.ImmediateModeRenderer;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;

/**
 * Fills triangles through a {@link ShapeRenderer}, and makes of them lines and marks whose size is in pixels. Points
 * are Drover's.
 */
final class Brush {
    private final ShapeRenderer shapes;
    private final ImmediateModeRenderer vertices;
    private final Axes axes;
    private final Vector3 from = new Vector3();
    private final Vector3 to = new Vector3();
    private final Vector3 aside = new Vector3();
    private final Vector3 right = new Vector3();
    private Camera camera = new OrthographicCamera();

    /** World units to a pixel: everywhere, or through a perspective at a distance of 1. */
    private float pixel;

    private float color;

    Brush(ShapeRenderer shapes, Axes axes) {
        this.shapes = shapes;
        this.axes = axes;
        vertices = shapes.getRenderer();
    }

    void begin(Camera view, int pixelsHigh) {
        camera = view;
        pixel = 2 / (Math.abs(view.projection.val[Matrix4.M11]) * pixelsHigh);
        right.set(view.direction).crs(view.up).nor();
        shapes.setProjectionMatrix(view.combined);
        shapes.begin(ShapeRenderer.ShapeType.Filled);
    }

    void end() {
        shapes.end();
    }

    /** {@code light} is from 0, black, to 1. */
    void setColor(int rgb, double light) {
        color = Color.toFloatBits(
                (int) (light * (rgb >> 16)), (int) (light * (rgb >> 8 & 0xFF)), (int) (light * (rgb & 0xFF)), 0xFF);
    }

    /** The size of a pixel there, in world units. */
    double pixelAt(double x, double y, double z) {
        return camera instanceof PerspectiveCamera
                ? pixel * axes.toGdx(x, y, z, aside).dst(camera.position)
                : pixel;
    }

    /** Whether any of the ball may be on the screen. */
    boolean shows(double x, double y, double z, double radius) {
        return camera.frustum.sphereInFrustumWithoutNearFar(axes.toGdx(x, y, z, aside), (float) radius);
    }

    /** Three corners must follow. */
    void triangle() {
        if (vertices.getMaxVertices() - vertices.getNumVertices() < 3) {
            shapes.flush();
        }
    }

    void corner(double x, double y, double z) {
        put(axes.toGdx(x, y, z, from), 0);
    }

    void line(double x0, double y0, double z0, double x1, double y1, double z1, double pixels) {
        float half = (float) (pixels / 2 * pixelAt((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2));
        axes.toGdx(x0, y0, z0, from);
        axes.toGdx(x1, y1, z1, to);
        aside.set(to).sub(from).crs(camera.direction).setLength(half);
        triangle();
        put(from, 1);
        put(from, -1);
        put(to, 1);
        triangle();
        put(from, -1);
        put(to, -1);
        put(to, 1);
    }

    /** One that faces the camera. */
    void disc(double x, double y, double z, double radius) {
        int sides = sidesFor(radius / pixelAt(x, y, z));
        axes.toGdx(x, y, z, to);
        for (int side = 2; side < sides; side++) {
            triangle();
            putOnRim(0, (float) radius);
            putOnRim((side - 1) * MathUtils.PI2 / sides, (float) radius);
            putOnRim(side * MathUtils.PI2 / sides, (float) radius);
        }
    }

    /** Few for a small circle, since a crowd has thousands. */
    static int sidesFor(double radiusInPixels) {
        return radiusInPixels < 2.5 ? 4 : (int) Math.min(32, 4 + radiusInPixels);
    }

    private void putOnRim(float angle, float radius) {
        aside.set(right).scl(MathUtils.cos(angle)).mulAdd(camera.up, MathUtils.sin(angle));
        put(to, radius);
    }

    private void put(Vector3 point, float toTheSide) {
        vertices.color(color);
        vertices.vertex(point.x + toTheSide * aside.x, point.y + toTheSide * aside.y, point.z + toTheSide * aside.z);
    }
}

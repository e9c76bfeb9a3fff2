package dev.drover.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import dev.drover.debug.Colors;
import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import java.util.EnumSet;
import java.util.Set;

/**
 * Debug drawing on a {@link ShapeRenderer}. In 3D it tests and writes depth, so clear that with the screen.
 *
 * <pre>{@code
 * draw.begin(camera);
 * simulation.draw(draw);
 * draw.end();
 * }</pre>
 */
public final class ShapeDraw implements DebugDraw {
    private static final double LINE_PIXELS = 1.3;
    private static final double ARROW_PIXELS = 22;
    private static final double SMALLEST_BODY_PIXELS = 1.5;

    /** Below this radius, a body is too small for a mark that shows its heading. */
    private static final double HEADING_PIXELS = 3;

    /** How many pixels high a wall with no top is drawn, as seen from where it stands. */
    private static final double ENDLESS_PIXELS = 4000;

    private final Axes axes;
    private final Brush brush;
    private final Prisms prisms;
    private final Set<Ink> shown = EnumSet.allOf(Ink.class);
    private String surface = "";

    /** The renderer stays the game's to dispose of. One with room for 30,000 vertices or more draws a crowd faster. */
    public ShapeDraw(ShapeRenderer shapes, Axes axes) {
        this.axes = axes;
        brush = new Brush(shapes, axes);
        prisms = new Prisms(brush, axes);
        setShown(Ink.FLOW, axes == Axes.TOP_DOWN);
        setShown(Ink.CONGESTION, axes == Axes.TOP_DOWN);
    }

    /** At first all are shown, except flow arrows and queues in any view but that from above. */
    public void setShown(Ink ink, boolean isShown) {
        if (isShown) {
            shown.add(ink);
        } else {
            shown.remove(ink);
        }
    }

    /** The camera must have been updated, and the renderer must not be drawing. */
    public void begin(Camera camera) {
        if (axes == Axes.Y_UP) {
            Gdx.gl.glEnable(GL20.GL_DEPTH_TEST);
        }
        brush.begin(camera, Gdx.graphics.getHeight());
    }

    public void end() {
        brush.end();
        if (axes == Axes.Y_UP) {
            Gdx.gl.glDisable(GL20.GL_DEPTH_TEST);
        }
    }

    @Override
    public boolean wants(Ink ink) {
        return shown.contains(ink);
    }

    @Override
    public double arrowSpacing() {
        return ARROW_PIXELS * brush.pixelAt(0, 0, 0);
    }

    @Override
    public void surface(String name) {
        surface = name;
    }

    @Override
    public void line(Ink ink, double x0, double y0, double z0, double x1, double y1, double z1) {
        if (wants(ink)) {
            brush.setColor(Colors.of(ink), 1);
            brush.line(x0, y0, z0, x1, y1, z1, ink == Ink.SHOT ? 2 * LINE_PIXELS : LINE_PIXELS);
        }
    }

    @Override
    public void point(Ink ink, double x, double y, double z, double size) {
        if (wants(ink)) {
            brush.setColor(Colors.of(ink), 1);
            brush.disc(x, y, z, (ink == Ink.SAMPLE || ink == Ink.BARRED ? 2.5 : 4.5) * brush.pixelAt(x, y, z));
        }
    }

    @Override
    public void block(Ink ink, double[] corners, double bottom, double[] tops) {
        if (wants(ink)) {
            double sky = bottom + ENDLESS_PIXELS * brush.pixelAt(corners[0], corners[1], bottom);
            prisms.draw(
                    Colors.of(ink, surface),
                    corners,
                    tops.length,
                    bottom,
                    tops,
                    Double.isInfinite(tops[0]) ? sky : Double.POSITIVE_INFINITY);
            if (axes == Axes.TOP_DOWN && !surface.isEmpty()) {
                // A pale surface would be lost on the ground.
                polygon(Ink.SOLID, corners, bottom);
            }
        }
    }

    /** The strips of influence are filled, and any other polygon is an outline. */
    @Override
    public void polygon(Ink ink, double[] corners, double z) {
        if (ink != Ink.INFLUENCE && ink != Ink.NEGATIVE_INFLUENCE) {
            DebugDraw.super.polygon(ink, corners, z);
            return;
        }
        brush.setColor(Colors.of(ink), 1);
        for (int at = 4; at < corners.length && wants(ink); at += 2) {
            brush.triangle();
            brush.corner(corners[0], corners[1], z);
            brush.corner(corners[at - 2], corners[at - 1], z);
            brush.corner(corners[at], corners[at + 1], z);
        }
    }

    /** The steeper it is, the darker. */
    @Override
    public void triangle(Ink ink, double[] corners) {
        if (wants(ink)) {
            Vec3 first = new Vec3(corners[0], corners[1], corners[2]);
            Vec3 normal = new Vec3(corners[3], corners[4], corners[5])
                    .minus(first)
                    .cross(new Vec3(corners[6], corners[7], corners[8]).minus(first));
            brush.setColor(
                    Colors.of(ink, surface), 0.6 + 0.4 * Math.abs(normal.z()) / (normal.length() + Double.MIN_NORMAL));
            brush.triangle();
            for (int at = 0; at < corners.length; at += 3) {
                brush.corner(corners[at], corners[at + 1], corners[at + 2]);
            }
        }
    }

    @Override
    public void pillar(Ink ink, double x, double y, double radius, double bottom, double top) {
        if (wants(ink)) {
            prisms.drawRound(Colors.of(ink, surface), x, y, radius, bottom, top);
        }
    }

    @Override
    public void flyer(int index, int team, double x, double y, double z, double radius, double heading) {
        if (wants(Ink.BODY)) {
            double pixel = brush.pixelAt(x, y, z);
            if (axes == Axes.TOP_DOWN) {
                // A dark rim tells it from those on the ground.
                brush.setColor(Colors.of(Ink.BODY), 1);
                brush.disc(x, y, z, Math.max(radius, SMALLEST_BODY_PIXELS * pixel) + 1.5 * pixel);
            }
            disc(team, x, y, z, radius, heading);
        }
    }

    @Override
    public void body(int index, int team, double x, double y, double z, double radius, double height, double heading) {
        if (!wants(Ink.BODY) || !brush.shows(x, y, z, radius + height)) {
            return;
        }
        if (axes == Axes.TOP_DOWN) {
            disc(team, x, y, z, radius, heading);
        } else {
            prisms.drawRound(Colors.ofTeam(team), x, y, radius, z, z + height);
            prisms.drawRound(
                    Colors.GROUND,
                    x + 0.8 * radius * Angles.cos(heading),
                    y + 0.8 * radius * Angles.sin(heading),
                    0.45 * radius,
                    z + 0.74 * height,
                    z + 0.86 * height);
        }
    }

    private void disc(int team, double x, double y, double z, double radius, double heading) {
        double pixel = brush.pixelAt(x, y, z);
        brush.setColor(Colors.ofTeam(team), 1);
        brush.disc(x, y, z, Math.max(radius, SMALLEST_BODY_PIXELS * pixel));
        if (axes == Axes.TOP_DOWN && radius >= HEADING_PIXELS * pixel) {
            brush.setColor(Colors.GROUND, 1);
            brush.line(
                    x,
                    y,
                    z,
                    x + 0.8 * radius * Angles.cos(heading),
                    y + 0.8 * radius * Angles.sin(heading),
                    z,
                    Math.max(1, radius / pixel / 5));
        }
    }
}

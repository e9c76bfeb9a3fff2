package dev.drover.app.picture;

import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Angles;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.EnumSet;
import java.util.Set;

/** Draws the shapes of some inks on an image, as seen from above. */
final class Canvas implements DebugDraw {
    private static final double ARROW_PIXELS = 20;
    private static final double SMALLEST_BODY_PIXELS = 1.1;

    /** Below this radius, a body is too small for a mark that shows its heading. */
    private static final double HEADING_PIXELS = 2.5;

    private final View view;
    private final Set<Ink> inks;
    private final Graphics2D graphics;
    private int lines;

    Canvas(BufferedImage image, View view, Set<Ink> inks) {
        this.view = view;
        this.inks = inks;
        graphics = smooth(image);
    }

    static Graphics2D smooth(BufferedImage image) {
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return graphics;
    }

    /** All that is drawn over the terrain, the flow and the trails. */
    static Set<Ink> foreground(Set<Ink> hidden) {
        Set<Ink> inks = EnumSet.range(Ink.PATH, Ink.SHOT);
        inks.removeAll(hidden);
        return inks;
    }

    static Set<Ink> flow(Set<Ink> hidden) {
        return hidden.contains(Ink.FLOW)
                ? Set.of(Ink.INFLUENCE, Ink.NEGATIVE_INFLUENCE)
                : Set.of(Ink.FLOW, Ink.CONGESTION, Ink.INFLUENCE, Ink.NEGATIVE_INFLUENCE);
    }

    /** How many lines have been drawn. */
    int lines() {
        return lines;
    }

    @Override
    public boolean wants(Ink ink) {
        return inks.contains(ink);
    }

    @Override
    public double arrowSpacing() {
        return ARROW_PIXELS / view.scale();
    }

    @Override
    public void line(Ink ink, double x0, double y0, double z0, double x1, double y1, double z1) {
        if (!view.storey().holds(z0)) {
            return;
        }
        pen(Palette.of(ink), ink == Ink.SHOT ? 2 : 1);
        graphics.draw(new Line2D.Double(view.x(x0), view.y(y0), view.x(x1), view.y(y1)));
        lines++;
    }

    @Override
    public void block(Ink ink, double[] corners, double bottom, double[] tops) {
        if (bottom <= view.storey().top()) {
            DebugDraw.super.block(ink, corners, bottom, tops);
        }
    }

    @Override
    public void pillar(Ink ink, double x, double y, double radius, double bottom, double top) {
        if (bottom <= view.storey().top()) {
            DebugDraw.super.pillar(ink, x, y, radius, bottom, top);
        }
    }

    @Override
    public void polygon(Ink ink, double[] corners, double z) {
        boolean isInfluence = ink == Ink.INFLUENCE || ink == Ink.NEGATIVE_INFLUENCE;
        if ((ink == Ink.GOAL || isInfluence) && !view.storey().holds(z)) {
            return;
        }
        // Cells are snapped to whole pixels, or seams would show between their rows.
        boolean cells = ink != Ink.SOLID && ink != Ink.RAMP && ink != Ink.PLATFORM && ink != Ink.GOAL;
        Path2D.Double outline = new Path2D.Double();
        for (int at = 0; at < corners.length; at += 2) {
            double x = cells ? Math.round(view.x(corners[at])) : view.x(corners[at]);
            double y = cells ? Math.round(view.y(corners[at + 1])) : view.y(corners[at + 1]);
            if (at == 0) {
                outline.moveTo(x, y);
            } else {
                outline.lineTo(x, y);
            }
        }
        outline.closePath();
        paint(ink, outline);
        lines += isInfluence ? 1 : 0;
    }

    @Override
    public void circle(Ink ink, double x, double y, double z, double radius) {
        if ((ink != Ink.GOAL && ink != Ink.CONGESTION) || view.storey().holds(z)) {
            paint(ink, disc(x, y, Math.max(radius * view.scale(), ink == Ink.GOAL ? 5 : 0)));
        }
    }

    @Override
    public void point(Ink ink, double x, double y, double z, double size) {
        graphics.setColor(Palette.of(ink));
        graphics.fill(disc(x, y, Palette.markPixels(ink)));
    }

    /** It has a ring round it, to tell it from those on the ground. */
    @Override
    public void flyer(int index, int team, double x, double y, double z, double radius, double heading) {
        if (!view.storey().holds(z)) {
            return;
        }
        body(index, team, x, y, z, radius, 2 * radius, heading);
        pen(Palette.team(team), 0.8);
        graphics.draw(disc(x, y, Math.max(SMALLEST_BODY_PIXELS, radius * view.scale()) + 2));
    }

    @Override
    public void body(int index, int team, double x, double y, double z, double radius, double height, double heading) {
        if (!view.storey().holds(z)) {
            return;
        }
        double pixels = Math.max(SMALLEST_BODY_PIXELS, radius * view.scale());
        graphics.setColor(Palette.team(team));
        graphics.fill(disc(x, y, pixels));
        if (pixels >= HEADING_PIXELS) {
            pen(Palette.GROUND, Math.max(0.8, pixels / 5));
            graphics.draw(new Line2D.Double(
                    view.x(x),
                    view.y(y),
                    view.x(x) + 0.7 * pixels * Angles.cos(heading),
                    view.y(y) + 0.7 * pixels * Angles.sin(view.isYUp() ? -heading : heading)));
        }
    }

    private void paint(Ink ink, Shape shape) {
        if (ink == Ink.GOAL || ink == Ink.THREAT || ink == Ink.CONGESTION) {
            pen(Palette.of(ink), 1.5);
            graphics.draw(shape);
            return;
        }
        graphics.setColor(Palette.of(ink));
        graphics.fill(shape);
        if (ink == Ink.SOLID || ink == Ink.RAMP) {
            pen(Palette.of(Ink.WALL), 1);
            graphics.draw(shape);
        }
    }

    private Ellipse2D disc(double x, double y, double pixels) {
        return new Ellipse2D.Double(view.x(x) - pixels, view.y(y) - pixels, 2 * pixels, 2 * pixels);
    }

    private void pen(Color color, double width) {
        graphics.setColor(color);
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    }
}

package dev.drover.app.play;

import dev.drover.app.picture.Storey;
import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;

/** Passes on the lines, marks and platforms that touch one storey. */
record StoreyFilter(DebugDraw draw, Storey storey) implements DebugDraw {
    @Override
    public boolean wants(Ink ink) {
        return draw.wants(ink);
    }

    @Override
    public double arrowSpacing() {
        return draw.arrowSpacing();
    }

    @Override
    public void surface(String name) {
        draw.surface(name);
    }

    @Override
    public void line(Ink ink, double x0, double y0, double z0, double x1, double y1, double z1) {
        if (touches(Math.min(z0, z1), Math.max(z0, z1))) {
            draw.line(ink, x0, y0, z0, x1, y1, z1);
        }
    }

    @Override
    public void polygon(Ink ink, double[] corners, double z) {
        if (storey.holds(z)) {
            draw.polygon(ink, corners, z);
        }
    }

    @Override
    public void point(Ink ink, double x, double y, double z, double size) {
        if (storey.holds(z)) {
            draw.point(ink, x, y, z, size);
        }
    }

    @Override
    public void block(Ink ink, double[] corners, double bottom, double[] tops) {
        if (touches(bottom, tops[0])) {
            draw.block(ink, corners, bottom, tops);
        }
    }

    @Override
    public void pillar(Ink ink, double x, double y, double radius, double bottom, double top) {
        if (touches(bottom, top)) {
            draw.pillar(ink, x, y, radius, bottom, top);
        }
    }

    private boolean touches(double bottom, double top) {
        return bottom <= storey.top() && top >= storey.bottom();
    }
}

package dev.drover.world;

import dev.drover.internal.Require;

/**
 * The geometry that a {@link Space} of the game's own needs. Call {@link #begin}, offer everything that may be in the
 * way, and return {@link #hasHit}. It keeps the nearest hit, lets a shape slide along what it touches, and allocates
 * nothing. One thread at a time may use it.
 */
public final class Sweep {
    private final SweepState sweep = new SweepState();

    private final OutlineSpan outlines = new OutlineSpan(sweep);
    private final double skin;
    private Hit hit = new Hit();

    /** Overlaps shallower than {@code skin} count as touching. It must exceed rounding errors: 0.1 mm suits floats. */
    public Sweep(double skin) {
        this.skin = Require.positive("skin", skin);
    }

    /** Takes the arguments of {@link Space#sweep}. */
    public void begin(Shape shape, double x, double y, double z, double dx, double dy, double dz, Hit result) {
        sweep.start(shape, x, y, z, dx, dy, dz, 1);
        sweep.skin = skin;
        hit = result;
    }

    /** False rules out a box, which is the six numbers from {@code at} on: x0, y0, x1, y1, bottom and top. */
    public boolean mayTouch(double[] boxes, int at) {
        return sweep.mayTouch(boxes, at);
    }

    /** Sets the obstacle that the next shapes belong to. A one-way obstacle stops only what comes down onto it. */
    public void setObstacle(Object owner, String itsSurface, boolean isOneWay) {
        sweep.setObstacle(owner, itsSurface, isOneWay);
    }

    /** Tests all that lies below that height. Each test returns whether it gave the nearest hit so far. */
    public boolean floor(double z) {
        sweep.openSpan();
        sweep.clip(sweep.centerZ() - sweep.shape.height() / 2 - z + skin, 0, 0, 1);
        return report();
    }

    /**
     * Tests the triangle whose corners are the nine numbers from {@code at} on. Both sides stop things. A one-way
     * triangle counts only if its corners turn left as seen from above.
     */
    public boolean triangle(double[] corners, int at) {
        return sweep.triangles.span(corners, at, sweep.isOneWay) && report();
    }

    /** Tests the triangles of a mesh that are near the move. They count as the obstacle that was last set. */
    public boolean mesh(TriangleMesh mesh) {
        double before = sweep.nearest;
        mesh.sweep(0, sweep, hit);
        return sweep.nearest < before;
    }

    /**
     * A convex outline as seen from above, with upright sides. It has {@code count} corners as x0, y0, x1, y1 and so
     * on, and reaches {@code radius} beyond them, so one corner makes a pillar. The heights may be infinite. A sphere
     * meets its rim as a cylinder would.
     */
    public boolean fromAbove(double[] corners, int count, double radius, double bottom, double top) {
        outlines.fromAbove(corners, count, radius, bottom, top);
        return report();
    }

    /** The same as seen from the side: its corners are x and z, and it has no end along y. */
    public boolean fromTheSide(double[] corners, int count, double radius) {
        outlines.fromTheSide(corners, count, radius);
        return report();
    }

    public boolean hasHit() {
        return sweep.nearest <= 1;
    }

    private boolean report() {
        double before = sweep.nearest;
        sweep.reportObstacle(hit);
        return sweep.nearest < before;
    }
}

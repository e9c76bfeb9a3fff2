package dev.drover.world;

import dev.drover.internal.Require;

/** What a sweep moves: a point, an upright cylinder placed by its feet, or a sphere placed by its centre. */
public final class Shape {
    public static final Shape POINT = new Shape(0, 0, false);

    private final double radius;
    private final double height;
    private final boolean sphere;

    private Shape(double radius, double height, boolean sphere) {
        this.radius = radius;
        this.height = height;
        this.sphere = sphere;
    }

    public static Shape cylinder(double radius, double height) {
        return new Shape(Require.positive("radius", radius), Require.positive("height", height), false);
    }

    public static Shape sphere(double radius) {
        return new Shape(Require.positive("radius", radius), 2 * radius, true);
    }

    public double radius() {
        return radius;
    }

    /** From its lowest point to its highest. */
    public double height() {
        return height;
    }

    public boolean isSphere() {
        return sphere;
    }
}

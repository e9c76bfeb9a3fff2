package dev.drover.debug;

import dev.drover.geometry.Angles;

/**
 * A back end for drawing. Only {@link #line} must be written: the other shapes fall back on outlines. Everything is in
 * world units and degrees, and is called on the caller's thread. Do not keep the arrays.
 */
public interface DebugDraw {
    void line(Ink ink, double x0, double y0, double z0, double x1, double y1, double z1);

    /** Return false for what you do not show, to save the work of describing it. */
    default boolean wants(Ink ink) {
        return true;
    }

    /** The distance between flow arrows. Arrows are never closer than one cell. */
    default double arrowSpacing() {
        return 0;
    }

    /** A level convex polygon at height z. {@code corners} is x0, y0, x1, y1 and so on. */
    default void polygon(Ink ink, double[] corners, double z) {
        for (int at = 0; at < corners.length; at += 2) {
            int next = (at + 2) % corners.length;
            line(ink, corners[at], corners[at + 1], z, corners[next], corners[next + 1], z);
        }
    }

    /** A triangle at any slant. {@code corners} is the x, y and z of each of its three. */
    default void triangle(Ink ink, double[] corners) {
        for (int at = 0; at < corners.length; at += 3) {
            int next = (at + 3) % corners.length;
            line(
                    ink,
                    corners[at],
                    corners[at + 1],
                    corners[at + 2],
                    corners[next],
                    corners[next + 1],
                    corners[next + 2]);
        }
    }

    /** The blocks, pillars and triangles that follow have this surface, or with "" none. */
    default void surface(String name) {}

    /** An upright convex block with a top for each corner, which may be infinite. The default draws its top. */
    default void block(Ink ink, double[] corners, double bottom, double[] tops) {
        polygon(ink, corners, Double.isInfinite(tops[0]) ? bottom : tops[0]);
    }

    /** An upright cylinder. By default it is its top's outline. */
    default void pillar(Ink ink, double x, double y, double radius, double bottom, double top) {
        circle(ink, x, y, top, radius);
    }

    /** A mark. {@code size} is a radius that suits the scene, for a back end that has no better. */
    default void point(Ink ink, double x, double y, double z, double size) {
        line(ink, x - size, y, z, x + size, y, z);
        line(ink, x, y - size, z, x, y + size, z);
        line(ink, x, y, z - size, x, y, z + size);
    }

    /** A level circle. */
    default void circle(Ink ink, double x, double y, double z, double radius) {
        double[] corners = new double[32];
        for (int at = 0; at < corners.length; at += 2) {
            double degrees = 360.0 * at / corners.length;
            corners[at] = x + radius * Angles.cos(degrees);
            corners[at + 1] = y + radius * Angles.sin(degrees);
        }
        polygon(ink, corners, z);
    }

    /** A level arrow from (x, y) to (x + dx, y + dy). */
    default void arrow(Ink ink, double x, double y, double z, double dx, double dy) {
        double tipX = x + dx;
        double tipY = y + dy;
        line(ink, x, y, z, tipX, tipY, z);
        line(ink, tipX, tipY, z, tipX - 0.35 * dx - 0.22 * dy, tipY - 0.35 * dy + 0.22 * dx, z);
        line(ink, tipX, tipY, z, tipX - 0.35 * dx + 0.22 * dy, tipY - 0.35 * dy - 0.22 * dx, z);
    }

    /** An agent in the air, which is a sphere placed by its centre. */
    default void flyer(int index, int team, double x, double y, double z, double radius, double heading) {
        body(index, team, x, y, z - radius, radius, 2 * radius, heading);
    }

    /** An agent, placed by its feet. {@code index} is that of its id. */
    default void body(int index, int team, double x, double y, double z, double radius, double height, double heading) {
        circle(Ink.BODY, x, y, z, radius);
        line(Ink.BODY, x, y, z, x + radius * Angles.cos(heading), y + radius * Angles.sin(heading), z);
    }
}

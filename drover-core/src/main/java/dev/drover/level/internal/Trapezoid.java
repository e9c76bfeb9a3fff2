package dev.drover.level.internal;

import dev.drover.geometry.Vec2;
import java.util.ArrayList;
import java.util.List;

/**
 * A piece of an outline between two values of x, with a straight edge above and one below. Here y runs down, so a top
 * is not greater than its bottom.
 */
record Trapezoid(double left, double right, double topLeft, double topRight, double bottomLeft, double bottomRight) {
    /** Returns its three or four corners. */
    List<Vec2> corners() {
        List<Vec2> corners = new ArrayList<>(List.of(new Vec2(left, topLeft), new Vec2(right, topRight)));
        if (bottomRight - topRight > Outlines.TOLERANCE) {
            corners.add(new Vec2(right, bottomRight));
        }
        if (bottomLeft - topLeft > Outlines.TOLERANCE) {
            corners.add(new Vec2(left, bottomLeft));
        }
        return corners;
    }

    boolean hasLevelTop() {
        return Math.abs(topRight - topLeft) <= Outlines.TOLERANCE;
    }

    boolean hasLevelBottom() {
        return Math.abs(bottomRight - bottomLeft) <= Outlines.TOLERANCE;
    }

    Trapezoid between(double from, double to) {
        return new Trapezoid(
                from,
                to,
                at(from, topLeft, topRight),
                at(to, topLeft, topRight),
                at(from, bottomLeft, bottomRight),
                at(to, bottomLeft, bottomRight));
    }

    private double at(double x, double onLeft, double onRight) {
        return onLeft + (onRight - onLeft) * (x - left) / (right - left);
    }
}

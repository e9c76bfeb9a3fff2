package dev.drover.body;

import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;

/** The points of a body that are looked for and aimed at. The sides are as the one who looks sees them. */
public enum BodyPart {
    CENTER(0, 0),
    HEAD(0, 0.85),
    LEFT_SIDE(0.8, 0.4),
    RIGHT_SIDE(-0.8, 0.4),
    LEGS(0, -0.7);

    /** In radii to the left, and in half heights above the centre. */
    private final double left;

    private final double up;

    BodyPart(double left, double up) {
        this.left = left;
        this.up = up;
    }

    /** Where this part of the body is for one who looks from there. Every part of a bare point is that point. */
    public Vec3 of(Sighting body, Vec3 from) {
        double dx = body.x() - from.x();
        double dy = body.y() - from.y();
        double aside = left == 0 ? 0 : left * body.radius() / (Numbers.length(dx, dy) + 1e-9 * body.radius() + 1e-30);
        return new Vec3(body.x() - aside * dy, body.y() + aside * dx, body.centerZ() + up * body.height() / 2);
    }
}

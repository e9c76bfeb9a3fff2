package dev.drover.sim.internal.motors;

import dev.drover.body.Kind;
import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;

/** Draws what pulls at a body, as arrows from its position. */
final class ForceArrows {
    /** In radii: the length of an arrow at full strength. */
    private static final double FULL_LENGTH = 4;

    private ForceArrows() {}

    /** The top speed is full strength. */
    static void drawWish(DebugDraw draw, Kind kind, Vec3 at, Vec2 velocity) {
        draw(draw, Ink.WISH, kind, at, velocity.times(1 / kind.speed()));
    }

    /** A force of length 1 is full strength. */
    static void draw(DebugDraw draw, Ink ink, Kind kind, Vec3 at, Vec2 force) {
        Vec2 arrow = force.times(FULL_LENGTH * kind.radius());
        if (draw.wants(ink) && arrow.length() > 0) {
            draw.arrow(ink, at.x(), at.y(), at.z(), arrow.x(), arrow.y());
        }
    }
}

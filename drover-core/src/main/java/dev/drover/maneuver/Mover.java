package dev.drover.maneuver;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.internal.Gravity;
import dev.drover.geometry.Angles;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.world.Hit;
import dev.drover.world.Shape;
import java.util.Collections;
import java.util.List;

/**
 * Carries out bodies' wishes with sweeps, for a game that has no physics of its own for them. Ground bodies follow the
 * floor and fall from its ledges, and ignore each other: a crowd is for that. Bodies in the air keep apart from the
 * neighbours that they are given.
 */
public final class Mover {
    private static final int SLIDES = 3;

    /**
     * Flyers start to drift apart at this many times their radii, and do so at this share of their speed when they
     * touch.
     */
    private static final double COMFORT = 1.3;

    private static final double DRIFT = 0.5;

    /** The share of its way into another that a flyer turns aside, so that two that meet head on pass. */
    private static final double SIDESTEP = 0.5;

    /** In radii: feet that are this near to a floor stand on it. */
    private static final double HAIR = 1e-3;

    private final Arena arena;

    // The move being worked out.
    private double moveX;
    private double moveY;
    private double moveZ;

    public Mover(Arena arena) {
        this.arena = arena;
    }

    /** The distance between centres beyond which two bodies in the air ignore each other in an update. */
    public static double neighborRange(Kind one, double otherRadius, double dt) {
        return COMFORT * (one.radius() + otherRadius) + one.speed() * dt;
    }

    /** Moves the maneuver's body as it wishes. */
    public void move(Maneuver maneuver, double dt) {
        move(maneuver, Collections.emptyList(), dt);
    }

    /** {@code neighbors} may hold the body itself, and bodies that are far away or on the ground. */
    public void move(Maneuver maneuver, List<Body> neighbors, double dt) {
        Body body = maneuver.body();
        Require.between("dt", dt, 1e-6, 3600);
        double x = body.x();
        double y = body.y();
        double z = body.z();
        moveX = body.wishX() * dt;
        moveY = body.wishY() * dt;
        moveZ = body.wishZ() * dt;
        if (!body.isAirborne()) {
            Shape walker = arena.walkerOf(body.kind(), body.team());
            slide(body, walker);
            fall(body, x, y, z, dt);
        } else if (maneuver.wantsToFly()) {
            keepApart(body, neighbors, dt);
            slide(body, body.kind().shape());
        } else {
            land(body, dt);
        }
        body.setVelocity((body.x() - x) / dt, (body.y() - y) / dt, (body.z() - z) / dt);
        body.setFacing(body.wishHeading(), body.isAirborne() ? body.wishPitch() : 0);
    }

    /**
     * The body has come from (x, y, z) and been put on its floor. Where that is more than a step down, it falls
     * instead.
     */
    private void fall(Body body, double x, double y, double z, double dt) {
        Kind kind = body.kind();
        double step = kind.movementClass().stepHeight(arena.scale());
        double floor = body.z();
        if (floor == z && body.velocityZ() < 0) {
            floor = floorBelow(kind, body.x(), body.y(), z, kind.maxDrop(arena.scale()));
        }
        double speed = Math.max(0, -body.velocityZ()) + Gravity.ACCELERATION * arena.scale() * dt;
        double slope = kind.movementClass().maxSlope();
        double walked = step + Numbers.length(body.x() - x, body.y() - y) * Angles.sin(slope) / Angles.cos(slope);
        boolean isDown = !(z - floor > speed * dt)
                || (z - floor <= walked && floorBelow(kind, x, y, z, step) > z - HAIR * kind.radius());
        if (Double.isFinite(floor)) {
            body.setPosition(body.x(), body.y(), isDown ? floor : z - speed * dt);
        }
    }

    private double floorBelow(Kind kind, double x, double y, double z, double range) {
        double lift = HAIR * kind.radius();
        return arena.space.floorBelow(kind.shape(), x, y, z + lift, range + 2 * lift, arena.hit);
    }

    private void land(Body body, double dt) {
        double drop = body.kind().speed() * dt;
        double floor = arena.space.floorBelow(body.kind().shape(), body.x(), body.y(), body.z(), drop, arena.hit);
        body.setPosition(body.x(), body.y(), Math.max(floor, body.z() - drop));
        body.setAirborne(Double.isInfinite(floor));
    }

    private void slide(Body body, Shape shape) {
        Hit hit = arena.hit;
        boolean slides = body.isAirborne() || body.kind().locomotion() != Locomotion.VEHICLE;
        for (int slide = 0; slide < (slides ? SLIDES : 1) && (moveX != 0 || moveY != 0 || moveZ != 0); slide++) {
            boolean free = arena.space.canReach(shape, body.x(), body.y(), body.z(), moveX, moveY, moveZ, hit);
            double made = free ? 1 : hit.fraction();
            body.setPosition(body.x() + made * moveX, body.y() + made * moveY, hit.endZ());
            if (free) {
                return;
            }
            double normalZ = body.isAirborne() ? hit.normalZ() : 0;
            double squared = hit.normalX() * hit.normalX() + hit.normalY() * hit.normalY() + normalZ * normalZ;
            double into =
                    (moveX * hit.normalX() + moveY * hit.normalY() + moveZ * normalZ) / (squared + Double.MIN_NORMAL);
            moveX = (1 - made) * (moveX - into * hit.normalX());
            moveY = (1 - made) * (moveY - into * hit.normalY());
            moveZ = (1 - made) * (moveZ - into * normalZ);
        }
    }

    /** First bends the move away from the neighbours, and then cuts it short at any that it would still run into. */
    private void keepApart(Body body, List<Body> neighbors, double dt) {
        double longest = body.kind().speed() * dt;
        for (int index = 0; index < neighbors.size(); index++) {
            if (isObstacle(body, neighbors.get(index))) {
                bendAway(body, neighbors.get(index), longest);
            }
        }
        double share = Math.min(1, longest / Numbers.length(moveX, moveY, moveZ));
        for (int index = 0; index < neighbors.size(); index++) {
            Body other = neighbors.get(index);
            double dx = other.x() - body.x();
            double dy = other.y() - body.y();
            double dz = rise(body, other);
            double distance = Numbers.length(dx, dy, dz);
            double closing = (moveX * dx + moveY * dy + moveZ * dz) / distance;
            if (isObstacle(body, other) && closing > 1e-9 * longest) {
                share = Math.min(
                        share,
                        Math.max(
                                        0,
                                        distance
                                                - 0.98
                                                        * (body.kind().radius()
                                                                + other.kind().radius()))
                                / closing);
            }
        }
        moveX *= share;
        moveY *= share;
        moveZ *= share;
    }

    private void bendAway(Body body, Body other, double longest) {
        double radii = body.kind().radius() + other.kind().radius();
        double distance = Numbers.length(other.x() - body.x(), other.y() - body.y(), rise(body, other));
        // Of two on one spot, the first to move leaves along its heading.
        double x = distance > 0 ? (other.x() - body.x()) / distance : -Angles.cos(body.heading());
        double y = distance > 0 ? (other.y() - body.y()) / distance : -Angles.sin(body.heading());
        double z = distance > 0 ? rise(body, other) / distance : 0;
        double excess = Math.max(0, moveX * x + moveY * y + moveZ * z - Math.max(0, distance - radii));
        double back = excess + DRIFT * longest * Numbers.clamp((COMFORT - distance / radii) / (COMFORT - 1), 0, 1);
        moveX += SIDESTEP * excess * (y + z) - back * x;
        moveY -= SIDESTEP * excess * x + back * y;
        moveZ -= SIDESTEP * excess * x * Math.abs(z) + back * z;
    }

    private static boolean isObstacle(Body body, Body other) {
        return other != body
                && other.isAirborne()
                && (body.kind().layers() & other.kind().layers()) != 0;
    }

    private static double rise(Body body, Body other) {
        return other.z() + other.kind().centerHeight() - body.z() - body.kind().centerHeight();
    }
}

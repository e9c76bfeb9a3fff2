package dev.drover.maneuver;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.internal.AirNeighbors;
import dev.drover.body.internal.Gravity;
import dev.drover.geometry.Angles;
import dev.drover.internal.Internal;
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

    /** In radii: feet that are this near to a floor stand on it. */
    private static final double HAIR = 1e-3;

    private final Arena arena;

    /** It holds the move being worked out, which on the ground meets no neighbours. */
    private final AirNeighbors own = new AirNeighbors();

    public Mover(Arena arena) {
        this.arena = arena;
    }

    /** The distance between centres beyond which two bodies in the air ignore each other in an update. */
    public static double neighborRange(Kind one, double otherRadius, double dt) {
        return AirNeighbors.reach(one.radius() + otherRadius, one.speed() * dt);
    }

    /** Moves the maneuver's body as it wishes. */
    public void move(Maneuver maneuver, double dt) {
        move(maneuver, Collections.emptyList(), dt);
    }

    /** {@code neighbors} may hold the body itself, and bodies that are far away or on the ground. */
    public void move(Maneuver maneuver, List<Body> neighbors, double dt) {
        Body body = maneuver.body();
        Kind kind = body.kind();
        own.clear();
        for (int index = 0; body.isAirborne() && index < neighbors.size(); index++) {
            Body other = neighbors.get(index);
            double dx = other.x() - body.x();
            double dy = other.y() - body.y();
            double dz = other.z() + other.kind().centerHeight() - body.z() - kind.centerHeight();
            double radii = kind.radius() + other.kind().radius();
            if (other != body
                    && other.isAirborne()
                    && (kind.layers() & other.kind().layers()) != 0
                    && Numbers.length(dx, dy, dz) < AirNeighbors.reach(radii, kind.speed() * dt)) {
                own.add(dx, dy, dz, radii, body.course(), other.course());
            }
        }
        moveAmong(maneuver, own, dt);
    }

    /**
     * The same among neighbours that the caller has listed.
     *
     * @hidden
     */
    @Internal
    @SuppressWarnings("exports") // Only the simulation calls it.
    public void moveAmong(Maneuver maneuver, AirNeighbors among, double dt) {
        Body body = maneuver.body();
        Require.between("dt", dt, 1e-6, 3600);
        double x = body.x();
        double y = body.y();
        double z = body.z();
        among.moveX = body.wishX() * dt;
        among.moveY = body.wishY() * dt;
        among.moveZ = body.wishZ() * dt;
        if (!body.isAirborne()) {
            slide(body, arena.walkerOf(body.kind(), body.team()), among);
            fall(body, x, y, z, dt);
        } else if (maneuver.wantsToFly()) {
            // Others do not push it up through its ceiling.
            double mostRise = Math.max(among.moveZ, body.kind().ceiling(z, arena.scale()) - z);
            among.bend(body.kind().speed() * dt);
            among.moveZ = Math.min(among.moveZ, mostRise);
            slide(body, body.kind().shape(), among);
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

    private void slide(Body body, Shape shape, AirNeighbors move) {
        Hit hit = arena.hit;
        double x = body.x();
        double y = body.y();
        double z = body.z();
        boolean slides = body.isAirborne() || body.kind().locomotion() != Locomotion.VEHICLE;
        for (int slide = 0; slide < (slides ? SLIDES : 1); slide++) {
            move.stopAtContact(body.x() - x, body.y() - y, body.z() - z);
            double dx = move.moveX;
            double dy = move.moveY;
            double dz = move.moveZ;
            if (dx == 0 && dy == 0 && dz == 0) {
                return;
            }
            boolean free = arena.space.canReach(shape, body.x(), body.y(), body.z(), dx, dy, dz, hit);
            double made = free ? 1 : hit.fraction();
            body.setPosition(body.x() + made * dx, body.y() + made * dy, hit.endZ());
            if (free) {
                return;
            }
            double normalZ = body.isAirborne() ? hit.normalZ() : 0;
            double squared = hit.normalX() * hit.normalX() + hit.normalY() * hit.normalY() + normalZ * normalZ;
            double into = (dx * hit.normalX() + dy * hit.normalY() + dz * normalZ) / (squared + Double.MIN_NORMAL);
            move.moveX = (1 - made) * (dx - into * hit.normalX());
            move.moveY = (1 - made) * (dy - into * hit.normalY());
            move.moveZ = (1 - made) * (dz - into * normalZ);
        }
    }
}

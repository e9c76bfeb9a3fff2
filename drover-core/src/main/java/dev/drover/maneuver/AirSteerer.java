package dev.drover.maneuver;

import dev.drover.body.Status;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.state.Rng;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;

/**
 * Steers a body in the air. It thrusts along its nose, and brakes all of its velocity that is not towards its
 * destination.
 */
final class AirSteerer extends Steerer {
    /** In the arena's scale: how far down it looks for a gap. It looks up as far as its ceiling. */
    private static final double GAP_RANGE = 8;

    private static final int MOST_GAP_STEPS = 32;

    /**
     * In radii: how far past an obstacle's face a gap must be free, and how near to its height is near enough to go
     * through.
     */
    private static final double GAP_DEPTH = 2;

    private static final double LEVEL = 0.1;

    /** An acceleration for one update. */
    Vec3 push = Push.NONE.acceleration();

    /** For one update: a height that it must be able to stop at, besides the ceiling of its kind. */
    double ceiling = Double.POSITIVE_INFINITY;

    /** While it goes over or under something: the seconds that it may still take, and the gap's height. */
    private double gapLeft;

    private double gapZ;

    // The unit vector that it means to go along in this update, and how far.
    private double wayX;
    private double wayY;
    private double wayZ;
    private double leg;

    AirSteerer(BodySensor sensor, Rng random) {
        super(sensor, random);
    }

    @Override
    Status steer(
            ManeuverSettings settings,
            double x,
            double y,
            double z,
            double arrival,
            double beyond,
            WhenBlocked whenBlocked,
            double dt) {
        double speed = Numbers.length(body.velocityX(), body.velocityY(), body.velocityZ());
        double look = speed * speed / (2 * kind.maneuverAcceleration()) + speed * dt + LEVEL * kind.radius();
        boolean direct = chooseWay(settings, x, y, z, arrival, look);
        detourLeft = Math.max(0, detourLeft - dt);
        gapLeft = Math.max(0, gapLeft - dt);
        double needed = Math.min(look, direct ? leg - arrival : leg);
        obstacle = null;
        if ((direct && whenBlocked == WhenBlocked.TRUST_ROUTE && !settings.has(StepOption.STOP_WHEN_BLOCKED))
                || sensor.freeAlong(wayX, wayY, wayZ, needed) >= needed) {
            fly(settings, direct ? beyond : 0, dt);
            return Status.MOVING;
        }
        obstacle = sensor.arena.hit.obstacle();
        brake(dt);
        if (settings.has(StepOption.STOP_WHEN_BLOCKED) || whenBlocked == WhenBlocked.GIVE_UP) {
            return Status.BLOCKED;
        }
        return findWayOn(settings, x, y, z, direct, look) ? Status.MOVING : Status.BLOCKED;
    }

    @Override
    void brake(double dt) {
        double speed = Numbers.length(body.velocityX(), body.velocityY(), body.velocityZ());
        double kept = speed == 0 ? 0 : Math.max(0, 1 - braking() * dt / speed);
        body.wish(
                kept * body.velocityX(),
                kept * body.velocityY(),
                Math.min(kept * body.velocityZ(), fastestClimb(0, dt)),
                body.heading(),
                body.pitch());
    }

    @Override
    void endDetour() {
        super.endDetour();
        gapLeft = 0;
    }

    @Override
    void save(StateWriter out) {
        super.save(out);
        out.putDouble(gapLeft);
        out.putDouble(gapZ);
    }

    @Override
    void restore(StateReader in) {
        super.restore(in);
        gapLeft = Resume.span(in);
        gapZ = Resume.number(in);
    }

    /** Sets the way, and returns whether that is the direct one. */
    private boolean chooseWay(ManeuverSettings settings, double x, double y, double z, double arrival, double look) {
        double dx = x - body.x();
        double dy = y - body.y();
        setWay(dx, dy, z - body.z());
        if (gapLeft > 0 && Math.abs(gapZ - body.z()) > LEVEL * kind.radius()) {
            setWay(0, 0, gapZ - body.z());
            return false;
        } else if (gapLeft > 0) {
            double needed = Math.min(leg - arrival, look + 2 * GAP_DEPTH * kind.radius());
            if (Numbers.length(dx, dy) > LEVEL * kind.radius() && sensor.freeAlong(wayX, wayY, wayZ, needed) < needed) {
                gapZ = body.z();
                setWay(dx, dy, 0);
                return false;
            }
            gapLeft = 0;
        }
        if (detourLeft > 0 || settings.has(StepOption.KEEP_HEADING)) {
            double heading = detourLeft > 0 ? detourHeading : body.heading();
            double far = 2 * look + kind.speed() * SHORTEST_DETOUR;
            setWay(far * Angles.cos(heading), far * Angles.sin(heading), 0);
            return false;
        }
        return true;
    }

    /** A way that is too short to have a direction, as from a tiny flee radius, is taken to lead straight ahead. */
    private void setWay(double dx, double dy, double dz) {
        leg = Numbers.length(dx, dy, dz);
        wayX = leg > 0 ? dx / leg : Angles.cos(body.heading());
        wayY = leg > 0 ? dy / leg : Angles.sin(body.heading());
        wayZ = leg > 0 ? dz / leg : 0;
    }

    private boolean findWayOn(ManeuverSettings settings, double x, double y, double z, boolean wasDirect, double look) {
        double blockedHeading = wayX == 0 && wayY == 0 ? body.heading() : Angles.heading(wayX, wayY);
        boolean wasDetour = detourLeft > 0;
        endDetour();
        setWay(x - body.x(), y - body.y(), z - body.z());
        double depth = look + GAP_DEPTH * kind.radius();
        double needed = Math.min(leg, depth);
        if (!wasDirect && sensor.freeAlong(wayX, wayY, wayZ, needed) >= needed) {
            detourHeading = Angles.heading(wayX, wayY);
            detourLeft = settings.has(StepOption.KEEP_HEADING) ? Double.MIN_NORMAL + 180 / settings.turnRate(kind) : 0;
            return true;
        } else if (!sensor.arena.hasWorkLeft()) {
            return true;
        }
        return (!wasDetour && findGap(x - body.x(), y - body.y(), depth))
                || startDetour(settings, blockedHeading, look + kind.radius());
    }

    /** Looks up and down in turn for the nearest height at which the level way ahead is free. */
    private boolean findGap(double dx, double dy, double depth) {
        double level = Numbers.length(dx, dy);
        if (level < kind.radius()) {
            return false;
        }
        double share = Math.min(1, depth / level);
        double headroom = kind.ceiling(body.z(), sensor.arena.scale()) - body.z();
        double range = Math.max(headroom, GAP_RANGE * sensor.arena.scale());
        double spacing = Math.max(kind.radius() / 2, range / MOST_GAP_STEPS);
        double above = sensor.freeAlong(0, 0, 1, headroom);
        double below = sensor.freeAlong(0, 0, -1, range);
        for (int step = 0; (step - 1) * spacing < Math.max(above, below); step++) {
            for (int way = 1; way >= (step == 0 ? 1 : -1); way -= 2) {
                double room = way > 0 ? above : below;
                double offset = way * Math.min(room, step * spacing);
                if ((step - 1) * spacing < room && isGap(offset, share * dx, share * dy)) {
                    // A little further in, so that being roughly level with it is enough.
                    double deeper = way * Math.min(room, Math.abs(offset) + 2 * LEVEL * kind.radius());
                    gapZ = body.z() + (step > 0 && isGap(deeper, share * dx, share * dy) ? deeper : offset);
                    gapLeft = 2 * SHORTEST_DETOUR + (range + level) / kind.speed();
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isGap(double offset, double dx, double dy) {
        sensor.arena.spend(1);
        return sensor.arena.canReach(sensor.shape(), body.x(), body.y(), body.z() + offset, dx, dy, 0);
    }

    private void fly(ManeuverSettings settings, double beyond, double dt) {
        double level = Numbers.length(wayX, wayY);
        double bearing = level < 1e-3 ? body.heading() : Angles.heading(wayX, wayY);
        double climb = Angles.heading(level, wayZ);
        boolean free = keepsFacing(settings);
        double turnRate = free ? Double.POSITIVE_INFINITY : settings.turnRate(kind);
        double heading = turned(body.heading(), bearing, turnRate * dt);
        double pitch = free || settings.pitchRate() == 0
                ? climb
                : Numbers.clamp(
                        climb, body.pitch() - settings.pitchRate() * dt, body.pitch() + settings.pitchRate() * dt);
        double noseX = Angles.cos(pitch) * Angles.cos(heading);
        double noseY = Angles.cos(pitch) * Angles.sin(heading);
        double noseZ = Angles.sin(pitch);
        double change = kind.maneuverAcceleration() * dt;
        double thrust = noseX * wayX + noseY * wayY + noseZ * wayZ > 0 ? change : 0;
        double x = body.velocityX() + thrust * noseX;
        double y = body.velocityY() + thrust * noseY;
        double z = body.velocityZ() + thrust * noseZ;
        double along = Math.max(0, x * wayX + y * wayY + z * wayZ);
        double astray = Numbers.length(x - along * wayX, y - along * wayY, z - along * wayZ);
        double kept = astray <= change ? 0 : 1 - change / astray;
        double forward = Math.min(
                along, Math.min(leg / dt, speedLimit(turnRate, leg, beyond, level * Angles.sin(bearing - heading))));
        x = forward * wayX + kept * (x - along * wayX) + push.x() * dt;
        y = forward * wayY + kept * (y - along * wayY) + push.y() * dt;
        z = forward * wayZ + kept * (z - along * wayZ) + push.z() * dt;
        z = Math.min(z, fastestClimb(leg * wayZ, dt));
        double within = Math.min(1, kind.speed() / Numbers.length(x, y, z));
        body.wish(x * within, y * within, z * within, free ? body.heading() : heading, free ? body.pitch() : pitch);
    }

    /** The rate from which it can still level off at its ceiling, or at the end of its leg if that is higher. */
    private double fastestClimb(double legRise, double dt) {
        double headroom = Math.min(ceiling, kind.ceiling(body.z(), sensor.arena.scale())) - body.z();
        double rise = Math.max(0, Math.max(headroom, legRise));
        return Math.min(rise / dt, Math.sqrt(2 * kind.maneuverAcceleration() * rise));
    }
}

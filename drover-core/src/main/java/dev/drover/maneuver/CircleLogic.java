package dev.drover.maneuver;

import dev.drover.body.Body;
import dev.drover.body.Locomotion;
import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.Rng;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;

/** Moving round a target at a range, in one direction or from side to side. */
final class CircleLogic {
    /** In ranges: from further than this, the body approaches before it circles. */
    private static final double FAR = 1.5;

    /** The body makes for the point of the circle that is this many seconds ahead, but at most that many degrees. */
    private static final double LEAD = 0.5;

    private static final double WIDEST_LEAD = 30;

    /** In seconds: how long a body that can go neither way waits, and how long a way counts as checked. */
    private static final double BLOCKED_WAIT = 0.5;

    private static final double CHECK_INTERVAL = 0.1;

    /** Each strafe is longer or shorter by up to this share, so that it cannot be foreseen. */
    private static final double UNEVEN = 0.4;

    private final BodySensor sensor;
    private final Body body;
    private final Rng random;

    /** 1 is counter-clockwise and -1 clockwise. It is 0 before the first update, and while neither way is open. */
    private int side;

    /** In seconds. */
    private double untilTurningBack;

    private double untilCheck;

    CircleLogic(BodySensor sensor, Rng random) {
        this.sensor = sensor;
        this.random = random;
        body = sensor.body;
    }

    void reset() {
        side = 0;
        untilCheck = 0;
    }

    /** Whether the body must get nearer, or find a line of sight, before it can circle. */
    boolean mustApproach(Sighting target, double range) {
        double distance = Numbers.length(target.x() - body.x(), target.y() - body.y());
        return distance > FAR * range
                || (target.kind() != null && side == 0 && !sensor.isSeenHere(ManeuverSettings.DEFAULTS, target));
    }

    /** Returns {@code MOVING}, or {@code BLOCKED} with no wish. */
    Status update(Steerer steerer, ManeuverSettings settings, Sighting target, double range, double dt) {
        untilCheck -= dt;
        untilTurningBack -= dt;
        if (side != 0 && settings.strafeTime() > 0 && untilTurningBack <= 0) {
            turnTo(-side, settings);
            untilCheck = 0;
        }
        if (untilCheck <= 0) {
            chooseSide(settings, target, range);
        }
        if (side == 0) {
            return Status.BLOCKED;
        }
        Vec3 ahead = pointAhead(target, range, side);
        boolean watches = sensor.kind.locomotion() != Locomotion.VEHICLE && !steerer.keepsFacing(settings);
        steerer.facingLocked |= watches;
        steerer.towards(settings, ahead.x(), ahead.y(), ahead.z(), 0, range, Steerer.WhenBlocked.SLIDE, dt);
        if (watches) {
            double bearing = Angles.heading(target.x() - body.x(), target.y() - body.y());
            double heading = Steerer.turned(body.heading(), bearing, settings.turnRate(sensor.kind) * dt);
            body.wish(body.wishX(), body.wishY(), body.wishZ(), heading, body.wishPitch());
        }
        return Status.MOVING;
    }

    void save(StateWriter out) {
        out.putInt(side);
        out.putEach(untilTurningBack, untilCheck);
    }

    void restore(StateReader in) {
        side = Require.between("a circle's side", in.getInt(), -1, 1);
        untilTurningBack = Resume.number(in);
        untilCheck = Resume.number(in);
    }

    /** It keeps to its side while that is open. At first it takes the side that it faces, or either by chance. */
    private void chooseSide(ManeuverSettings settings, Sighting target, double range) {
        int first = side;
        if (first == 0) {
            double facing = Angles.sin(body.heading() - Angles.heading(body.x() - target.x(), body.y() - target.y()));
            first = sensor.kind.locomotion() != Locomotion.VEHICLE ? 1 - 2 * random.nextInt(2) : facing >= 0 ? 1 : -1;
        }
        int open = isOpen(target, range, first) ? first : isOpen(target, range, -first) ? -first : 0;
        if (open != side) {
            turnTo(open, settings);
        }
        untilCheck = open == 0 ? BLOCKED_WAIT : CHECK_INTERVAL;
    }

    private void turnTo(int next, ManeuverSettings settings) {
        side = next;
        untilTurningBack = settings.strafeTime() * random.nextDouble(1 - UNEVEN, 1 + UNEVEN);
    }

    /** Whether the body gets a little way on towards the point ahead, and is still in the target's sight there. */
    private boolean isOpen(Sighting target, double range, int way) {
        Vec3 step = pointAhead(target, range, way).minus(body.position());
        double length = Math.min(step.length(), sensor.kind.radius() + LEAD * sensor.topSpeed() / 2);
        Vec3 end = body.position().plus(step.times(length / (step.length() + Double.MIN_NORMAL)));
        return sensor.canReach(end.x(), end.y(), end.z())
                && (target.kind() == null
                        || sensor.arena.space.canSee(
                                target.x(),
                                target.y(),
                                target.eyeZ(),
                                end.x(),
                                end.y(),
                                sensor.endZ() + sensor.kind.eyeHeight(),
                                sensor.arena.hit));
    }

    /** It lies a little outside the circle, so that the way to it is the circle's tangent. */
    private Vec3 pointAhead(Sighting target, double range, int way) {
        double arc = Math.max(LEAD * sensor.topSpeed(), 2 * sensor.kind.radius());
        double lead = Math.min(WIDEST_LEAD, Angles.heading(range, arc));
        double bearing = Angles.heading(body.x() - target.x(), body.y() - target.y()) + way * lead;
        double distance = range / Angles.cos(lead);
        return new Vec3(
                target.x() + distance * Angles.cos(bearing), target.y() + distance * Angles.sin(bearing), body.z());
    }
}

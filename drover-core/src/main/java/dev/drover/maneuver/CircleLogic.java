package dev.drover.maneuver;

import dev.drover.body.Body;
import dev.drover.body.Locomotion;
import dev.drover.body.Sighting;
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

    /** In ranges: a body that can go neither way approaches, but no nearer than this. */
    private static final double NEAREST = 0.4;

    /** In seconds: how long a way counts as checked. */
    private static final double CHECK_INTERVAL = 0.1;

    /** Each strafe is longer or shorter by up to this share, so that it cannot be foreseen. */
    private static final double UNEVEN = 0.4;

    private final BodySensor sensor;
    private final Body body;
    private final Rng random;

    /** 1 is counter-clockwise and -1 clockwise. It is 0 before the first update, and while neither way is open. */
    private int side;

    /** Whether it goes round at the distance that it has, since the way to the circle itself is blocked. */
    private boolean isOffCircle;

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
        isOffCircle = false;
        untilCheck = 0;
    }

    /** Chooses which way to go round, and returns whether there is one. There is none for a body that is far off. */
    boolean findsWay(ManeuverSettings settings, Sighting target, double range, double dt) {
        untilCheck -= dt;
        untilTurningBack -= dt;
        if (side != 0 && settings.strafeTime() > 0 && untilTurningBack <= 0) {
            turnTo(-side, settings);
            untilCheck = 0;
        }
        if (distanceTo(target) > FAR * range) {
            reset();
        } else if (untilCheck <= 0) {
            chooseSide(settings, target, range);
        }
        return side != 0;
    }

    /** How near to the target a body that finds no way round approaches. One that is out of sight goes right up. */
    double nearest(Sighting target, double range) {
        return target.kind() == null || sensor.isSeenHere(ManeuverSettings.DEFAULTS, target) ? NEAREST * range : 0;
    }

    /** It follows {@link #findsWay}. */
    void steer(Steerer steerer, ManeuverSettings settings, Sighting target, double range, double dt) {
        Vec3 ahead = pointAhead(target, isOffCircle ? distanceTo(target) : range, side);
        boolean watches = sensor.kind.locomotion() != Locomotion.VEHICLE && !steerer.keepsFacing(settings);
        steerer.facingLocked |= watches;
        steerer.towards(settings, ahead.x(), ahead.y(), ahead.z(), 0, range, Steerer.WhenBlocked.SLIDE, dt);
        if (watches) {
            double bearing = Angles.heading(target.x() - body.x(), target.y() - body.y());
            double heading = Steerer.turned(body.heading(), bearing, settings.turnRate(sensor.kind) * dt);
            body.wish(body.wishX(), body.wishY(), body.wishZ(), heading, body.wishPitch());
        }
    }

    void save(StateWriter out) {
        out.putInt(side);
        out.putBoolean(isOffCircle);
        out.putEach(untilTurningBack, untilCheck);
    }

    void restore(StateReader in) {
        side = Require.between("a circle's side", in.getInt(), -1, 1);
        isOffCircle = in.getBoolean();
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
        int open = 0;
        for (int attempt = 0; attempt < 4 && open == 0; attempt++) {
            int way = attempt < 2 ? first : -first;
            isOffCircle = attempt % 2 == 1;
            // From outside the circle, it would never get nearer by keeping its distance.
            boolean mayTry = !isOffCircle || distanceTo(target) < range;
            open = mayTry && isOpen(target, isOffCircle ? distanceTo(target) : range, way) ? way : 0;
        }
        if (open != side) {
            turnTo(open, settings);
        }
        untilCheck = CHECK_INTERVAL;
    }

    private double distanceTo(Sighting target) {
        return Numbers.length(target.x() - body.x(), target.y() - body.y());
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

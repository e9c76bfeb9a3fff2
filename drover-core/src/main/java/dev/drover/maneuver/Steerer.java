package dev.drover.maneuver;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.geometry.Angles;
import dev.drover.internal.Require;
import dev.drover.state.Rng;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import org.jspecify.annotations.Nullable;

/** Turns "go there" into the wish of one update, within the body's limits, and feels its way round what blocks it. */
abstract sealed class Steerer permits GroundSteerer, AirSteerer {
    /** What a body does when its way is blocked, unless its settings say to stop. */
    enum WhenBlocked {
        DETOUR,
        /** Reports it. */
        GIVE_UP,
        /** Presses on, and slides along the wall. */
        SLIDE,
        /** The same, and in the air it does not even look. */
        TRUST_ROUTE
    }

    /** In seconds. */
    static final double SHORTEST_DETOUR = 1.6;

    private static final double DETOUR_ANGLE = 48;

    final BodySensor sensor;
    final Body body;
    Kind kind;

    /** Set by the caller for one update. */
    boolean facingLocked;

    double detourLeft;
    double detourHeading;

    /** What the last step met. */
    @Nullable
    Object obstacle;

    /** Whether the last step on the ground met anything, even if it slid along that. */
    boolean touchesWall;

    // From the body to the point that this update steers for. It is 0 if there is none.
    double aheadX;
    double aheadY;
    double aheadZ;

    private final Rng random;

    /** 1 for the left and -1 for the right, or 0 before the first detour. */
    private int lastSide;

    Steerer(BodySensor sensor, Rng random) {
        this.sensor = sensor;
        this.random = random;
        body = sensor.body;
        kind = sensor.kind;
    }

    /**
     * One update towards (x, y, z), which is further than {@code arrival}. {@code beyond} is how far the way goes on
     * from there. Returns {@code MOVING} or {@code BLOCKED}.
     */
    final Status towards(
            ManeuverSettings settings,
            double x,
            double y,
            double z,
            double arrival,
            double beyond,
            WhenBlocked whenBlocked,
            double dt) {
        aheadX = x - body.x();
        aheadY = y - body.y();
        aheadZ = body.isAirborne() ? z - body.z() : 0;
        return steer(settings, x, y, z, arrival, beyond, whenBlocked, dt);
    }

    abstract Status steer(
            ManeuverSettings settings,
            double x,
            double y,
            double z,
            double arrival,
            double beyond,
            WhenBlocked whenBlocked,
            double dt);

    abstract void brake(double dt);

    final void forgetWayAhead() {
        aheadX = 0;
        aheadY = 0;
        aheadZ = 0;
    }

    void endDetour() {
        detourLeft = 0;
    }

    void save(StateWriter out) {
        out.putDouble(detourLeft);
        out.putDouble(detourHeading);
        out.putInt(lastSide);
        out.putBoolean(touchesWall);
    }

    void restore(StateReader in) {
        detourLeft = Resume.span(in);
        detourHeading = Resume.number(in);
        lastSide = Require.between("a detour's side", in.getInt(), -1, 1);
        touchesWall = in.getBoolean();
    }

    final boolean keepsFacing(ManeuverSettings settings) {
        return (facingLocked || settings.has(StepOption.KEEP_FACING)) && kind.locomotion() != Locomotion.VEHICLE;
    }

    /** Starts a detour along the nearest free heading, and returns whether there is one. */
    final boolean startDetour(ManeuverSettings settings, double blockedHeading, double length) {
        int first = lastSide != 0 ? lastSide : 1 - 2 * random.nextInt(2);
        for (int attempt = 0; attempt < 6; attempt++) {
            int side = attempt % 2 == 0 ? first : -first;
            int turns = 1 + attempt / 2;
            double heading = Angles.wrap(blockedHeading + side * DETOUR_ANGLE * turns);
            if (sensor.isFree(heading, length)) {
                lastSide = side;
                detourHeading = heading;
                // Even with a scale of 0 it lasts for the update that it starts in.
                detourLeft = Double.MIN_NORMAL
                        + settings.detourScale() * random.nextDouble(SHORTEST_DETOUR, 2 * SHORTEST_DETOUR);
                return true;
            }
        }
        detourLeft = 0;
        return false;
    }

    /** Starts a detour of that many seconds, at a right angle to its heading and on the other side than the last. */
    final void stepAside(double seconds) {
        int side = lastSide != 0 ? -lastSide : 1 - 2 * random.nextInt(2);
        for (int attempt = 0; attempt < 4 && detourLeft == 0; attempt++, side = -side) {
            double heading = Angles.wrap(body.heading() + side * (attempt < 2 ? 90 : 135));
            if (sensor.isFree(heading, 2 * kind.radius())) {
                lastSide = side;
                detourHeading = heading;
                detourLeft = seconds;
            }
        }
    }

    /** The deceleration of a body that has come to its end. */
    final double braking() {
        return Math.max(kind.maneuverAcceleration(), 5 * Math.max(kind.speed(), sensor.topSpeed()));
    }

    /**
     * Slow enough to stop on the point, and to turn onto it and not orbit it. {@code sine} is that of the bearing
     * error.
     */
    final double speedLimit(double turnRate, double distance, double beyond, double sine) {
        double stopping = Math.sqrt(2 * kind.maneuverAcceleration() * (distance + beyond));
        double topSpeed = sensor.topSpeed();
        double turning = sine == 0 ? topSpeed : turnRate * (Math.PI / 180) * distance / (2 * Math.abs(sine));
        return Math.min(topSpeed, Math.min(stopping, turning));
    }

    static double turned(double from, double to, double most) {
        double error = Angles.wrap(to - from);
        return Math.abs(error) <= most ? to : Angles.wrap(from + Math.copySign(most, error));
    }
}

package dev.drover.maneuver;

import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.geometry.Angles;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.state.Rng;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;

/** Steers a walker or a vehicle, which goes the way it faces. */
final class GroundSteerer extends Steerer {
    /** In radii: the least that it looks ahead, so that one that has stopped at a wall stays blocked. */
    private static final double FEELER = 0.05;

    /** In degrees: a body that is this near to its heading has no more to gain from a pivot. */
    private static final double ALIGNED = 2;

    /** Added to the unit vector towards its destination, for one update. */
    double swerveX;

    double swerveY;

    /** Whether a vehicle may turn tighter than its circle, for one update. */
    boolean mayPivot;

    private double speed;

    /** The heading that it moves along, which differs from the body's if that keeps its facing. */
    private double course;

    GroundSteerer(BodySensor sensor, Rng random) {
        super(sensor, random);
        takeUpVelocity();
    }

    /** Goes on from the way the body is moving now. */
    void takeUpVelocity() {
        speed = Math.min(sensor.topSpeed(), Numbers.length(body.velocityX(), body.velocityY()));
        course = speed > 0 ? Angles.heading(body.velocityX(), body.velocityY()) : body.heading();
    }

    void stop() {
        speed = 0;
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
        double distance = Numbers.length(x - body.x(), y - body.y());
        double direct = Angles.heading(x - body.x(), y - body.y());
        boolean detours = detourLeft > 0;
        boolean straightOn = settings.has(StepOption.KEEP_HEADING) && whenBlocked != WhenBlocked.SLIDE;
        double facing = keepsFacing(settings) && speed > 0 ? course : body.heading();
        double resolved = detours ? detourHeading : straightOn ? facing : swerved(direct, distance - arrival);
        double turnRate = keepsFacing(settings) ? Double.POSITIVE_INFINITY : settings.turnRate(kind);
        if (kind.locomotion() == Locomotion.VEHICLE && whenBlocked == WhenBlocked.SLIDE) {
            resolved = nearestFree(resolved, Math.min(kind.radius() / 2, distance));
        }
        detourLeft = Math.max(0, detourLeft - sensor.walkingTime(dt));
        course = turned(facing, resolved, withinCircle(turnRate, distance, resolved - facing) * dt);
        // A vehicle with a turning circle slows a little more, or it drifts wide until its goal is inside that.
        double spared = kind.locomotion() == Locomotion.VEHICLE && kind.turnRadius() > 0 ? 0.8 : 1;
        double limit = detours || straightOn
                ? sensor.topSpeed()
                : speedLimit(spared * turnRate, distance, beyond, Angles.sin(resolved - course));
        double acceleration = kind.maneuverAcceleration() * Math.max(1, sensor.arena.groundSpeed(body));
        speed = Math.min(speed + acceleration * dt, limit);
        double step = detours ? speed * dt : Math.min(speed * dt, distance);
        double alongX = Angles.cos(course);
        double alongY = Angles.sin(course);
        double feeler = Math.max(step, Math.min(FEELER * kind.radius(), distance));
        double free = sensor.freeAlong(alongX, alongY, 0, feeler);
        boolean aligned = Math.abs(Angles.wrap(resolved - course)) <= ALIGNED;
        Status status = Status.MOVING;
        obstacle = null;
        touchesWall = free < Math.min(feeler, kind.radius());
        if (touchesWall && !(aligned && whenBlocked == WhenBlocked.SLIDE)) {
            speed = 0;
            obstacle = sensor.obstacleAlong(alongX, alongY, 0, feeler + FEELER * kind.radius());
            boolean pivots = resolved != course
                    && (whenBlocked == WhenBlocked.SLIDE || sensor.isFree(resolved, Math.min(kind.radius(), distance)));
            status = pivots ? Status.MOVING : findWayOn(settings, resolved, direct, distance, whenBlocked, dt);
        }
        double pace = (speed > 0 && whenBlocked == WhenBlocked.SLIDE ? step : Math.min(step, free)) / dt;
        body.wish(alongX * pace, alongY * pace, 0, keepsFacing(settings) ? body.heading() : course, 0);
        return status;
    }

    @Override
    void brake(double dt) {
        speed = Math.max(0, speed - braking() * dt);
        double heading = kind.locomotion() == Locomotion.VEHICLE ? body.heading() : course;
        body.wish(
                speed == 0 ? 0 : speed * Angles.cos(heading),
                speed == 0 ? 0 : speed * Angles.sin(heading),
                0,
                body.heading(),
                0);
    }

    @Override
    void save(StateWriter out) {
        super.save(out);
        out.putDouble(speed);
        out.putDouble(course);
    }

    @Override
    void restore(StateReader in) {
        super.restore(in);
        speed = Require.notNegative("speed", Resume.number(in));
        course = Resume.number(in);
    }

    /** The heading that it wants is blocked. */
    private Status findWayOn(
            ManeuverSettings settings,
            double resolved,
            double direct,
            double distance,
            WhenBlocked whenBlocked,
            double dt) {
        if (settings.has(StepOption.STOP_WHEN_BLOCKED)) {
            return Status.BLOCKED;
        } else if (resolved != direct && sensor.isFree(direct, Math.min(kind.radius(), distance))) {
            detourHeading = direct;
            detourLeft = settings.has(StepOption.KEEP_HEADING)
                    ? dt + Math.abs(Angles.wrap(direct - course)) / settings.turnRate(kind)
                    : 0;
            return Status.MOVING;
        }
        return whenBlocked == WhenBlocked.DETOUR && startDetour(settings, resolved, kind.radius())
                ? Status.MOVING
                : Status.BLOCKED;
    }

    /** A vehicle cannot slide along a wall, so it steers along it. */
    private double nearestFree(double heading, double length) {
        double feeler = Math.min(length, FEELER * kind.radius());
        for (int attempt = 0; attempt <= 24; attempt++) {
            double tried = heading + alternating(attempt, 10);
            // A long sweep on a terrain goes in strides, and may pass over the tip of a corner that stops a step.
            if (sensor.isFree(tried, length) && sensor.isFree(tried, feeler)) {
                return tried;
            }
        }
        // In a tight door it makes do with any heading that lets it inch on.
        for (int attempt = 0; attempt <= 36; attempt++) {
            if (sensor.isFree(heading + alternating(attempt, 5), feeler)) {
                return heading + alternating(attempt, 5);
            }
        }
        return heading;
    }

    /** 0, and then each multiple of the step to the right and to the left. */
    private static double alternating(int attempt, double step) {
        int steps = (attempt + 1) / 2;
        return (attempt % 2 == 0 ? step : -step) * steps;
    }

    /** The rate of turn that its circle allows: none while its goal is inside that. Stopped by a wall, it pivots. */
    private double withinCircle(double turnRate, double distance, double error) {
        if (kind.locomotion() != Locomotion.VEHICLE || kind.turnRadius() == 0 || touchesWall || mayPivot) {
            return turnRate;
        }
        double aside = distance * Math.abs(Angles.sin(error)) / kind.turnRadius();
        double ahead = distance * Angles.cos(error) / kind.turnRadius();
        // It drives on until a goal behind it is well outside the circle. Turning any sooner ends in an orbit.
        boolean inside = ahead > 0
                ? aside * aside + ahead * ahead < 1.9 * aside
                : aside > 0 && Numbers.length(ahead, aside - 1) < 1.1;
        return inside ? 0 : Math.min(turnRate, speed / kind.turnRadius() * (180 / Math.PI));
    }

    /** It swerves only where there is room to, and not on its last steps. */
    private double swerved(double direct, double distance) {
        if ((swerveX == 0 && swerveY == 0) || distance < 2 * kind.radius()) {
            return direct;
        }
        double heading = Angles.heading(Angles.cos(direct) + swerveX, Angles.sin(direct) + swerveY);
        return sensor.isFree(heading, 2 * kind.radius()) ? heading : direct;
    }
}

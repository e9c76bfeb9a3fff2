package dev.drover.sim.internal.motors.ending;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.body.Target;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.maneuver.ApproachOption;
import dev.drover.maneuver.Maneuver;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.maneuver.StepOption;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.PathMeasure;
import dev.drover.nav.internal.grid.ResolvedGoal;
import dev.drover.world.Terrain;
import org.jspecify.annotations.Nullable;

/** Steers a body to its {@link Aim}: for a move onto the very point, and for an approach as that says. */
final class GoalSteering {
    /** In radii. */
    private static final double ON_THE_SPOT = 0.25;

    private static final double EXACTLY = 1e-6;

    /** In seconds: the least that an attempt may go without headway. */
    private static final double PATIENCE = 1.5;

    /** In seconds: two of the longest detours, which a body without a route may take before it gets nearer. */
    private static final double DETOURS = 6.4;

    /** In the arena's scale: the climb that a flyer may need before it gets nearer. */
    private static final double CLIMB = 8;

    /** In radii. */
    private static final double STEP_ASIDE = 6;

    /** Whether an attempt has failed. An approach then takes a route, and a vehicle may pivot. */
    boolean hasFailed;

    private final Maneuver maneuver;
    private final Body body;
    private final Aim aim;

    // It follows either a goal or an approach.
    private @Nullable SteeredGoal goal;
    private ManeuverSettings settings = ManeuverSettings.DEFAULTS;
    private @Nullable Target target;
    private @Nullable Vec3 targetPoint;

    GoalSteering(Maneuver maneuver, Aim aim) {
        this.maneuver = maneuver;
        this.aim = aim;
        body = aim.body;
    }

    void follow(ManeuverSettings approach, @Nullable Target quarry, @Nullable Vec3 quarryPoint) {
        goal = null;
        settings = approach;
        boolean toPoint = quarry == null || (settings.point() != null && settings.has(ApproachOption.GOAL_FIRST));
        target = toPoint ? null : quarry;
        targetPoint = toPoint ? null : quarryPoint;
    }

    void follow(@Nullable SteeredGoal next) {
        goal = next;
        settings = ManeuverSettings.DEFAULTS;
        target = next;
        targetPoint = null;
    }

    /**
     * Brings the aim up to date, but for the place of a new destination. Returns false if there is nothing to go to.
     */
    boolean locate() {
        Vec3 point = target == null ? settings.point() : targetPoint;
        Destination sentTo = goal == null ? null : goal.destination();
        if (aim.destination != null) {
            aim.keepLevel();
        } else if (goal != null && sentTo != null) {
            aim.fix(
                    sentTo,
                    coordinates(goal.point().x(), goal.point().y(), goal.point().z()));
        } else if (point != null) {
            // A quarry's point is for the centre of a body in the air, and that of the settings for its position.
            double z = point.z() - (target != null && flies() ? body.kind().centerHeight() : 0);
            Vec3 wanted = coordinates(point.x(), point.y(), z);
            Destination over = Destination.point(wanted.x(), wanted.y());
            aim.fix(target != null || settings.pointHasHeight() ? over.withZ(wanted.z()) : over, wanted);
        } else {
            return target != null && aim.locate(target);
        }
        return true;
    }

    /** The place that a fixed destination means now. */
    ResolvedGoal resolve(GoalPlacement placement) {
        return aim.resolve(placement, flies(), goal != null);
    }

    /** Writes the body's wish, and returns what an approach would. */
    Status steer(double dt) {
        if (hasFailed) {
            maneuver.allowPivot();
        }

        if (goal == null) {
            return maneuver.approach(settings, aim.point, arrival(), navigates(), dt);
        }
        Kind kind = body.kind();
        double dx = aim.point.x() - body.x();
        double dy = aim.point.y() - body.y();
        double dz = body.isAirborne() ? aim.rise() : 0;
        double distance = Numbers.length(dx, dy, dz);
        double close =
                2 * Math.max(kind.radius(), kind.arrivalRadius(maneuver.arena().scale()));
        boolean glides =
                kind.locomotion() == Locomotion.FLYER || (kind.locomotion() == Locomotion.WALKER && !body.isAirborne());
        if (glides && distance < close && maneuver.canGoStraight(dx, dy, dz)) {
            maneuver.halt(dt);
            if (distance <= onTheSpot()) {
                return Status.ARRIVED;
            }
            double speed =
                    Math.min(speed(), Math.min(distance / dt, Math.sqrt(kind.maneuverAcceleration() * distance)));
            accelerateTo(dx / distance * speed, dy / distance * speed, dz / distance * speed, body.heading(), dt);
            return Status.MOVING;
        }
        Status status = maneuver.approach(settings, aim.point, arrival(), navigates(), dt);
        if (status == Status.ARRIVED && goal.arrives()) {
            maneuver.halt(dt);
        }
        double share = goal.speed() / Numbers.length(body.wishX(), body.wishY(), body.wishZ());
        if (share < 1) {
            accelerateTo(share * body.wishX(), share * body.wishY(), share * body.wishZ(), body.wishHeading(), dt);
        }
        return status;
    }

    /** For a flyer that is on its spot and brakes: whether it would slide off that before it stands. */
    boolean slidesOff(double dt) {
        double speed = Numbers.length(body.wishX(), body.wishY(), body.wishZ());
        double slide = speed * (dt + speed / (2 * body.kind().maneuverAcceleration()));
        return body.isAirborne() && goal != null && goal.arrives() && speed > 0 && aim.distance() + slide > onTheSpot();
    }

    /** False for a waypoint, and for a point that a handler has set. */
    boolean arrives() {
        return goal == null || goal.arrives();
    }

    /** False while a lack of headway says nothing: the body is only steered, told to stay, or coming down. */
    boolean meansToGetThere() {
        return (goal == null || (goal.isPosition() && goal.speed() > 0))
                && !has(StepOption.HOLD_POSITION)
                && !has(StepOption.KEEP_HEADING)
                && (flies() || !body.isAirborne());
    }

    boolean navigates() {
        return goal != null ? goal.isPosition() : hasFailed || settings.has(ApproachOption.NAVIGATE);
    }

    boolean has(StepOption option) {
        return settings.has(option);
    }

    /** The distance from the point at which the body is there. */
    double arrival() {
        return goal != null && goal.arrives() ? onTheSpot() : maneuver.arrivalRadius(aim.point);
    }

    /** Whether a body that has arrived is still there. It follows a target that walks off at once. */
    boolean isNearPoint() {
        Kind theirs = aim.point.kind();
        double radius = body.kind().radius();
        double slack = theirs != null && aim.point.speed() > 0 ? 0 : radius;
        return aim.distance() <= Math.max(arrival() + slack, 2 * slack) && aim.isLevel(arrival() + slack);
    }

    /** The fastest that it may go. */
    double speed() {
        return Math.min(body.kind().speed(), goal == null ? Double.POSITIVE_INFINITY : goal.speed());
    }

    /** In seconds: how long an attempt may go without headway. That allows for turning round and for a detour. */
    double patience() {
        Kind kind = body.kind();
        double speed = Math.max(speed(), kind.speed() / 8);
        double way = 2 * STEP_ASIDE * kind.radius()
                + (kind.locomotion() == Locomotion.VEHICLE ? 2 * Math.PI * kind.turnRadius() : 0)
                + (body.isAirborne() ? CLIMB * maneuver.arena().scale() : 0);
        return PATIENCE
                + way / speed
                + speed / kind.maneuverAcceleration()
                + 180 / settings.turnRate(kind)
                + (navigates() ? 0 : DETOURS * Math.max(1, settings.detourScale()));
    }

    void dropRoute() {
        maneuver.reset();
    }

    /** Whether it is in the air of a space without a terrain, where it has no routes and feels its way. */
    boolean feelsItsWay() {
        return body.isAirborne() && !(maneuver.arena().space() instanceof Terrain);
    }

    /** Has such a body search by sweeps, once it has been stopped. */
    void takeAirRoute() {
        if (feelsItsWay() && navigates()) {
            maneuver.takeAirRoute(settings, aim.point, arrival());
        }
    }

    /** Has it leave its way for a few radii, to get round other bodies. */
    void stepAside() {
        Kind kind = body.kind();
        maneuver.stepAside(90 / settings.turnRate(kind) + STEP_ASIDE * kind.radius() / kind.speed());
    }

    /** The way that the terrain leaves it. It changes nothing. */
    PathMeasure findWay() {
        PathMeasure way = maneuver.findWay(aim.point, arrival(), has(StepOption.STOP_WHEN_BLOCKED) && !navigates());
        boolean isOnOtherStorey = way.complete() && !aim.isLevel(way.end().z(), arrival());
        return isOnOtherStorey ? new PathMeasure(way.end(), way.length(), way.cost(), false) : way;
    }

    /** Whether there is a way for the body's position to get there. */
    boolean hasWayTo(double x, double y, double z) {
        Sighting spot = new Sighting();
        spot.setPoint(x, y, z + body.kind().centerHeight());
        PathMeasure way = maneuver.findWay(spot, arrival(), false);
        return way.complete() && aim.isLevel(way.end().z(), arrival());
    }

    private boolean flies() {
        return body.kind().locomotion() == Locomotion.FLYER || settings.has(ApproachOption.FLY);
    }

    /** The point may be near the rim of an area, so the body goes on until its centre is inside. */
    private double onTheSpot() {
        return (aim.isArea() && !aim.isInside(0) ? EXACTLY : ON_THE_SPOT)
                * body.kind().radius();
    }

    private static Vec3 coordinates(double x, double y, double z) {
        return new Vec3(Require.nearestCoordinate(x), Require.nearestCoordinate(y), Require.nearestCoordinate(z));
    }

    private void accelerateTo(double x, double y, double z, double heading, double dt) {
        double change = Numbers.length(x - body.velocityX(), y - body.velocityY(), z - body.velocityZ());
        double left = body.isAirborne()
                ? Math.max(0, 1 - body.kind().maneuverAcceleration() * dt / (change + Double.MIN_NORMAL))
                : 0;
        body.wish(
                x + left * (body.velocityX() - x),
                y + left * (body.velocityY() - y),
                z + left * (body.velocityZ() - z),
                heading,
                body.wishPitch());
    }
}

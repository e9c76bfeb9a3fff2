package dev.drover.maneuver;

import dev.drover.body.Body;
import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.air.AirQueries;
import dev.drover.state.Rng;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import org.jspecify.annotations.Nullable;

/** Moving towards: directly, by a route or by zigzags. */
final class ApproachLogic {
    /**
     * In seconds: the longest that a zigzag's waypoint is kept, and the wait before a goal with no way to it is tried
     * again.
     */
    private static final double WAYPOINT_TIME = 3.2;

    private static final double RETRY = 1;

    /** A route is made anew when its goal has moved by this share of the distance that is left. */
    static final double STALE = 0.2;

    final PathFollower route;
    final AirApproach inTheAir;

    private final BodySensor sensor;
    private final Body body;
    private final Rng random;

    /** A zigzag's waypoint, or the goal that the route was made for. */
    private @Nullable Vec3 waypoint;

    private double timeLeft;

    ApproachLogic(BodySensor sensor, Rng random) {
        this.sensor = sensor;
        this.random = random;
        body = sensor.body;
        route = new PathFollower(sensor);
        inTheAir = new AirApproach(sensor);
    }

    void reset() {
        route.clear();
        inTheAir.reset();
        waypoint = null;
        timeLeft = 0;
    }

    /** Any result but {@code MOVING} may come without a wish. */
    Status update(
            Steerer steerer, ManeuverSettings settings, Sighting goal, double arrival, boolean navigates, double dt) {
        timeLeft = Math.max(0, timeLeft - dt);
        double distance = sensor.distance(body.x(), body.y(), body.z(), goal);
        if (distance <= arrival) {
            reset();
            steerer.endDetour();
            return Status.ARRIVED;
        }
        AirQueries air = body.isAirborne() && navigates ? sensor.air() : null;
        if (air != null) {
            return inTheAir.update(air, steerer, settings, goal, arrival, dt);
        } else if (!inTheAir.route.isEmpty() && inTheAir.followTaken(steerer, settings, goal, arrival, dt)) {
            return Status.MOVING;
        } else if (navigates && !body.isAirborne()) {
            return navigate(steerer, settings, goal, distance, arrival, dt);
        }
        double z = sensor.heightAt(goal);
        Vec3 via = settings.has(ApproachOption.ZIGZAG) ? zigzag(steerer, goal, z, distance) : null;
        return via == null
                ? steerer.towards(settings, goal.x(), goal.y(), z, arrival, 0, Steerer.WhenBlocked.DETOUR, dt)
                : steerer.towards(
                        settings,
                        via.x(),
                        via.y(),
                        via.z(),
                        sensor.arrivalRadius(),
                        distance,
                        Steerer.WhenBlocked.DETOUR,
                        dt);
    }

    void save(StateWriter out) {
        route.save(out);
        inTheAir.save(out);
        out.putOptionalVec3(waypoint);
        out.putDouble(timeLeft);
    }

    void restore(StateReader in) {
        route.restore(in);
        inTheAir.restore(in);
        waypoint = in.getOptional(Resume::vec3);
        timeLeft = Resume.span(in);
    }

    private double movedFromWaypoint(Sighting goal) {
        return waypoint == null
                ? Double.POSITIVE_INFINITY
                : Numbers.length(waypoint.x() - goal.x(), waypoint.y() - goal.y());
    }

    /** How near to the end of a route is upon it. */
    private double closely(double arrival) {
        return Math.min(arrival, 0.1 * sensor.kind.radius());
    }

    private @Nullable Vec3 zigzag(Steerer steerer, Sighting goal, double goalZ, double distance) {
        if (waypoint != null && RetreatLogic.distanceTo(body, waypoint) <= sensor.arrivalRadius()) {
            waypoint = null;
            timeLeft = 0;
        }
        if (timeLeft == 0 && sensor.arena.hasWorkLeft()) {
            sensor.recording.truncate(0);
            boolean inReach = distance <= RandomSamples.ZIGZAG_RADIUS * sensor.arena.scale()
                    && sensor.canReach(goal.x(), goal.y(), goalZ);
            waypoint = inReach ? null : RandomSamples.zigzag(sensor, random, goal);
            timeLeft = WAYPOINT_TIME;
            steerer.endDetour();
        }
        return waypoint;
    }

    private Status navigate(
            Steerer steerer, ManeuverSettings settings, Sighting goal, double distance, double arrival, double dt) {
        double z = body.z();
        double moved = movedFromWaypoint(goal);
        boolean due = moved > STALE * distance || (route.isEmpty() && timeLeft == 0);
        if (due && sensor.arena.hasWorkLeft()) {
            // The first route leaves alone a step aside that has just begun.
            if (waypoint != null) {
                steerer.endDetour();
            }
            waypoint = new Vec3(goal.x(), goal.y(), 0);
            moved = 0;
            route.set(sensor.arena.findPath(body, goal.x(), goal.y(), sensor.floorOf(goal)));
        } else if (route.isEmpty() && due && waypoint == null) {
            return steerer.towards(settings, goal.x(), goal.y(), z, arrival, 0, Steerer.WhenBlocked.SLIDE, dt);
        }
        // Its end may be a little off the goal, so it is followed to the very point.
        Status status = route.isEmpty() ? Status.UNREACHABLE : route.follow(steerer, settings, closely(arrival), dt);
        if (status == Status.MOVING || (route.isEmpty() && timeLeft > 0)) {
            return status;
        }
        route.clear();
        boolean noWay = status != Status.BLOCKED && moved == 0;
        timeLeft = noWay ? RETRY : 0;
        waypoint = noWay ? waypoint : null;
        return noWay
                ? Status.UNREACHABLE
                : steerer.towards(settings, goal.x(), goal.y(), z, arrival, 0, Steerer.WhenBlocked.SLIDE, dt);
    }
}

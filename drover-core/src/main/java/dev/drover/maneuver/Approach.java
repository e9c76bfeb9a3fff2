package dev.drover.maneuver;

import dev.drover.body.Body;
import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.state.Rng;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import org.jspecify.annotations.Nullable;

/** Moving towards: directly, by a route or by zigzags. */
final class Approach {
    /** In seconds: the longest that a zigzag's waypoint is kept, and the wait before a goal with no way to it is tried again. */
    private static final double WAYPOINT_TIME = 3.2;

    private static final double RETRY = 1;

    /** A route is made anew when its goal has moved by this share of the distance that is left. */
    private static final double STALE = 0.2;

    final Itinerary route;

    private final Scout scout;
    private final Body body;
    private final Rng random;

    /** A zigzag's waypoint, or the goal that the route was made for. */
    private @Nullable Vec3 waypoint;

    private double timeLeft;

    Approach(Scout scout, Rng random) {
        this.scout = scout;
        this.random = random;
        body = scout.body;
        route = new Itinerary(scout);
    }

    void reset() {
        route.clear();
        waypoint = null;
        timeLeft = 0;
    }

    /** Any result but {@code MOVING} may come without a wish. */
    Status update(Helm helm, ManeuverSettings settings, Sighting goal, double arrival, double dt) {
        timeLeft = Math.max(0, timeLeft - dt);
        double distance = scout.distance(body.x(), body.y(), body.z(), goal);
        if (distance <= arrival) {
            reset();
            helm.endDetour();
            return Status.ARRIVED;
        }

        // In the air, the last stretch is often straight up or down, which no route on a map describes.
        boolean overhead = body.isAirborne() && Numbers.length(goal.x() - body.x(), goal.y() - body.y()) <= arrival;
        if (settings.has(ApproachOption.NAVIGATE)
                && (scout.arena.footpaths != null || !body.isAirborne())
                && !overhead) {
            return navigate(helm, settings, goal, distance, arrival, dt);
        }
        double z = goal.centerZ() - scout.kind.centerHeight();
        Vec3 via = settings.has(ApproachOption.ZIGZAG) ? zigzag(helm, goal, z, distance) : null;
        return via == null
                ? helm.towards(settings, goal.x(), goal.y(), z, arrival, 0, Helm.WhenBlocked.DETOUR, dt)
                : helm.towards(
                        settings,
                        via.x(),
                        via.y(),
                        via.z(),
                        scout.arrivalRadius(),
                        distance,
                        Helm.WhenBlocked.DETOUR,
                        dt);
    }

    void save(StateWriter out) {
        route.save(out);
        out.putOptionalVec3(waypoint);
        out.putDouble(timeLeft);
    }

    void restore(StateReader in) {
        route.restore(in);
        waypoint = in.getOptional(Resume::vec3);
        timeLeft = Resume.span(in);
    }

    void takeOver(Approach other) {
        route.takeOver(other.route);
        waypoint = other.waypoint;
        timeLeft = other.timeLeft;
    }

    private @Nullable Vec3 zigzag(Helm helm, Sighting goal, double goalZ, double distance) {
        if (waypoint != null && Retreat.distanceTo(body, waypoint) <= scout.arrivalRadius()) {
            waypoint = null;
            timeLeft = 0;
        }
        if (timeLeft == 0 && scout.arena.hasWorkLeft()) {
            scout.sketch.truncate(0);
            boolean inReach = distance <= Samples.ZIGZAG_RADIUS * scout.arena.scale()
                    && scout.canReach(goal.x(), goal.y(), goalZ);
            waypoint = inReach ? null : Samples.zigzag(scout, random, goal);
            timeLeft = WAYPOINT_TIME;
            helm.endDetour();
        }
        return waypoint;
    }

    private Status navigate(
            Helm helm, ManeuverSettings settings, Sighting goal, double distance, double arrival, double dt) {

        double z = body.isAirborne() ? goal.centerZ() - scout.kind.centerHeight() : body.z();
        double moved = waypoint == null
                ? Double.POSITIVE_INFINITY
                : Numbers.length(waypoint.x() - goal.x(), waypoint.y() - goal.y());
        boolean due = moved > STALE * distance || (route.isEmpty() && timeLeft == 0);
        if (due && scout.arena.hasWorkLeft()) {
            waypoint = new Vec3(goal.x(), goal.y(), 0);
            moved = 0;
            route.set(scout.arena.route(body, goal.x(), goal.y()));
            helm.endDetour();
        } else if (route.isEmpty() && due && waypoint == null) {
            return helm.towards(settings, goal.x(), goal.y(), z, arrival, 0, Helm.WhenBlocked.SLIDE, dt);
        }
        // Its end may be a little off the goal, so it is followed to the very point.
        Status status =
                route.isEmpty() ? Status.UNREACHABLE : route.follow(helm, settings, z, 0.1 * scout.kind.radius(), dt);
        if (status == Status.MOVING || (route.isEmpty() && timeLeft > 0)) {
            return status;
        }
        route.clear();
        boolean noWay = status != Status.BLOCKED && moved == 0;
        timeLeft = noWay ? RETRY : 0;
        waypoint = noWay ? waypoint : null;
        return noWay
                ? Status.UNREACHABLE
                : helm.towards(settings, goal.x(), goal.y(), z, arrival, 0, Helm.WhenBlocked.SLIDE, dt);
    }
}

package dev.drover.maneuver;

import dev.drover.body.Body;
import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.air.AirQueries;
import dev.drover.nav.internal.search.Path;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moving towards a goal by a route through the air: when to ask for one, and what to do until it comes. */
final class AirApproach {
    /** A route is made anew when its goal has moved by this share of the distance that is left. */
    private static final double STALE = 0.2;

    /** In seconds: the least time between two routes, unless the goal has moved far or a leg has turned out shut. */
    private static final double RETRY = 1;

    /** In radii: how near to the end of a route is upon it. */
    private static final double CLOSELY = 0.1;

    final AirRoute route;

    private final BodySensor sensor;
    private final Body body;

    /** The position that the route was made for, or null before the first. */
    private @Nullable Vec3 madeFor;

    /** The highest z of its routes to this goal. It stays as the body climbs and dives. */
    private double ceiling;

    /** Whether the route ends at the goal. */
    private boolean isComplete;

    /** Whether its search has run out of work. It then asks in every update, whatever work is left. */
    private boolean awaitsSearch;

    /** In seconds: until it may ask again. */
    private double retryIn;

    /** The terrain's revision when the route was made. */
    private long revision = -1;

    AirApproach(BodySensor sensor) {
        this.sensor = sensor;
        body = sensor.body;
        route = new AirRoute(sensor);
    }

    void reset() {
        route.clear();
        madeFor = null;
        awaitsSearch = false;
        retryIn = 0;
    }

    /** Whether it has no route only because there has been no work left for one. */
    boolean isWaiting() {
        return route.isEmpty() && (awaitsSearch || (retryIn == 0 && !sensor.arena.hasAirWorkLeft()));
    }

    /** Whether its route ends at the nearest place to a goal that cannot be reached. */
    boolean fallsShort() {
        return !route.isEmpty() && !isComplete;
    }

    /** For a space without a terrain, where the caller finds the way. An empty path leaves it as it is. */
    void take(Path path, Sighting goal, ManeuverSettings settings) {
        if (!path.isEmpty()) {
            route.set(path, settings);
            madeFor = sensor.positionAt(goal);
            isComplete = true;
        }
    }

    /** For such a way. It returns false, and makes no wish, once the way is done, stale or shut. */
    boolean followTaken(Steerer steerer, ManeuverSettings settings, Sighting goal, double arrival, double dt) {
        if (movedBy(goal) <= STALE * distanceTo(goal)
                && follow(steerer, settings, goal, arrival, dt) == Status.MOVING) {
            return true;
        }
        reset();
        return false;
    }

    /** Any result but {@code MOVING} may come without a wish. */
    Status update(
            AirQueries air, Steerer steerer, ManeuverSettings settings, Sighting goal, double arrival, double dt) {
        retryIn = Math.max(0, retryIn - dt);
        double moved = movedBy(goal);
        boolean isOutdated = route.isEmpty() || revision != sensor.arena.revision();
        if (awaitsSearch || (moved > 0 && moved > STALE * distanceTo(goal)) || (isOutdated && retryIn == 0)) {
            ask(air, steerer, settings, goal, arrival);
        }
        Status status = route.isEmpty() ? Status.UNREACHABLE : follow(steerer, settings, goal, arrival, dt);
        if (status == Status.MOVING || status == Status.BLOCKED) {
            return status;
        } else if (!route.isEmpty() && (status == Status.UNREACHABLE || movedBy(goal) > 0)) {
            // The leg is shut, or the goal is no longer where the route has led.
            retryIn = 0;
        }
        route.clear();
        if (awaitsSearch || (madeFor != null && retryIn == 0 && !sensor.arena.hasAirWorkLeft())) {
            steerer.brake(dt);
            return Status.MOVING;
        } else if (retryIn > 0) {
            return Status.UNREACHABLE;
        }
        Vec3 to = sensor.positionAt(goal);
        return steerer.towards(settings, to.x(), to.y(), to.z(), arrival, 0, Steerer.WhenBlocked.TRUST_ROUTE, dt);
    }

    void save(StateWriter out) {
        route.save(out);
        out.putOptionalVec3(madeFor);
        if (madeFor != null) {
            out.putEach(ceiling, retryIn);
            out.putBoolean(isComplete);
            out.putBoolean(awaitsSearch);
            out.putBoolean(revision == sensor.arena.revision());
        }
    }

    /** The terrain must be restored first. */
    void restore(StateReader in) {
        reset();
        route.restore(in);
        madeFor = in.getOptional(Resume::vec3);
        Resume.require(madeFor != null || route.isEmpty(), "a route has no goal");
        if (madeFor != null) {
            ceiling = Resume.number(in);
            retryIn = Resume.span(in);
            isComplete = in.getBoolean();
            awaitsSearch = in.getBoolean();
            revision = in.getBoolean() ? sensor.arena.revision() : -1;
        }
    }

    private Status follow(Steerer steerer, ManeuverSettings settings, Sighting goal, double arrival, double dt) {
        Vec3 was = Objects.requireNonNull(madeFor);
        if (isComplete) {
            route.shiftEnd(goal.x() - was.x(), goal.y() - was.y(), sensor.heightAt(goal) - was.z());
        }
        return route.follow(steerer, settings, Math.min(arrival, CLOSELY * sensor.kind.radius()), arrival, dt);
    }

    private void ask(AirQueries air, Steerer steerer, ManeuverSettings settings, Sighting goal, double arrival) {
        if (!awaitsSearch && !sensor.arena.hasAirWorkLeft()) {
            return;
        }
        Vec3 to = sensor.positionAt(goal);
        double before = ceiling;
        boolean isSameGoal = madeFor != null && movedBy(goal) <= STALE * distanceTo(goal);
        ceiling = isSameGoal ? Math.max(before, Math.max(body.z(), to.z())) : air.ceilingBetween(body.z(), to.z());
        if (madeFor != null && !isSameGoal) {
            steerer.endDetour();
            route.clear();
        }
        Path path = air.requestPath(body.position(), to, ceiling);
        awaitsSearch = path == null;
        madeFor = path == null && isSameGoal ? madeFor : to;
        if (path != null) {
            route.set(path, settings);
            isComplete = route.end().distanceTo(to) <= arrival;
            revision = sensor.arena.revision();
            retryIn = RETRY;
            if (sensor.arena.isSampled() && !route.isLegOpen(arrival)) {
                route.feelItsWay();
            }
        }
    }

    private double distanceTo(Sighting goal) {
        return sensor.distance(body.x(), body.y(), body.z(), goal);
    }

    private double movedBy(Sighting goal) {
        return madeFor == null
                ? Double.POSITIVE_INFINITY
                : Numbers.length(madeFor.x() - goal.x(), madeFor.y() - goal.y(), madeFor.z() - sensor.heightAt(goal));
    }
}

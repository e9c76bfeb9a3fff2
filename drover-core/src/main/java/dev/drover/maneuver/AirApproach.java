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
    /** In seconds: the least time between two routes, unless the goal has moved far or a leg has turned out shut. */
    private static final double RETRY = 1;

    /** In radii: how near to the end of a route is upon it. */
    private static final double CLOSELY = 0.1;

    /** A route that has been asked for, from one position to another. */
    private record AirRequest(Vec3 from, Vec3 to, double ceiling) {
        void save(StateWriter out) {
            out.putVec3(from);
            out.putVec3(to);
            out.putDouble(ceiling);
        }

        static AirRequest read(StateReader in) {
            return new AirRequest(Resume.vec3(in), Resume.vec3(in), Resume.number(in));
        }
    }

    final AirRoute route;

    private final BodySensor sensor;
    private final Body body;

    /** The last that was answered. */
    private @Nullable AirRequest answered;

    /** One whose search has run out of work. It is made again as it stands in every update, whatever work is left. */
    private @Nullable AirRequest pending;

    /** Whether the route ends at the goal. */
    private boolean isComplete;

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
        answered = null;
        pending = null;
        isComplete = false;
        retryIn = 0;
        revision = -1;
    }

    /** Whether it has no route only because there has been no work left for one. */
    boolean isWaiting() {
        return route.isEmpty() && (pending != null || (retryIn == 0 && !sensor.arena.hasAirWorkLeft()));
    }

    /** Whether its route ends at the nearest place to a goal that cannot be reached. */
    boolean fallsShort() {
        return !route.isEmpty() && !isComplete;
    }

    /** For a space without a terrain, where the caller finds the way. An empty path leaves it as it is. */
    void take(Path path, Sighting goal, ManeuverSettings settings) {
        if (!path.isEmpty()) {
            route.set(path, settings);
            answered = new AirRequest(body.position(), sensor.positionAt(goal), 0);
            isComplete = true;
        }
    }

    /** For such a way. It returns false, and makes no wish, once the way is done, stale or shut. */
    boolean followTaken(Steerer steerer, ManeuverSettings settings, Sighting goal, double arrival, double dt) {
        if (!isStale(goal, 0) && follow(steerer, settings, goal, arrival, dt) == Status.MOVING) {
            return true;
        }
        reset();
        return false;
    }

    /** Any result but {@code MOVING} may come without a wish. */
    Status update(
            AirQueries air, Steerer steerer, ManeuverSettings settings, Sighting goal, double arrival, double dt) {
        retryIn = Math.max(0, retryIn - dt);
        if (pending != null || (isDue(goal) && sensor.arena.hasAirWorkLeft())) {
            ask(air, pending != null ? pending : requestFor(air, goal), settings, arrival);
        }
        Status status = route.isEmpty() ? Status.UNREACHABLE : follow(steerer, settings, goal, arrival, dt);
        if (status == Status.MOVING || status == Status.BLOCKED) {
            return status;
        } else if (!route.isEmpty() && (status == Status.UNREACHABLE || movedBy(goal) > 0)) {
            // The leg is shut, or the goal is no longer where the route has led.
            retryIn = 0;
        }
        route.clear();
        if (pending != null || (answered != null && retryIn == 0 && !sensor.arena.hasAirWorkLeft())) {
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
        out.putOptional(pending, AirRequest::save);
        out.putOptional(answered, AirRequest::save);
        if (answered != null) {
            out.putDouble(retryIn);
            out.putBoolean(isComplete);
            out.putBoolean(revision == sensor.arena.revision());
        }
    }

    /** The terrain must be restored first. */
    void restore(StateReader in) {
        reset();
        route.restore(in);
        pending = in.getOptional(AirRequest::read);
        answered = in.getOptional(AirRequest::read);
        Resume.require(answered != null || route.isEmpty(), "a route has no goal");
        Resume.require(
                pending == null
                        || pending.ceiling()
                                >= Math.max(pending.from().z(), pending.to().z()),
                "a route is above its ceiling");
        if (answered != null) {
            retryIn = Resume.span(in);
            isComplete = in.getBoolean();
            revision = in.getBoolean() ? sensor.arena.revision() : -1;
        }
    }

    /** A goal just behind a wall is near, but far by the route, and a small move of it changes little. */
    private boolean isDue(Sighting goal) {
        return (isStale(goal, 0) && (retryIn == 0 || isStale(goal, route.lengthLeft())))
                || (retryIn == 0 && (route.isEmpty() || revision != sensor.arena.revision()));
    }

    /** The ceiling stays as the body climbs and dives, for as long as the goal does. */
    private AirRequest requestFor(AirQueries air, Sighting goal) {
        Vec3 to = sensor.positionAt(goal);
        double ceiling = answered == null || isStale(goal, route.lengthLeft())
                ? air.ceilingBetween(body.z(), to.z())
                : Math.max(answered.ceiling(), Math.max(body.z(), to.z()));
        return new AirRequest(body.position(), to, ceiling);
    }

    private void ask(AirQueries air, AirRequest request, ManeuverSettings settings, double arrival) {
        Path path = air.requestPath(request.from(), request.to(), request.ceiling());
        pending = path == null ? request : null;
        if (path != null) {
            answered = request;
            route.set(roundBodies(air, request, path), settings);
            isComplete = route.end().distanceTo(request.to()) <= arrival;
            revision = sensor.arena.revision();
            retryIn = RETRY;
            if (sensor.arena.isSampled() && !route.isLegOpen(arrival)) {
                route.feelItsWay();
            }
        }
    }

    /** The path itself, unless bodies bar it and there is a way round them. */
    private Path roundBodies(AirQueries air, AirRequest request, Path path) {
        Path.LineTest lines = sensor.pastBodies;
        Path detour = lines == null || path.isClearFrom(0, lines)
                ? Path.EMPTY
                : air.findDetour(request.from(), request.to(), request.ceiling(), lines);
        return detour.isEmpty() ? path : detour;
    }

    private Status follow(Steerer steerer, ManeuverSettings settings, Sighting goal, double arrival, double dt) {
        Vec3 was = Objects.requireNonNull(answered).to();
        if (isComplete) {
            route.shiftEnd(goal.x() - was.x(), goal.y() - was.y(), sensor.heightAt(goal) - was.z());
        }
        return route.follow(steerer, settings, Math.min(arrival, CLOSELY * sensor.kind.radius()), arrival, dt);
    }

    /** Whether the goal has moved by a good share of its distance, or of that length if it is more. */
    private boolean isStale(Sighting goal, double length) {
        double moved = movedBy(goal);
        return moved > 0
                && moved > ApproachLogic.STALE * Math.max(length, sensor.distance(body.x(), body.y(), body.z(), goal));
    }

    private double movedBy(Sighting goal) {
        if (answered == null) {
            return Double.POSITIVE_INFINITY;
        }
        Vec3 was = answered.to();
        return Numbers.length(was.x() - goal.x(), was.y() - goal.y(), was.z() - sensor.heightAt(goal));
    }
}

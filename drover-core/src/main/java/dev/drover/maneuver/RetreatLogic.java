package dev.drover.maneuver;

import dev.drover.body.Body;
import dev.drover.body.Sighting;
import dev.drover.body.Status;
import dev.drover.debug.Ink;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.air.AirQueries;
import dev.drover.nav.internal.search.Path;
import dev.drover.state.Rng;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Moving away: to cover if there is any, else to the best place nearby that is no dead end, else by an escape route.
 */
final class RetreatLogic {
    /** In seconds: how long a cornered body waits before it searches again. */
    private static final double CORNERED_WAIT = 0.25;

    /** In radii: how near to a cover point is on it. */
    private static final double ON_THE_POINT = 0.05;

    /** An escape route reaches this many flee radii. */
    private static final double ESCAPE_RADII = 4;

    /**
     * A sample is a dead end unless the way on is free for so many flee radii, at one of these angles from straight
     * away.
     */
    private static final double ONWARD_RADII = 2.5;

    private static final double[] ONWARD_TURNS = {0, 30, -30};

    /** A route is cut off once the threat is nearer to its next turn than this share of the body's own distance. */
    private static final double OVERTAKEN = 0.8;

    private static final double ROUNDING = 1e-9;

    final PathFollower escape;
    final AirRoute airEscape;

    @Nullable
    Vec3 destination;

    private final BodySensor sensor;
    private final Body body;
    private final Rng random;
    private boolean isCover;
    private boolean isCornered;

    /** In seconds: until it chooses again. */
    private double timeLeft;

    /** How much of the recording is the search, and not the probes since. */
    private int searchMarks;

    RetreatLogic(BodySensor sensor, Rng random) {
        this.sensor = sensor;
        this.random = random;
        body = sensor.body;
        escape = new PathFollower(sensor);
        airEscape = new AirRoute(sensor);
    }

    static double distanceTo(Body body, Vec3 point) {
        return Numbers.length(point.x() - body.x(), point.y() - body.y(), body.isAirborne() ? point.z() - body.z() : 0);
    }

    /** The end of its escape route, or else the place that it makes straight for. */
    @Nullable
    Vec3 chosen() {
        return !escape.isEmpty() ? escape.end() : !airEscape.isEmpty() ? airEscape.end() : destination;
    }

    void reset() {
        escape.clear();
        airEscape.clear();
        destination = null;
        isCover = false;
        isCornered = false;
        timeLeft = 0;
    }

    /** Any result but {@code MOVING} may come without a wish. */
    Status update(Steerer steerer, ManeuverSettings settings, Sighting threat, double dt) {
        boolean seen = !(settings.searchesCorners() || settings.verticalCoverRange() > 0)
                || sensor.isSeenHere(settings, threat);
        if (!seen && settings.has(RetreatOption.STAY_HIDDEN)) {
            reset();
            return Status.HIDDEN;
        } else if (followsEscape(steerer, settings, threat, dt)) {
            return Status.MOVING;
        }
        timeLeft = Math.max(0, timeLeft - dt);
        if (destination != null
                && (timeLeft <= ROUNDING || (isCover && !seen) || distanceTo(body, destination) <= arrival())) {
            destination = null;
        }
        if (destination != null && !body.isAirborne() && settings.probes() && sensor.arena.hasWorkLeft()) {
            correct(settings, destination, threat);
        }
        if (destination == null && !(isCornered && timeLeft > ROUNDING) && sensor.arena.hasWorkLeft()) {
            choose(settings, threat, seen);
            if (followsEscape(steerer, settings, threat, dt)) {
                return Status.MOVING;
            }
        }
        return destination == null && isCornered ? Status.CORNERED : move(steerer, settings, threat, dt);
    }

    void save(StateWriter out) {
        escape.save(out);
        airEscape.save(out);
        out.putOptionalVec3(destination);
        out.putBoolean(isCover);
        out.putBoolean(isCornered);
        out.putDouble(timeLeft);
    }

    void restore(StateReader in) {
        escape.restore(in);
        airEscape.restore(in);
        destination = in.getOptional(Resume::vec3);
        isCover = in.getBoolean();
        isCornered = in.getBoolean();
        timeLeft = Resume.span(in);
    }

    private double arrival() {
        return isCover ? ON_THE_POINT * sensor.kind.radius() : sensor.arrivalRadius();
    }

    private Status move(Steerer steerer, ManeuverSettings settings, Sighting threat, double dt) {
        // While its search waits for the budget, it heads straight away.
        Vec3 to = destination != null ? destination : directlyAway(settings, threat);
        // Cover lies against solids, from which the push would keep it.
        if (steerer instanceof AirSteerer air && !isCover && settings.probes() && sensor.arena.hasWorkLeft()) {
            sensor.recording.truncate(searchMarks);
            air.push = Probes.sphere(sensor, settings).acceleration();
        }
        if (steerer instanceof AirSteerer air) {
            air.ceiling = sensor.highestFrom(threat);
        }
        double beyond = isCover ? 0 : sensor.kind.speed();
        double arrival = Math.min(arrival(), distanceTo(body, to) / 2);
        Status status =
                steerer.towards(settings, to.x(), to.y(), to.z(), arrival, beyond, Steerer.WhenBlocked.GIVE_UP, dt);
        if (status == Status.BLOCKED && !settings.has(StepOption.STOP_WHEN_BLOCKED)) {
            // It could be reached from where it was chosen, but not from here. A fresh choice is better than a blind
            // detour.
            destination = null;
            return Status.MOVING;
        }
        return status;
    }

    private boolean followsEscape(Steerer steerer, ManeuverSettings settings, Sighting threat, double dt) {
        double arrival = sensor.arrivalRadius();
        boolean follows = body.isAirborne()
                ? !airEscape.isEmpty()
                        && !isOvertaken(threat, airEscape.nextPoint())
                        && airEscape.follow(steerer, settings, arrival, arrival, dt) == Status.MOVING
                : !escape.isEmpty()
                        && !isOvertaken(threat, new Vec3(escape.nextX(), escape.nextY(), body.z()))
                        && escape.follow(steerer, settings, arrival, dt) == Status.MOVING;
        if (!follows) {
            escape.clear();
            airEscape.clear();
        }
        return follows;
    }

    private boolean isOvertaken(Sighting threat, Vec3 turn) {
        double rise = body.isAirborne() ? turn.z() - sensor.heightAt(threat) : 0;
        return Numbers.length(turn.x() - threat.x(), turn.y() - threat.y(), rise) < OVERTAKEN * distanceTo(body, turn)
                && sensor.arena.space.canSee(
                        threat.x(),
                        threat.y(),
                        threat.eyeZ(),
                        turn.x(),
                        turn.y(),
                        turn.z() + sensor.kind.eyeHeight(),
                        sensor.arena.hit);
    }

    private void correct(ManeuverSettings settings, Vec3 blocked, Sighting threat) {
        int before = sensor.recording.size();
        Vec3 corrected = Probes.ring(sensor, settings, blocked, threat);
        if (corrected != null) {
            destination = corrected;
            isCover = false;
        } else {
            sensor.recording.truncate(before);
        }
    }

    private void choose(ManeuverSettings settings, Sighting threat, boolean seen) {
        sensor.recording.truncate(0);
        Vec3 cover = seen ? CoverSearch.vertical(sensor, settings, threat) : null;
        cover = seen && cover == null ? CoverSearch.corner(sensor, settings, threat) : cover;
        double least = sensor.distance(body.x(), body.y(), body.z(), threat) + sensor.arrivalRadius();
        double radius = settings.fleeRadius(sensor.kind, sensor.arena.scale());
        isCover = cover != null;
        destination = cover != null ? cover : straight(settings, threat, least);
        boolean isSample = destination == null;
        if (isSample) {
            destination = RandomSamples.furthest(sensor, random, settings.fleeSamples(), radius, threat, least);
        }
        boolean hasRoutes = sensor.arena.nav != null;
        if (destination == null
                ? hasRoutes
                : isSample && (hasRoutes || !body.isAirborne()) && isDeadEnd(destination, threat, radius)) {
            double toBeat = destination == null
                    ? least
                    : sensor.distance(destination.x(), destination.y(), destination.z(), threat);
            searchEscape(settings, threat, radius, toBeat);
            destination = escape.isEmpty() && airEscape.isEmpty() ? destination : null;
        }
        Vec3 chosen = chosen();
        if (chosen != null) {
            sensor.recording.point(Ink.CHOSEN, chosen.x(), chosen.y(), chosen.z());
        }
        isCornered = chosen == null;
        timeLeft = isCornered ? Math.min(CORNERED_WAIT, settings.commitTime()) : settings.commitTime();
        searchMarks = sensor.recording.size();
    }

    /** Whether walls would stop the body soon after that place, whichever way it went on from the threat. */
    private boolean isDeadEnd(Vec3 place, Sighting threat, double radius) {
        double away = Angles.heading(place.x() - threat.x(), place.y() - threat.y());
        for (double turn : ONWARD_TURNS) {
            Vec2 onward = new Vec2(ONWARD_RADII * radius, 0).rotated(away + turn);
            if (sensor.canGo(place, onward)) {
                return false;
            }
        }
        return true;
    }

    /** The route must end further from the threat than {@code least}. */
    private void searchEscape(ManeuverSettings settings, Sighting threat, double radius, double least) {
        if (sensor.arena.nav == null) {
            escape.set(sweepForEscape(threat, radius, least));
            return;
        }
        if (body.isAirborne()) {
            AirQueries air = Objects.requireNonNull(sensor.air());
            airEscape.set(
                    air.findEscape(
                            body.position(),
                            ESCAPE_RADII * radius,
                            sensor.positionAt(threat),
                            least,
                            sensor.highestFrom(threat)),
                    settings);
            sensor.arena.payForNodes(air.work());
            return;
        }
        NavQueries queries = sensor.arena.queriesFor(sensor.walker);
        double feet = threat.kind() != null ? threat.z() : threat.z() - sensor.kind.centerHeight();
        escape.set(queries.findEscape(
                body.position(), ESCAPE_RADII * radius, new Vec3(threat.x(), threat.y(), feet), least));
        sensor.arena.payForSearch(queries, body);
    }

    /** Without a grid, it takes the way to a place far from the threat, if it gets to each turn of that first. */
    private Path sweepForEscape(Sighting threat, double radius, double least) {
        Vec2 goal = body.position()
                .xy()
                .plus(new Vec2(ESCAPE_RADII * radius, 0)
                        .rotated(Angles.heading(body.x() - threat.x(), body.y() - threat.y())));
        Path path = sensor.arena.findPath(body, goal.x(), goal.y(), Double.NaN);
        if (path.isEmpty() || path.distanceTo(path.size() - 1, threat.x(), threat.y()) <= least + radius) {
            return Path.EMPTY;
        }
        // Where the threat sees a turn, it can go straight there.
        double walked = path.distanceTo(0, body.x(), body.y());
        for (int turn = 0; turn < path.size(); walked += path.legLength(turn++)) {
            if (path.distanceTo(turn, threat.x(), threat.y()) < walked
                    && sensor.isSeenAt(ManeuverSettings.DEFAULTS, threat, path.x(turn), path.y(turn), path.z(turn))) {
                return Path.EMPTY;
            }
        }
        return path;
    }

    private @Nullable Vec3 straight(ManeuverSettings settings, Sighting threat, double least) {
        if (!settings.has(RetreatOption.STRAIGHT) && settings.fleeSamples() > 0) {
            return null;
        }
        Vec3 away = directlyAway(settings, threat);
        Vec3 to = body.isAirborne()
                ? away
                : Objects.requireNonNullElse(Probes.ring(sensor, settings, away, threat), away);
        boolean serves =
                sensor.distance(to.x(), to.y(), to.z(), threat) > least && sensor.canReach(to.x(), to.y(), to.z());
        return serves ? new Vec3(to.x(), to.y(), sensor.endZ()) : null;
    }

    private Vec3 directlyAway(ManeuverSettings settings, Sighting threat) {
        double rise = body.isAirborne() ? body.z() + sensor.kind.centerHeight() - threat.centerZ() : 0;
        Vec3 away = new Vec3(body.x() - threat.x(), body.y() - threat.y(), rise);
        away = away.length() > 0 ? away : new Vec3(Angles.cos(body.heading()), Angles.sin(body.heading()), 0);
        Vec3 to = body.position()
                .plus(away.times(settings.fleeRadius(sensor.kind, sensor.arena.scale()) / away.length()));
        return new Vec3(to.x(), to.y(), Math.min(to.z(), sensor.highestFrom(threat)));
    }
}

package dev.drover.maneuver;

import dev.drover.body.Body;
import dev.drover.body.Status;
import dev.drover.debug.DebugDraw;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.air.AirQueries;
import dev.drover.nav.internal.search.Path;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import dev.drover.world.Cell;

/**
 * Takes a body in the air along a path. It trusts the path, and looks at the world only when it gets on badly or its
 * goal moves. It slows for each turn by as much as keeps it from swinging wide into an obstacle.
 */
final class AirRoute {
    /** In radii: how near to a turn is upon it. */
    private static final double REACHED = 0.15;

    /** In radii: from how near the body tries to cut a turn. */
    private static final double LOOK_AHEAD = 6;

    /** In seconds: between its looks at how it gets on. */
    private static final double CHECK_INTERVAL = 0.3;

    /** A body that gains less than this share of what it could is held up, by a wall or by others. */
    private static final double SLOW = 0.5;

    /** It may swing wide of a turn by this share of the next leg, where there is room. */
    private static final double SWING_SHARE = 0.25;

    /** In radii: the swing that any turn allows. */
    private static final double LEAST_SWING = 0.05;

    /** In radii: the most at the top of a climb, which may be at the ceiling. */
    private static final double SWING_AT_TOP = 0.5;

    /** In radii: a leg is still open if the body gets this near to its end. */
    private static final double NEAR_ENOUGH = 0.5;

    private static final double ROUNDING = 1e-6;

    private final BodySensor sensor;
    private final Body body;

    private Path path = Path.EMPTY;
    private int next;

    // The point that it flies to now. It follows from the path, unless that is the end and the goal has moved.
    private double toX;
    private double toY;
    private double toZ;

    /** The length of the path from the next point on. */
    private double rest;

    /** The distance in which it could stop from the speed that it may have at the next point. */
    private double brakingDistance;

    // The seconds until the next check, and the length that was left at the last.
    private double checkIn;
    private double leftAtCheck;

    /** Whether something that routes do not know of lies on this leg, so that it must feel its way. */
    private boolean feelsItsWay;

    AirRoute(BodySensor sensor) {
        this.sensor = sensor;
        body = sensor.body;
    }

    boolean isEmpty() {
        return path.isEmpty();
    }

    void clear() {
        path = Path.EMPTY;
        next = 0;
    }

    /** The body may have flown on since the path was asked for. It then takes it up as far along as it can. */
    void set(Path found, ManeuverSettings settings) {
        path = found;
        next = 0;
        feelsItsWay = false;
        if (!found.isEmpty()) {
            headFor(found.size() > 1 && found.point(0).equals(body.position()) ? 1 : lastInSight(), settings);
            checkIn = CHECK_INTERVAL;
            leftAtCheck = lengthLeft();
        }
    }

    /** Has it sweep before each step, and go round what it meets, until it has passed the next point. */
    void feelItsWay() {
        feelsItsWay = true;
    }

    Vec3 nextPoint() {
        return new Vec3(toX, toY, toZ);
    }

    Vec3 end() {
        return path.point(path.size() - 1);
    }

    double lengthLeft() {
        return path.isEmpty() ? 0 : distanceToNext() + rest;
    }

    /** Whether the rest of it fails the test. If the next point is out of sight, the whole present leg counts. */
    boolean isBarred(Path.LineTest line) {
        if (path.isEmpty()) {
            return false;
        }
        boolean isClear = line.isClear(body.x(), body.y(), body.z(), toX, toY, toZ) && path.isClearFrom(next, line);
        return !isClear || (next > 0 && !path.isClearFrom(next - 1, line) && !isLegOpen(0));
    }

    /** If it is on its last leg, that leads from now on to the path's end plus this much. */
    void shiftEnd(double dx, double dy, double dz) {
        if (path.isLast(next)) {
            toX = path.x(next) + dx;
            toY = path.y(next) + dy;
            toZ = path.z(next) + dz;
        }
    }

    /** Whether the body could fly straight to the next point, or to within that distance of it if it is the last. */
    boolean isLegOpen(double arrival) {
        AirQueries air = sensor.air();
        if (air != null && !sensor.arena.isSampled() && costFromHere(air, toX, toY, toZ) < Cell.IMPASSABLE) {
            return true;
        }
        double distance = distanceToNext();
        double needed = distance - Math.max(NEAR_ENOUGH * sensor.kind.radius(), path.isLast(next) ? arrival : 0);
        return needed <= 0
                || sensor.passes(
                        (toX - body.x()) * needed / distance,
                        (toY - body.y()) * needed / distance,
                        (toZ - body.z()) * needed / distance);
    }

    /**
     * Writes the body's wish and returns {@code MOVING}. It makes no wish at the path's end, which is {@code ARRIVED},
     * or if it finds the leg shut, which is {@code UNREACHABLE}. A step that is stopped is {@code BLOCKED}.
     */
    Status follow(Steerer steerer, ManeuverSettings settings, double arrival, double slack, double dt) {
        checkIn -= dt;
        boolean checks = checkIn <= 0;
        boolean isHeldUp = checks && leftAtCheck - lengthLeft() < SLOW * sensor.kind.speed() * CHECK_INTERVAL;
        passTurns(settings, checks, isHeldUp, dt);
        boolean isLast = path.isLast(next);
        if (isLast && distanceToNext() <= arrival) {
            return Status.ARRIVED;
        }
        if (checks) {
            checkIn = CHECK_INTERVAL;
            leftAtCheck = lengthLeft();
            boolean hasShifted = toX != path.x(next) || toY != path.y(next) || toZ != path.z(next);
            if ((isHeldUp || hasShifted) && !feelsItsWay && !isLegOpen(slack)) {
                return Status.UNREACHABLE;
            }
        }
        Steerer.WhenBlocked whenBlocked = feelsItsWay ? Steerer.WhenBlocked.DETOUR : Steerer.WhenBlocked.TRUST_ROUTE;
        return steerer.towards(settings, toX, toY, toZ, isLast ? slack : 0, brakingDistance, whenBlocked, dt);
    }

    void draw(DebugDraw draw) {
        path.draw(draw, next, body.x(), body.y(), body.z());
    }

    void save(StateWriter out) {
        path.save(out);
        if (!path.isEmpty()) {
            out.putInt(next);
            out.putEach(toX, toY, toZ, brakingDistance, checkIn, leftAtCheck);
            out.putBoolean(feelsItsWay);
        }
    }

    void restore(StateReader in) {
        clear();
        path = Path.read(in);
        if (!path.isEmpty()) {
            next = path.requireIndex(in.getInt());
            rest = path.lengthInTheAir(next);
            toX = Resume.number(in);
            toY = Resume.number(in);
            toZ = Resume.number(in);
            brakingDistance = Resume.span(in);
            checkIn = Resume.number(in);
            leftAtCheck = Resume.number(in);
            feelsItsWay = in.getBoolean();
        }
    }

    /**
     * A body that others hold up looks past its turn from any distance, so that a swarm does not crowd onto a point.
     */
    private void passTurns(ManeuverSettings settings, boolean checks, boolean isHeldUp, double dt) {
        double radius = sensor.kind.radius();
        while (!path.isLast(next)) {
            double distance = distanceToNext();
            boolean isUponIt = distance <= Math.max(REACHED * radius, stride(dt) / 2);
            boolean looks = isHeldUp || (distance < LOOK_AHEAD * radius && (checks || distance < radius + stride(dt)));
            if (!isUponIt && !(looks && mayCutTurn())) {
                return;
            }
            headFor(next + 1, settings);
        }
    }

    private int lastInSight() {
        AirQueries air = sensor.air();
        // A straight line could cut across air that costs more.
        int point = air == null ? 0 : air.hasCosts() ? Math.min(1, path.size() - 1) : path.size() - 1;
        while (air != null
                && point > 0
                && (costFromHere(air, path.x(point), path.y(point), path.z(point)) == Cell.IMPASSABLE
                        || leavesDetour(path.x(point), path.y(point), path.z(point)))) {
            point--;
        }
        return point;
    }

    /** Whether the path goes round bodies, and the straight line to that point would run into them. */
    private boolean leavesDetour(double x, double y, double z) {
        Path.LineTest lines = sensor.pastBodies;
        return lines != null && !lines.isClear(body.x(), body.y(), body.z(), x, y, z) && path.isClearFrom(0, lines);
    }

    private double stride(double dt) {
        return Numbers.length(body.velocityX(), body.velocityY(), body.velocityZ()) * dt;
    }

    private boolean mayCutTurn() {
        AirQueries air = sensor.air();
        Vec3 after = path.point(next + 1);
        if (air == null) {
            return sensor.arena.canReach(
                    sensor.shape(),
                    body.x(),
                    body.y(),
                    body.z(),
                    after.x() - body.x(),
                    after.y() - body.y(),
                    after.z() - body.z());
        }
        double direct = costFromHere(air, after.x(), after.y(), after.z());
        return direct < Cell.IMPASSABLE
                && !leavesDetour(after.x(), after.y(), after.z())
                && (!air.hasCosts()
                        || direct
                                <= (1 + ROUNDING) * (costFromHere(air, toX, toY, toZ) + cost(air, nextPoint(), after)));
    }

    private void headFor(int point, ManeuverSettings settings) {
        next = point;
        toX = path.x(point);
        toY = path.y(point);
        toZ = path.z(point);
        rest = path.lengthInTheAir(point);
        feelsItsWay = false;
        brakingDistance = findBrakingDistance(settings);
    }

    /** Turns that come soon after the next count too. */
    private double findBrakingDistance(ManeuverSettings settings) {
        double acceleration = sensor.kind.maneuverAcceleration();
        double least = Math.min(rest, sensor.kind.speed() * sensor.kind.speed() / (2 * acceleration));
        double ahead = 0;
        Vec3 from = body.position();
        for (int turn = next; !path.isLast(turn) && ahead < least; turn++) {
            Vec3 out = path.point(turn + 1).minus(path.point(turn));
            double speed = speedAt(path.point(turn), path.point(turn).minus(from), out, settings);
            least = Math.min(least, ahead + speed * speed / (2 * acceleration));
            ahead += out.length();
            from = path.point(turn);
        }
        return least;
    }

    /**
     * The speed at which it may pass a turn. Its velocity across the new leg lasts for half the time that its nose
     * takes to come round, and is then braked. That must not carry it further than there is room for.
     */
    private double speedAt(Vec3 turn, Vec3 in, Vec3 out, ManeuverSettings settings) {
        double angle = Angles.heading(in.dot(out), in.cross(out).length());
        double across = Math.max(ROUNDING, Angles.sin(Math.min(90, angle)));
        double turnRate = Math.min(
                settings.turnRate(sensor.kind),
                settings.pitchRate() > 0 && in.z() != out.z() ? settings.pitchRate() : Double.POSITIVE_INFINITY);
        double lag = angle / turnRate / 2;
        double acceleration = sensor.kind.maneuverAcceleration();
        double fastest = across * sensor.kind.speed();
        double swing = roomAt(turn, in, out, fastest * (lag + fastest / (2 * acceleration)));
        return acceleration * (Math.sqrt(lag * lag + 2 * swing / acceleration) - lag) / across;
    }

    /** How far to the outside of a turn the body may get, and still fly straight to the next point. */
    private double roomAt(Vec3 turn, Vec3 in, Vec3 out, double wanted) {
        double least = LEAST_SWING * sensor.kind.radius();
        double most = in.z() > 0 && out.z() <= 0 ? SWING_AT_TOP * sensor.kind.radius() : SWING_SHARE * out.length();
        Vec3 outward = in.dot(out) > 0 ? in.minus(out.times(in.dot(out) / out.dot(out))) : in;
        AirQueries air = sensor.air();
        for (double swing = Math.min(wanted, most); air != null && swing > least; swing /= 3) {
            Vec3 wide = turn.plus(outward.times(swing / (outward.length() + Double.MIN_NORMAL)));
            if (cost(air, wide, turn.plus(out)) < Cell.IMPASSABLE) {
                return swing;
            }
        }
        return least;
    }

    private double costFromHere(AirQueries air, double x, double y, double z) {
        return air.costOfLine(body.x(), body.y(), body.z(), x, y, z);
    }

    private static double cost(AirQueries air, Vec3 from, Vec3 to) {
        return air.costOfLine(from.x(), from.y(), from.z(), to.x(), to.y(), to.z());
    }

    private double distanceToNext() {
        return Numbers.length(toX - body.x(), toY - body.y(), toZ - body.z());
    }
}

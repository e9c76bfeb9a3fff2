package dev.drover.maneuver;

import dev.drover.body.Body;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.body.internal.StallWatch;
import dev.drover.debug.DebugDraw;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.NavWorld;
import dev.drover.nav.internal.search.Path;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;

/** Takes a body along a path, turn by turn and without detours. */
final class PathFollower implements Path.LineTest {
    /**
     * In seconds: a path on which the body gets no nearer for this long, besides the time to turn round, is cut off.
     */
    private static final double PATIENCE = 1;

    /** The body waits this many times as long where only other bodies hold it up, as in a doorway. */
    private static final double QUEUEING = 8;

    /** In radii: how near to a turn is upon it, and from how near the body tries to cut it. */
    private static final double REACHED = 0.4;

    private static final double LOOK_AHEAD = 6;

    private final BodySensor sensor;
    private final Body body;
    private final StallWatch stall = new StallWatch();
    private Path path = Path.EMPTY;
    private int next;

    /** Whether a body in the air keeps to the heights of the points, and cuts no corner. */
    private boolean hasHeights;

    PathFollower(BodySensor sensor) {
        this.sensor = sensor;
        body = sensor.body;
    }

    boolean isEmpty() {
        return path.isEmpty();
    }

    void clear() {
        set(Path.EMPTY);
    }

    void set(Path found) {
        path = found;
        next = 0;
        hasHeights = false;
        stall.reset();
    }

    void setWithHeights(Path found) {
        set(found);
        hasHeights = true;
    }

    /** Whether it has a path whose next turn is no lower than that below the body. */
    boolean staysAbove(double depth) {
        return !path.isEmpty() && path.z(next) > body.z() - depth;
    }

    boolean hasHeights() {
        return hasHeights;
    }

    double nextX() {
        return path.x(next);
    }

    double nextY() {
        return path.y(next);
    }

    double lengthLeft() {
        double length = path.lengthFrom(next, body.x(), body.y());
        for (int index = next; hasHeights && index < path.size(); index++) {
            length += Math.abs(path.z(index) - (index == next ? body.z() : path.z(index - 1)));
        }
        return length;
    }

    Vec3 end() {
        return path.point(path.size() - 1);
    }

    /**
     * Writes the body's wish and returns {@code MOVING}. It makes no wish at the path's end, which is {@code ARRIVED},
     * or if the path is cut off, which is {@code BLOCKED}. A body in the air makes for height z, unless
     * the path has heights.
     */
    Status follow(Steerer steerer, ManeuverSettings settings, double z, double arrival, double dt) {
        advance(dt);
        double distance = distanceToNext();
        boolean last = path.isLast(next);
        if (last && distance <= arrival) {
            return Status.ARRIVED;
        }
        stall.update(
                distance, 0.1 * sensor.kind.radius(), steerer.touchesWall ? dt : sensor.walkingTime(dt) / QUEUEING);
        if (settings.has(StepOption.HOLD_POSITION)) {
            stall.restart();
        }
        if (stall.seconds() > PATIENCE + 270 / settings.turnRate(sensor.kind)) {
            return Status.BLOCKED;
        }
        return steerer.towards(
                settings,
                nextX(),
                nextY(),
                hasHeights ? path.z(next) : z,
                last ? arrival : 0,
                hasHeights ? 0 : path.legLength(next),
                Steerer.WhenBlocked.SLIDE,
                dt);
    }

    /** A vehicle cannot slide along a wall, so it needs room to spare at corners. */
    @Override
    public boolean isClear(double x, double y, double z, double toX, double toY, double toZ) {
        if (sensor.arena.nav == null || body.isAirborne()) {
            return sensor.arena.canReach(sensor.shape(), x, y, z, toX - x, toY - y, 0);
        }
        NavQueries queries = sensor.arena.queriesFor(sensor.walker);
        return sensor.kind.locomotion() == Locomotion.VEHICLE
                ? queries.isPlain(x, y, z, toX, toY, toZ)
                : queries.isPassable(x, y, z, toX, toY, toZ);
    }

    void draw(DebugDraw draw) {
        path.draw(draw, next, body.x(), body.y(), body.z());
    }

    void save(StateWriter out) {
        path.save(out);
        out.putInt(next);
        out.putBoolean(hasHeights);
        stall.save(out);
    }

    void restore(StateReader in) {
        path = Path.read(in);
        next = path.requireIndex(in.getInt());
        hasHeights = in.getBoolean() && !path.isEmpty();
        stall.restore(in);
    }

    private double distanceToNext() {
        double across = path.distanceTo(next, body.x(), body.y());
        return hasHeights ? Numbers.length(across, path.z(next) - body.z()) : across;
    }

    private void advance(double dt) {
        NavWorld nav = sensor.arena.nav;
        double radius = sensor.kind.radius();
        double reached = Math.max(REACHED * radius, sensor.topSpeed() * dt);
        double lookAhead =
                LOOK_AHEAD * radius + (nav == null ? 0 : nav.terrain().cellSize());
        int before = next;
        if (!hasHeights) {
            next = path.advance(next, body.x(), body.y(), body.z(), reached, lookAhead, this);
        } else if (!path.isLast(next) && distanceToNext() < REACHED * radius / 4) {
            next++;
        }
        if (next != before) {
            stall.reset();
        }
    }
}

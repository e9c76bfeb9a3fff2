package dev.drover.maneuver;

import dev.drover.body.Body;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.body.internal.StallWatch;
import dev.drover.debug.DebugDraw;
import dev.drover.geometry.Vec3;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.NavWorld;
import dev.drover.nav.internal.search.Path;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;

/** Takes a ground body along a path, turn by turn and without detours. */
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
        stall.reset();
    }

    /** Whether it has a path whose next turn is no lower than that below the body. */
    boolean staysAbove(double depth) {
        return !path.isEmpty() && path.z(next) > body.z() - depth;
    }

    double nextX() {
        return path.x(next);
    }

    double nextY() {
        return path.y(next);
    }

    double lengthLeft() {
        return path.lengthFrom(next, body.x(), body.y());
    }

    Vec3 end() {
        return path.point(path.size() - 1);
    }

    /**
     * Writes the body's wish and returns {@code MOVING}. It makes no wish at the path's end, which is {@code ARRIVED},
     * or if the path is cut off, which is {@code BLOCKED}.
     */
    Status follow(Steerer steerer, ManeuverSettings settings, double arrival, double dt) {
        advance(dt);
        double distance = path.distanceTo(next, body.x(), body.y());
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
                body.z(),
                last ? arrival : 0,
                path.legLength(next),
                Steerer.WhenBlocked.SLIDE,
                dt);
    }

    /** A vehicle cannot slide along a wall, so it needs room to spare at corners. */
    @Override
    public boolean isClear(double x, double y, double z, double toX, double toY, double toZ) {
        if (sensor.arena.nav == null) {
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

        stall.save(out);
    }

    void restore(StateReader in) {
        path = Path.read(in);
        next = path.requireIndex(in.getInt());

        stall.restore(in);
    }

    private void advance(double dt) {
        NavWorld nav = sensor.arena.nav;
        double radius = sensor.kind.radius();
        double reached = Math.max(REACHED * radius, sensor.topSpeed() * dt);
        double lookAhead =
                LOOK_AHEAD * radius + (nav == null ? 0 : nav.terrain().cellSize());
        int before = next;
        next = path.advance(next, body.x(), body.y(), body.z(), reached, lookAhead, this);
        if (next != before) {
            stall.reset();
        }
    }
}

package dev.drover.maneuver;

import dev.drover.body.Body;
import dev.drover.body.Status;
import dev.drover.debug.DebugDraw;
import dev.drover.debug.Ink;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import org.jspecify.annotations.Nullable;

/** A route that a body is following, turn by turn and without detours. */
final class Itinerary {
    private static final double[] NONE = {};

    /** In seconds: a route on which the body gets no nearer for this long, besides the time to turn round, is cut off. */
    private static final double PATIENCE = 1;

    /** It waits this many times as long where only other bodies hold it up, as in a doorway. */
    private static final double QUEUEING = 8;

    private final Scout scout;
    private final Body body;

    /** x, y, x, y and so on. */
    private double[] turns = NONE;

    private int next;
    private double nearest;
    private double stalled;

    Itinerary(Scout scout) {
        this.scout = scout;
        body = scout.body;
    }

    boolean isEmpty() {
        return turns.length == 0;
    }

    void clear() {
        set(NONE);
    }

    void set(double[] route) {
        turns = route;
        moveOnTo(0);
    }

    double nextX() {
        return turns[next];
    }

    double nextY() {
        return turns[next + 1];
    }

    double lengthLeft() {
        double length = isEmpty() ? 0 : Numbers.length(nextX() - body.x(), nextY() - body.y());
        for (int at = next + 2; at < turns.length; at += 2) {
            length += Numbers.length(turns[at] - turns[at - 2], turns[at + 1] - turns[at - 1]);
        }
        return length;
    }

    Vec3 end() {
        return new Vec3(turns[turns.length - 2], turns[turns.length - 1], body.z());
    }

    /** {@code ARRIVED} at its end and {@code BLOCKED} if it is cut off, in which cases it makes no wish. A body in the air makes for height z. */
    Status follow(Helm helm, ManeuverSettings settings, double z, double arrival, double dt) {
        while (next + 2 < turns.length && isPast(dt)) {
            moveOnTo(next + 2);
        }
        double distance = Numbers.length(nextX() - body.x(), nextY() - body.y());
        boolean last = next + 2 == turns.length;
        if (last && distance <= arrival) {
            return Status.ARRIVED;
        }
        boolean gains = distance < nearest - 0.1 * scout.kind.radius();
        nearest = gains ? distance : nearest;
        stalled =
                gains || settings.has(StepOption.HOLD_POSITION) ? 0 : stalled + (helm.touchesWall ? dt : dt / QUEUEING);
        if (stalled > PATIENCE + 270 / settings.turnRate(scout.kind)) {
            return Status.BLOCKED;
        }
        double beyond = last ? 0 : Numbers.length(turns[next + 2] - nextX(), turns[next + 3] - nextY());
        return helm.towards(settings, nextX(), nextY(), z, last ? arrival : 0, beyond, Helm.WhenBlocked.SLIDE, dt);
    }

    void draw(DebugDraw draw) {
        for (int at = next; at < turns.length && draw.wants(Ink.PATH); at += 2) {
            draw.line(
                    Ink.PATH,
                    at == next ? body.x() : turns[at - 2],
                    at == next ? body.y() : turns[at - 1],
                    body.z(),
                    turns[at],
                    turns[at + 1],
                    body.z());
        }
    }

    void save(StateWriter out) {
        out.putDoubles(turns);
        out.putInt(next);
        out.putDouble(nearest);
        out.putDouble(stalled);
    }

    void restore(StateReader in) {
        turns = Resume.path(in);
        next = Resume.placeIn(turns, in);
        nearest = Resume.span(in);
        stalled = Resume.span(in);
    }

    void takeOver(Itinerary other) {
        turns = other.turns;
        next = other.next;
        nearest = other.nearest;
        stalled = other.stalled;
    }

    private void moveOnTo(int turn) {
        next = turn;
        nearest = Double.POSITIVE_INFINITY;
        stalled = 0;
    }

    /** A turn is done when the body is upon it, or is near it and has a clear way to the next. */
    private boolean isPast(double dt) {
        Footpaths footpaths = scout.arena.footpaths;
        double distance = Numbers.length(nextX() - body.x(), nextY() - body.y());
        return distance < Math.max(0.4 * scout.kind.radius(), scout.kind.speed() * dt)
                || (distance < 6 * scout.kind.radius() + (footpaths == null ? 0 : footpaths.terrain.cellSize())
                        && leadsTo(footpaths, turns[next + 2], turns[next + 3]));
    }

    private boolean leadsTo(@Nullable Footpaths footpaths, double x, double y) {
        return (footpaths == null || body.isAirborne())
                ? scout.arena.canReach(scout.shape(), body.x(), body.y(), body.z(), x - body.x(), y - body.y(), 0)
                : footpaths.leadsTo(scout.walker, body, x, y);
    }
}

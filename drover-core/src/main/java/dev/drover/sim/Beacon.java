package dev.drover.sim;

import dev.drover.body.Body;
import dev.drover.body.Sighting;
import dev.drover.body.Target;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.Resume;
import dev.drover.state.internal.SavedRecord;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The point that an agent outside the crowd makes for. */
final class Beacon implements Target {
    /** In seconds: how far ahead of one that is steered it is. */
    private static final double FAR_AHEAD = 1e6;

    /** Null if it is led. */
    @Nullable
    Destination destination;

    double x;
    double y;
    double z;
    double speed;
    boolean arrives;

    /** False if the point only stands for a direction. */
    boolean isPlace;

    /** Takes a point of the destination at the body's own height. Those who are sent into an area spread over it by their slots. */
    void aimAt(Destination next, Body body, int slot, boolean toArrive, double topSpeed) {
        if (!next.equals(destination)) {
            Vec2 point = next.isCells()
                    ? nearestCell(next, body)
                    : pointOf(next.bounds().grown(-1.5 * body.kind().radius()), slot);
            leadTo(point.x(), point.y(), body.z(), topSpeed, true);
        }
        destination = next;
        arrives = toArrive;
        speed = topSpeed;
    }

    void leadTo(double toX, double toY, double toZ, double topSpeed, boolean place) {
        destination = null;
        arrives = false;
        x = toX;
        y = toY;
        z = toZ;
        speed = topSpeed;
        isPlace = place;
    }

    /** It stands for that velocity from now on. */
    void steer(Body body, double velocityX, double velocityY) {
        leadTo(
                body.x() + FAR_AHEAD * velocityX,
                body.y() + FAR_AHEAD * velocityY,
                body.z(),
                Numbers.length(velocityX, velocityY),
                false);
    }

    @Override
    public boolean locate(double fromX, double fromY, double fromZ, int team, Sighting out) {
        out.setPoint(x, y, z);
        return true;
    }

    /** Writes the fields of the durable tier. Any point but the end of a move is set again by the agent's order. */
    void saveGoal(RecordWriter record, Body body) {
        if (arrives) {
            record.record("destination", destination, Destination::save).point("aim", x, y, z);
        } else if (!isPlace) {
            double perLength = speed / (Numbers.length(x - body.x(), y - body.y()) + Double.MIN_NORMAL);
            record.point("steer", (x - body.x()) * perLength, (y - body.y()) * perLength);
        }
    }

    /** Gives the actor the beacon that those fields describe. With none, one that moves waits where it is for its order. */
    static void restoreGoal(SavedRecord saved, Actor actor, boolean moves) {
        Body body = actor.body();
        if (saved.has("destination")) {
            Beacon beacon = actor.makeFor();
            Vec3 aim = saved.vec3("aim");
            beacon.leadTo(aim.x(), aim.y(), aim.z(), Double.POSITIVE_INFINITY, true);
            beacon.destination = Destination.read(saved.reader("destination"));
            beacon.arrives = true;
        } else if (saved.has("steer")) {
            Vec2 velocity = saved.vec2("steer");
            Require.between("the speed of steering", velocity.length(), 0, 2e9);
            actor.makeFor().steer(body, velocity.x(), velocity.y());
        } else if (moves) {
            actor.makeFor().leadTo(body.x(), body.y(), body.z(), 0, true);
        }
    }

    /** Writes all of it, for the resume tier. */
    void save(StateWriter out) {
        out.putOptional(destination, Destination::save);
        out.putEach(x, y, z, speed);
        out.putBoolean(isPlace);
        out.putBoolean(arrives);
    }

    static Beacon read(StateReader in) {
        Beacon beacon = new Beacon();
        Destination destination = in.getOptional(Destination::read);
        beacon.leadTo(Resume.number(in), Resume.number(in), Resume.number(in), Resume.span(in), in.getBoolean());
        beacon.destination = destination;
        beacon.arrives = in.getBoolean();
        return beacon;
    }

    /** The R2 sequence (Roberts, 2018), in which any run of slots is evenly spread. */
    private static Vec2 pointOf(Rect area, int slot) {
        return new Vec2(
                area.x0() + area.width() * ((0.5 + slot * 0.7548776662466927) % 1),
                area.y0() + area.height() * ((0.5 + slot * 0.5698402909980532) % 1));
    }

    private static Vec2 nearestCell(Destination cells, Body body) {
        int[] pairs = cells.columnsAndRows();
        double size = cells.bounds().y1() / (pairs[pairs.length - 1] + 1);
        Vec2 here = body.position().xy();
        Vec2 nearest = null;
        for (int at = 0; at < pairs.length; at += 2) {
            Vec2 middle = new Vec2(pairs[at] + 0.5, pairs[at + 1] + 0.5).times(size);
            nearest = nearest == null || middle.distanceTo(here) < nearest.distanceTo(here) ? middle : nearest;
        }
        return Objects.requireNonNull(nearest);
    }
}

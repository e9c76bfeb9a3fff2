package dev.drover.sim.internal.motors;

import dev.drover.body.Body;
import dev.drover.body.Sighting;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.sim.Order;
import dev.drover.sim.internal.motors.ending.SteeredGoal;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.Resume;
import dev.drover.state.internal.SavedRecord;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The point that a body outside the crowd makes for, how fast it may go, and whether it arrives there. */
final class MoveGoal implements SteeredGoal {
    /** In seconds: how far ahead of one that is steered it is. */
    private static final double FAR_AHEAD = 1e6;

    /** Null if the point or the velocity was given directly. */
    @Nullable
    Destination destination;

    double x;
    double y;
    double z;
    double speed;
    boolean arrives;

    /** False if the point only stands for a direction. */
    boolean isPosition;

    private Vec3 point = new Vec3(0, 0, 0);

    /** The point of the destination that the body makes for. Those who share an area spread over it by index. */
    static Vec2 pointOf(Destination destination, Body body, int agent) {
        return destination.isCells()
                ? nearestCell(destination, body)
                : spreadOver(destination.bounds().grown(-1.5 * body.kind().radius()), agent);
    }

    @Override
    public @Nullable Destination destination() {
        return destination;
    }

    @Override
    public double speed() {
        return speed;
    }

    @Override
    public boolean arrives() {
        return arrives;
    }

    @Override
    public boolean isPosition() {
        return isPosition;
    }

    /** It allocates only when the point has changed. */
    @Override
    public Vec3 point() {
        if (point.x() != x || point.y() != y || point.z() != z) {
            point = new Vec3(x, y, z);
        }
        return point;
    }

    void setPoint(double toX, double toY, double toZ, double topSpeed, boolean place) {
        destination = null;
        arrives = false;
        x = toX;
        y = toY;
        z = toZ;
        speed = topSpeed;
        isPosition = place;
    }

    /** Puts the point so far ahead that it stands for that velocity. */
    void setVelocity(Body body, double velocityX, double velocityY) {
        setPoint(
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

    /** Whether its z was given, and is not just the height that the body had. */
    boolean hasZ() {
        return destination != null && destination.z().isPresent();
    }

    /** The order that would set this goal. A point that a handler has set is no order. */
    Order toOrder(Body body) {
        if (destination != null) {
            return Order.moveTo(destination);
        } else if (isPosition) {
            return Order.STOP;
        }
        Vec2 velocity = velocity(body);
        return Order.steer(Numbers.clamp(velocity.x(), -1e9, 1e9), Numbers.clamp(velocity.y(), -1e9, 1e9));
    }

    /** Writes the fields of the durable tier. Any point but the end of a move is set again by the agent's order. */
    void saveGoal(RecordWriter record, Body body) {
        if (arrives) {
            record.record("destination", destination, Destination::save).point("aim", x, y, z);
        } else if (!isPosition) {
            record.point("steer", velocity(body));
        }
    }

    /**
     * Gives the seeker the goal that those fields describe. With none, one that moves waits where it is for its order.
     */
    static void restoreGoal(SavedRecord saved, GoalSeeker seeker, boolean moves) {
        Body body = seeker.body();
        if (saved.has("destination")) {
            MoveGoal goal = seeker.seekGoal();
            Vec3 aim = saved.vec3("aim");
            goal.setPoint(aim.x(), aim.y(), aim.z(), Double.POSITIVE_INFINITY, true);
            goal.destination = Destination.read(saved.reader("destination"));
            goal.arrives = true;
        } else if (saved.has("steer")) {
            Vec2 velocity = saved.vec2("steer");
            Require.between("the speed of steering", velocity.length(), 0, 2e9);
            seeker.seekGoal().setVelocity(body, velocity.x(), velocity.y());
        } else if (moves) {
            seeker.seekGoal().setPoint(body.x(), body.y(), body.z(), 0, true);
        }
    }

    /** Writes all of it, for the resume tier. */
    void saveResume(StateWriter out) {
        out.putOptional(destination, Destination::save);
        out.putEach(x, y, z, speed);
        out.putBoolean(isPosition);
        out.putBoolean(arrives);
    }

    static MoveGoal read(StateReader in) {
        MoveGoal goal = new MoveGoal();
        Destination destination = in.getOptional(Destination::read);
        goal.setPoint(Resume.number(in), Resume.number(in), Resume.number(in), Resume.span(in), in.getBoolean());
        goal.destination = destination;
        goal.arrives = in.getBoolean();
        return goal;
    }

    /** The R2 sequence (Roberts, 2018), in which any run of indexes is evenly spread. */
    private static Vec2 spreadOver(Rect area, int agent) {
        return new Vec2(
                area.x0() + area.width() * ((0.5 + agent * 0.7548776662466927) % 1),
                area.y0() + area.height() * ((0.5 + agent * 0.5698402909980532) % 1));
    }

    private static Vec2 nearestCell(Destination cells, Body body) {
        Vec2 here = body.position().xy();
        Vec2 nearest = null;
        for (Rect cell : cells.cellAreas()) {
            Vec2 middle = cell.center();
            nearest = nearest == null || middle.distanceTo(here) < nearest.distanceTo(here) ? middle : nearest;
        }
        return Objects.requireNonNull(nearest);
    }

    private Vec2 velocity(Body body) {
        double perLength = speed / (Numbers.length(x - body.x(), y - body.y()) + Double.MIN_NORMAL);
        return new Vec2((x - body.x()) * perLength, (y - body.y()) * perLength);
    }
}

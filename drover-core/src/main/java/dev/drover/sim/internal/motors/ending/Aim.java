package dev.drover.sim.internal.motors.ending;

import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Sighting;
import dev.drover.body.Target;
import dev.drover.body.internal.SurfaceDistance;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.grid.ResolvedGoal;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import dev.drover.world.internal.GridLayout;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where a body that a maneuver steers is to end up: a place for a fixed destination, or a target that may move. */
final class Aim {
    /** A target has moved when it has gone two of the body's radii, and this share of the distance. */
    private static final double MOVED = 0.05;

    final int agent;
    final Body body;

    /** What the body steers to. For a body in the air, its z is that of the centre. */
    final Sighting point = new Sighting();

    /** Null for a target, and until it is set. */
    @Nullable
    Destination destination;

    /** False if the destination is too deep in an obstacle, so that the point is only the nearest to it. */
    boolean isReachable = true;

    /** Whether others leave the point to this body, which has stopped there or chosen it as a free spot of its area. */
    boolean claimsSpot;

    /** Whether the z of the point counts. A flyer that keeps its height has one, even if the destination has not. */
    private boolean hasZ;

    /** For a target, where it was when it last counted as moved. Otherwise the point that was asked for. */
    private @Nullable Vec3 anchor;

    /** It follows from the destination. */
    private boolean isZGiven;

    Aim(int agent, Body body) {
        this.agent = agent;
        this.body = body;
    }

    void clear() {
        destination = null;
        anchor = null;
        isReachable = true;
        claimsSpot = false;
        hasZ = false;
        point.setPoint(0, 0, 0);
    }

    boolean isSet() {
        return anchor != null;
    }

    /** {@code wanted} is the point of the destination that the body is to try first. */
    void fix(Destination fixed, Vec3 wanted) {
        destination = fixed;
        anchor = wanted;
        isZGiven = fixed.z().isPresent();
    }

    /** Finds the place that the wanted point means, as seen from where the body is now. */
    ResolvedGoal resolve(GoalPlacement placement, boolean flies, boolean keepsHeight) {
        Vec3 wanted = Objects.requireNonNull(anchor);
        Destination over = Destination.point(wanted.x(), wanted.y());
        if (isZGiven) {
            return placement.resolve(body.kind(), body.team(), flies, body.position(), over.withZ(wanted.z()));
        }
        double z = flies && keepsHeight ? wanted.z() : body.z();
        ResolvedGoal place = placement.resolve(body.kind(), body.team(), flies, new Vec3(body.x(), body.y(), z), over);
        return flies && keepsHeight && !place.destination().z().isPresent()
                ? new ResolvedGoal(place.destination().withZ(z), place.reachable())
                : place;
    }

    void take(ResolvedGoal place) {
        hasZ = place.destination().z().isPresent();
        isReachable = place.reachable();
        Vec2 over = place.point();
        point.setPoint(
                over.x(),
                over.y(),
                place.destination().z().orElse(body.z()) + body.kind().centerHeight());
    }

    void takeSpot(double x, double y) {
        point.setPoint(x, y, spotZ() + body.kind().centerHeight());
        hasZ = body.isAirborne() || isZGiven;
        isReachable = true;
        claimsSpot = true;
    }

    /** The body has stopped in its area, and keeps that spot even while it is pushed off. */
    void settle() {
        point.setPoint(body.x(), body.y(), point.z());
        claimsSpot = true;
    }

    /** A point without a height is level with the body, wherever that has climbed to. */
    void keepLevel() {
        if (!hasZ) {
            point.setPoint(point.x(), point.y(), body.z() + body.kind().centerHeight());
        }
    }

    /** Returns false if the target is gone. */
    boolean locate(Target target) {
        return target.locate(body.x(), body.y(), body.z(), body.team(), point);
    }

    /**
     * A point that has only come nearer to the body's height no longer counts as having moved. A pursuer's point
     * follows its own height, so jostling would otherwise forgive all its failures.
     */
    void excuseLeveling() {
        double own = body.z() + body.kind().centerHeight();
        if (anchor != null && Math.abs(point.z() - own) < Math.abs(anchor.z() - own)) {
            anchor = new Vec3(anchor.x(), anchor.y(), point.z());
        }
    }

    /** Whether the target has moved since this was last true. */
    boolean hasMoved() {
        if (anchor != null
                && Numbers.length(point.x() - anchor.x(), point.y() - anchor.y(), point.z() - anchor.z())
                        <= 2 * body.kind().radius() + MOVED * distance()) {
            return false;
        }
        anchor = new Vec3(point.x(), point.y(), point.z());
        return true;
    }

    boolean hasSameTarget(Aim other) {
        Vec3 theirs = other.anchor;
        return anchor != null
                && theirs != null
                && other.destination == null
                && Numbers.length(theirs.x() - anchor.x(), theirs.y() - anchor.y())
                        <= 4 * body.kind().radius();
    }

    /** As seen from above, unless the body is in the air. */
    double distance() {
        return Numbers.length(point.x() - body.x(), point.y() - body.y(), body.isAirborne() ? rise() : 0);
    }

    double rise() {
        return point.centerZ() - body.z() - body.kind().centerHeight();
    }

    /** Where the body's position would be at the point. */
    Vec3 position() {
        return new Vec3(
                Require.nearestCoordinate(point.x()),
                Require.nearestCoordinate(point.y()),
                Require.nearestCoordinate(body.z() + rise()));
    }

    /** Whether a ground body is on the storey of its point or its target, give or take that much. */
    boolean isLevel(double slack) {
        return isLevel(body.z(), slack);
    }

    /** The same if its feet were at that z. */
    boolean isLevel(double feet, double slack) {
        if (body.isAirborne() || (point.kind() == null && !hasZ)) {
            return true;
        }
        Kind kind = body.kind();
        double rise = point.centerZ() - feet - kind.centerHeight();
        return point.kind() == null
                ? rise >= -slack - kind.radius() && rise <= kind.height() + slack
                : Math.abs(rise) <= (kind.height() + SurfaceDistance.heightOf(point.kind())) / 2 + slack;
    }

    /**
     * Whether it is an area or cells, and the point is in that. One that an obstacle covers means a point at its edge.
     */
    boolean isArea() {
        return destination != null && !destination.isPoint() && covers(point.x(), point.y(), 0);
    }

    /** Half the narrower side of the area or of a cell. */
    private double halfWidth() {
        Destination area = Objects.requireNonNull(destination);
        return (area.isCells()
                        ? area.layout().cellSize()
                        : Math.min(area.bounds().width(), area.bounds().height()))
                / 2;
    }

    /** Whether the body's centre is in the area, or within that distance of it. */
    boolean isInside(double slack) {
        double radius = body.kind().radius();
        boolean isAtHeight =
                !body.isAirborne() || !isZGiven || Math.abs(rise()) <= Math.min(radius, halfWidth()) + slack;
        return isAtHeight && isLevel(slack) && covers(body.x(), body.y(), slack);
    }

    /** False if an obstacle has moved the point of a body in the air well above or below the height of its spots. */
    boolean isAtWantedHeight() {
        return !body.isAirborne()
                || !isZGiven
                || Math.abs(point.z() - body.kind().centerHeight() - spotZ())
                        <= 2 * body.kind().radius();
    }

    /** Whether that position is the fixed point itself, to within a radius, and no edge that stands for it. */
    boolean isDestination(Vec2 over, double z) {
        Vec3 wanted = Objects.requireNonNull(anchor);
        return Numbers.length(
                        over.x() - wanted.x(),
                        over.y() - wanted.y(),
                        body.isAirborne() && isZGiven ? z - wanted.z() : 0)
                <= body.kind().radius();
    }

    /** The z of the body's position at any spot. */
    double spotZ() {
        return body.isAirborne() || isZGiven ? Objects.requireNonNull(anchor).z() : body.z();
    }

    void save(StateWriter out) {
        out.putOptional(destination, Destination::save);
        out.putOptionalVec3(anchor);
        // A target is located anew in each update.
        boolean isFixed = destination != null;
        out.putEach(isFixed ? point.x() : 0, isFixed ? point.y() : 0, isFixed ? point.z() : 0);
        out.putBoolean(isReachable);
        out.putBoolean(claimsSpot);
        out.putBoolean(hasZ);
    }

    void restore(StateReader in) {
        clear();
        destination = in.getOptional(Destination::read);
        isZGiven = destination != null && destination.z().isPresent();
        anchor = in.getOptional(Resume::vec3);
        Resume.require(destination == null || anchor != null, "a destination has no point");
        point.setPoint(Resume.number(in), Resume.number(in), Resume.number(in));
        isReachable = in.getBoolean();
        claimsSpot = in.getBoolean();
        hasZ = in.getBoolean();
    }

    private boolean covers(double x, double y, double slack) {
        Destination area = Objects.requireNonNull(destination);
        if (!area.isCells()) {
            Rect bounds = area.bounds();
            return isNear(x, y, bounds.x0(), bounds.y0(), bounds.x1(), bounds.y1(), slack);
        }
        GridLayout layout = area.layout();
        double reach = Math.min(slack, 16 * layout.cellSize());
        if (!isNear(
                x,
                y,
                layout.originX(),
                layout.originY(),
                area.bounds().x1(),
                area.bounds().y1(),
                reach)) {
            return false;
        }
        for (int row = layout.row(y - reach); row <= layout.row(y + reach); row++) {
            for (int column = layout.column(x - reach); column <= layout.column(x + reach); column++) {
                if (area.hasCell(column, row)
                        && isNear(
                                x,
                                y,
                                layout.x(column),
                                layout.y(row),
                                layout.x(column + 1),
                                layout.y(row + 1),
                                reach)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isNear(double x, double y, double x0, double y0, double x1, double y1, double slack) {
        return Numbers.length(x - Numbers.clamp(x, x0, x1), y - Numbers.clamp(y, y0, y1)) <= slack;
    }
}

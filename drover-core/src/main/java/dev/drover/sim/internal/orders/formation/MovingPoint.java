package dev.drover.sim.internal.orders.formation;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.search.FoundPath;
import dev.drover.sim.OrderSpec.FormationOrder;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import java.util.Objects;

/**
 * Lets a {@link FormationGroup} follow a point that the game keeps moving, such as a cursor. The group keeps its slots,
 * wheels towards each new point, and ends its march only when the point has come to rest.
 */
final class MovingPoint {
    /** The group wheels if the cosine of its turn is at least this. A sharper turn needs new slots. */
    private static final double SHARPEST_WHEEL = 0.5;

    /** The cosine from which two directions count as one. */
    private static final double SAME_DIRECTION = 0.95;

    /** In seconds: a point rests once it has not changed for this long. */
    private static final double RESTS_AFTER = 0.5;

    /** In seconds: how far behind the point the group keeps, so that it need not stop and start. */
    private static final double LAG = 1;

    /** The path behind the group grows to this many times the group's depth before it is cut. */
    private static final double KEPT_DEPTHS = 4;

    private final FormationGroup group;

    /** By the clock: until when the point counts as moving. */
    private double movesUntil = Double.NEGATIVE_INFINITY;

    MovingPoint(FormationGroup group) {
        this.group = group;
    }

    boolean isMoving() {
        return movesUntil > Double.NEGATIVE_INFINITY;
    }

    double speedLimit() {
        return isMoving() ? (group.path.length() - group.along) / LAG : Double.POSITIVE_INFINITY;
    }

    /** Gives the group that order, unless it needs a plan of its own. */
    boolean tryTake(FormationOrder next, double now) {
        NavQueries nav = group.widestNav();
        if (nav == null || !differsOnlyInPoint(next) || !group.isStillAsPlanned()) {
            return false;
        }
        boolean isSlight = isNearEnd(next.destination())
                && next.destination().z().equals(group.order.destination().z());
        if (!isSlight && !tryWheelTo(next.destination(), nav)) {
            return false;
        }
        group.order = next;
        movesUntil = now + RESTS_AFTER;
        return true;
    }

    /** Once the point rests, the path takes in its last slight change. */
    void update(double now) {
        if (!isMoving() || now <= movesUntil) {
            return;
        }
        movesUntil = Double.NEGATIVE_INFINITY;
        Destination point = group.order.destination();
        if (isNearEnd(point)) {
            group.changePath(
                    group.path.endingAt(point.bounds().center()),
                    group.isAtItsEnd() ? Double.POSITIVE_INFINITY : group.along);
        }
    }

    private boolean differsOnlyInPoint(FormationOrder next) {
        FormationOrder order = group.order;
        return next.formation().equals(order.formation())
                && Objects.equals(next.targeting(), order.targeting())
                && next.members().equals(order.members());
    }

    /** A point so near to the end of the path tells nothing of the way to face. */
    private boolean isNearEnd(Destination point) {
        return group.reachesPoint
                && group.path.at(group.path.length()).distanceTo(point.bounds().center()) < group.largestRadius;
    }

    private boolean tryWheelTo(Destination point, NavQueries nav) {
        double along = group.along;
        Vec3 middle = group.path.positionAt(along);
        if (group.hasMovedSlots || !nav.isOnGrid(middle)) {
            return false;
        }
        FoundPath found = nav.findPath(middle, point);
        FormationPath fresh = group.pathAlong(found, nav);
        if (found.path().hasLinks()
                || (group.turns
                        && isTooSharp(
                                fresh.directionAt(0, group.span), found.path().size() > 2))) {
            return false;
        }
        double depth = group.depth();
        double dropped = along > KEPT_DEPTHS * depth ? along - depth : 0;
        group.changePath(group.path.goingOnBy(dropped, along, fresh), along - dropped);
        group.reachesPoint = found.complete();
        return true;
    }

    /** A corner that the group was going to turn anyway is no reason to start afresh. */
    private boolean isTooSharp(Vec2 way, boolean hasCorners) {
        boolean keepsToCorner = (hasCorners || group.isSqueezed)
                && group.path.directionAfter(group.along, group.span).dot(way) >= SAME_DIRECTION;
        return !keepsToCorner
                && group.path.directionBefore(group.along, group.span).dot(way) < SHARPEST_WHEEL;
    }

    void save(StateWriter out) {
        out.putDouble(movesUntil);
    }

    void restore(StateReader in) {
        movesUntil = Require.between(
                "the time until a formation's point rests", in.getDouble(), Double.NEGATIVE_INFINITY, Double.MAX_VALUE);
    }
}

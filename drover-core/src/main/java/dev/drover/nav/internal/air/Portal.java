package dev.drover.nav.internal.air;

import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;

/** The rectangle that two boxes share, through which a body passes from one to the other. */
final class Portal extends Bounds {
    /** A line whose {@link #squaredMiss} is no more than this passes through. It allows for rounding. */
    static final double HIT = 1e-18;

    /** How many straight ways through it a search tries, where a body may block some of them. */
    static final int LANES = 9;

    /** The axis along which it is flat. */
    private final int axis;

    private Portal(Bounds rectangle, int axis) {
        super(rectangle);
        this.axis = axis;
    }

    /** Its part under the ceiling, less a margin from its edges. */
    static Portal between(AirBox one, AirBox other, double margin, double ceiling) {
        Bounds shared = new Bounds(
                one.x0 > other.x0 ? one.x0 : other.x0,
                one.y0 > other.y0 ? one.y0 : other.y0,
                one.z0 > other.z0 ? one.z0 : other.z0,
                one.x1 < other.x1 ? one.x1 : other.x1,
                one.y1 < other.y1 ? one.y1 : other.y1,
                one.z1 < other.z1 ? one.z1 : other.z1);
        int axis = shared.x0 == shared.x1 ? 0 : shared.y0 == shared.y1 ? 1 : 2;
        return new Portal(margin > 0 || shared.z1 > ceiling ? shared.inner(margin, ceiling) : shared, axis);
    }

    /**
     * The square of the distance by which the line between two points misses it, where that is nearest to its plane.
     */
    double squaredMiss(Vec3 from, Vec3 to) {
        double share = crossing(from, to);
        return squaredDistanceTo(
                from.x() + share * (to.x() - from.x()),
                from.y() + share * (to.y() - from.y()),
                from.z() + share * (to.z() - from.z()));
    }

    /** Its point by which the way from one place to another is shortest, or very nearly so. */
    Vec3 pointBetween(Vec3 from, Vec3 to) {
        double share = crossing(from, to);
        double wantedX = from.x() + share * (to.x() - from.x());
        double wantedY = from.y() + share * (to.y() - from.y());
        double wantedZ = from.z() + share * (to.z() - from.z());
        double x = Numbers.clamp(wantedX, x0, x1);
        double y = Numbers.clamp(wantedY, y0, y1);
        double z = Numbers.clamp(wantedZ, z0, z1);
        // Where one coordinate has met an edge, the best place along that edge is another.
        boolean cutX = axis != 0 && x != wantedX;
        boolean cutY = axis != 1 && y != wantedY;
        boolean cutZ = axis != 2 && z != wantedZ;
        if (axis != 0 && (cutY || cutZ)) {
            x = Numbers.clamp(bestAlong(0, from, to, x, y, z), x0, x1);
        }
        if (axis != 1 && (cutX || cutZ)) {
            y = Numbers.clamp(bestAlong(1, from, to, x, y, z), y0, y1);
        }
        if (axis != 2 && (cutX || cutY)) {
            z = Numbers.clamp(bestAlong(2, from, to, x, y, z), z0, z1);
        }
        return new Vec3(x, y, z);
    }

    /**
     * The same where a unit of length has one cost before it and another beyond. The way bends so as to be shorter on
     * the side that costs more. It is a blend, which only comes near to Snell's law.
     */
    Vec3 pointBetween(Vec3 from, double costBefore, Vec3 to, double costBeyond) {
        Vec3 straight = pointBetween(from, to);
        if (costBefore == costBeyond) {
            return straight;
        }
        Vec3 square = nearestTo(costBefore > costBeyond ? from : to);
        Vec3 blend = square.plus(
                straight.minus(square).times(Math.min(costBefore, costBeyond) / Math.max(costBefore, costBeyond)));
        boolean isCheaper = costBefore * from.distanceTo(blend) + costBeyond * blend.distanceTo(to)
                < costBefore * from.distanceTo(straight) + costBeyond * straight.distanceTo(to);
        return isCheaper ? nearestTo(blend) : straight;
    }

    /**
     * On the line through (x, y, z) along an axis: the coordinate by which the way between two places is shortest. That
     * way is straight once one place has been swung round the line to lie opposite the other.
     */
    private static double bestAlong(int axis, Vec3 from, Vec3 to, double x, double y, double z) {
        double before = across(axis, from.x() - x, from.y() - y, from.z() - z);
        double after = across(axis, to.x() - x, to.y() - y, to.z() - z);
        return along(axis, from)
                + (along(axis, to) - along(axis, from)) * before / (before + after + Double.MIN_NORMAL);
    }

    /** How far along the way between two places its plane is met. If both are on one side, the way is reflected. */
    private double crossing(Vec3 from, Vec3 to) {
        double before = Math.abs(along(axis, from) - min(axis));
        return before / (before + Math.abs(along(axis, to) - min(axis)) + Double.MIN_NORMAL);
    }

    /** Whether neither of its sides is longer than that. */
    boolean isWithin(double width) {
        return x1 - x0 <= width && y1 - y0 <= width && z1 - z0 <= width;
    }

    /** One of its corners, the middle of a side or its centre, by a number below {@link #LANES}. */
    Vec3 lanePoint(int lane) {
        Vec3 point = new Vec3(x0, y0, z0);
        for (int side = 1, halves = lane % 3; side <= 2; side++, halves = lane / 3) {
            int other = (axis + side) % 3;
            point = with(point, other, min(other) + halves * (max(other) - min(other)) / 2);
        }
        return point;
    }

    /** The point up to that far into one of its two boxes, straight on from a point of its own. */
    Vec3 leadInto(AirBox box, Vec3 point, double depth) {
        double plane = min(axis);
        double end =
                box.max(axis) > plane ? Math.min(box.max(axis), plane + depth) : Math.max(box.min(axis), plane - depth);
        return with(point, axis, end);
    }

    double distanceToPlane(Vec3 point) {
        return Math.abs(along(axis, point) - min(axis));
    }
}

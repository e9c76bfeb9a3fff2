package dev.drover.crowd.internal.data;

import dev.drover.geometry.Rect;

/**
 * Tells from a group's tally how full its area is, and how far in a newcomer must walk to leave room for the rest. It
 * goes by the area's bounds, so walls count as room.
 */
public final class AreaFill {
    /** A body walks in at most this many times the side of a square that would hold those still to come. */
    private static final double DEPTH = 1.6;

    /** In a big gathering, this share of that depth is the entrance, where one who stopped would be in the way. */
    private static final double ENTRANCE = 0.35;

    /** Until footprints cover this share of an area, a newcomer gets in by pushing a few others aside. */
    private static final double AMPLE_FILL = 0.7;

    private AreaFill() {}

    /** In world units: how far into its area a body walks. */
    public static double depth(GoalGroup goal, BodyParams params) {
        return DEPTH * Math.sqrt(Math.max(0, goal.footprintArea - goal.arrivedArea - params.footprintArea));
    }

    /** In world units: how far in the entrance reaches. It is negative once few are still to come. */
    public static double entranceDepth(GoalGroup goal, BodyParams params) {
        return goal.destination.isCells() ? 0 : ENTRANCE * depth(goal, params) - BodyParams.LOOK_RANGE * params.radius;
    }

    /**
     * Whether many are still to come, and the area has room for them beyond its entrance. A few who stop in a gateway
     * would then hold up more, until it is plugged and the room behind it stays empty.
     */
    public static boolean needsClearEntrance(GoalGroup goal, BodyParams params) {
        Rect area = goal.destination.bounds();
        return hasAmpleRoom(goal)
                && entranceDepth(goal, params) > 0
                && Math.min(area.width(), area.height()) > ENTRANCE * depth(goal, params);
    }

    /** Whether the destination is an area that has plenty of room left. */
    public static boolean hasAmpleRoom(GoalGroup goal) {
        return !goal.destination.isCells() && goal.arrivedArea < AMPLE_FILL * size(goal, 0);
    }

    /** Whether those who have arrived fill the destination's bounds, over which they may stand out by that radius. */
    public static boolean isPacked(GoalGroup goal, double radius) {
        return goal.arrivedArea >= size(goal, radius);
    }

    private static double size(GoalGroup goal, double margin) {
        Rect area = goal.destination.bounds();
        return (area.width() + 2 * margin) * (area.height() + 2 * margin);
    }
}

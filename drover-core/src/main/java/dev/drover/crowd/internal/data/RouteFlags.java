package dev.drover.crowd.internal.data;

/** The bits of {@link BodyTable#routeFlags}: how a body's route stands. No other body reads them. */
public final class RouteFlags {
    /** These bits say how the body finds its way. Until it is routed, it heads straight for its goal. */
    public static final int ROUTE = 7;

    public static final int UNROUTED = 0;
    public static final int BY_SIGHT = 1;
    public static final int BY_PATH = 2;
    public static final int BY_FIELD = 3;

    /** The body is in the queue for a route. */
    public static final int QUEUED = 1 << 3;

    /** The route must be chosen afresh, and not just waited for. */
    public static final int STALE = 1 << 4;

    /** The route ends at the nearest place to a goal that cannot be reached. */
    public static final int FALLS_SHORT = 1 << 5;

    /** The body has just set off or is about to stop, so it cannot wait for its next turn to steer. */
    public static final int STEERS_EVERY_TICK = 1 << 6;

    /** The body has entered the ground on which its group gathers, and walks on to leave room. */
    public static final int INSIDE = 1 << 7;

    /** These say what the body has touched since it last steered. */
    public static final int MET_ARRIVED = 1 << 8;

    public static final int MET_BLOCKER = 1 << 9;
    public static final int MET_DETOUR = 1 << 10;
    public static final int MET = MET_ARRIVED | MET_BLOCKER | MET_DETOUR;

    private RouteFlags() {}
}

package dev.drover.crowd.internal.data;

/** The bits of {@link BodyTable#routeFlags}: how a body's route stands. The stages of a tick read only a body's own. */
public final class RouteFlags {
    /** These bits say how the body finds its way. Until it is routed, it stands. */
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
    public static final int MET_STANDING = 1 << 11;
    public static final int MET = MET_ARRIVED | MET_BLOCKER | MET_DETOUR | MET_STANDING;

    /** The body's goal is in an obstacle, and it has not yet seen the side that it will come to. */
    public static final int PROVISIONAL = 1 << 12;

    /** The body's path leads to a free place in its area. */
    public static final int TO_VACANCY = 1 << 13;

    /** The body is blocked by bodies that are not blockers. With the second bit, they fill its goal. */
    public static final int WAITS = 1 << 14;

    public static final int WAITS_FOR_ROOM = 1 << 15;

    /** The body's way has changed, so what is left of it may have grown through no fault of the body's. */
    public static final int MAY_BE_LONGER = 1 << 24;

    /** The body has arrived by a detour, so it may stand against blockers who cover its goal. */
    public static final int AMONG_BLOCKERS = 1 << 25;

    /** The body keeps its direction until its field has grown back after a change. */
    public static final int COASTS = 1 << 26;

    /** These bits hold {@link BodyTable#retries}. */
    static final int RETRIES_SHIFT = 16;

    static final int RETRIES = 15 << RETRIES_SHIFT;

    /** These bits count how often the body has gone back to let others by, without getting further than before. */
    public static final int SETBACK = 1 << 20;

    public static final int SETBACKS = 15 * SETBACK;

    /**
     * These bits count how often the body's way has grown much longer, as when a gate closes. With all of them set it
     * keeps to one whole path, whatever opens elsewhere, so that a gate which keeps closing cannot send it to and fro.
     */
    public static final int TURNED_BACK = 1 << 27;

    public static final int KEEPS_TO_PATH = 3 * TURNED_BACK;

    /** The body has used up its retries once while its group pressed into an area, and has been given new ones. */
    public static final int RETRIES_RENEWED = 1 << 29;

    private RouteFlags() {}

    public static boolean keepsToPath(int flags) {
        return (flags & KEEPS_TO_PATH) == KEEPS_TO_PATH;
    }
}

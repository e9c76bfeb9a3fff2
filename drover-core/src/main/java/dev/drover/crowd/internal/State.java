package dev.drover.crowd.internal;

import dev.drover.body.Status;

/** The bits of {@link Bodies#state}. */
final class State {
    static final int STATUS = 7;
    static final int IDLE = 0;
    static final int MOVING = 1;
    static final int ARRIVED = 2;
    static final int HOLDING = 3;
    static final int BLOCKED = 4;
    static final int UNREACHABLE = 5;

    /** How it finds its way. Until it is routed, it heads straight for its goal. */
    static final int ROUTE = 3 << 3;

    static final int UNROUTED = 0;
    static final int BY_SIGHT = 1 << 3;
    static final int BY_PATH = 2 << 3;
    static final int BY_FIELD = 3 << 3;

    /** It stands perfectly still. */
    static final int RESTING = 1 << 5;

    /** It rests far from anything that moves, and is left out of the tick. */
    static final int DORMANT = 1 << 6;

    /** It has not stood still since it was placed, so it may still overlap others. */
    static final int FRESH = 1 << 7;

    /** It waits for the {@link Dispatcher}. */
    static final int QUEUED = 1 << 8;

    /** Its route must be chosen afresh, not just waited for. */
    static final int STALE = 1 << 9;

    /** It routes round blockers as well as terrain. */
    static final int DETOUR = 1 << 10;

    /** Its aim is only the nearest place to a goal that it cannot reach. */
    static final int FALLS_SHORT = 1 << 11;

    /** It is close enough to its goal to need steering on every tick. */
    static final int LANDING = 1 << 12;

    /** It has entered the place where its group gathers, and walks on to leave room. */
    static final int INSIDE = 1 << 13;

    static final int FACING_SET = 1 << 14;
    static final int HAS_HOME = 1 << 15;
    static final int GOING_HOME = 1 << 16;

    /** What it has touched since it last thought. */
    static final int MET_ARRIVED = 1 << 17;

    static final int MET_BLOCKER = 1 << 18;
    static final int MET_DETOUR = 1 << 19;
    static final int MET = MET_ARRIVED | MET_BLOCKER | MET_DETOUR;

    /** It backs off for an opposed stream or, if it stands, steps aside for a friend. */
    static final int YIELDING = 1 << 20;

    static final int NEAR_WALL = 1 << 21;

    /** It bears to its side of oncoming traffic, and those behind it follow suit. */
    static final int KEEPS_SIDE = 1 << 22;

    /** It swings wide of a corner that its crowd is bunched on, and those behind it follow suit. */
    static final int SWINGS_WIDE = 1 << 23;

    /** It moves, and makes no headway. */
    static final int STALLED = 1 << 24;

    /** It has lately overlapped another deeply. */
    static final int SQUEEZED = 1 << 25;

    /** A maneuver gives it its wish and its heading. It has no goal and no route. */
    static final int DRIVEN = 1 << 26;

    /** It goes at its pace, and never arrives: whoever sent it decides when it is there. */
    static final int TRACKS = 1 << 27;

    /** It tracks a direction that it is given. It has no goal and no route. */
    static final int LED = 1 << 28;

    static final int STUNNED = 1 << 29;

    /** The game or a link moves it, and the crowd never does. */
    static final int CARRIED = 1 << 30;

    /** As {@link #FACING_SET}, but only until its status changes. */
    static final int GLANCING = 1 << 31;

    /** What a new order leaves as it is. */
    static final int KEPT = DORMANT | FRESH | QUEUED | FACING_SET | NEAR_WALL | STUNNED;

    private static final Status[] STATUSES = {
        Status.IDLE, Status.MOVING, Status.ARRIVED, Status.HOLDING, Status.BLOCKED, Status.UNREACHABLE
    };

    private State() {}

    static Status status(int state) {
        return STATUSES[state & STATUS];
    }

    static int of(Status status) {
        return switch (status) {
            case MOVING -> MOVING;
            case ARRIVED -> ARRIVED;
            case HOLDING -> HOLDING;
            case BLOCKED -> BLOCKED;
            case UNREACHABLE -> UNREACHABLE;
            case IDLE, HIDDEN, CORNERED -> IDLE;
        };
    }

    static boolean isMoving(int state) {
        return (state & STATUS) == MOVING;
    }

    /** Whether it has finished a move, as near to its goal as it gets. */
    static boolean isGathered(int state) {
        return (state & STATUS) == ARRIVED || (state & STATUS) == UNREACHABLE;
    }
}

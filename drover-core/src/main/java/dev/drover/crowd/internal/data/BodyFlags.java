package dev.drover.crowd.internal.data;

import dev.drover.body.Status;

/** The bits of {@link BodyTable#flags}: a body's status, who moves it, and what its neighbours must know of it. */
public final class BodyFlags {
    public static final int STATUS = 7;
    public static final int IDLE = 0;
    public static final int MOVING = 1;
    public static final int ARRIVED = 2;
    public static final int HOLDING = 3;
    public static final int BLOCKED = 4;
    public static final int UNREACHABLE = 5;

    /** The body stands perfectly still. */
    public static final int RESTING = 1 << 3;

    /** The body rests far from anything that moves, and is left out of the tick. */
    public static final int ASLEEP = 1 << 4;

    /** The body has not stood still since it was placed, so it may still overlap others. */
    public static final int JUST_PLACED = 1 << 5;

    /** The body brakes, and keeps its order. */
    public static final int STUNNED = 1 << 6;

    /** The game or a link moves the body, and the solver never does. */
    public static final int KINEMATIC = 1 << 7;

    /** A maneuver gives the body its wish and its heading. It has no goal and no route. */
    public static final int MANEUVERING = 1 << 8;

    /** The body keeps to its speed limit, and whoever sent it decides when it is there. */
    public static final int NEVER_ARRIVES = 1 << 9;

    /** The body goes in a direction that it is given. It has no goal and no route. */
    public static final int STEERED = 1 << 10;

    /** The body routes round blockers as well as the terrain. */
    public static final int DETOUR = 1 << 11;

    /** The body keeps the heading in {@link BodyTable#facing}. */
    public static final int FACING_SET = 1 << 12;

    /** As {@link #FACING_SET}, but only until its status changes. */
    public static final int TURNS_WHILE_IDLE = 1 << 13;

    /** The place where the body last came to rest is noted. */
    public static final int HAS_HOME = 1 << 14;

    /** The body walks back there after making way. */
    public static final int GOING_HOME = 1 << 15;

    /** The body may touch a wall before it next steers. */
    public static final int NEAR_WALL = 1 << 16;

    /** The body backs off for an opposed stream or, if it stands, steps aside for a friend. */
    public static final int YIELDING = 1 << 17;

    /** The body bears to its side of oncoming traffic, and those behind it follow suit. */
    public static final int KEEPS_SIDE = 1 << 18;

    /** The body swings wide of a corner that its crowd is bunched on, and those behind it follow suit. */
    public static final int SWINGS_WIDE = 1 << 19;

    /** The body moves, and makes no headway. */
    public static final int STALLED = 1 << 20;

    /** The body has lately overlapped another deeply. */
    public static final int SQUEEZED = 1 << 21;

    /** The body has left its route or its place for a short path, as when it makes way for another. */
    public static final int ON_SIDE_TRIP = 1 << 22;

    /** The body stands, and has been jostled on the spot for so long that it puts up with an overlap. */
    public static final int WEDGED = 1 << 23;

    /** {@link BodyTable#gainedAt} is the time of a real gain, and not just that at which the body set off. */
    public static final int HAS_GAINED = 1 << 24;

    /** The body may get to another height before it next steers. */
    public static final int UNEVEN = 1 << 25;

    /** The game has put the body above its floor. It falls as soon as it is no longer kinematic. */
    public static final int AIRBORNE = 1 << 26;

    /** A dodge gives the body its wish. Its route is kept up, and the delay does not count against it. */
    public static final int DODGING = 1 << 27;

    /**
     * These two bits count how often the time until the body next steers has been doubled, since it walks freely on
     * open ground.
     */
    public static final int CALM_SHIFT = 28;

    public static final int CALM = 3 << CALM_SHIFT;

    /** What a new order leaves as it is. */
    public static final int KEPT = ASLEEP | JUST_PLACED | FACING_SET | NEAR_WALL | UNEVEN | AIRBORNE | STUNNED;

    private static final Status[] STATUSES = {
        Status.IDLE, Status.MOVING, Status.ARRIVED, Status.HOLDING, Status.BLOCKED, Status.UNREACHABLE
    };

    private BodyFlags() {}

    public static Status status(int flags) {
        return STATUSES[flags & STATUS];
    }

    public static int of(Status status) {
        return switch (status) {
            case MOVING -> MOVING;
            case ARRIVED -> ARRIVED;
            case HOLDING -> HOLDING;
            case BLOCKED -> BLOCKED;
            case UNREACHABLE -> UNREACHABLE;
            case IDLE, HIDDEN, CORNERED, AWAY -> IDLE;
        };
    }

    public static boolean isMoving(int flags) {
        return (flags & STATUS) == MOVING;
    }

    /** Whether it has finished a move, as near to its goal as it gets. */
    public static boolean isGathered(int flags) {
        return (flags & STATUS) == ARRIVED || (flags & STATUS) == UNREACHABLE;
    }

    /** Whether it stands, and would not stay away if it were pushed. */
    public static boolean isSettled(int flags) {
        return isGathered(flags) || (flags & STATUS) == HOLDING;
    }
}

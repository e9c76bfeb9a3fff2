package dev.drover.maneuver;

/** How a destination is approached. */
public enum ApproachOption {
    /** Moves in three dimensions, as a flyer always does. */
    FLY,
    /** The point is a goal that outranks both chasing a target and fleeing a threat. */
    GOAL_FIRST,
    /** Travels by random waypoints, each of which gains on the goal. */
    ZIGZAG,
    /** On a terrain, the body follows a route, on the ground or through the air, and does not feel its way. */
    NAVIGATE
}

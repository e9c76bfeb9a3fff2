package dev.drover.maneuver;

/** How single steps are taken, in an approach and in a retreat. */
public enum StepOption {
    /** Decides, but does not move. */
    HOLD_POSITION,
    /** Moves without turning the body. A vehicle cannot. */
    KEEP_FACING,
    /** Reports {@code BLOCKED}, and takes no detour. */
    STOP_WHEN_BLOCKED,
    /** Goes straight on, and turns towards the goal only briefly after a collision. */
    KEEP_HEADING
}

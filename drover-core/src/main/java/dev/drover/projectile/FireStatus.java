package dev.drover.projectile;

/** How an agent's burst with one weapon stands. Later versions may add more. */
public enum FireStatus {
    /** It has no burst under way: none was begun, its last shot is fired, or its target is gone. */
    IDLE,
    /** It fires as fast as the weapon reloads, unless it is stunned. */
    FIRING,
    /** The target is outside the weapon's {@linkplain Weapon#withArc arc}. */
    TURNING,
    /** It holds its fire, because no part of the target shows. */
    OBSTRUCTED,
    /** It holds its fire, because a friend is in the line or would be caught in the blast. */
    FRIEND_IN_LINE
}

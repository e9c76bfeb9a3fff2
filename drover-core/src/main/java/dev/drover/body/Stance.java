package dev.drover.body;

/** How a body holds itself. It decides how much of the body can be seen and hit, but not where the body fits. */
public enum Stance {
    STANDING,
    /** The body is only as tall as its kind's {@linkplain Kind#withCrouchHeight crouch height}. */
    CROUCHING
}

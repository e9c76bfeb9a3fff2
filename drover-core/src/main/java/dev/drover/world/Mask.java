package dev.drover.world;

/** What a ray or a sweep is for. Glass stops movement but not sight, and a bush the reverse. */
public enum Mask {
    SIGHT,
    MOVEMENT,
    SHOTS,
    CAMERA
}

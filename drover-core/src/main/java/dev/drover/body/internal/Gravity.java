package dev.drover.body.internal;

/** How fast bodies on the ground fall. Shots and runners have their own setting. */
public final class Gravity {
    /** In metres a second per second. */
    public static final double ACCELERATION = 9.81;

    private Gravity() {}
}

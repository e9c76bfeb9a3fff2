package dev.drover.world.internal;

/** A solid must have a top, so one that stands for a wall without one is made too high to reach. */
public final class Topless {
    /** In the terrain's scales. A prism that is this high is drawn as such a wall is. */
    public static final double HEIGHT = 1000;

    private Topless() {}
}

package dev.drover.world.internal;

/**
 * A flyer meets a terrain as if it were very slightly smaller, so that it slips through an opening of exactly its
 * width.
 */
public final class FlyerTolerance {
    /** By how much, as a share of its radius. */
    public static final double SHARE_OF_RADIUS = 1e-5;

    private FlyerTolerance() {}
}

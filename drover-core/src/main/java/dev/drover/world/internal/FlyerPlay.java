package dev.drover.world.internal;

/** A flyer meets a terrain as if it were a hair smaller, so that it slips through an opening of exactly its width. */
public final class FlyerPlay {
    /** By how much, as a share of its radius. */
    public static final double RADII = 1e-5;

    private FlyerPlay() {}
}

package dev.drover.state.internal;

/** The numbers that every layer of the save format needs. */
public final class FormatConstants {
    /** The version that this release writes. */
    public static final int VERSION = 2;

    /** The limit on a snapshot and on a save. */
    public static final int MAX_BYTES = 1 << 30;

    private FormatConstants() {}
}

package dev.drover.world.internal;

import dev.drover.state.internal.RecordWriter;
import dev.drover.state.internal.SavedRecord;
import dev.drover.world.Cell;
import dev.drover.world.Mask;
import java.util.Arrays;

/**
 * What a solid or a mesh stops.
 *
 * @param bits one for each {@link Mask} that passes through it, and one if it is one-way. They are part of
 *     the fingerprint of a terrain, so they must never change
 */
public record Blocking(int bits) {
    public static final Blocking EVERYTHING = new Blocking(0);

    private static final int ONE_WAY = 1 << 30;

    public Blocking only(Mask... masks) {
        int passing = bits & ONE_WAY;
        for (Mask mask : Mask.values()) {
            passing |= Arrays.asList(masks).contains(mask) ? 0 : bitOf(mask);
        }
        return new Blocking(passing);
    }

    public Blocking withOneWay(boolean on) {
        return new Blocking(on ? bits | ONE_WAY : bits & ~ONE_WAY);
    }

    public boolean isOneWay() {
        return (bits & ONE_WAY) != 0;
    }

    public boolean blocks(Mask mask) {
        return (bits & bitOf(mask)) == 0;
    }

    /** Adds its fields to the open record. */
    public void save(RecordWriter record) {
        record.flag("oneWay", isOneWay()).begin("passes");
        for (Mask mask : Mask.values()) {
            if (!blocks(mask)) {
                record.flag(mask.name(), true);
            }
        }
        record.end();
    }

    public static Blocking read(SavedRecord saved) {
        SavedRecord passing = saved.record("passes");
        int bits = saved.flag("oneWay") ? ONE_WAY : 0;
        for (Mask mask : Mask.values()) {
            bits |= passing.flag(mask.name()) ? bitOf(mask) : 0;
        }
        return new Blocking(bits);
    }

    @SuppressWarnings("EnumOrdinal") // New masks are added at the end.
    private static int bitOf(Mask mask) {
        return 1 << mask.ordinal();
    }

    /**
     * Whether something between those heights is ordinary floor, whatever the cell under it is. That is all that rises
     * above a blocked cell, and all that stands clear of any other.
     */
    public static boolean covers(Cell cell, double bottom, double top) {
        return (cell.isBlocked() ? top : bottom) > cell.height();
    }
}

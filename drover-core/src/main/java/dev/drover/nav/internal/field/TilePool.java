package dev.drover.nav.internal.field;

import dev.drover.nav.internal.walls.NodeIds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Recycles the arrays of fields, so that repairs and new goals make no garbage. */
public final class TilePool {
    public static final int VALUE_BYTES = NodeIds.PER_TILE * Integer.BYTES;
    static final int FLAG_BYTES = NodeIds.PER_TILE;

    private static final int MOST_SPARES = 128;

    private final List<int[]> spareValues = new ArrayList<>();
    private final List<byte[]> spareFlags = new ArrayList<>();

    /** A tile in which no node is reached. */
    int[] takeValues() {
        int[] tile = spareValues.isEmpty() ? new int[NodeIds.PER_TILE] : spareValues.remove(spareValues.size() - 1);
        Arrays.fill(tile, CostField.UNREACHED);
        return tile;
    }

    byte[] takeFlags() {
        return spareFlags.isEmpty() ? new byte[NodeIds.PER_TILE] : spareFlags.remove(spareFlags.size() - 1);
    }

    void giveBack(int[] values, byte[] flags) {
        if (spareValues.size() < MOST_SPARES) {
            spareValues.add(values);
            spareFlags.add(flags);
        }
    }
}

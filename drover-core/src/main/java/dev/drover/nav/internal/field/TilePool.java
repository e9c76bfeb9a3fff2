package dev.drover.nav.internal.field;

import dev.drover.nav.internal.grid.NodeIds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Recycles the arrays of fields, so that repairs and new goals make no garbage. */
public final class TilePool {
    public static final int TILE_BYTES = NodeIds.PER_TILE * Integer.BYTES;

    private static final int MOST_SPARES = 256;

    private final List<int[]> spares = new ArrayList<>();
    private int lent;

    /** A tile in which no node is reached. */
    int[] take() {
        int[] tile = spares.isEmpty() ? new int[NodeIds.PER_TILE] : spares.remove(spares.size() - 1);
        Arrays.fill(tile, CostField.UNREACHED);
        lent++;
        return tile;
    }

    void giveBack(int[] tile) {
        lent--;
        if (spares.size() < MOST_SPARES) {
            spares.add(tile);
        }
    }

    public long bytesInUse() {
        return (long) lent * TILE_BYTES;
    }
}

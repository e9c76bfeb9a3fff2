package dev.drover.world.internal;

import dev.drover.geometry.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The revision at which each block of 8 by 8 cells last had one sort of change. */
public final class BlockStamps {
    private static final int BLOCK_SHIFT = 3;

    /** Blocks are kept in chunks of so many each way, which are made when they first change. */
    private static final int BLOCKS = 8;

    private static final long[] NEVER = {};

    private final int chunksAcross;
    private final long[] chunkStamps;
    private final long[][] blockStamps;

    BlockStamps(int chunksAcross, int chunksDown) {
        this.chunksAcross = chunksAcross;
        chunkStamps = new long[chunksAcross * chunksDown];
        blockStamps = new long[chunkStamps.length][];
        Arrays.fill(blockStamps, NEVER);
    }

    /** The bounds are cells of the map, both included. */
    void mark(int x0, int y0, int x1, int y1, long revision) {
        for (int y = y0 >> BLOCK_SHIFT; y <= y1 >> BLOCK_SHIFT; y++) {
            for (int x = x0 >> BLOCK_SHIFT; x <= x1 >> BLOCK_SHIFT; x++) {
                int chunk = y / BLOCKS * chunksAcross + x / BLOCKS;
                if (blockStamps[chunk].length == 0) {
                    blockStamps[chunk] = new long[BLOCKS * BLOCKS];
                }
                chunkStamps[chunk] = revision;
                blockStamps[chunk][y % BLOCKS * BLOCKS + x % BLOCKS] = revision;
            }
        }
    }

    List<Rect> since(long seen, GridLayout layout) {
        List<Rect> changed = new ArrayList<>();
        int side = 1 << BLOCK_SHIFT;
        for (int chunk = 0; chunk < chunkStamps.length; chunk++) {
            for (int block = 0; chunkStamps[chunk] > seen && block < blockStamps[chunk].length; block++) {
                if (blockStamps[chunk][block] > seen) {
                    int x = chunk % chunksAcross * BLOCKS + block % BLOCKS;
                    int y = chunk / chunksAcross * BLOCKS + block / BLOCKS;
                    changed.add(layout.area(x * side, y * side, (x + 1) * side - 1, (y + 1) * side - 1));
                }
            }
        }
        return changed;
    }
}

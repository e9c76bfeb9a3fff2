package dev.drover.world;

import dev.drover.geometry.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * When each block of 8 by 8 cells last changed. Readers ask what is new since they last looked, so the terrain keeps no
 * listeners, and the answer does not depend on how often they ask.
 */
final class ChangeStamps {
    private static final int BLOCK_SHIFT = 3;
    private static final int BLOCKS = Chunk.SIDE >> BLOCK_SHIFT;
    private static final long[] NEVER = {};

    private final int chunksAcross;
    private final long[] chunkStamps;
    private final long[][] blockStamps;
    private long revision;

    ChangeStamps(int chunksAcross, int chunksDown) {
        this.chunksAcross = chunksAcross;
        chunkStamps = new long[chunksAcross * chunksDown];
        blockStamps = new long[chunkStamps.length][];
        Arrays.fill(blockStamps, NEVER);
    }

    long revision() {
        return revision;
    }

    /** The bounds are cells of the map, both included. */
    void mark(int x0, int y0, int x1, int y1) {
        revision++;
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

    List<Rect> since(long seen, double cellSize) {
        List<Rect> changed = new ArrayList<>();
        double side = cellSize * (1 << BLOCK_SHIFT);
        for (int chunk = 0; chunk < chunkStamps.length; chunk++) {
            for (int block = 0; chunkStamps[chunk] > seen && block < blockStamps[chunk].length; block++) {
                if (blockStamps[chunk][block] > seen) {
                    int x = chunk % chunksAcross * BLOCKS + block % BLOCKS;
                    int y = chunk / chunksAcross * BLOCKS + block / BLOCKS;
                    changed.add(new Rect(x * side, y * side, (x + 1) * side, (y + 1) * side));
                }
            }
        }
        return changed;
    }
}

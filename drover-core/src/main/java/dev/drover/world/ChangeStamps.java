package dev.drover.world;

import dev.drover.geometry.Rect;
import dev.drover.world.internal.TerrainChange;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * When each part of a terrain last changed, and for whom. Readers ask what is new since they last looked, so the
 * terrain keeps no listeners, and the answer does not depend on how often they ask.
 */
final class ChangeStamps {
    private final int chunksAcross;
    private final int chunksDown;
    private final BlockStamps anyChange;
    private final BlockStamps forEveryClass;
    private final SortedMap<String, BlockStamps> forOneClass = new TreeMap<>();
    private long revision;

    ChangeStamps(int chunksAcross, int chunksDown) {
        this.chunksAcross = chunksAcross;
        this.chunksDown = chunksDown;
        anyChange = new BlockStamps(chunksAcross, chunksDown);
        forEveryClass = new BlockStamps(chunksAcross, chunksDown);
    }

    long revision() {
        return revision;
    }

    /** Marks a change that concerns every class. The bounds are cells of the map, both included. */
    void mark(int x0, int y0, int x1, int y1) {
        revision++;
        anyChange.mark(x0, y0, x1, y1, revision);
        forEveryClass.mark(x0, y0, x1, y1, revision);
    }

    /** Marks the change of one cell, for the classes to which the two differ. */
    void markCell(int x, int y, Cell before, Cell after) {
        if (!before.routesLike(after)) {
            mark(x, y, x, y);
            return;
        }
        revision++;
        anyChange.mark(x, y, x, y, revision);
        before.forEachClassThatDiffers(after, name -> stampsOf(name).mark(x, y, x, y, revision));
    }

    List<Rect> since(long seen, double cellSize) {
        return anyChange.since(seen, cellSize);
    }

    List<TerrainChange> routingSince(long seen, double cellSize) {
        List<TerrainChange> changes = new ArrayList<>();
        for (Rect area : forEveryClass.since(seen, cellSize)) {
            changes.add(new TerrainChange(area, null));
        }
        forOneClass.forEach((name, stamps) -> {
            for (Rect area : stamps.since(seen, cellSize)) {
                changes.add(new TerrainChange(area, name));
            }
        });
        return changes;
    }

    private BlockStamps stampsOf(String movementClass) {
        return forOneClass.computeIfAbsent(movementClass, name -> new BlockStamps(chunksAcross, chunksDown));
    }
}

package dev.drover.world.internal;

import dev.drover.geometry.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * When each part of a terrain last changed, and for whom. Readers ask what is new since they last looked, so the
 * terrain keeps no listeners, and the answer does not depend on how often they ask.
 */
public final class ChangeStamps {
    private final int chunksAcross;
    private final int chunksDown;
    private final BlockStamps anyChange;
    private final BlockStamps forEveryClass;
    private final SortedMap<String, BlockStamps> forOneClass = new TreeMap<>();
    private long revision;

    public ChangeStamps(int chunksAcross, int chunksDown) {
        this.chunksAcross = chunksAcross;
        this.chunksDown = chunksDown;
        anyChange = new BlockStamps(chunksAcross, chunksDown);
        forEveryClass = new BlockStamps(chunksAcross, chunksDown);
    }

    public long revision() {
        return revision;
    }

    /** Marks a change that concerns every class. The bounds are cells of the map, both included. */
    public void mark(int x0, int y0, int x1, int y1) {
        revision++;
        anyChange.mark(x0, y0, x1, y1, revision);
        forEveryClass.mark(x0, y0, x1, y1, revision);
    }

    /** Marks cells that are as they were, but whose storeys may have other numbers. */
    public void markRenumbered(int x0, int y0, int x1, int y1) {
        forEveryClass.mark(x0, y0, x1, y1, ++revision);
    }

    /** Marks a change of one cell that concerns the routes of those movement classes alone. */
    public void markFor(int x, int y, List<String> movementClasses) {
        revision++;
        anyChange.mark(x, y, x, y, revision);
        for (String name : movementClasses) {
            stampsOf(name).mark(x, y, x, y, revision);
        }
    }

    public List<Rect> since(long seen, GridLayout layout) {
        return anyChange.since(seen, layout);
    }

    public List<TerrainChange> routingSince(long seen, GridLayout layout) {
        List<TerrainChange> changes = new ArrayList<>();
        for (Rect area : forEveryClass.since(seen, layout)) {
            changes.add(new TerrainChange(area, null));
        }
        forOneClass.forEach((name, stamps) -> {
            for (Rect area : stamps.since(seen, layout)) {
                changes.add(new TerrainChange(area, name));
            }
        });
        return changes;
    }

    private BlockStamps stampsOf(String movementClass) {
        return forOneClass.computeIfAbsent(movementClass, name -> new BlockStamps(chunksAcross, chunksDown));
    }
}

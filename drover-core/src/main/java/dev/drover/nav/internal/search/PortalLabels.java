package dev.drover.nav.internal.search;

import dev.drover.nav.internal.field.CostField;
import dev.drover.nav.internal.grid.NodeIds;
import dev.drover.nav.internal.grid.Sector;
import dev.drover.world.Terrain;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one search knows of the portals of the sectors that it has met. Each portal has an <i>entry</i>. Those of a
 * sector are numbered in a row, after one that stands for the goal's nodes in it. One search after another uses the
 * same memory.
 */
public final class PortalLabels {
    static final int NONE = -1;

    /** In place of a next entry: the way goes on to the goal within the sector. */
    static final int GOAL = -2;

    /** The cost of the best way that is known from the portal to the goal. */
    int[] cost = new int[256];

    /** The part of that cost which queues add. */
    int[] waiting = new int[256];

    /** The entry of the portal that this way passes next. */
    int[] next = new int[256];

    /** The portal's node. For the goal's entry, it is the corner of the sector. */
    int[] node = new int[256];

    /** The sector's first entry. */
    int[] first = new int[256];

    /** Whether the way goes on over the border or by a link, and not on foot within the sector. */
    boolean[] leaves = new boolean[256];

    boolean[] closed = new boolean[256];

    /** For a first entry: what {@link CostEstimate#fromShortcut} gives for its sector. */
    double[] fromShortcut = new double[256];

    /** The entries whose ways leave their sectors, and that are still to be expanded. */
    final EntryHeap open = new EntryHeap();

    final SectorCosts sectorCosts = new SectorCosts();

    private @Nullable Sector[] sectors = new Sector[256];
    private int count;
    private int across;

    /** The first entry of each sector. It counts only if that entry points back. */
    private int[] bySector = {};

    void clear(Terrain terrain) {
        across = Sector.countFor(terrain.width());
        if (bySector.length < across * Sector.countFor(terrain.height())) {
            bySector = new int[across * Sector.countFor(terrain.height())];
        }
        count = 0;
        open.clear();
    }

    Sector sectorOf(int entry) {
        return Objects.requireNonNull(sectors[first[entry]]);
    }

    int portalOf(int entry) {
        return entry - first[entry] - 1;
    }

    /** The first entry of the sector that holds the node, or {@link #NONE} if that has not been met. */
    int find(int inside) {
        int entry = bySector[indexOf(inside)];
        return entry < count && first[entry] == entry && node[entry] == Sector.cornerOf(inside) ? entry : NONE;
    }

    /** Gives the sector that starts at that node its entries, and returns the first. */
    int add(Sector sector, int corner) {
        int start = count;
        count += 1 + sector.portalCount();
        if (count > cost.length) {
            grow(2 * count);
        }
        bySector[indexOf(corner)] = start;
        sectors[start] = sector;
        for (int entry = start; entry < count; entry++) {
            cost[entry] = CostField.UNREACHED;
            next[entry] = NONE;
            node[entry] = corner + (entry == start ? 0 : sector.offsetOf(entry - start - 1));
            first[entry] = start;
            leaves[entry] = false;
            closed[entry] = false;
        }
        return start;
    }

    private int indexOf(int inside) {
        return (NodeIds.y(inside) >> Sector.SHIFT) * across + (NodeIds.x(inside) >> Sector.SHIFT);
    }

    private void grow(int capacity) {
        cost = Arrays.copyOf(cost, capacity);
        waiting = Arrays.copyOf(waiting, capacity);
        next = Arrays.copyOf(next, capacity);
        node = Arrays.copyOf(node, capacity);
        first = Arrays.copyOf(first, capacity);
        leaves = Arrays.copyOf(leaves, capacity);
        closed = Arrays.copyOf(closed, capacity);
        fromShortcut = Arrays.copyOf(fromShortcut, capacity);
        sectors = Arrays.copyOf(sectors, capacity);
    }
}

package dev.drover.nav.internal.search;

import dev.drover.nav.internal.field.CostField;
import dev.drover.nav.internal.grid.Sector;
import dev.drover.nav.internal.walls.NodeIds;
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

    /** The {@link Funnel} of this way, whose apex is where it first turns. */
    private int[] funnels = new int[256 * Funnel.SIZE];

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

    void readFunnel(int entry, Funnel into) {
        into.read(funnels, entry * Funnel.SIZE);
    }

    void setFunnel(int entry, Funnel funnel) {
        funnel.write(funnels, entry * Funnel.SIZE);
    }

    /** The node at which the portal's way first turns. It is the portal's own if that is not known. */
    int turnOf(int entry) {
        return Funnel.apexAt(funnels, entry * Funnel.SIZE);
    }

    /** The node at one end of the portal's whole border. */
    int endOfBorder(int entry, boolean last) {
        return beside(entry, (last ? Sector.MASK : 0) - (across(!isUpright(entry), node[entry]) & Sector.MASK));
    }

    /** Whether the portal is in an east or west border. */
    boolean isUpright(int entry) {
        return portalOf(entry) < sectorOf(entry).firstOf(Sector.NORTH);
    }

    /**
     * How many nodes along its border from the portal a line between two nodes crosses that border. It is NaN if they
     * are on one side.
     */
    double crossing(int entry, int one, int other) {
        boolean upright = isUpright(entry);
        int oneAcross = across(upright, one) - across(upright, node[entry]);
        int otherAcross = across(upright, other) - across(upright, node[entry]);
        if (oneAcross * otherAcross > 0 || oneAcross == otherAcross) {
            return Double.NaN;
        }
        double share = (double) oneAcross / (oneAcross - otherAcross);
        return across(!upright, one)
                + share * (across(!upright, other) - across(!upright, one))
                - across(!upright, node[entry]);
    }

    /** How many nodes along its border the portal's opening starts from it, which is not above 0. */
    int openingFrom(int entry) {
        return sectorOf(entry).firstAlong(portalOf(entry)) - (across(!isUpright(entry), node[entry]) & Sector.MASK);
    }

    int openingTo(int entry) {
        return sectorOf(entry).lastAlong(portalOf(entry)) - (across(!isUpright(entry), node[entry]) & Sector.MASK);
    }

    /** The node that is so many along the portal's border from it. */
    int beside(int entry, int along) {
        return node[entry] + along * (isUpright(entry) ? NodeIds.ROW : 1);
    }

    boolean isLinkEnd(int entry) {
        return portalOf(entry) >= sectorOf(entry).firstOf(Sector.LINK_END);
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

    private static int across(boolean upright, int any) {
        return upright ? NodeIds.x(any) : NodeIds.y(any);
    }

    private int indexOf(int inside) {
        return (NodeIds.y(inside) >> Sector.SHIFT) * across + (NodeIds.x(inside) >> Sector.SHIFT);
    }

    private void grow(int capacity) {
        cost = Arrays.copyOf(cost, capacity);
        waiting = Arrays.copyOf(waiting, capacity);
        funnels = Arrays.copyOf(funnels, capacity * Funnel.SIZE);
        next = Arrays.copyOf(next, capacity);
        node = Arrays.copyOf(node, capacity);
        first = Arrays.copyOf(first, capacity);
        leaves = Arrays.copyOf(leaves, capacity);
        closed = Arrays.copyOf(closed, capacity);
        fromShortcut = Arrays.copyOf(fromShortcut, capacity);
        sectors = Arrays.copyOf(sectors, capacity);
    }
}

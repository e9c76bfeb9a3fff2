package dev.drover.nav.internal;

import dev.drover.internal.IntList;
import dev.drover.nav.internal.field.Congestion;
import dev.drover.nav.internal.field.Exits;
import dev.drover.nav.internal.field.FieldLinks;
import dev.drover.nav.internal.field.FieldWindow;
import dev.drover.nav.internal.grid.CellRect;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.NodeIds;
import dev.drover.nav.internal.grid.Sector;
import dev.drover.nav.internal.search.PortalLabels;
import dev.drover.nav.internal.search.PortalSearch;
import org.jspecify.annotations.Nullable;

/**
 * Plans local fields, after Emerson's flow-field tiles ("Crowd pathfinding and steering using flow field tiles", 2013).
 * The portal graph tells what each way out of a window costs, and the field grows inwards from those exits. The window
 * reaches about a sector beyond the bodies, and moves on before they near its border, so routes have no kinks there.
 */
public final class FieldPlanner {
    /** In cells: the side of the squares into which a widely spread group is cut. It is a power of two. */
    public static final int DISTRICT = 4 * Sector.SIDE;

    private final FieldCache fields;
    private final Congestion congestion;
    private final PortalLabels memory = new PortalLabels();
    private final IntList regions = new IntList();

    /** The fields of one goal that are planned in a row share it. */
    private @Nullable PortalSearch search;

    private int work;

    FieldPlanner(FieldCache fields, Congestion congestion) {
        this.fields = fields;
        this.congestion = congestion;
    }

    /** No search is saved, so call this before each batch of plans, and whenever a grid changes. */
    public void dropSearch() {
        search = null;
    }

    /** The work done since this was last asked, in nodes of a cost field. */
    public int takeWork() {
        int done = work;
        work = 0;
        return done;
    }

    /** Whether one local field can steer bodies at all those nodes. There must be at least one. */
    public static boolean fitOneField(NavGrid grid, IntList nodes) {
        return !CachedField.isTooLarge(CachedField.windowRound(boundsOf(nodes), grid));
    }

    /**
     * Leaves those of the nodes that one new local field should steer with the last. Where they are too widely spread,
     * that is those of its district, so that the fields of a large group overlap little.
     */
    public static void keepNearLast(NavGrid grid, IntList nodes) {
        int last = nodes.get(nodes.size() - 1);
        keepWithin(nodes, CellRect.square(NodeIds.x(last), NodeIds.y(last), 1).grown(DISTRICT));
        if (!fitOneField(grid, nodes)) {
            keepWithin(nodes, CellRect.square(NodeIds.x(last) & -DISTRICT, NodeIds.y(last) & -DISTRICT, DISTRICT));
        }
    }

    /**
     * Plans a local field for bodies at those open nodes, and grows it to them. If they do not {@linkplain #fitOneField
     * fit one}, it keeps its window. Returns false, and leaves the field as it is, if there is no memory for it.
     */
    public boolean plan(int id, IntList nodes) {
        CachedField entry = fields.get(id);
        CellRect occupied = boundsOf(nodes);
        CellRect bounds = CachedField.windowRound(occupied, entry.flow.grid());
        bounds = CachedField.isTooLarge(bounds) ? entry.field().window().bounds() : bounds;
        if (!fields.makeRoom(FieldWindow.of(bounds).mostBytes() - entry.bytes())) {
            return false;
        }
        Exits exits = findExits(entry.flow, Sector.covering(occupied), bounds, nodes);
        fields.replan(
                entry, regions.toArray(), new FieldWindow(bounds, exits, congestion.within(bounds), FieldLinks.TOWARDS));
        for (int index = 0; index < nodes.size(); index++) {
            work += 1 + entry.field().settleAround(nodes.get(index), Integer.MAX_VALUE);
        }
        return true;
    }

    private static CellRect boundsOf(IntList nodes) {
        CellRect bounds = CellRect.square(NodeIds.x(nodes.get(0)), NodeIds.y(nodes.get(0)), 1);
        for (int index = 1; index < nodes.size(); index++) {
            int node = nodes.get(index);
            bounds = bounds.holds(node) ? bounds : bounds.union(CellRect.square(NodeIds.x(node), NodeIds.y(node), 1));
        }
        return bounds;
    }

    private static void keepWithin(IntList nodes, CellRect bounds) {
        int kept = 0;
        for (int index = 0; index < nodes.size(); index++) {
            if (bounds.holds(nodes.get(index))) {
                nodes.set(kept++, nodes.get(index));
            }
        }
        nodes.truncate(kept);
    }

    /** Leaves the regions that they hold for in {@link #regions}. */
    private Exits findExits(CachedField.Flow flow, CellRect core, CellRect bounds, IntList nodes) {
        NavGrid grid = flow.grid();
        IntList occupied = new IntList();
        for (int index = 0; index < nodes.size(); index++) {
            occupied.add(CachedField.regionId(nodes.get(index), grid.regionOf(nodes.get(index))));
        }
        occupied.sort();
        if (search == null || !search.isFor(grid, flow.goal())) {
            search = new PortalSearch(grid, flow.goal(), congestion, memory);
        }
        regions.clear();
        for (int index = 0; index < occupied.size(); index++) {
            if (index == 0 || occupied.get(index) != occupied.get(index - 1)) {
                reach(search, occupied.get(index));
            }
        }
        reachOthers(search, grid, core);
        regions.sort();
        Exits exits = search.exitsOf(bounds);
        work += search.takeWork();
        return exits;
    }

    /** The regions that the search has come across cost little more, and newcomers to them then need no new plan. */
    private void reachOthers(PortalSearch portals, NavGrid grid, CellRect core) {
        for (int y = core.y0(); y <= core.y1(); y += Sector.SIDE) {
            for (int x = core.x0(); x <= core.x1(); x += Sector.SIDE) {
                int corner = NodeIds.of(x, y);
                for (int region = 0; region < grid.sector(corner).regionCount(); region++) {
                    int id = CachedField.regionId(corner, region);
                    if (portals.hasMet(corner, region) && !regions.contains(id)) {
                        reach(portals, id);
                    }
                }
            }
        }
    }

    private void reach(PortalSearch portals, int regionId) {
        portals.reachRegion(Sector.cornerOf(regionId), CachedField.regionOf(regionId));
        regions.add(regionId);
    }
}

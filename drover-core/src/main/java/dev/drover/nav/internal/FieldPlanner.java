package dev.drover.nav.internal;

import dev.drover.internal.IntList;
import dev.drover.nav.internal.field.Congestion;
import dev.drover.nav.internal.field.Delays;
import dev.drover.nav.internal.field.Exits;
import dev.drover.nav.internal.field.FieldLinks;
import dev.drover.nav.internal.field.FieldWindow;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.Sector;
import dev.drover.nav.internal.search.PortalLabels;
import dev.drover.nav.internal.search.PortalSearch;
import dev.drover.nav.internal.walls.CellRect;
import dev.drover.nav.internal.walls.NodeIds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plans local fields, after Emerson's flow-field tiles ("Crowd pathfinding and steering using flow field tiles", 2013).
 * The portal graph tells what each way out of a window costs, and the field grows inwards from those exits. The window
 * reaches about a sector beyond the bodies, and moves on before they near its border, so routes have no kinks there.
 */
public final class FieldPlanner {
    /** In cells: the side of the squares into which a widely spread group is cut. */
    private static final int DISTRICT = LocalField.LONGEST_SIDE - 2 * LocalField.NARROW_MARGIN;

    /** In cells: no body further than this from another, along either axis, can share a field with it. */
    public static final int WIDEST_GROUP = LocalField.LONGEST_SIDE;

    /** So many sectors take about half as long to build as a step's routing may. */
    private static final int REHEARSED_SECTORS = 12;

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
        return !LocalField.isTooLarge(LocalField.windowRound(boundsOf(nodes), grid));
    }

    /**
     * Leaves those of the nodes that one new local field should steer with the last. Where they are too widely spread,
     * that is those of its district, so that the fields of a large group overlap little.
     */
    public static void keepNearLast(NavGrid grid, IntList nodes) {
        int last = nodes.get(nodes.size() - 1);
        if (!fitOneField(grid, nodes)) {
            keepWithin(nodes, districtOf(last));
        }
    }

    /**
     * Plans a local field with a new window for bodies at those open nodes, which must {@linkplain #fitOneField fit
     * one}. Returns false, and leaves the field as it is, if there is no memory for that.
     */
    public boolean plan(int id, IntList nodes) {
        LocalField entry = fields.local(id);
        CellRect bounds = LocalField.windowRound(boundsOf(nodes), entry.flow.grid());
        if (!fields.makeRoom(FieldWindow.bytesOf(FieldWindow.tilesIn(bounds, entry.flow.grid())) - entry.bytes())) {
            return false;
        }
        FieldWindow window = survey(entry.flow, bounds, nodes);
        fields.replan(entry, regions.toArray(), window);
        return true;
    }

    /**
     * The same within the window that it has, for bodies that are well inside it. It keeps its costs unless the ways
     * out or the queues have changed much.
     */
    public void refresh(int id, IntList nodes) {
        LocalField entry = fields.local(id);
        if (nodes.isEmpty()) {
            // Its users are all about to move it on, and no newcomer may take it until then.
            fields.replan(entry, new int[0], entry.field().window());
            return;
        }
        FieldWindow before = entry.field().window();
        FieldWindow now = survey(entry.flow, before.bounds(), nodes);
        // Exits are compared by the costs that the field gives them.
        work += entry.field()
                .moveTo(Math.max(entry.progressBefore, entry.field().progress()));
        boolean holds = now.delays().isCloseTo(before.delays()) && now.exits().agreeWith(entry.field());
        work += before.exits().size() + now.exits().size();
        fields.replan(entry, regions.toArray(), holds ? before : now);
    }

    /**
     * Builds a few of the sectors that a {@link #refresh} for a body at that node will need, and says whether that was
     * all. It changes no result and counts no work, since what is already built is not saved.
     */
    public boolean rehearse(int id, int node) {
        dropSearch();
        CachedField.Flow flow = fields.local(id).flow;
        return new PortalSearch(flow.grid(), flow.goal(), congestion, memory).rehearse(node, REHEARSED_SECTORS);
    }

    /** Has a local field count the queues within its window as they are now, if they have changed much. */
    public void refreshQueues(int id) {
        LocalField entry = fields.local(id);
        FieldWindow before = entry.field().window();
        Delays delays = congestion.within(before.bounds());
        work += before.bounds().width();
        if (!delays.isCloseTo(before.delays())) {
            entry.setWindow(new FieldWindow(before.bounds(), before.exits(), delays, before.links()));
        }
    }

    private FieldWindow survey(CachedField.Flow flow, CellRect bounds, IntList nodes) {
        Exits exits = findExits(flow, Sector.covering(boundsOf(nodes)), bounds, nodes);
        return new FieldWindow(bounds, exits, congestion.within(bounds), FieldLinks.TOWARDS);
    }

    /**
     * Districts start a margin into a sector, so that their windows waste nothing. The first reach to the map's edge.
     */
    private static CellRect districtOf(int node) {
        int x0 = LocalField.NARROW_MARGIN
                + Math.max(0, NodeIds.x(node) - LocalField.NARROW_MARGIN) / DISTRICT * DISTRICT;
        int y0 = LocalField.NARROW_MARGIN
                + Math.max(0, NodeIds.y(node) - LocalField.NARROW_MARGIN) / DISTRICT * DISTRICT;
        return new CellRect(x0 < DISTRICT ? 0 : x0, y0 < DISTRICT ? 0 : y0, x0 + DISTRICT - 1, y0 + DISTRICT - 1);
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
        if (search == null || !search.isFor(grid, flow.goal())) {
            search = new PortalSearch(grid, flow.goal(), congestion, memory);
        }
        regions.clear();
        for (int id : occupiedRegions(grid, nodes, flow.goal().bounds())) {
            reach(search, id);
        }
        reachOthers(search, grid, core);
        regions.sort();
        Exits exits = search.exitsOf(bounds);
        work += search.takeWork();
        return exits;
    }

    /** The furthest from the goal come first, since the search passes the others on its way to them. */
    private List<Integer> occupiedRegions(NavGrid grid, IntList nodes, CellRect goal) {
        IntList ids = new IntList();
        for (int index = 0; index < nodes.size(); index++) {
            ids.add(LocalField.regionId(nodes.get(index), grid.regionOf(nodes.get(index))));
        }
        ids.sort();
        List<Integer> distinct = new ArrayList<>();
        for (int index = 0; index < ids.size(); index++) {
            if (index == 0 || ids.get(index) != ids.get(index - 1)) {
                distinct.add(ids.get(index));
            }
        }
        distinct.sort(Comparator.comparingDouble(id -> -NodeIds.distance(id, goal.nearestTo(id))));
        work += nodes.size();
        return distinct;
    }

    /** The regions that the search has come across cost little more, and newcomers to them then need no new plan. */
    private void reachOthers(PortalSearch portals, NavGrid grid, CellRect core) {
        for (int y = core.y0(); y <= core.y1(); y += Sector.SIDE) {
            for (int x = core.x0(); x <= core.x1(); x += Sector.SIDE) {
                int corner = NodeIds.of(x, y);
                for (int region = 0; region < grid.sector(corner).regionCount(); region++) {
                    int id = LocalField.regionId(corner, region);
                    if (portals.hasMet(corner, region) && !regions.contains(id)) {
                        reach(portals, id);
                    }
                }
            }
        }
    }

    private void reach(PortalSearch portals, int regionId) {
        portals.reachRegion(Sector.cornerOf(regionId), LocalField.regionOf(regionId));
        regions.add(regionId);
    }
}

package dev.drover.nav.internal;

import dev.drover.internal.IntList;
import dev.drover.nav.internal.field.Congestion;
import dev.drover.nav.internal.field.Exits;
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
 * reaches a sector beyond the bodies, and moves on before they near its border, so routes have no kinks there.
 */
public final class FieldPlanner {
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

    /**
     * Plans a local field for bodies at those open nodes, and grows it to them. There must be at least one. Returns
     * false, and leaves the field as it is, if there is no memory for it.
     */
    public boolean plan(int id, IntList nodes) {
        CachedField entry = fields.get(id);
        CellRect district = entry.district();
        CellRect core = Sector.around(district.nearestTo(nodes.get(0)));
        for (int index = 1; index < nodes.size(); index++) {
            int node = district.nearestTo(nodes.get(index));
            core = core.holds(node) ? core : core.union(Sector.around(node));
        }
        core = core.within(district);
        CellRect bounds = entry.windowFor(core);
        if (!fields.makeRoom(FieldWindow.of(bounds).mostBytes() - entry.bytes())) {
            return false;
        }
        Exits exits = findExits(entry.key, core, bounds, nodes);
        fields.replan(entry, core, regions.toArray(), new FieldWindow(bounds, exits, congestion.within(bounds), true));
        for (int index = 0; index < nodes.size(); index++) {
            work += 1 + entry.field.settleAround(nodes.get(index), Integer.MAX_VALUE);
        }
        return true;
    }

    /** Leaves the regions that they hold for in {@link #regions}. */
    private Exits findExits(CachedField.Key key, CellRect core, CellRect bounds, IntList nodes) {
        NavGrid grid = key.grid();
        IntList occupied = new IntList();
        for (int index = 0; index < nodes.size(); index++) {
            occupied.add(CachedField.regionId(nodes.get(index), grid.regionOf(nodes.get(index))));
        }
        occupied.sort();
        if (search == null || !search.isFor(grid, key.goal())) {
            search = new PortalSearch(grid, key.goal(), congestion, memory);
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

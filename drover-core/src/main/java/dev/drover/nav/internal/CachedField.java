package dev.drover.nav.internal;

import dev.drover.geometry.Rect;
import dev.drover.internal.Require;
import dev.drover.nav.internal.field.CostField;
import dev.drover.nav.internal.field.Delays;
import dev.drover.nav.internal.field.Exits;
import dev.drover.nav.internal.field.FieldWindow;
import dev.drover.nav.internal.field.TilePool;
import dev.drover.nav.internal.grid.CellRect;
import dev.drover.nav.internal.grid.GoalNodes;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.NodeIds;
import dev.drover.nav.internal.grid.Sector;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * One entry of a {@link FieldCache}. A <i>goal field</i> grows from its goal, and tells a group how far out it must
 * gather. A <i>local field</i> steers the bodies of one district of the map towards a goal that may be far away.
 */
public final class CachedField {
    /** In cells: the side of a district. */
    static final int DISTRICT = 4 * Sector.SIDE;

    /** In cells: how far a local field reaches beyond its core, so that no body steers for a portal close by. */
    static final int MARGIN = Sector.SIDE;

    /** In cells: how far a goal field reaches from its goal. */
    static final int GOAL_REACH = 512;

    /** In cells: how far a body may leave the core and keep its field. It cannot then dither between two. */
    private static final int LEEWAY = 8;

    /** @param district its first node, or {@link NodeIds#NONE} for a goal field */
    record Key(NavGrid grid, GoalNodes goal, int district) {
        static Key ofGoal(NavGrid grid, GoalNodes goal) {
            return new Key(grid, goal, NodeIds.NONE);
        }

        static Key around(NavGrid grid, GoalNodes goal, int node) {
            return new Key(grid, goal, node & ~NodeIds.of(DISTRICT - 1, DISTRICT - 1));
        }

        static Key read(StateReader in, NavGrid grid) {
            GoalNodes goal = GoalNodes.read(in, grid);
            int district = in.getInt();
            return district == NodeIds.NONE ? ofGoal(grid, goal) : around(grid, goal, district);
        }
    }

    final Key key;
    CostField field;
    int users;
    long lastUse;

    /** For a goal field: the ground that it should cover, in square world units. */
    double area;

    /** For a local field: the sectors that its bodies were in when it was planned. */
    CellRect core = CellRect.square(0, 0, 0);

    /** The regions of those sectors whose best ways out it knows, in order. */
    int[] regions = {};

    /** The progress that it had before a repair took some back. */
    int progressBefore;

    /** The terrain, the blockers or the congestion have changed since it was planned. */
    boolean outdated;

    CachedField(Key key, TilePool pool) {
        this.key = key;
        CellRect bounds = isLocal() ? core : key.goal().bounds().grown(GOAL_REACH).within(key.grid().allNodes());
        field = new CostField(key.grid(), key.goal(), FieldWindow.of(bounds), pool);
    }

    /** A number for a region of the sector that holds the node. */
    static int regionId(int node, int region) {
        return Sector.cornerOf(node) + NodeIds.of(region & Sector.MASK, region >> Sector.SHIFT);
    }

    static int regionOf(int regionId) {
        return (NodeIds.y(regionId) & Sector.MASK) << Sector.SHIFT | (regionId & Sector.MASK);
    }

    public CostField field() {
        return field;
    }

    /** Whether a body that has this local field may go on with it at that node. */
    public boolean keeps(int node) {
        return core.gapTo(node) <= LEEWAY;
    }

    /** Whether this local field was planned for a body at that open node. */
    public boolean isPlannedFor(int node) {
        return core.holds(node) && Arrays.binarySearch(regions, regionId(node, key.grid().regionOf(node))) >= 0;
    }

    public boolean isInDistrict(double x, double y) {
        int outside = (key.grid().indexOf(x) ^ NodeIds.x(key.district())) | (key.grid().indexOf(y) ^ NodeIds.y(key.district()));
        return outside >= 0 && outside < DISTRICT;
    }

    public int users() {
        return users;
    }

    /** In world units: up to which cost a goal field is right on ordinary ground, though it has bounds. */
    double exactCost() {
        NavGrid grid = key.grid();
        return field.window().bounds().equals(grid.allNodes())
                ? Double.POSITIVE_INFINITY
                : grid.linkEdges().shortcuts().isEmpty() ? GOAL_REACH * grid.cellSize() : 0;
    }

    boolean isLocal() {
        return key.district() != NodeIds.NONE;
    }

    CellRect district() {
        return CellRect.square(NodeIds.x(key.district()), NodeIds.y(key.district()), DISTRICT)
                .within(key.grid().allNodes());
    }

    CellRect windowFor(CellRect sectors) {
        return sectors.grown(MARGIN).within(key.grid().allNodes());
    }

    /** What it counts for in the budget. A local field counts with all that it may come to take. */
    long bytes() {
        return isLocal() ? field.window().mostBytes() : field.bytes() + TilePool.VALUE_BYTES;
    }

    /** Starts the field afresh, unless it has that window already. */
    void setWindow(FieldWindow window, TilePool pool) {
        if (!window.equals(field.window())) {
            field.moveTo(0);
            field = new CostField(key.grid(), key.goal(), window, pool);
            progressBefore = 0;
        }
    }

    void repair(List<Rect> changes) {
        progressBefore = isLocal() ? Math.max(progressBefore, field.progress()) : 0;
        field.repair(changes);
        outdated |= isLocal() && !changes.isEmpty();
    }

    void save(StateWriter out) {
        if (isLocal()) {
            core.save(out);
            field.window().exits().save(out);
            field.window().delays().save(out);
            out.putInts(regions);
        }
        out.putInt(field.progress());
        out.putInt(progressBefore);
        out.putDouble(area);
        out.putInt(users);
        out.putBoolean(outdated);
        out.putLong(lastUse);
    }

    /** A field that has the same window is wound to where it was, and not built again. */
    void restore(StateReader in, TilePool pool) {
        if (isLocal()) {
            core = CellRect.read(in, district());
            Resume.require(!core.isEmpty(), "a field has no core");
            CellRect bounds = windowFor(core);
            setWindow(new FieldWindow(bounds, Exits.read(in, bounds), Delays.read(in, bounds), true), pool);
            regions = in.getInts();
        }
        field.repair(Collections.emptyList());
        field.moveTo(readProgress(in));
        progressBefore = readProgress(in);
        area = Resume.span(in);
        users = in.getInt();
        outdated = in.getBoolean();
        lastUse = in.getLong();
    }

    private int readProgress(StateReader in) {
        return Require.between("a field's progress", in.getInt(), 0, field.mostProgress());
    }
}

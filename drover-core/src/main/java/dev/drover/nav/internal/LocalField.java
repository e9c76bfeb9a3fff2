package dev.drover.nav.internal;

import dev.drover.debug.DebugDraw;
import dev.drover.geometry.Rect;
import dev.drover.internal.Require;
import dev.drover.nav.internal.field.CostField;
import dev.drover.nav.internal.field.Delays;
import dev.drover.nav.internal.field.Exits;
import dev.drover.nav.internal.field.FieldLinks;
import dev.drover.nav.internal.field.FieldWindow;
import dev.drover.nav.internal.field.FlowSampler;
import dev.drover.nav.internal.field.TilePool;
import dev.drover.nav.internal.grid.GoalNodes;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.Sector;
import dev.drover.nav.internal.walls.CellRect;
import dev.drover.nav.internal.walls.NodeIds;
import dev.drover.state.StateReader;
import dev.drover.state.StateWriter;
import dev.drover.state.internal.Resume;
import java.util.Arrays;
import java.util.List;

/** A field that covers a window round some bodies, and steers them towards a goal that may be far away. */
public final class LocalField extends CachedField {
    /** In cells: how far a local field is planned beyond its bodies, before that is rounded up to whole sectors. */
    private static final int MARGIN = 24;

    /** The same for bodies that are too widely spread for that. */
    static final int NARROW_MARGIN = 16;

    /** In cells: how far a body may go into the margin. Nearer to the border, it would steer for single portals. */
    private static final int LEEWAY = 6;

    /** In cells: the longest side of a local field. It bounds the work of planning one. */
    static final int LONGEST_SIDE = 7 * Sector.SIDE;

    /** The regions whose best ways out of the window it knows, in order. */
    int[] regions = {};

    /** The progress that it had before a repair took some back. */
    int progressBefore;

    /** The terrain or the blockers have changed since it was planned. A change anywhere may open a better way. */
    boolean outdated;

    /** How many tiles its window had, on all storeys, when it was placed. */
    int tiles;

    private final TilePool pool;
    private CostField field;

    /** The part of its window in which it steers bodies. */
    private CellRect inner;

    /** It starts with no window. */
    LocalField(Flow flow, TilePool pool) {
        super(flow);
        this.pool = pool;
        inner = CellRect.square(0, 0, 0);
        field = new CostField(flow.grid(), flow.goal(), FieldWindow.of(inner), pool);
    }

    /** A number for a region of the sector that holds the node. */
    static int regionId(int node, int region) {
        return Sector.cornerOf(node)
                + NodeIds.of(region & Sector.MASK, region >> Sector.SHIFT & Sector.MASK, region >> (2 * Sector.SHIFT));
    }

    static int regionOf(int regionId) {
        return NodeIds.storey(regionId) << (2 * Sector.SHIFT)
                | (NodeIds.y(regionId) & Sector.MASK) << Sector.SHIFT
                | (regionId & Sector.MASK);
    }

    static boolean isTooLarge(CellRect window) {
        return Math.max(window.width(), window.height()) > LONGEST_SIDE;
    }

    /** The window of a local field for bodies within those bounds. */
    static CellRect windowRound(CellRect bodies, NavGrid grid) {
        CellRect window = Sector.covering(bodies.grown(MARGIN)).within(grid.allNodes());
        return isTooLarge(window) ? Sector.covering(bodies.grown(NARROW_MARGIN)).within(grid.allNodes()) : window;
    }

    @Override
    public CostField field() {
        return field;
    }

    /** How many nodes its window has. */
    public int nodes() {
        return field.window().bounds().area();
    }

    public boolean isFor(NavGrid grid, GoalNodes goal) {
        return flow.grid().equals(grid) && flow.goal().equals(goal);
    }

    /** Whether a repair has taken back some of this local field, which has yet to grow again. */
    public boolean isBeingMended() {
        return field.progress() < progressBefore;
    }

    /** Whether a body that has this local field may go on with it at that node. */
    public boolean keeps(int node) {
        return inner.holds(node);
    }

    /**
     * Whether another body may take this local field at that open node. It must be further inside than one that keeps
     * it, so that no body dithers between two fields.
     */
    boolean admits(int node) {
        return awayFromBorder(margin()).holds(node)
                && Arrays.binarySearch(regions, regionId(node, flow.grid().regionOf(node))) >= 0;
    }

    /** It counts with all that it may come to take. */
    @Override
    long bytes() {
        return FieldWindow.bytesOf(tiles);
    }

    /** Starts the field afresh, unless it has that window already. */
    void setWindow(FieldWindow window) {
        if (!window.equals(field.window())) {
            field.moveTo(0);
            field = new CostField(flow.grid(), flow.goal(), window, pool);
            inner = awayFromBorder(margin() - LEEWAY);
            progressBefore = 0;
        }
    }

    @Override
    void repair(List<Rect> changes) {
        progressBefore = Math.max(progressBefore, field.progress());
        field.repair(changes);
        outdated |= !changes.isEmpty();
    }

    void draw(FlowSampler sampler, DebugDraw draw) {
        sampler.draw(field, inner, draw);
    }

    @Override
    void save(StateWriter out) {
        field.window().bounds().save(out);
        field.window().exits().save(out);
        field.window().delays().save(out);
        out.putInt(tiles);
        out.putInts(regions);
        out.putInt(field.progress());
        out.putInt(progressBefore);
        out.putBoolean(outdated);
    }

    @Override
    void restore(StateReader in) {
        CellRect map = flow.grid().allNodes();
        CellRect bounds = CellRect.read(in, map);
        Resume.require(
                !bounds.isEmpty()
                        && !isTooLarge(bounds)
                        && bounds.equals(Sector.covering(bounds).within(map)),
                "a field has a window of no whole sectors, or too large a one");
        Resume.require(users > 0, "a local field has no users");
        setWindow(new FieldWindow(bounds, Exits.read(in, bounds), Delays.read(in, bounds), FieldLinks.TOWARDS));
        tiles = Require.between("a field's tiles", in.getInt(), 1, NodeIds.MAX_STOREYS * bounds.area());
        regions = in.getInts();
        restoreProgress(in);
        progressBefore = readProgress(in);
        outdated = in.getBoolean();
    }

    /** Only a window that is nearly too large may have been planned with the narrow margin. */
    private int margin() {
        return isTooLarge(field.window().bounds().grown(Sector.SIDE)) ? NARROW_MARGIN : MARGIN;
    }

    /** The nodes that are so far inside every border of the window that is not the map's. */
    private CellRect awayFromBorder(int cells) {
        CellRect map = flow.grid().allNodes();
        CellRect bounds = field.window().bounds();
        return new CellRect(
                bounds.x0() + (bounds.x0() == map.x0() ? 0 : cells),
                bounds.y0() + (bounds.y0() == map.y0() ? 0 : cells),
                bounds.x1() - (bounds.x1() == map.x1() ? 0 : cells),
                bounds.y1() - (bounds.y1() == map.y1() ? 0 : cells));
    }
}

package dev.drover.nav.internal.search;

import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.field.CostField;
import dev.drover.nav.internal.field.FieldLinks;
import dev.drover.nav.internal.field.FieldWindow;
import dev.drover.nav.internal.field.TilePool;
import dev.drover.nav.internal.grid.GoalNodes;
import dev.drover.nav.internal.grid.LineWalk;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.NodeTile;
import dev.drover.nav.internal.grid.ReachableSet;
import dev.drover.nav.internal.grid.ResolvedGoal;
import dev.drover.nav.internal.walls.CellRect;
import dev.drover.nav.internal.walls.NodeIds;
import dev.drover.nav.internal.walls.Walls;
import org.jspecify.annotations.Nullable;

/**
 * Measures the ways from one start over a grid. A place in plain view takes a line, one that cannot be reached takes a
 * look at the regions, and all others share one field that grows from the start. Places that it does not reach soon
 * share a search on the portals. The terrain must not change meanwhile.
 */
public final class FieldGauge implements WayGauge {
    /**
     * The factor by which a refinement raises a bound, besides a cell. More takes fewer turns, and lets the field grow
     * further past the nearest place.
     */
    private static final double GROWTH = 1.125;

    /** In cells. No field holds a way that costs this much. */
    private static final double DEAREST = 1e7;

    /** In cells, besides two radii: further than a goal may be from where a body stands and still count as reached. */
    private static final double EDGE_RANGE = 10;

    /** In nodes of a cost field: the work of looking up a place's region, and of finding the edge of its obstacle. */
    private static final int REGION_WORK = 3;

    private static final int EDGE_WORK = 1000;

    /**
     * The work after which the field stops growing. It then covers a few sectors each way, and takes under a megabyte.
     */
    private static final int MOST_FIELD_WORK = 60_000;

    private final NavGrid grid;
    private final TilePool pool;
    private final Vec3 from;
    private final int start;
    private final boolean goesToEdges;
    private final LeastCost least;
    private final LineWalk lineWalk = new LineWalk();
    private final MutableVec2 scratch = new MutableVec2();

    private @Nullable ReachableSet reachable;
    private @Nullable CostField field;
    private @Nullable PortalSearch portals;
    private int fieldWork;
    private long work;

    /**
     * With {@code goesToEdges}, a place where the body does not fit is reached as a move reaches it, and the straight
     * line from there adds to its cost. Without, only the place's own node counts.
     */
    public FieldGauge(NavGrid grid, TilePool pool, Vec3 from, boolean goesToEdges) {
        this.grid = grid;
        this.pool = pool;
        this.from = from;
        this.goesToEdges = goesToEdges;
        start = grid.locate(from.x(), from.y(), from.z());
        least = new LeastCost(grid, from.xy());
    }

    @Override
    public double leastCost(Vec3 place) {
        return start == NavGrid.NO_NODE ? Double.POSITIVE_INFINITY : least.to(place.x(), place.y());
    }

    @Override
    public @Nullable Reading read(Vec3 place) {
        if (start == NavGrid.NO_NODE) {
            return null;
        }
        int node = grid.locate(place.x(), place.y(), place.z());
        boolean reached = node != NavGrid.NO_NODE && reaches(node);
        if (!goesToEdges || (node != NavGrid.NO_NODE && fits(place) && (reached || isOnTheGround(place)))) {
            return reached ? reading(standingAt(place), node, 0) : null;
        }
        if (!reached && !reachesNear(place)) {
            return null;
        }
        work += EDGE_WORK;
        ResolvedGoal edge = grid.resolve(start, Destination.point(place.x(), place.y(), place.z()));
        Vec3 end = grid.standingAt(edge.destination());
        return edge.reachable() ? reading(end, grid.locate(end), end.xy().distanceTo(place.xy())) : null;
    }

    /** The cost of the way to the place. It may be infinite beyond the limit. */
    public double costWithin(Vec3 place, double limit) {
        Reading reading = read(place);
        while (reading != null && !reading.isFinal() && reading.cost() < limit) {
            reading.refine(limit);
        }
        return reading != null && reading.isFinal() ? reading.cost() : Double.POSITIVE_INFINITY;
    }

    /** Gives the field's memory back, and returns all the work that was done, in nodes of a cost field. */
    public int finish() {
        if (field != null) {
            field.moveTo(0);
        }
        return (int) Math.min(Integer.MAX_VALUE, work + fieldWork + least.work() + lineWalk.takeWork());
    }

    private Vec3 standingAt(Vec3 place) {
        return new Vec3(place.x(), place.y(), grid.walls().feetAt(place.x(), place.y(), place.z()));
    }

    private Reading reading(Vec3 end, int node, double beyond) {
        work += grid.linkEdges().shortcuts().size();
        return lineWalk.isBest(grid, from.x(), from.y(), from.z(), end.x(), end.y(), end.z())
                ? new FinalReading(end, from.xy().distanceTo(end.xy()) + beyond)
                : new FieldReading(end, node, beyond);
    }

    private boolean fits(Vec3 place) {
        Walls walls = grid.walls();
        return grid.terrain().bounds().contains(place.x(), place.y())
                && walls.fits(place.x(), place.y(), standingAt(place).z(), walls.radius(), scratch);
    }

    /** A body that cannot get on top of a solid goes to its side. */
    private boolean isOnTheGround(Vec3 place) {
        return !grid.walls().isInsideSolid(place.x(), place.y(), place.z());
    }

    /** Whether the body gets near the place. Resolving one that it does not would scan for the nearest ground. */
    private boolean reachesNear(Vec3 place) {
        double range = EDGE_RANGE * grid.cellSize() + 2 * grid.walls().radius();
        Rect near = new Rect(place.x(), place.y(), place.x(), place.y()).grown(range);
        CellRect nodes = CellRect.under(near, grid.layout()).within(grid.allNodes());
        for (int y = nodes.y0(); y <= nodes.y1(); y++) {
            work += 1 + (nodes.x1() - nodes.x0()) / 4;
            for (int x = nodes.x0(); x <= nodes.x1(); x++) {
                // A node that is joined to an earlier one is in its region, which has been tried.
                int earlier = (x > nodes.x0() ? NodeTile.WEST : 0) | (y > nodes.y0() ? NodeTile.SOUTH : 0);
                for (int storey = 0; storey < grid.tile(x, y).storeys(); storey++) {
                    if ((grid.flags(x, y, storey) & (NodeTile.OPEN | earlier)) == NodeTile.OPEN
                            && reaches(NodeIds.of(x, y, storey))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private boolean reaches(int node) {
        work += REGION_WORK;
        if (reachable == null) {
            reachable = grid.reachableFrom(start);
            work += grid.linkEdges().size();
        }
        return reachable.test(node);
    }

    private CostField field() {
        if (field == null) {
            field = new CostField(
                    grid, GoalNodes.of(grid, start), FieldWindow.of(grid.allNodes(), FieldLinks.AWAY), pool);
        }
        return field;
    }

    private double costOverPortals(int node) {
        if (portals == null) {
            portals = new PortalSearch(
                    grid, GoalNodes.of(grid, start), grid.linkEdges().reversed(), null, new PortalLabels(), false);
        }
        PortalChain chain = portals.chainFrom(node);
        work += portals.takeWork();
        return chain == null ? Double.POSITIVE_INFINITY : grid.toWorld(chain.cost());
    }

    /** The way to a node that the field will reach, and {@code beyond} world units on from its end. */
    private final class FieldReading implements Reading {
        private final Vec3 end;
        private final int node;
        private final double beyond;
        private double cost;
        private boolean isFinal;

        FieldReading(Vec3 end, int node, double beyond) {
            this.end = end;
            this.node = node;
            this.beyond = beyond;
            cost = leastCost(end);
        }

        @Override
        public Vec3 end() {
            return end;
        }

        @Override
        public double cost() {
            return cost + beyond;
        }

        @Override
        public boolean isFinal() {
            return isFinal;
        }

        @Override
        public void refine(double limit) {
            double reach = Math.min(limit, GROWTH * cost + grid.cellSize());
            CostField costs = field();
            fieldWork += 1 + costs.settleWithin(node, reach, MOST_FIELD_WORK - fieldWork);
            if (costs.isSettled(node)) {
                // The field runs from node to node, so it may fall short of the bound by part of a cell.
                cost = Math.max(cost, costs.cost(node));
                isFinal = true;
            } else if (fieldWork >= MOST_FIELD_WORK) {
                cost = Math.max(Math.max(cost, costs.settledCost()), costOverPortals(node));
                isFinal = true;
            } else {
                isFinal = reach > DEAREST * grid.cellSize();
                cost = isFinal ? Double.POSITIVE_INFINITY : reach;
            }
        }
    }
}

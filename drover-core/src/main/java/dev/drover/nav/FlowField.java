package dev.drover.nav;

import dev.drover.debug.DebugDraw;
import dev.drover.geometry.MutableVec2;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.internal.ChangedAreas;
import dev.drover.nav.internal.NavWorld;
import dev.drover.nav.internal.field.CostField;
import dev.drover.nav.internal.field.FlowSampler;
import dev.drover.nav.internal.field.TilePool;
import dev.drover.nav.internal.grid.GoalNodes;
import dev.drover.nav.internal.grid.LineWalk;
import dev.drover.nav.internal.grid.LinkEdge;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.ResolvedGoal;
import dev.drover.nav.internal.walls.NodeIds;
import dev.drover.nav.internal.walls.Walls;
import dev.drover.world.Link;
import dev.drover.world.Terrain;
import java.util.Optional;

/**
 * The direction to one destination from everywhere. It grows outwards only as far as it is read, and repairs itself
 * when the terrain changes. Reading a part that is ready allocates nothing.
 */
public final class FlowField {
    private static final double NEAR_CELLS = 3;

    private final NavWorld world;
    private final NavGrid grid;
    private final Destination destination;
    private final FlowSampler sampler = new FlowSampler();
    private final LineWalk lineWalk = new LineWalk();
    private Destination resolvedGoal;
    private CostField field;
    private long revision;
    private boolean isResolved;

    FlowField(NavWorld world, NavGrid grid, Destination destination) {
        this.world = world;
        this.grid = grid;
        this.destination = destination;
        resolvedGoal = destination;
        field = new CostField(grid, GoalNodes.NOWHERE, new TilePool());
        revision = grid.terrain().revision();
    }

    /**
     * Gives the unit direction to go in from (x, y), which is zero at the destination. Returns false, and leaves
     * {@code out} alone, where the destination cannot be reached from.
     */
    public boolean direction(double x, double y, MutableVec2 out) {
        return directionOn(x, y, Walls.LOWEST, out);
    }

    /** The same on the floor that is nearest to z. Without one, each method here is about the lowest floor. */
    public boolean direction(double x, double y, double z, MutableVec2 out) {
        return directionOn(x, y, Require.finite("z", z), out);
    }

    private boolean directionOn(double x, double y, double z, MutableVec2 out) {
        int node = settledNodeAt(x, y, z);
        if (node == NodeIds.NONE) {
            return false;
        }
        if (seesPoint(node, x, y)) {
            double distance = Math.max(Double.MIN_NORMAL, distanceToPoint(x, y));
            out.set(
                    (resolvedGoal.bounds().x0() - x) / distance,
                    (resolvedGoal.bounds().y0() - y) / distance);
        } else {
            sampler.direction(field, node, x, y, true, out);
        }
        return true;
    }

    /**
     * The cost of the rest of the way (on ordinary ground, its length, to about a cell), or infinity if there is none.
     */
    public double cost(double x, double y) {
        return costOn(x, y, Walls.LOWEST);
    }

    public double cost(double x, double y, double z) {
        return costOn(x, y, Require.finite("z", z));
    }

    private double costOn(double x, double y, double z) {
        int node = settledNodeAt(x, y, z);
        if (node == NodeIds.NONE) {
            return Double.POSITIVE_INFINITY;
        }
        return seesPoint(node, x, y) ? distanceToPoint(x, y) : field.cost(node);
    }

    /**
     * The link to take from (x, y), if that is its entrance and the best way goes over it. The direction is then of no
     * use.
     */
    public Optional<Link> linkAt(double x, double y) {
        return linkFrom(settledNodeAt(x, y, Walls.LOWEST));
    }

    public Optional<Link> linkAt(double x, double y, double z) {
        return linkFrom(settledNodeAt(x, y, Require.finite("z", z)));
    }

    private Optional<Link> linkFrom(int node) {
        return Optional.ofNullable(node == NodeIds.NONE ? null : field.linkFrom(node))
                .map(LinkEdge::link);
    }

    /** Draws arrows over the part that is ready. */
    public void draw(DebugDraw draw) {
        sampler.draw(field, grid.allNodes(), draw);
    }

    private boolean seesPoint(int node, double x, double y) {
        return resolvedGoal.isPoint()
                && field.cost(node) <= NEAR_CELLS * grid.cellSize()
                && (field.cost(node) == 0
                        || lineWalk.isPlain(
                                grid,
                                x,
                                y,
                                grid.nodeZ(node),
                                resolvedGoal.bounds().x0(),
                                resolvedGoal.bounds().y0(),
                                resolvedGoal.zOrLowest()));
    }

    private double distanceToPoint(double x, double y) {
        return Numbers.length(
                resolvedGoal.bounds().x0() - x, resolvedGoal.bounds().y0() - y);
    }

    private int settledNodeAt(double x, double y, double z) {
        world.catchUp();
        int node = grid.locate(Require.finite("x", x), Require.finite("y", y), z);
        Terrain terrain = grid.terrain();
        if (revision != terrain.revision()) {
            field.repair(
                    ChangedAreas.concerning(field.grid().profile().movement(), terrain.routingChangesSince(revision)));
            revision = terrain.revision();
            isResolved = false;
        }
        if (node == NodeIds.NONE || (isResolved && field.isSettled(node))) {
            return node;
        }
        ResolvedGoal resolved = grid.resolve(node, destination);
        if (!resolved.reachable()) {
            return NodeIds.NONE;
        }
        isResolved = true;
        resolvedGoal = resolved.destination();
        GoalNodes goalNodes = GoalNodes.of(grid, resolvedGoal);
        if (!goalNodes.equals(field.goalNodes())) {
            field = new CostField(grid, goalNodes, new TilePool());
        }
        field.settleAround(node, Integer.MAX_VALUE);
        return field.isSettled(node) ? node : NodeIds.NONE;
    }
}

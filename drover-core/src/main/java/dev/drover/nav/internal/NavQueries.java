package dev.drover.nav.internal;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.field.CostField;
import dev.drover.nav.internal.grid.GoalNodes;
import dev.drover.nav.internal.grid.JumpFinder;
import dev.drover.nav.internal.grid.LineWalk;
import dev.drover.nav.internal.grid.NavGrid;
import dev.drover.nav.internal.grid.NodeTile;
import dev.drover.nav.internal.grid.ResolvedGoal;
import dev.drover.nav.internal.search.EscapeSearch;
import dev.drover.nav.internal.search.ExtraCost;
import dev.drover.nav.internal.search.FieldGauge;
import dev.drover.nav.internal.search.FoundPath;
import dev.drover.nav.internal.search.NearestSearch;
import dev.drover.nav.internal.search.Path;
import dev.drover.nav.internal.search.PathQueries;
import dev.drover.nav.internal.search.WeightedSearch;
import dev.drover.nav.internal.walls.FloorSampler;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.nav.internal.walls.NodeIds;
import dev.drover.nav.internal.walls.Walls;
import dev.drover.world.Cell;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Terrain;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Answers "can I stand here, which way, and how far" for the bodies of one profile, as Detour's {@code dtNavMeshQuery}
 * does. The answers follow the terrain, and take no account of other bodies. One thread at a time may ask.
 *
 * <p>A place is given with the z of a body that is there or near it. That chooses the nearest floor. The z of a line's
 * end may also be {@link #ANY_FLOOR}.
 */
public final class NavQueries implements PathQueries {
    /** In place of the z of a line's end: wherever the floor leads. */
    public static final double ANY_FLOOR = LineWalk.ANY_FLOOR;

    /** The most nodes that lie above each other. */
    public static final int MAX_FLOORS = NodeIds.MAX_STOREYS;

    /** In radii: the steps of {@link #sweep}. No ledge can be stepped over, and hardly a corner cut. */
    private static final double STRIDE = 0.5;

    private static final int HALVINGS = 5;

    /** The nodes that {@link #findPathWithoutLinks} may visit. */
    private static final int LONGEST_SEARCH = 2_000_000;

    /** The most work that one question adds to a shared field. Until that has reached the asker, a search answers. */
    private static final int SHARED_GROWTH = 20_000;

    /** The work of resolving a goal, in nodes. */
    private static final int RESOLVE_WORK = 10;

    private final NavWorld world;
    private final Terrain terrain;
    private final NavGrid grid;
    private final Hit hit = new Hit();
    private final Walls walls;
    private final SearchScratch searches;
    private final LineWalk lineWalk;
    private int work;

    NavQueries(NavWorld world, NavGrid grid, SearchScratch searches) {
        this.world = world;
        this.grid = grid;
        this.searches = searches;
        terrain = world.terrain();
        walls = grid.walls();
        lineWalk = searches.lineWalk;
    }

    /** The same questions on a grid of the same profile that has blockers stamped into it. */
    public NavQueries withBlockers(NavGrid stamped) {
        return new NavQueries(world, stamped, searches);
    }

    public double cellSize() {
        return grid.cellSize();
    }

    /** The work of the last search or measurement, in nodes of a cost field. */
    public int work() {
        return work;
    }

    /** Whether a body of that radius is on the map there, and touches no wall. */
    public boolean canStandAt(double x, double y, double z, double radius) {
        world.catchUp();
        return terrain.bounds().contains(x, y)
                && Double.isFinite(walls.floorAt(x, y, z))
                && walls.fits(x, y, walls.floorAt(x, y, z), radius, searches.point);
    }

    /** The height of what a body there stands on. It is infinite where there is no floor. */
    public double floorAt(double x, double y, double z) {
        world.catchUp();
        return walls.floorAt(x, y, z);
    }

    /** The heights of all the floors over the point, lowest first. */
    public double[] floorsAt(double x, double y) {
        world.catchUp();
        FloorSampler.Floors floors = new FloorSampler.Floors(false);
        walls.listFloors(x, y, floors);
        return Arrays.copyOf(floors.heights, floors.count);
    }

    /**
     * Writes the x, y and z of each open node whose square holds the point, one for each floor, and returns how many
     * there are. The array must have room for {@link #MAX_FLOORS}.
     */
    public int listNodesAt(double x, double y, double[] out) {
        world.catchUp();
        int column = grid.columnOf(x);
        int row = grid.rowOf(y);
        int count = 0;
        for (int storey = 0;
                grid.layout().holds(column, row)
                        && storey < grid.tile(column, row).storeys();
                storey++) {
            int node = NodeIds.of(column, row, storey);
            if ((grid.flags(node) & NodeTile.OPEN) != 0) {
                out[3 * count] = grid.nodeX(node);
                out[3 * count + 1] = grid.nodeY(node);
                out[3 * count++ + 2] = grid.nodeZ(node);
            }
        }
        return count;
    }

    /** Whether there is a way from one place to the other. It takes no search. */
    public boolean connects(Vec3 from, Vec3 to) {
        int start = locate(from);
        int end = locate(to);
        return start != NavGrid.NO_NODE
                && end != NavGrid.NO_NODE
                && grid.reachableFrom(start).test(end);
    }

    /** The height at which a straight walk ends, whatever walls it passes. It is NaN if the floor breaks off. */
    public double floorAfter(double x, double y, double z, double toX, double toY) {
        world.catchUp();
        return walls.follow(x, y, walls.floorAt(x, y, z), toX, toY);
    }

    /** The point on the floor that is nearest to z. It has a z only if that is not the lowest floor there. */
    public Destination pointAt(double x, double y, double z) {
        world.catchUp();
        return grid.pointAt(x, y, z);
    }

    /**
     * The place that a point without a z stands for: on the cell's ground or, in a baked level, on the lowest floor.
     */
    public Vec3 onTheGround(Vec2 point) {
        world.catchUp();
        double floor = walls.floorAt(point.x(), point.y(), Walls.LOWEST);
        Cell cell = terrain.cellAt(point.x(), point.y());
        double z = terrain.hasGround() ? (cell.isBlocked() ? 0 : cell.height()) : floor;
        return new Vec3(point.x(), point.y(), Double.isFinite(z) ? Require.nearestCoordinate(z) : 0);
    }

    /** Where the feet of a body at that point are. */
    public Vec3 standingAt(Destination point) {
        world.catchUp();
        return grid.standingAt(point);
    }

    /** The factor by which the floor there changes a body's speed. */
    public double speedAt(double x, double y, double z) {
        world.catchUp();
        return walls.speedAt(x, y, z);
    }

    /** Whether one floor may lie above another anywhere. If not, a z chooses nothing. */
    public boolean hasStoreys() {
        return terrain.mayHaveStoreys();
    }

    /** How far the point's floor is above or below a body, or 0 if they are not on different storeys. */
    public double riseToOtherFloor(Vec3 from, Destination point) {
        Vec3 to = hasStoreys() ? standingAt(point) : from;
        boolean isOnSlope = Math.abs(to.z() - from.z()) <= from.xy().distanceTo(to.xy());
        return isOnSlope || walls.isOnSameFloor(from.z(), to.z()) ? 0 : to.z() - from.z();
    }

    /** What a unit of length costs there, where ordinary ground costs 1. It is 1 too where no search can start. */
    public double groundCostAt(Vec3 position) {
        int node = locate(position);
        return node == NavGrid.NO_NODE ? 1 : (double) grid.stepCost(node) / NavProfile.UNIT_COST;
    }

    /** Whether a search can start there. It cannot inside a wall, or in a nook that is too small for a node. */
    public boolean isOnGrid(Vec3 position) {
        return locate(position) != NavGrid.NO_NODE;
    }

    /** Whether heading straight for the point gets a body there, even if it brushes a corner. */
    public boolean isPassable(double x, double y, double z, double toX, double toY, double toZ) {
        world.catchUp();
        return lineWalk.isPassable(grid, x, y, z, toX, toY, toZ);
    }

    /** Whether the line crosses only ordinary ground, with room to pass corners untouched. */
    public boolean isPlain(double x, double y, double z, double toX, double toY, double toZ) {
        world.catchUp();
        return lineWalk.isPlain(grid, x, y, z, toX, toY, toZ);
    }

    /** Whether the line is plain, and neither cheap ground nor a link may offer a better way. */
    public boolean isBestStraight(double x, double y, double z, double toX, double toY, double toZ) {
        world.catchUp();
        return lineWalk.isBest(grid, x, y, z, toX, toY, toZ);
    }

    /**
     * Whether a body can walk by (dx, dy) without touching a wall, and drop from ledges if it may. The hit says how far
     * it gets, and at what z.
     */
    public boolean sweep(double radius, double x, double y, double z, double dx, double dy, Hit hit) {
        world.catchUp();
        double stride = STRIDE * radius / Numbers.length(dx, dy);
        double free = 0;
        double feet = walls.feetAt(x, y, z);
        while (free < 1) {
            // Far from any wall, it is free for a whole radius.
            boolean near = walls.isNear(x + free * dx, y + free * dy, feet);
            double next = Math.min(1, free + (near ? stride : stride / STRIDE));
            double landing = near || walls.isUneven(x + free * dx, y + free * dy)
                    ? walls.footingAt(x + next * dx, y + next * dy, feet, radius, searches.point)
                    : feet;
            if (Double.isNaN(landing)) {
                for (int halving = 0; halving < HALVINGS; halving++) {
                    double middle = (free + next) / 2;
                    boolean fits = !Double.isNaN(
                            walls.footingAt(x + middle * dx, y + middle * dy, feet, radius, searches.point));
                    free = fits ? middle : free;
                    next = fits ? next : middle;
                }
                Vec3 below = dropAt(x + free * dx, y + free * dy, feet, dx, dy);
                if (below == null) {
                    hit.set(free, 0, 0, 0, "", null);
                    break;
                }
                next = Math.min(1, Numbers.length(below.x() - x, below.y() - y) / Numbers.length(dx, dy));
                landing = below.z();
            }
            free = next;
            feet = landing;
        }
        hit.setEndZ(free == 0 ? z : walls.feetAt(x + free * dx, y + free * dy, feet));
        return free >= 1;
    }

    @Override
    public @Nullable ResolvedGoal resolve(Vec3 from, Destination to) {
        int start = locate(from);
        return start == NavGrid.NO_NODE ? null : grid.resolve(start, to);
    }

    @Override
    public boolean wouldCutOff(Consumer<Terrain> change, Collection<Vec3> starts, Destination goal) {
        world.catchUp();
        TerrainPreview preview = new TerrainPreview(grid, change);
        return starts.stream().anyMatch(start -> preview.cutsOff(start, goal));
    }

    /** The path to the point, or to the nearest place to it. A far one may be a few percent longer than the best. */
    public FoundPath findPath(Vec3 from, Destination point) {
        return findPath(from, point, false);
    }

    /** The same. An {@code exact} one is the best in eight directions between its links, however far it is. */
    @Override
    public FoundPath findPath(Vec3 from, Destination point, boolean exact) {
        world.catchUp();
        FoundPath found = searches.paths.findWhole(grid, from, point, exact);
        work = searches.paths.takeWork();
        return found;
    }

    /** The same for a body that takes no links but drops, and without the start. It is empty off the grid. */
    public Path findPathWithoutLinks(Vec3 from, Destination point) {
        int start = locate(from);
        if (start == NavGrid.NO_NODE) {
            work = 0;
            return Path.EMPTY;
        }
        ResolvedGoal onFoot = grid.resolveWithoutLinks(start, point);
        if (!onFoot.reachable() && grid.profile().jumps().drop() > 0) {
            Path whole = findPath(from, point).path();
            if (whole.size() > 1
                    && IntStream.range(0, whole.size())
                            .allMatch(index -> JumpFinder.isWalkedOrDropped(whole.linkAfter(index)))) {
                return whole.part(whole.point(1), 2, whole.size());
            }
        }
        Vec3 end = grid.standingAt(onFoot.destination());
        Path path = searches.finder.find(grid, from, end, LONGEST_SEARCH, false);
        work = searches.finder.work();
        return path;
    }

    /**
     * The path, at most {@code distance} long, to the furthest place from the threat that the body gets to first. It is
     * empty unless that place is further from the threat than {@code least}.
     */
    public Path findEscape(Vec3 from, double distance, Vec3 threat, double least) {
        int start = locate(from);
        if (start == NavGrid.NO_NODE) {
            work = 0;
            return Path.EMPTY;
        }
        EscapeSearch search = new EscapeSearch(grid, start, distance);
        Path path = search.run(threat, least);
        work = search.work();
        return path;
    }

    /**
     * The turns of the cheapest way where places cost extra, without the start. It leads to the point, to the nearest
     * place to it or, if that is far, to a place on the usual way there. It is empty if there is none to be had.
     */
    public Path findWeightedPath(Vec3 from, Destination point, ExtraCost extra) {
        int start = locate(from);
        work = RESOLVE_WORK;
        if (start == NavGrid.NO_NODE) {
            return Path.EMPTY;
        }
        Vec3 end = grid.standingAt(grid.resolve(start, point).destination());
        double horizon = WeightedSearch.HORIZON * grid.cellSize();
        if (from.xy().distanceTo(end.xy()) > horizon) {
            end = WeightedSearch.endOfStretch(findPath(from, point).path(), horizon, end, extra);
        }
        int goal = locate(end);
        Path path = goal == NavGrid.NO_NODE ? Path.EMPTY : searches.weighted.find(grid, start, goal, extra);
        work += goal == NavGrid.NO_NODE ? 0 : searches.weighted.work();
        return path;
    }

    /**
     * Whether there is a way to the destination. It takes no search. A start off the grid has the benefit of the doubt.
     */
    public boolean canReach(Vec3 from, Destination to) {
        ResolvedGoal goal = resolve(from, to);
        return goal == null || goal.reachable();
    }

    /** Where the path to the point would end, with no length or cost; or null off the grid. It takes no search. */
    public @Nullable PathMeasure findEnd(Vec3 from, Destination point) {
        ResolvedGoal goal = resolve(from, point);
        work = goal == null ? 0 : RESOLVE_WORK;
        return goal == null ? null : new PathMeasure(grid.standingAt(goal.destination()), 0, 0, goal.reachable());
    }

    /**
     * Measures the path to the point, or returns null off the grid. One that would end further than the tolerance from
     * the point is not searched for, and has no length.
     */
    public @Nullable PathMeasure measure(Vec3 from, Destination point, double tolerance) {
        Vec2 to = point.bounds().center();
        lineWalk.takeWork();
        if (terrain.bounds().contains(to.x(), to.y())
                && isBestStraight(from.x(), from.y(), from.z(), to.x(), to.y(), point.zOrLowest())
                && walls.isOnFloor(point)) {
            work = lineWalk.takeWork();
            double straight = from.xy().distanceTo(to);
            return new PathMeasure(grid.standingAt(point), straight, straight, true);
        }
        PathMeasure end = findEnd(from, point);
        work += lineWalk.takeWork();
        if (end == null || !(end.complete() || end.end().xy().distanceTo(to) <= tolerance)) {
            return end;
        }
        double shared = costBySharedField(
                from, grid.pointAt(end.end().x(), end.end().y(), end.end().z()));
        if (shared >= 0) {
            return new PathMeasure(end.end(), shared, shared, end.complete());
        }
        FoundPath found = searches.paths.findWhole(grid, from, point, false);
        work += searches.paths.takeWork();
        return new PathMeasure(
                end.end(), found.length(), isUniform() ? found.length() : found.gridCost(), end.complete());
    }

    /** The costs of the paths to many places, to about a cell, from one field. They are infinite beyond the limit. */
    public double[] estimateCosts(Vec3 from, List<Vec3> places, double limit) {
        world.catchUp();
        FieldGauge gauge = new FieldGauge(grid, searches.tiles, from, false);
        double[] costs = new double[places.size()];
        for (int index = 0; index < costs.length; index++) {
            costs[index] = gauge.costWithin(places.get(index), limit);
        }
        work = gauge.finish();
        return costs;
    }

    /**
     * Runs the search with costs as {@link #estimateCosts} gives them. With {@code goesToEdges}, a place inside an
     * obstacle is reached at its edge.
     */
    @Override
    public List<NearestSearch.Ranked> findNearest(Vec3 from, NearestSearch search, boolean goesToEdges) {
        world.catchUp();
        FieldGauge gauge = new FieldGauge(grid, searches.tiles, from, goesToEdges);
        try {
            return search.run(gauge);
        } finally {
            work = gauge.finish();
        }
    }

    /** Negative where a field is not the way to find out. With costs on the ground, it would not tell the length. */
    private double costBySharedField(Vec3 from, Destination end) {
        FieldCache fields = world.fields();
        GoalNodes goalNodes = GoalNodes.of(grid, end);
        if (!searches.mayShareFields()
                || !isUniform()
                || (fields.find(grid, goalNodes) == FieldCache.NONE && !searches.isPopular(end))) {
            return -1;
        }
        int id = fields.acquire(grid, goalNodes, 0);
        if (id == FieldCache.NONE) {
            return -1;
        }
        int node = locate(from);
        CostField field = fields.ofGoal(id).field();
        double limit = fields.ofGoal(id).exactCost();
        work += field.window().bounds().holds(node) ? fields.settleWithin(id, node, limit, SHARED_GROWTH) : 0;
        double cost = field.isSettled(node) && field.cost(node) < limit ? field.cost(node) : -1;
        fields.release(id);
        return cost;
    }

    private @Nullable Vec3 dropAt(double x, double y, double z, double dx, double dy) {
        return grid.profile().jumps().drop() == 0
                ? null
                : new JumpFinder(grid).findDrop(new Vec3(x, y, z), new Vec2(dx, dy).times(1 / Numbers.length(dx, dy)));
    }

    private int locate(Vec3 position) {
        world.catchUp();
        return grid.locate(position.x(), position.y(), position.z());
    }

    private boolean isUniform() {
        return terrain.cheapestCost() == terrain.dearestCost();
    }

    /** Whether anything that stops movement is on the line between the points. */
    public boolean isBlockedBetween(Vec3 from, Vec3 to) {
        return grid.terrain().sweep(Shape.POINT, from, to, Mask.MOVEMENT, hit);
    }
}

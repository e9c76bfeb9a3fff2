package dev.drover.nav.internal.grid;

import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns a destination into a {@link ResolvedGoal} for a body at some node. Valid until the grid changes. */
final class GoalResolver {
    private static final int REMEMBERED = 256;

    private record Remembered(int from, ResolvedGoal resolved) {}

    private final NavGrid grid;
    private final Walls walls;
    private final Regions regions;
    private final LinkEdges edges;
    private final MutableVec2 point = new MutableVec2();

    /** A resolved goal is the same from every node of a region, so remembering one changes no result. */
    private final Map<Destination, List<Remembered>> known = new HashMap<>();

    GoalResolver(NavGrid grid, LinkEdges edges) {
        this.edges = edges;
        this.grid = grid;
        walls = grid.walls();
        regions = new Regions(grid);
    }

    ResolvedGoal resolve(int from, Destination destination) {
        List<Remembered> earlier = known.get(destination);
        if (earlier == null) {
            if (known.size() == REMEMBERED) {
                known.clear();
            }
            earlier = new ArrayList<>();
            known.put(destination, earlier);
        }
        for (int index = 0; index < earlier.size(); index++) {
            if (regions.connected(from, earlier.get(index).from())) {
                return earlier.get(index).resolved();
            }
        }
        ReachableSet reachable = new ReachableSet(regions, edges, from);
        ResolvedGoal resolved = destination.isPoint()
                ? atPoint(reachable, destination.bounds().center())
                : atArea(reachable, destination);
        earlier.add(new Remembered(from, resolved));
        return resolved;
    }

    private ResolvedGoal atArea(ReachableSet reachable, Destination area) {
        GoalNodes goalNodes = GoalNodes.of(grid, area);
        if (goalNodes.anyNode(grid, reachable)) {
            return new ResolvedGoal(area, true);
        }
        if (!goalNodes.anyNode(grid, this::isGround)) {
            // A building's footprint: any side of it will do.
            Rect grown = area.bounds().grown(walls.radius() + grid.cellSize());
            Destination around = Destination.area(new Rect(
                    Require.nearestCoordinate(grown.x0()),
                    Require.nearestCoordinate(grown.y0()),
                    Require.nearestCoordinate(grown.x1()),
                    Require.nearestCoordinate(grown.y1())));
            if (GoalNodes.of(grid, around).anyNode(grid, reachable)) {
                return new ResolvedGoal(around, true);
            }
        }
        return atPoint(reachable, area.bounds().center());
    }

    private ResolvedGoal atPoint(ReachableSet reachable, Vec2 goal) {
        Rect map = grid.terrain().bounds();
        double x = Numbers.clamp(goal.x(), 0, map.x1());
        double y = Numbers.clamp(goal.y(), 0, map.y1());
        point.set(x, y);
        int node = walls.pushOut(point, walls.radius()) ? grid.nodeAt(point.x(), point.y()) : NodeIds.NONE;
        if (node != NodeIds.NONE && reachable.holds(node)) {
            return new ResolvedGoal(Destination.point(point.x(), point.y()), true);
        }
        int nearest = NearestNode.inRegions(grid, x, y, reachable);
        Destination place = Destination.point(grid.nodeX(nearest), grid.nodeY(nearest));
        boolean standable =
                walls.fits(x, y, walls.radius(), point) && !walls.isInsideSolid(x, y, Double.NEGATIVE_INFINITY);
        if (standable) {
            return new ResolvedGoal(place, false);
        }
        int ideal = NearestNode.matching(grid, x, y, this::isGround);
        return new ResolvedGoal(
                place,
                ideal == NodeIds.NONE || distance(nearest, x, y) <= distance(ideal, x, y) + 1.5 * grid.cellSize());
    }

    private boolean isGround(int node) {
        return !walls.isInsideSolid(grid.nodeX(node), grid.nodeY(node), Double.NEGATIVE_INFINITY);
    }

    private double distance(int node, double x, double y) {
        return Numbers.length(grid.nodeX(node) - x, grid.nodeY(node) - y);
    }
}

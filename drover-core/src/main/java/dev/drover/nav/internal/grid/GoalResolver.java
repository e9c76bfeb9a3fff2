package dev.drover.nav.internal.grid;

import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a destination into a {@link ResolvedGoal} for a body at some node. Valid until the grid changes. */
final class GoalResolver {
    private static final int REMEMBERED = 256;

    /** In cells: how much further from a point than the nearest place to stand still counts as at it. */
    private static final double SLACK = 1.5;

    private record Remembered(int from, List<ResolvedGoal> choices) {}

    private final NavGrid grid;
    private final Walls walls;
    private final Regions regions;
    private final LinkEdges edges;
    private final ObstacleSides sides;
    private final MutableVec2 point = new MutableVec2();

    /** The choices are the same from every node of a region, so remembering them changes no result. */
    private final Map<Destination, List<Remembered>> known = new HashMap<>();

    GoalResolver(NavGrid grid, LinkEdges edges) {
        this.edges = edges;
        this.grid = grid;
        walls = grid.walls();
        regions = new Regions(grid);
        sides = new ObstacleSides(walls);
    }

    /**
     * Of the sides of an obstacle, it takes the nearest that is in sight. With none in sight it keeps to the one that
     * was {@code chosen} before, so that a body on a winding way does not dither.
     */
    ResolvedGoal resolve(int from, Destination destination, @Nullable Destination chosen) {
        List<ResolvedGoal> choices = choicesFor(from, destination);
        if (choices.size() == 1) {
            return choices.get(0);
        }
        Vec2 here = grid.position(from);
        List<ResolvedGoal> nearestFirst = new ArrayList<>(choices);
        nearestFirst.sort(Comparator.comparingDouble(side -> side.point().distanceTo(here)));
        ResolvedGoal guess = nearestFirst.get(0);
        for (ResolvedGoal side : nearestFirst) {
            if (sides.isInSight(here, side.point())) {
                return side;
            }
            guess = side.destination().equals(chosen) ? side : guess;
        }
        return new ResolvedGoal(guess.destination(), true, true);
    }

    ReachableSet reachableFrom(int node) {
        return new ReachableSet(regions, edges, node);
    }

    boolean connects(int one, int other) {
        return regions.connected(one, other);
    }

    /** One place, or the sides of an obstacle. */
    List<ResolvedGoal> choicesFor(int from, Destination destination) {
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
                return earlier.get(index).choices();
            }
        }
        ReachableSet reachable = reachableFrom(from);
        List<ResolvedGoal> choices = destination.isPoint()
                ? atPoint(reachable, destination.bounds().center())
                : atArea(reachable, destination);
        earlier.add(new Remembered(from, choices));
        return choices;
    }

    private List<ResolvedGoal> atArea(ReachableSet reachable, Destination area) {
        GoalNodes goalNodes = GoalNodes.of(grid, area);
        if (goalNodes.anyNode(grid, reachable)) {
            return List.of(new ResolvedGoal(area, true));
        }
        boolean hasGround = goalNodes.anyNode(grid, this::isGround);
        if (!hasGround) {
            // A building's footprint: any side of it will do.
            Rect grown = area.bounds().grown(walls.radius() + grid.cellSize());
            Destination around = Destination.area(new Rect(
                    Require.nearestCoordinate(grown.x0()),
                    Require.nearestCoordinate(grown.y0()),
                    Require.nearestCoordinate(grown.x1()),
                    Require.nearestCoordinate(grown.y1())));
            if (GoalNodes.of(grid, around).anyNode(grid, reachable)) {
                return List.of(new ResolvedGoal(around, true));
            }
        }
        // An area with ground in it is reached only by standing in it.
        List<ResolvedGoal> choices = atPoint(reachable, area.bounds().center());
        return hasGround ? List.of(new ResolvedGoal(choices.get(0).destination(), false)) : choices;
    }

    private List<ResolvedGoal> atPoint(ReachableSet reachable, Vec2 goal) {
        Rect map = grid.terrain().bounds();
        // On the very edge, a point is in the wall round the map.
        double hair = 0.01 * walls.radius();
        double x = Numbers.clamp(goal.x(), hair, map.x1() - hair);
        double y = Numbers.clamp(goal.y(), hair, map.y1() - hair);
        boolean isInside = !map.contains(goal.x(), goal.y()) || sides.isInside(x, y);
        double range = isInside ? sides.range() : SLACK * (walls.radius() + grid.cellSize());
        point.set(x, y);
        boolean fitsBeside = walls.pushOut(point, walls.radius()) && grid.nodeAt(point.x(), point.y()) != NodeIds.NONE;
        Vec2 pushed = fitsBeside && reaches(reachable, point.toVec2()) ? point.toVec2() : null;
        // One who can get on top of the solid goes there.
        boolean hasSides = isInside
                && map.contains(goal.x(), goal.y())
                && (pushed == null || sides.isFree(pushed.x(), pushed.y()));
        List<ResolvedGoal> choices = new ArrayList<>();
        for (Vec2 side : hasSides ? sides.around(x, y) : List.<Vec2>of()) {
            if (reaches(reachable, side)) {
                choices.add(new ResolvedGoal(Destination.point(side.x(), side.y()), true));
            }
        }
        if (!choices.isEmpty()) {
            return choices;
        } else if (pushed != null) {
            return List.of(
                    new ResolvedGoal(Destination.point(pushed.x(), pushed.y()), pushed.distanceTo(goal) <= range));
        }
        Vec2 nearest = grid.position(NearestNode.inRegions(grid, x, y, reachable));
        // Where there is room to stand on the point's own side of a wall, the other side does not count.
        boolean counts =
                nearest.distanceTo(goal) <= range && (isInside || !fitsBeside) && isAboutNearest(nearest, x, y);
        return List.of(new ResolvedGoal(Destination.point(nearest.x(), nearest.y()), counts));
    }

    private boolean reaches(ReachableSet reachable, Vec2 place) {
        int node = grid.nodeAt(place.x(), place.y());
        return node != NodeIds.NONE && reachable.test(node);
    }

    /** Whether no ground is much nearer to (x, y) than the place, even where the body cannot get to. */
    private boolean isAboutNearest(Vec2 place, double x, double y) {
        int ideal = NearestNode.matching(grid, x, y, this::isGround);
        Vec2 goal = new Vec2(x, y);
        return ideal == NodeIds.NONE
                || place.distanceTo(goal) <= grid.position(ideal).distanceTo(goal) + SLACK * grid.cellSize();
    }

    private boolean isGround(int node) {
        return !walls.isInsideSolid(grid.nodeX(node), grid.nodeY(node), Double.NEGATIVE_INFINITY);
    }
}

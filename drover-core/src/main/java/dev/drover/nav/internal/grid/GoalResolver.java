package dev.drover.nav.internal.grid;

import dev.drover.geometry.MutableVec2;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.walls.FloorSampler;
import dev.drover.nav.internal.walls.NodeIds;
import dev.drover.nav.internal.walls.Walls;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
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
        Vec3 here = grid.position(from);
        List<ResolvedGoal> nearestFirst = new ArrayList<>(choices);
        nearestFirst.sort(Comparator.comparingDouble(side -> side.point().distanceTo(here.xy())));
        ResolvedGoal guess = nearestFirst.get(0);
        for (ResolvedGoal side : nearestFirst) {
            if (sides.isInSight(here, grid.standingAt(side.destination()))) {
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
        List<ResolvedGoal> choices = at(reachable, destination);
        if (!grid.terrain().hasGround()
                && destination.z().isEmpty()
                && !choices.get(0).reachable()) {
            choices = onHigherFloor(reachable, destination).orElse(choices);
        }
        earlier.add(new Remembered(from, choices));
        return choices;
    }

    private List<ResolvedGoal> at(ReachableSet reachable, Destination destination) {
        return destination.isPoint()
                ? atPoint(reachable, destination.bounds().center(), destination.zOrLowest())
                : atArea(reachable, AreaFloors.onItsFloor(grid, destination));
    }

    /** The lowest floor of a baked level is often a sealed one, such as the ground under a house. */
    private Optional<List<ResolvedGoal>> onHigherFloor(ReachableSet reachable, Destination destination) {
        Vec2 middle = destination.bounds().center();
        FloorSampler.Floors floors = new FloorSampler.Floors(false);
        walls.listFloors(middle.x(), middle.y(), floors);
        return Arrays.stream(floors.heights, 0, floors.count)
                .skip(1)
                .mapToObj(z -> at(reachable, destination.withZ(Require.nearestCoordinate(z))))
                .filter(choices -> choices.get(0).reachable())
                .findFirst();
    }

    private List<ResolvedGoal> atArea(ReachableSet reachable, Destination area) {
        GoalNodes goalNodes = GoalNodes.of(grid, area);
        if (goalNodes.anyNode(grid, reachable)) {
            return List.of(new ResolvedGoal(area, true));
        }
        boolean hasGround = goalNodes.anyNode(grid, node -> isAtLevel(node, area.zOrLowest()));
        if (!hasGround) {
            // A building's footprint: any side of it will do.
            Rect grown = area.bounds().grown(walls.radius() + grid.cellSize());
            Destination around = Destination.area(new Rect(
                    Require.nearestCoordinate(grown.x0()),
                    Require.nearestCoordinate(grown.y0()),
                    Require.nearestCoordinate(grown.x1()),
                    Require.nearestCoordinate(grown.y1())));
            around = area.z().isPresent() ? around.withZ(area.zOrLowest()) : around;
            if (GoalNodes.of(grid, around).anyNode(grid, reachable)) {
                return List.of(new ResolvedGoal(around, true));
            }
        }
        // An area with ground in it is reached only by standing in it.
        List<ResolvedGoal> choices = atPoint(reachable, area.bounds().center(), area.zOrLowest());
        return hasGround ? List.of(new ResolvedGoal(choices.get(0).destination(), false)) : choices;
    }

    private List<ResolvedGoal> atPoint(ReachableSet reachable, Vec2 goal, double z) {
        Rect map = grid.terrain().bounds();
        // On the very edge, a point is in the wall round the map.
        double hair = 0.01 * walls.radius();
        double x = Numbers.clamp(goal.x(), map.x0() + hair, map.x1() - hair);
        double y = Numbers.clamp(goal.y(), map.y0() + hair, map.y1() - hair);
        double level = levelOf(x, y, z);
        boolean isInside = !map.contains(goal.x(), goal.y()) || sides.isInside(x, y, level);
        Predicate<Vec2> isInRange = place -> isInside
                ? place.distanceTo(goal) <= sides.range() && !sides.isAcrossClosedGround(goal, place, level)
                : place.distanceTo(goal) <= SLACK * (walls.radius() + grid.cellSize());
        // Of a point in a wall of a house, the nearest floor is another storey.
        boolean keepsLevel = isInside && (level != Walls.LOWEST || walls.holdsUpDeck(x, y));
        double feet = keepsLevel ? level : walls.feetAt(x, y, level);
        point.set(x, y);
        boolean fitsBeside = walls.pushOut(point, feet, walls.radius())
                && grid.locate(point.x(), point.y(), feet) != NodeIds.NONE
                && ((level == Walls.LOWEST && !keepsLevel)
                        || sides.isAtLevel(
                                point.x(), point.y(), keepsLevel ? level : walls.feetAt(point.x(), point.y(), level)));
        Vec2 pushed = fitsBeside && reaches(reachable, point.toVec2(), feet) ? point.toVec2() : null;
        // One who can get on top of the solid goes there.
        boolean hasSides = isInside
                && map.contains(goal.x(), goal.y())
                && (pushed == null || sides.isFree(pushed.x(), pushed.y(), level));
        List<ResolvedGoal> choices = new ArrayList<>();
        for (Vec2 side : hasSides ? sides.around(x, y, level) : List.<Vec2>of()) {
            if (reaches(reachable, side, level)) {
                choices.add(new ResolvedGoal(grid.pointAt(side.x(), side.y(), level), true));
            }
        }
        if (!choices.isEmpty()) {
            return choices;
        } else if (pushed != null) {
            return List.of(new ResolvedGoal(grid.pointAt(pushed.x(), pushed.y(), feet), isInRange.test(pushed)));
        }
        double from = level != Walls.LOWEST || (grid.terrain().mayHaveStoreys() && !isInside) ? feet : level;
        Vec3 nearest = grid.position(NearestNode.inRegions(grid, x, y, from, reachable));
        // Where there is room to stand on the point's own side of a wall, the other side does not count.
        boolean counts = isInRange.test(nearest.xy())
                && (from == Walls.LOWEST || Math.abs(nearest.z() - from) < walls.headroom())
                && (isInside || !fitsBeside)
                && isAboutNearest(nearest, x, y, level);
        return List.of(new ResolvedGoal(grid.pointAt(nearest.x(), nearest.y(), nearest.z()), counts));
    }

    /**
     * The height at which a point with that z is meant: its nearest floor, its own z inside something or just off a
     * floor's edge, or {@link Walls#LOWEST} on or below the ground.
     */
    private double levelOf(double x, double y, double z) {
        Terrain terrain = grid.terrain();
        Cell cell = terrain.cellAt(x, y);
        double ground =
                cell.isBlocked() && terrain.hasGround() ? Math.min(0, cell.height()) : terrain.groundHeight(cell);
        double floor = walls.floorAt(x, y, z);
        if (z == Walls.LOWEST
                || (terrain.hasGround()
                        && z <= ground + walls.stepHeight()
                        && !(floor > ground && floor <= z + walls.stepHeight()))) {
            return Walls.LOWEST;
        } else if (walls.isOnSameFloor(floor, z)) {
            return floor;
        }
        double beside = walls.floorBeside(x, y, z);
        if (beside != FloorSampler.NONE) {
            return beside;
        } else if (floor == FloorSampler.NONE) {
            return terrain.hasGround() && !terrain.mayHaveStoreys() ? Walls.LOWEST : z;
        }
        return walls.isInsideSolid(x, y, z) && grid.terrain().mayHaveStoreys() && !isUnderGround(x, y, z) ? z : floor;
    }

    /** Whether a point that is inside something has no floor beside that at its own height, as deep in a hill. */
    private boolean isUnderGround(double x, double y, double z) {
        return sides.around(x, y, z).isEmpty();
    }

    private boolean reaches(ReachableSet reachable, Vec2 place, double z) {
        int node = grid.locate(place.x(), place.y(), z);
        return node != NodeIds.NONE && reachable.test(node);
    }

    /** Whether no ground is much nearer to (x, y) than the place, even where the body cannot get to. */
    private boolean isAboutNearest(Vec3 place, double x, double y, double level) {
        int ideal = NearestNode.matching(grid, x, y, level, node -> isAtLevel(node, level));
        Vec2 goal = new Vec2(x, y);
        return ideal == NodeIds.NONE
                || place.xy().distanceTo(goal) <= grid.position(ideal).xy().distanceTo(goal) + SLACK * grid.cellSize();
    }

    /** On the ground, a node on top of a solid does not count. */
    private boolean isAtLevel(int node, double level) {
        return level != Walls.LOWEST || !walls.isInsideSolid(grid.nodeX(node), grid.nodeY(node), level);
    }
}

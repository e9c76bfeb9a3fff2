package dev.drover.sim.internal.motors.ending;

import dev.drover.body.Kind;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.internal.Require;
import dev.drover.maneuver.Arena;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.air.AirQueries;
import dev.drover.nav.internal.grid.ResolvedGoal;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.sim.internal.agents.SimulatedWorld;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the place that a point means for a body that a maneuver steers. Inside an obstacle, that is the edge on the
 * side that the body comes from.
 */
public final class GoalPlacement {
    /** In cells, or without a terrain in the scale: how deep in an obstacle a point still means its edge. */
    private static final double DEEPEST = 8;

    /** In the sum of a radius and a cell: how near to a point in a narrow gap counts as at it. */
    private static final double BESIDE = 1.5;

    /** The most steps of a search along a line. Each is half a radius, unless the line is too long for that. */
    private static final int MOST_STEPS = 256;

    /** Another place on the same face is preferred if it is at most this share as far from the goal. */
    private static final double MUCH_NEARER = 0.7;

    private static final int HALVINGS = 8;

    /** In radii: the room that a body is left at an edge, so that it gets there without touching. */
    private static final double CLEARANCE = 0.05;

    private final SimulatedWorld world;
    private final Arena arena;
    private final Hit hit = new Hit();

    /** Whether the goal that is being placed is inside a closed mesh, and its flyer is not. */
    private boolean isGoalInMesh;

    GoalPlacement(SimulatedWorld world, Arena arena) {
        this.world = world;
        this.arena = arena;
    }

    /**
     * The place has a z if the body must be at that height. It is not reachable if the point is too deep. Whether there
     * is a way to it is left open.
     */
    public ResolvedGoal resolve(Kind kind, int team, boolean flies, Vec3 from, Destination point) {
        if (flies) {
            Vec2 over = point.bounds().center();
            isGoalInMesh = world.hasTerrain
                    && world.terrain.isInsideMesh(
                            new Vec3(over.x(), over.y(), point.z().orElse(from.z()) + kind.centerHeight()))
                    && !world.terrain.isInsideMesh(from.plus(new Vec3(0, 0, kind.centerHeight())));
            ResolvedGoal place = inTheAir(kind, from, point);
            isGoalInMesh = false;
            return place;
        }
        return world.hasTerrain ? onTerrain(kind, team, from, point) : inSpace(kind, from, point);
    }

    /** Whether the body fits there. On the ground it may step up to do so. */
    boolean fits(Kind kind, boolean flies, double x, double y, double z) {
        double lift = flies ? 0 : kind.movementClass().stepHeight(world.scale);
        AirQueries air = flies ? arena.airFor(kind) : null;
        return !world.space.sweep(kind.shape(), x, y, z + lift, 0, 0, 0, Mask.MOVEMENT, hit)
                && (air == null || !(air.touchesZone(x, y) || isClosedOff(x, y, z + kind.centerHeight())));
    }

    /** Whether no obstacle lies between the two points. */
    boolean isClear(double x, double y, double z, double toX, double toY, double toZ) {
        return !world.space.raycast(x, y, z, toX - x, toY - y, toZ - z, Mask.MOVEMENT, hit);
    }

    private ResolvedGoal onTerrain(Kind kind, int team, Vec3 from, Destination point) {
        NavQueries nav = world.nav.queries(NavProfile.of(world.terrain, kind, team));
        ResolvedGoal resolved = nav.resolve(from, point);
        // A route finds out for itself that it falls short.
        Destination place = resolved != null && resolved.reachable() ? resolved.destination() : point;
        return new ResolvedGoal(world.terrain.mayHaveStoreys() ? at(nav.standingAt(place)) : place, true);
    }

    private ResolvedGoal inSpace(Kind kind, Vec3 from, Destination point) {
        Vec2 over = point.bounds().center();
        double z = point.z().orElse(from.z());
        Destination flat = point.withoutZ();
        if (fits(kind, false, over.x(), over.y(), z)) {
            return new ResolvedGoal(point, true);
        }
        Vec3 beside = point.z().isPresent() ? beside(kind, false, new Vec3(over.x(), over.y(), z)) : null;
        if (beside != null) {
            return new ResolvedGoal(at(beside), true);
        }
        Vec3 goal = new Vec3(over.x(), over.y(), from.z());
        List<Vec2> route = arena.route(kind, from, over);
        // The point may only lie under a floor that the body can walk up to.
        if (!route.isEmpty() && route.get(route.size() - 1).equals(over)) {
            return new ResolvedGoal(flat, from.z() - z <= deepest(kind));
        }
        beside = beside(kind, false, goal);
        Vec3 edge = beside != null ? beside : firstFit(kind, false, goal, from);
        return edge == null
                ? new ResolvedGoal(flat, true)
                : new ResolvedGoal(at(edge).withoutZ(), edge.distanceTo(goal) <= deepest(kind));
    }

    private ResolvedGoal inTheAir(Kind kind, Vec3 from, Destination point) {
        Vec2 over = point.bounds().center();
        Vec3 wanted = new Vec3(over.x(), over.y(), point.z().orElse(from.z()));
        Vec3 goal = world.hasTerrain ? onMap(kind, wanted) : wanted;
        Vec3 place = fits(kind, true, goal.x(), goal.y(), goal.z()) ? goal : beside(kind, true, goal);
        if (place != null) {
            return place.equals(wanted)
                    ? new ResolvedGoal(point, true)
                    : new ResolvedGoal(at(place), place.distanceTo(wanted) <= deepest(kind));
        }
        boolean hasZ = point.z().isPresent();
        double highest = hasZ ? Math.max(from.z(), goal.z() + deepest(kind)) : kind.ceiling(from.z(), world.scale);
        Vec3 top = firstFit(kind, true, goal, new Vec3(goal.x(), goal.y(), highest + CLEARANCE * kind.radius()));
        if (top != null && !hasZ) {
            return new ResolvedGoal(at(top), goal.distanceTo(wanted) <= deepest(kind));
        }
        Vec3 side = sideTowards(kind, goal, new Vec3(from.x(), from.y(), goal.z()));
        double toTop = top == null ? Double.POSITIVE_INFINITY : top.distanceTo(wanted);
        double toSide = side == null ? Double.POSITIVE_INFINITY : side.distanceTo(wanted);
        boolean comesFromAbove = top != null && (top.z() <= from.z() + kind.radius() || toTop <= 2 * kind.radius());
        boolean takesTop = Math.max(toTop, toSide) <= deepest(kind) ? comesFromAbove : toTop < toSide;
        Vec3 edge = takesTop ? top : side != null ? side : firstFit(kind, true, goal, from);
        // A point in a gap that is too narrow for the body is in no obstacle, so only a place beside it will do.
        double range = isInObstacle(kind, wanted) ? deepest(kind) : BESIDE * (kind.radius() + cellSize());
        return edge == null
                ? new ResolvedGoal(point, true)
                : new ResolvedGoal(at(edge), edge.distanceTo(wanted) <= range);
    }

    /**
     * Where a flyer fits at the face through which the level line from the goal leaves its obstacle, or null. A line
     * at a glancing angle leaves far from the goal, so then a place more nearly opposite the goal is taken.
     */
    private @Nullable Vec3 sideTowards(Kind kind, Vec3 goal, Vec3 from) {
        Vec3 side = firstFit(kind, true, goal, from);
        if (side == null) {
            return null;
        }
        Vec3 nearest = side;
        for (int degrees : new int[] {-45, 45, -90, 90}) {
            Vec2 way = side.xy().minus(goal.xy()).rotated(degrees).times(MUCH_NEARER);
            Vec3 place = firstFit(kind, true, goal, goal.plus(new Vec3(way.x(), way.y(), 0)));
            if (place != null
                    && place.distanceTo(goal) < nearest.distanceTo(goal)
                    && isClear(place.x(), place.y(), place.z(), side.x(), side.y(), side.z())) {
                nearest = place;
            }
        }
        return nearest;
    }

    private boolean isInObstacle(Kind kind, Vec3 point) {
        double up = kind.centerHeight() + 1e-3 * kind.radius();
        return world.space.sweep(Shape.POINT, point.x(), point.y(), point.z() + up, 0, 0, 0, Mask.MOVEMENT, hit)
                || (world.hasTerrain && kind.shape().isSphere() && isClosedOff(point.x(), point.y(), point.z() + up));
    }

    /** A mesh is only a surface, so a sweep does not find what lies behind it. There must be a terrain. */
    private boolean isClosedOff(double x, double y, double z) {
        return world.terrain.isUnderground(x, y, z) || (isGoalInMesh && world.terrain.isInsideMesh(new Vec3(x, y, z)));
    }

    private Vec3 onMap(Kind kind, Vec3 point) {
        Rect inner = world.bounds.grown(-(1 + CLEARANCE) * kind.radius());
        return new Vec3(
                Numbers.clamp(point.x(), inner.x0(), inner.x1()),
                Numbers.clamp(point.y(), inner.y0(), inner.y1()),
                point.z());
    }

    /** For a point that is only too near to a surface: the nearest place on its own side. Otherwise null. */
    private @Nullable Vec3 beside(Kind kind, boolean flies, Vec3 goal) {
        double up = kind.centerHeight() + 1e-3 * kind.radius();
        if (isInObstacle(kind, goal)) {
            return null;
        }
        Vec3 nearest = null;
        // The directions lead to the 26 neighbours of a cube, or on the ground to the 8 of a square.
        for (int index = flies ? 0 : 9; index < (flies ? 27 : 18); index++) {
            int row = index / 3 % 3;
            int layer = index / 9;
            Vec3 way = new Vec3(index % 3 - 1, row - 1, layer - 1);
            Vec3 place = index == 13 ? null : firstFit(kind, flies, goal, goal.plus(way.times(1.5 * kind.radius())));
            if (place != null
                    && (nearest == null || place.distanceTo(goal) < nearest.distanceTo(goal))
                    && isClear(goal.x(), goal.y(), goal.z() + up, place.x(), place.y(), place.z() + up)) {
                nearest = place;
            }
        }
        return nearest;
    }

    /** The first place on the line where the body fits, or null. */
    private @Nullable Vec3 firstFit(Kind kind, boolean flies, Vec3 start, Vec3 end) {
        Vec3 line = end.minus(start);
        double length = line.length();
        double inside = 0;
        for (int step = 1; inside < length; step++) {
            double even = step * kind.radius() / 2;
            double outside = Math.min(length, step <= MOST_STEPS / 2 ? even : inside + 2 * length / MOST_STEPS);
            if (fits(kind, flies, start.plus(line.times(outside / length)))) {
                for (int halving = 0; halving < HALVINGS; halving++) {
                    double middle = (inside + outside) / 2;
                    boolean fits = fits(kind, flies, start.plus(line.times(middle / length)));
                    outside = fits ? middle : outside;
                    inside = fits ? inside : middle;
                }
                Vec3 clear = start.plus(line.times((outside + CLEARANCE * kind.radius()) / length));
                return fits(kind, flies, clear) ? clear : start.plus(line.times(outside / length));
            }
            inside = outside;
        }
        return null;
    }

    private boolean fits(Kind kind, boolean flies, Vec3 place) {
        return fits(kind, flies, place.x(), place.y(), place.z());
    }

    /** From the point to the centre of a body that touches the edge. */
    private double deepest(Kind kind) {
        return DEEPEST * cellSize() + (1 + CLEARANCE) * kind.radius();
    }

    private double cellSize() {
        return world.hasTerrain ? world.terrain.cellSize() : world.scale;
    }

    private static Destination at(Vec3 place) {
        return Destination.point(
                Require.nearestCoordinate(place.x()),
                Require.nearestCoordinate(place.y()),
                Require.nearestCoordinate(place.z()));
    }
}

package dev.drover.nav.internal.air;

import dev.drover.geometry.Vec3;
import dev.drover.world.Cell;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Joins a start and a goal to the graph. The boxes keep further from corners and slopes than the body must, so either
 * may lie in none. The true shapes then decide, by sweeps.
 */
final class TripPlanner {
    /** In radii, besides two cells: how far from a box a place is still joined to it. */
    private static final double JOINING = 4;

    /** In radii: a flight this short goes straight if the true shapes let it, whatever the boxes say. */
    private static final double SHORT = 32;

    /** In radii: how far inside its box a joined place lies, so that it is in no other. */
    private static final double INSIDE = 1e-3;

    /** In radii: the part of a body that needs a free line into a box. The rest slides along what it touches. */
    private static final double CORE = 0.98;

    /** The work of a sweep, in nodes of a cost field. */
    private static final int SWEEP_WORK = 20;

    /** The work of its sweeps. The caller resets it. */
    int work;

    private final AirWorld world;
    private final Shape shape;
    private final Shape core;
    private final Hit hit = new Hit();

    TripPlanner(AirWorld world, Shape shape) {
        this.world = world;
        this.shape = shape;
        core = Shape.sphere(CORE * Math.min(shape.radius(), shape.height() / 2));
    }

    /** Neither end may be above the ceiling. */
    Trip plan(AirGraph graph, Vec3 from, Vec3 to, double ceiling) {
        return plan(graph, from, to, ceiling, !graph.hasCosts() && from.distanceTo(to) < SHORT * shape.radius());
    }

    /** The same, but even a short flight goes by the boxes if they connect its ends. */
    Trip planByBoxes(AirGraph graph, Vec3 from, Vec3 to, double ceiling) {
        return plan(graph, from, to, ceiling, false);
    }

    private Trip plan(AirGraph graph, Vec3 from, Vec3 to, double ceiling, boolean isShort) {
        Trip.Place entry = enter(graph, from, ceiling);
        Trip.Place exit = entry == null ? null : join(graph, to, ceiling, Shape.POINT);
        boolean isConnected = entry != null && exit != null && graph.connects(entry.box(), exit.box(), ceiling);
        if (entry == null
                || ((isShort || !isConnected)
                        && !isInZone(graph, from)
                        && furthest(from, to).equals(to))) {
            return Trip.straight(from, furthest(from, to), ceiling);
        } else if (exit == null || !isConnected) {
            exit = nearestReachable(graph, entry, Bounds.of(to), ceiling);
        }
        return new Trip(from, entry, exit, furthest(exit.point(), to), ceiling);
    }

    /** Where a body at that point enters the boxes, or null if it can get into none. */
    Trip.@Nullable Place enter(AirGraph graph, Vec3 point, double ceiling) {
        if (isInZone(graph, point)) {
            return leaveZone(graph, point, ceiling);
        }
        Trip.Place entry = join(graph, point, ceiling, core);
        // A question may start where no body fits, as on a floor.
        return entry != null || fits(point) ? entry : join(graph, point, ceiling, Shape.POINT);
    }

    /** The turns between a body and its entry. There are none unless it leaves a no-fly zone round obstacles. */
    List<Vec3> wayIn(AirGraph graph, Vec3 from, Trip.Place entry, double ceiling) {
        if (!isInZone(graph, from) || isFree(core, from, entry.point())) {
            return List.of();
        }
        AirGraph bare = world.graph(graph.profile.withoutCosts());
        Trip.Place start = Objects.requireNonNull(join(bare, from, ceiling, core));
        AirBox end = Objects.requireNonNull(boxAt(bare, entry.point()));
        AirSearch search = new AirSearch(bare, end, entry.point(), start.point(), ceiling);
        AirSearch.Label label = Objects.requireNonNull(search.runTo(start.box(), Long.MAX_VALUE));
        work += search.steps() * AirSearch.STEP_WORK;
        List<Vec3> way = PathPuller.pull(bare, label, start.point(), entry.point(), ceiling);
        return way.subList(0, way.size() - 1);
    }

    /** The nearest place in a box to which that shape has a free line from the body's centre, or null. */
    Trip.@Nullable Place join(AirGraph graph, Vec3 point, double ceiling, Shape probe) {
        AirBox box = boxAt(graph, point);
        if (box != null) {
            return new Trip.Place(box, point);
        }
        double range = JOINING * shape.radius() + 2 * graph.terrain.cellSize();
        return nearest(graph, Bounds.of(point), range, ceiling, place -> isFree(probe, point, place.point()));
    }

    /** The place nearest to the region that is connected to the entry. */
    Trip.Place nearestReachable(AirGraph graph, Trip.Place entry, Bounds region, double ceiling) {
        return Objects.requireNonNullElse(
                nearest(graph, region, Bounds.FAR, ceiling, place -> graph.connects(entry.box(), place.box(), ceiling)),
                entry);
    }

    boolean fits(Vec3 place) {
        return !world.terrain.sweep(shape, place, place, Mask.MOVEMENT, hit);
    }

    /** The nearest place outside. Only if obstacles are in the way does it need the graph that has no zones. */
    private Trip.@Nullable Place leaveZone(AirGraph graph, Vec3 point, double ceiling) {
        Trip.Place nearest = nearest(graph, Bounds.of(point), Bounds.FAR, ceiling, place -> true);
        if (nearest == null || isFree(core, point, nearest.point())) {
            return nearest;
        }
        AirGraph bare = world.graph(graph.profile.withoutCosts());
        Trip.Place start = join(bare, point, ceiling, core);
        return start == null
                ? null
                : nearest(graph, Bounds.of(point), Bounds.FAR, ceiling, place -> {
                    AirBox box = boxAt(bare, place.point());
                    return box != null && bare.connects(start.box(), box, ceiling);
                });
    }

    /** A box that is only a rounding error thick has no point of its own, and is passed over. */
    private Trip.@Nullable Place nearest(
            AirGraph graph, Bounds region, double range, double ceiling, Predicate<Trip.Place> test) {
        AirBox nearest = graph.tree().nearest(region, range, box -> {
            Trip.Place place = placeIn(box, region, ceiling);
            return box.z0 <= ceiling && test.test(place) && box.equals(boxAt(graph, place.point()));
        });
        return nearest == null ? null : placeIn(nearest, region, ceiling);
    }

    private Trip.Place placeIn(AirBox box, Bounds region, double ceiling) {
        Bounds inner = box.inner(INSIDE * shape.radius(), ceiling);
        return new Trip.Place(box, inner.nearestTo(region.nearestTo(new Vec3(inner.x0, inner.y0, inner.z0))));
    }

    private boolean isFree(Shape probe, Vec3 from, Vec3 to) {
        work += SWEEP_WORK;
        // A point on a floor is lifted off it, so that its line does not pass through.
        Vec3 center = new Vec3(0, 0, shape.isSphere() ? INSIDE * shape.radius() : shape.height() / 2);
        return !world.terrain.sweep(probe, from.plus(center), to.plus(center), Mask.MOVEMENT, hit);
    }

    /** How far the body gets on the straight line. */
    private Vec3 furthest(Vec3 from, Vec3 to) {
        if (from.equals(to)) {
            return to;
        }
        work += SWEEP_WORK + (int) Math.min(Terrain.MAX_SIDE, from.xy().distanceTo(to.xy()) / world.terrain.cellSize());
        return world.terrain.sweep(shape, from, to, Mask.MOVEMENT, hit)
                ? from.plus(to.minus(from).times(hit.fraction()))
                : to;
    }

    private static @Nullable AirBox boxAt(AirGraph graph, Vec3 point) {
        return graph.tree().boxAt(point.x(), point.y(), point.z());
    }

    private static boolean isInZone(AirGraph graph, Vec3 point) {
        return graph.profile.costOver(graph.terrain.cellAt(point.x(), point.y())) == Cell.IMPASSABLE;
    }
}

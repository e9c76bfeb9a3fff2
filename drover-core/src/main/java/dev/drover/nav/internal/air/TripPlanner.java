package dev.drover.nav.internal.air;

import dev.drover.geometry.Vec3;
import dev.drover.world.Cell;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.Shape;
import dev.drover.world.Terrain;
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

    private final Shape shape;
    private final Shape core;
    private final Hit hit = new Hit();

    TripPlanner(Shape shape) {
        this.shape = shape;
        core = Shape.sphere(CORE * Math.min(shape.radius(), shape.height() / 2));
    }

    Trip plan(AirGraph graph, Vec3 from, Vec3 to, double ceiling) {
        Trip.Place entry = enter(graph, from, ceiling);
        Trip.Place exit = entry == null ? null : join(graph, to, ceiling, Shape.POINT);
        boolean isConnected = entry != null && exit != null && graph.connects(entry.box(), exit.box(), ceiling);
        boolean isShort = !graph.hasCosts() && from.distanceTo(to) < SHORT * shape.radius();
        if (entry == null
                || ((isShort || !isConnected)
                        && !isInZone(graph, from)
                        && furthest(graph, from, to).equals(to))) {
            return Trip.straight(from, furthest(graph, from, to), ceiling);
        } else if (exit == null || !isConnected) {
            exit = nearestReachable(graph, entry, to, ceiling);
        }
        return new Trip(from, entry, exit, furthest(graph, exit.point(), to), ceiling);
    }

    /** The nearest place in a box that a body at the point can fly straight to, or null. */
    Trip.@Nullable Place enter(AirGraph graph, Vec3 point, double ceiling) {
        return join(graph, point, ceiling, core);
    }

    /** The nearest place in a box to which that shape has a free line from the body's centre, or null. */
    Trip.@Nullable Place join(AirGraph graph, Vec3 point, double ceiling, Shape probe) {
        AirBox box = graph.tree().boxAt(point.x(), point.y(), point.z());
        if (box != null) {
            return new Trip.Place(box, point);
        }
        // The first leg of a body in a no-fly zone leads out of that, however far it is.
        double range = isInZone(graph, point) ? Bounds.FAR : JOINING * shape.radius() + 2 * graph.terrain.cellSize();
        Vec3 middle = new Vec3(0, 0, shape.isSphere() ? INSIDE * shape.radius() : shape.height() / 2);
        box = graph.tree().nearest(point, range, ceiling, near -> {
            work += SWEEP_WORK;
            Vec3 place = placeIn(near, point, ceiling).point();
            return near.z0 <= ceiling
                    && !graph.terrain.sweep(probe, point.plus(middle), place.plus(middle), Mask.MOVEMENT, hit);
        });
        return box == null ? null : placeIn(box, point, ceiling);
    }

    boolean fits(Terrain terrain, Vec3 place) {
        return !terrain.sweep(shape, place, place, Mask.MOVEMENT, hit);
    }

    private Trip.Place nearestReachable(AirGraph graph, Trip.Place entry, Vec3 to, double ceiling) {
        AirBox nearest =
                graph.tree().nearest(to, Bounds.FAR, ceiling, box -> graph.connects(entry.box(), box, ceiling));
        return nearest == null ? entry : placeIn(nearest, to, ceiling);
    }

    private Trip.Place placeIn(AirBox box, Vec3 near, double ceiling) {
        return new Trip.Place(box, box.inner(INSIDE * shape.radius(), ceiling).nearestTo(near));
    }

    /** How far the body gets on the straight line. */
    private Vec3 furthest(AirGraph graph, Vec3 from, Vec3 to) {
        if (from.equals(to)) {
            return to;
        }
        work += SWEEP_WORK + (int) Math.min(Terrain.MAX_SIDE, from.xy().distanceTo(to.xy()) / graph.terrain.cellSize());
        return graph.terrain.sweep(shape, from, to, Mask.MOVEMENT, hit)
                ? from.plus(to.minus(from).times(hit.fraction()))
                : to;
    }

    private static boolean isInZone(AirGraph graph, Vec3 point) {
        return graph.profile.costOver(graph.terrain.cellAt(point.x(), point.y())) == Cell.IMPASSABLE;
    }
}

package dev.drover.crowd.internal;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.nav.internal.Aim;
import dev.drover.nav.internal.Field;
import dev.drover.nav.internal.FieldCache;
import dev.drover.nav.internal.Itineraries;
import dev.drover.nav.internal.Lattice;
import dev.drover.nav.internal.Nodes;
import dev.drover.nav.internal.Sight;
import dev.drover.nav.internal.Target;
import dev.drover.nav.internal.TilePool;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Measures ways for the planner, from wherever a member of the crowd is planned to be. */
public final class Surveyor {
    /** After this many in one step have asked about one goal, a field answers. They are about to share it anyway. */
    private static final int FEW = 3;

    /** Where a way ends, its length, its cost, and whether that is the goal. */
    public record Measure(Vec3 end, double length, double cost, boolean complete) {}

    private final Scene scene;
    private final Sight sight = new Sight();
    private final Itineraries itineraries = new Itineraries();
    private final TilePool pool = new TilePool();
    private final Map<Destination, Integer> asked = new HashMap<>();
    private boolean mayShare;
    private int work;

    Surveyor(Scene scene) {
        this.scene = scene;
    }

    /** Fields are part of the state, so only the questions of a step may make them. */
    public void allowSharing(boolean allowed) {
        mayShare = allowed;
        asked.clear();
    }

    /** The work done since this was last asked, in cells of a field. */
    public int takeWork() {
        int done = work + sight.takeWork();
        work = 0;
        return done;
    }

    /** Where it would get to, with no length yet; or null from inside a wall. */
    public @Nullable Measure end(Lattice lattice, Vec2 from, Vec2 to) {
        int start = lattice.nodeAt(from.x(), from.y());
        if (start == Nodes.NONE) {
            return null;
        }
        work += 10;
        Aim aim = lattice.aim(start, Destination.point(to.x(), to.y()));
        return new Measure(standingAt(lattice, aim.place().bounds().center()), 0, 0, aim.reachable());
    }

    /** Null from inside a wall. Unless it is to go {@code anyway}, a way that ends further than the tolerance from the goal is not measured. */
    public @Nullable Measure measure(Lattice lattice, Vec2 from, Vec2 to, double tolerance, boolean anyway) {
        if (scene.terrain.bounds().contains(to.x(), to.y())
                && sight.isBest(lattice, from.x(), from.y(), to.x(), to.y())) {
            return new Measure(standingAt(lattice, to), from.distanceTo(to), from.distanceTo(to), true);
        }
        Measure aim = end(lattice, from, to);
        if (aim == null || !(aim.complete() || anyway || aim.end().xy().distanceTo(to) <= tolerance)) {
            return aim;
        }
        double shared = costByField(
                lattice, from, Destination.point(aim.end().x(), aim.end().y()));
        if (shared >= 0) {
            return new Measure(aim.end(), shared, shared, aim.complete());
        }
        Itineraries.Way way = itineraries.find(lattice, from, to);
        work += itineraries.work();
        return new Measure(aim.end(), way.length(), isUniform() ? way.length() : way.gridCost(), aim.complete());
    }

    /** The costs of the ways between one place and many, to about a cell: infinite beyond the limit. One wave finds them all. */
    public double[] costs(Lattice lattice, Vec2 from, List<Vec3> places, double limit) {
        double[] costs = new double[places.size()];
        Field field = new Field(lattice, Target.of(lattice, Destination.point(from.x(), from.y())), pool);
        for (int index = 0; index < costs.length; index++) {
            Vec2 place = places.get(index).xy();
            int node = lattice.nodeAt(place.x(), place.y());
            if (sight.isBest(lattice, from.x(), from.y(), place.x(), place.y())) {
                costs[index] = from.distanceTo(place);
            } else {
                work += node == Nodes.NONE ? 0 : field.settleWithin(node, limit);
                costs[index] = node != Nodes.NONE && field.isSettled(node)
                        ? Math.max(from.distanceTo(place), field.cost(node))
                        : Double.POSITIVE_INFINITY;
            }
        }
        field.moveTo(0);
        return costs;
    }

    /** Negative where a field is not the way to find out. With costs on the ground, it would not tell the length. */
    private double costByField(Lattice lattice, Vec2 from, Destination end) {
        FieldCache fields = scene.atlas.fields();
        Target target = Target.of(lattice, end);
        if (!mayShare
                || !isUniform()
                || (fields.find(lattice, target) == FieldCache.NONE
                        && (asked.merge(end, 1, Integer::sum) <= FEW || !fields.makeRoom()))) {
            return -1;
        }
        int id = fields.acquire(lattice, target, false);
        int node = lattice.nodeAt(from.x(), from.y());
        work += fields.get(id).settleAround(node, Integer.MAX_VALUE);
        double cost = fields.get(id).isSettled(node) ? fields.get(id).cost(node) : -1;
        fields.release(id);
        return cost;
    }

    private boolean isUniform() {
        return scene.terrain.cheapestCost() == scene.terrain.dearestCost();
    }

    private static Vec3 standingAt(Lattice lattice, Vec2 point) {
        return new Vec3(point.x(), point.y(), lattice.walls().floorAt(point.x(), point.y()));
    }
}

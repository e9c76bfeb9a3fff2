package dev.drover.maneuver;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.internal.search.Path;
import dev.drover.world.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds a ground body's way through a space that has no terrain: A* over a grid whose every step is a sweep. It suits
 * short trips.
 */
final class SweepPathFinder {
    /** It gives up after this many nodes, and settles for the nearest that it has found. */
    private static final int MOST_NODES = 2000;

    /**
     * The distance still to go counts this many times over, which makes the search narrow and the way a little long.
     */
    private static final double HEURISTIC_WEIGHT = 1.5;

    /** In radii, unless the trip would then be more than {@link #MOST_STEPS} long. */
    private static final double SPACING = 1.5;

    private static final double MOST_STEPS = 200;

    private record SweepNode(
            int column,
            int row,
            Vec3 at,
            double cost,
            double estimate,
            int order,
            @Nullable SweepNode before) {}

    private final Arena arena;
    private final Shape walker;
    private final Vec3 start;
    private final Vec2 goal;
    private final double spacing;
    private final Set<Long> reached = new HashSet<>();
    private final PriorityQueue<SweepNode> open =
            new PriorityQueue<>(Comparator.comparingDouble(SweepNode::estimate).thenComparingInt(SweepNode::order));

    private SweepPathFinder(Arena arena, Shape walker, Vec3 start, Vec2 goal) {
        this.arena = arena;
        this.walker = walker;
        this.start = start;
        this.goal = goal;
        spacing = Math.max(SPACING * walker.radius(), goal.distanceTo(start.xy()) / MOST_STEPS);
    }

    /** The turns and the end of a way to the goal or to the nearest place to it. */
    static Path find(Arena arena, Shape walker, Vec3 start, Vec2 goal) {
        SweepPathFinder search = new SweepPathFinder(arena, walker, start, goal);
        return search.walks(start, goal)
                ? Path.of(goal.x(), goal.y(), arena.hit.endZ())
                : search.pulledTaut(search.search());
    }

    /** From the end back to the start. */
    private List<Vec3> search() {
        SweepNode nearest = new SweepNode(0, 0, start, 0, 0, 0, null);
        open.add(nearest);
        reached.add(0L);
        List<Vec3> way = new ArrayList<>();
        while (!open.isEmpty() && reached.size() < MOST_NODES && way.isEmpty()) {
            SweepNode node = open.remove();
            double left = goal.distanceTo(node.at().xy());
            nearest = left < goal.distanceTo(nearest.at().xy()) ? node : nearest;
            if (left < 2 * spacing && walks(node.at(), goal)) {
                way.add(new Vec3(goal.x(), goal.y(), arena.hit.endZ()));
                nearest = node;
            }
            for (int side = 0; side < 9 && way.isEmpty(); side++) {
                stepTo(node, node.column() + side % 3 - 1, node.row() + side / 3 - 1);
            }
        }
        for (SweepNode node = nearest; node != null; node = node.before()) {
            way.add(node.at());
        }
        return way;
    }

    private void stepTo(SweepNode from, int column, int row) {
        long key = ((long) row << 32) + column;
        Vec2 to = start.xy().plus(new Vec2(column, row).times(spacing));
        if (!reached.contains(key) && walks(from.at(), to)) {
            double cost = from.cost() + to.distanceTo(from.at().xy());
            reached.add(key);
            open.add(new SweepNode(
                    column,
                    row,
                    new Vec3(to.x(), to.y(), arena.hit.endZ()),
                    cost,
                    cost + HEURISTIC_WEIGHT * to.distanceTo(goal),
                    reached.size(),
                    from));
        }
    }

    private Path pulledTaut(List<Vec3> backwards) {
        List<Vec3> turns = new ArrayList<>();
        for (int from = backwards.size() - 1; from > 0; ) {
            int to = from - 1;
            while (to > 0 && walks(backwards.get(from), backwards.get(to - 1).xy())) {
                to--;
            }
            turns.add(backwards.get(to));
            from = to;
        }
        return Path.of(turns);
    }

    private boolean walks(Vec3 from, Vec2 to) {
        arena.spend(2 + (int) Math.min(1000, to.distanceTo(from.xy()) / walker.radius()));
        return arena.canReach(walker, from.x(), from.y(), from.z(), to.x() - from.x(), to.y() - from.y(), 0);
    }
}

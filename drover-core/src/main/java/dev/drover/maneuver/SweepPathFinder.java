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
 * Finds a way through a space that has no terrain, on the ground or at one height in the air: A* over a grid whose
 * every step is a sweep. It suits short trips.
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

    /** A search that runs out of nodes is made once more, with a spacing this many times as wide. */
    private static final double COARSE = 3;

    /** In spacings: where else a node is tried within its square, since a gap need not be in line with the grid. */
    private static final double[] OFFSETS = {0.33, 0.33, -0.33, -0.33, 0.33, -0.33, -0.33, 0.33};

    /** In radii: how far from a corner a step passes that has been moved aside for it. */
    private static final double CLEARANCE = 0.05;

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

    private SweepPathFinder(Arena arena, Shape walker, Vec3 start, Vec2 goal, double spacing) {
        this.arena = arena;
        this.walker = walker;
        this.start = start;
        this.goal = goal;
        this.spacing = spacing;
    }

    /** The turns and the end of a way to the goal or to the nearest place to it. */
    static Path find(Arena arena, Shape walker, Vec3 start, Vec2 goal) {
        double spacing = Math.max(SPACING * walker.radius(), goal.distanceTo(start.xy()) / MOST_STEPS);
        SweepPathFinder fine = new SweepPathFinder(arena, walker, start, goal, spacing);
        if (fine.walks(start, goal)) {
            return Path.of(goal.x(), goal.y(), arena.hit.endZ());
        }
        List<Vec3> way = fine.search();
        double left = way.get(0).xy().distanceTo(goal);
        if (left > 0 && !fine.open.isEmpty()) {
            List<Vec3> wide = new SweepPathFinder(arena, walker, start, goal, COARSE * spacing).search();
            way = wide.get(0).xy().distanceTo(goal) < left - spacing
                            || wide.get(0).xy().equals(goal)
                    ? wide
                    : way;
        }
        return fine.pulledTaut(way);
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
        if (reached.contains(key)) {
            return;
        }
        Vec2 middle = start.xy().plus(new Vec2(column, row).times(spacing));
        SweepNode node = walkTo(from, column, row, middle);
        Vec2 straightOn = from.at().xy().plus(new Vec2(column - from.column(), row - from.row()).times(spacing));
        // A node that has been moved aside into a door goes on through it in line.
        if (node == null && straightOn.distanceTo(middle) < spacing) {
            node = straightOn.distanceTo(middle) < CLEARANCE * walker.radius()
                    ? null
                    : walkTo(from, column, row, straightOn);
            node = node != null ? node : passCorner(from, column, row, straightOn);
        }
        for (int at = 0; at < OFFSETS.length && node == null; at += 2) {
            node = walkTo(from, column, row, middle.plus(new Vec2(OFFSETS[at], OFFSETS[at + 1]).times(spacing)));
        }
        if (node != null) {
            reached.add(key);
            open.add(node);
        }
    }

    private @Nullable SweepNode walkTo(SweepNode from, int column, int row, Vec2 to) {
        if (!walks(from.at(), to)) {
            return null;
        }
        double cost = from.cost() + to.distanceTo(from.at().xy());
        Vec3 at = new Vec3(to.x(), to.y(), arena.hit.endZ());
        return new SweepNode(
                column, row, at, cost, cost + HEURISTIC_WEIGHT * to.distanceTo(goal), reached.size() + 1, from);
    }

    /** The step has just been stopped. If a corner did that, it is moved aside by as much as clears the corner. */
    private @Nullable SweepNode passCorner(SweepNode from, int column, int row, Vec2 to) {
        Vec2 step = to.minus(from.at().xy());
        Vec2 left = new Vec2(-step.y(), step.x()).times(1 / (step.length() + Double.MIN_NORMAL));
        double sine = left.x() * arena.hit.normalX() + left.y() * arena.hit.normalY();
        if (!(Math.abs(sine) > CLEARANCE)) {
            return null;
        }
        Vec2 shift = left.times(Math.copySign(1 + CLEARANCE - Math.abs(sine), sine) * walker.radius());
        SweepNode aside = walkTo(from, from.column(), from.row(), from.at().xy().plus(shift));
        return aside == null ? null : walkTo(aside, column, row, to.plus(shift));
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

package dev.drover.bench.peers;

import dev.drover.geometry.Vec2;
import dev.drover.world.Terrain;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;

/** The textbook flow field: Dijkstra's algorithm in eight directions, on a {@link PriorityQueue}. */
public final class QueueDijkstra {
    private record Reached(int cell, float cost) implements Comparable<Reached> {
        @Override
        public int compareTo(Reached other) {
            return Float.compare(cost, other.cost);
        }
    }

    private final PlainGrid grid;
    private int last;
    private int settled;

    public QueueDijkstra(Terrain terrain) {
        grid = new PlainGrid(terrain);
    }

    public float[] costsTo(Vec2 goal) {
        float[] costs = new float[grid.open.length];
        Arrays.fill(costs, Float.POSITIVE_INFINITY);
        PriorityQueue<Reached> queue = new PriorityQueue<>(List.of(new Reached(grid.cellAt(goal), 0)));
        costs[grid.cellAt(goal)] = 0;
        settled = 0;
        for (Reached here = queue.poll(); here != null; here = queue.poll()) {
            if (here.cost() == costs[here.cell()]) {
                last = here.cell();
                settled++;
                relax(here, costs, queue);
            }
        }
        return costs;
    }

    /** Of the last field. */
    public Vec2 furthest() {
        return grid.middleOf(last);
    }

    public int cells() {
        return settled;
    }

    private void relax(Reached here, float[] costs, PriorityQueue<Reached> queue) {
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                int cell = here.cell() + dy * grid.stride + dx;
                float cost = here.cost() + (dx != 0 && dy != 0 ? 1.4142135f : 1);
                if (cost < costs[cell] && grid.canStep(here.cell(), dx, dy)) {
                    costs[cell] = cost;
                    queue.add(new Reached(cell, cost));
                }
            }
        }
    }
}

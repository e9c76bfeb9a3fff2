package dev.drover.bench.scenes;

import dev.drover.sim.Simulation;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Measures how deeply bodies pass into each other. */
public final class Overlap {
    private Overlap() {}

    /** The deepest overlap as a share of the two radii. {@code positions} is x, y, x, y and so on. */
    public static double worst(float[] positions, IntToDoubleFunction radius) {
        int count = positions.length / 2;
        double cell = 2 * IntStream.range(0, count).mapToDouble(radius).max().orElse(1);
        int buckets = 4 * Integer.highestOneBit(count);
        int[] first = new int[buckets];
        int[] next = new int[count];
        Arrays.fill(first, -1);
        double worst = 0;
        for (int body = 0; body < count; body++) {
            int column = (int) Math.floor(positions[2 * body] / cell);
            int row = (int) Math.floor(positions[2 * body + 1] / cell);
            for (int around = 0; around < 9; around++) {
                for (int other = first[bucket(column + around % 3 - 1, row + around / 3 - 1, buckets)];
                        other >= 0;
                        other = next[other]) {
                    double dx = positions[2 * body] - positions[2 * other];
                    double dy = positions[2 * body + 1] - positions[2 * other + 1];
                    worst = Math.max(
                            worst,
                            1
                                    - Math.sqrt(dx * dx + dy * dy)
                                            / (radius.applyAsDouble(body) + radius.applyAsDouble(other)));
                }
            }
            next[body] = first[bucket(column, row, buckets)];
            first[bucket(column, row, buckets)] = body;
        }
        return worst;
    }

    /** For a simulation from which nobody has been removed. */
    public static double worst(Simulation simulation) {
        double[] radii = simulation.agents().stream()
                .mapToDouble(agent -> simulation.kind(agent).radius())
                .toArray();
        return worst(positions(simulation), body -> radii[body]);
    }

    public static float[] positions(Simulation simulation) {
        float[] poses = new float[4 * simulation.indexLimit()];
        simulation.readPoses(poses);
        float[] positions = new float[2 * simulation.indexLimit()];
        for (int at = 0; at < positions.length; at++) {
            positions[at] = poses[at / 2 * 4 + at % 2];
        }
        return positions;
    }

    private static int bucket(int column, int row, int buckets) {
        return (column + row * 1031) & (buckets - 1);
    }
}

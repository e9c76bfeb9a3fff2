package dev.drover.crowd.internal.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.internal.ThreadedFor;
import dev.drover.state.Rng;
import dev.drover.world.Terrain;
import java.util.Comparator;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridSortTest {
    @ParameterizedTest
    @CsvSource({"0, 1, 300", "1, 1, 300", "30000, 1, 300", "30000, 3, 300", "30000, 2, 0.01"})
    void itIsAStableSortOnAnyNumberOfThreads(int count, int threads, double extent) {
        Rng random = new Rng(count);
        BodyTable bodies = new BodyTable();
        for (int agent = 0; agent < count; agent++) {
            int row = bodies.add(agent);
            bodies.x[row] = random.nextDouble(0, extent);
            // Most are nearly in order, as after a few steps, and the last are anywhere, as after a spawn.
            bodies.y[row] = agent < 0.9 * count
                    ? extent * (0.98 * agent / count + random.nextDouble(0, 0.02))
                    : random.nextDouble(0, extent);
        }
        SortedGrid grid = new SortedGrid();
        grid.setRowHeight(1.5, new Terrain(300, 300));
        grid.reserve(count);
        int[] sorted = new int[count];
        new GridSort(bodies, grid, new ThreadedFor(ForkJoinPool.commonPool(), threads))
                .sort(IntStream.range(0, count).toArray(), count, sorted);

        Comparator<Integer> byKey =
                Comparator.comparingInt(row -> grid.keyOfAnchor((float) bodies.x[row], (float) bodies.y[row]));
        assertThat(sorted)
                .isEqualTo(IntStream.range(0, count)
                        .boxed()
                        .sorted(byKey)
                        .mapToInt(row -> row)
                        .toArray());
    }
}

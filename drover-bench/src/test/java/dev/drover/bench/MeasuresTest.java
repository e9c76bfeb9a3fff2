package dev.drover.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.bench.jmh.FieldBenchmark;
import dev.drover.bench.peers.GdxPaths;
import dev.drover.bench.peers.QueueDijkstra;
import dev.drover.bench.scenes.Crossing;
import dev.drover.bench.scenes.Maps;
import dev.drover.bench.scenes.Overlap;
import dev.drover.geometry.Vec2;
import dev.drover.nav.Destination;
import dev.drover.nav.Navigator;
import dev.drover.world.Terrain;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A benchmark is only as good as its yardsticks. */
class MeasuresTest {
    @Test
    void overlapIsAShareOfTheTwoRadii() {
        float[] positions = {0.9f, 5, 40, 40, 1.5f, 5, -3, -3};
        assertThat(Overlap.worst(positions, body -> body == 0 ? 0.5 : 0.3)).isCloseTo(0.25, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(strings = {"rooms", "maze", "open"})
    void thePeersSolveTheSameProblemAsDrover(String map) throws IOException {
        Terrain terrain = Maps.named(map);
        QueueDijkstra dijkstra = new QueueDijkstra(terrain);
        Vec2 goal = FieldBenchmark.goalOn(terrain, dijkstra);
        Navigator navigator = new Navigator(terrain, Crossing.RADIUS);
        double grid = navigator.route(dijkstra.furthest(), goal).gridCost();
        assertThat(dijkstra.cells()).isGreaterThan(150_000);
        assertThat(new GdxPaths(terrain).length(dijkstra.furthest(), goal)).isCloseTo(grid, within(grid * 1e-4));
        assertThat(navigator
                        .flowField(Destination.point(goal.x(), goal.y()))
                        .cost(dijkstra.furthest().x(), dijkstra.furthest().y()))
                .isBetween(0.8 * grid, grid);
    }
}

package dev.drover.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.RandomWorlds;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.internal.Numbers;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Hit;
import dev.drover.world.Mask;
import dev.drover.world.MovementClass;
import dev.drover.world.Shape;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NavigatorTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void routesAndReachabilityAgreeWithDijkstra(boolean costs) {
        Rng random = new Rng(3);
        int cutOff = 0;
        for (int trial = 0; trial < 12; trial++) {
            Terrain terrain = RandomWorlds.blocks(random, 150, 90, costs);
            terrain.fill(new Rect(100, 0, 101, trial % 2 == 0 ? 90 : 80), Cell.WALL);
            Navigator navigator = new Navigator(terrain, 0.4);
            Vec2 from = RandomWorlds.openCell(random, terrain);
            double[] best = dijkstra(terrain, from);
            for (int query = 0; query < 15; query++) {
                Vec2 to = RandomWorlds.openCell(random, terrain);
                double expected = best[Numbers.floor(to.y()) * terrain.width() + Numbers.floor(to.x())];
                Route route = navigator.route(from, to);
                assertThat(route.isComplete())
                        .isEqualTo(Double.isFinite(expected))
                        .isEqualTo(navigator.canReach(from, Destination.point(to.x(), to.y())));
                assertFree(terrain, route, 0.39);
                cutOff += route.isComplete() ? 0 : 1;
                if (route.isComplete()) {
                    assertThat(route.gridCost()).isCloseTo(expected, within(1e-6));
                    assertThat(route.length()).isBetween(from.distanceTo(to) - 1e-9, expected * (costs ? 2 : 1) + 1e-9);
                }
            }
        }
        assertThat(cutOff).isBetween(10, 100);
    }

    @Test
    void aRouteTurnsAtTheCornerWhereAWallBegins() {
        Terrain terrain = new Terrain(80, 50);
        terrain.fill(new Rect(60, 0, 66, 30), Cell.WALL);
        Route route = new Navigator(terrain, 0.4).route(new Vec2(5, 5), new Vec2(72, 27));
        assertThat(route.points())
                .containsExactly(new Vec2(5, 5), new Vec2(59.5, 30.5), new Vec2(66.5, 30.5), new Vec2(72, 27));
    }

    @ParameterizedTest
    @CsvSource({
        "1, 0.5, true",
        "1, 0.51, false",
        "2, 1, true",
        "2, 1.05, false",
        "3, 1.4, true",
        "3, 1.6, false",
        "4, 2, true"
    })
    void aBodyGoesThroughAGapOnlyIfItFits(int gap, double radius, boolean fits) {
        Terrain terrain = new Terrain(140, 140);
        terrain.fill(new Rect(63, 0, 65, 140), Cell.WALL);
        terrain.fill(new Rect(63, 63, 65, 63 + gap), Cell.OPEN);
        assertThat(new Navigator(terrain, radius).canReach(new Vec2(10, 10), Destination.point(100, 10)))
                .isEqualTo(fits);
    }

    @Test
    void gapsBetweenSolidsNeedNotLineUpWithTheGrid() {
        for (double start = 9; start < 10; start += 0.1) {
            for (double gap : new double[] {0.75, 1.1}) {
                Terrain terrain = new Terrain(30, 20);
                terrain.add(Solid.box(new Vec3(start + 5, 0, 0), new Vec3(start + 5.1, start, 3)));
                terrain.add(Solid.box(new Vec3(start + 5, start + gap, 0), new Vec3(start + 5.1, 20, 3)));
                assertThat(new Navigator(terrain, 0.4).canReach(new Vec2(3, 3), Destination.point(27, 3)))
                        .as("%s at %s", gap, start)
                        .isEqualTo(gap > 0.8);
            }
        }
    }

    @Test
    void aGoalInsideAWallOrABuildingMeansItsEdgeOnTheSideThatOneComesFrom() {
        Terrain terrain = new Terrain(40, 40);
        terrain.fill(new Rect(10, 10, 20, 20), Cell.WALL);
        terrain.add(Solid.box(new Vec3(25, 10, 0), new Vec3(35, 20, 5)));
        for (double x : new double[] {15.5, 30.5}) {
            for (double side : new double[] {-1, 1}) {
                Route route = new Navigator(terrain, 0.4).route(new Vec2(x + 1, 15 + 12 * side), new Vec2(x, 17));
                assertThat(route.isComplete()).isTrue();
                assertThat(route.points().get(route.points().size() - 1).distanceTo(new Vec2(x, 15 + 5.4 * side)))
                        .isLessThan(0.01);
            }
        }
    }

    @Test
    void aGoalOverEightCellsDeepInAnObstacleOrOffTheMapCannotBeReached() {
        Terrain terrain = new Terrain(60, 40);
        terrain.fill(new Rect(20, 0, 60, 40), Cell.WALL);
        Navigator navigator = new Navigator(terrain, 0.4);
        assertThat(Stream.of(27.9, 28.2, -7.9, -8.2)
                        .map(x -> navigator.canReach(new Vec2(5, 5), Destination.point(x, 20))))
                .containsExactly(true, false, true, false);
    }

    @Test
    void itFollowsChangesToTheTerrain() {
        Terrain terrain = new Terrain(200, 20);
        Navigator navigator = new Navigator(terrain, 0.4);
        Destination beyond = Destination.area(new Rect(180, 0, 200, 20));
        assertThat(navigator.canReach(new Vec2(3, 3), beyond)).isTrue();
        terrain.fill(new Rect(64, 0, 65, 20), Cell.WALL);
        assertThat(navigator.canReach(new Vec2(3, 3), beyond)).isFalse();
        terrain.set(64, 19, Cell.OPEN);
        assertThat(navigator.canReach(new Vec2(3, 3), beyond)).isTrue();
    }

    private static void assertFree(Terrain terrain, Route route, double radius) {
        for (int leg = 1; leg < route.points().size(); leg++) {
            Vec2 from = route.points().get(leg - 1);
            Vec2 move = route.points().get(leg).minus(from);
            assertThat(terrain.sweep(
                            Shape.cylinder(radius, 1),
                            from.x(),
                            from.y(),
                            0,
                            move.x(),
                            move.y(),
                            0,
                            Mask.MOVEMENT,
                            new Hit()))
                    .as("from %s by %s", from, move)
                    .isFalse();
        }
    }

    private static double[] dijkstra(Terrain terrain, Vec2 from) {
        int width = terrain.width();
        double[] best = new double[width * terrain.height()];
        Arrays.fill(best, Double.POSITIVE_INFINITY);
        PriorityQueue<double[]> queue = new PriorityQueue<>(Comparator.comparingDouble(entry -> entry[2]));
        queue.add(new double[] {from.x(), from.y(), 0});
        for (double[] entry = queue.poll(); entry != null; entry = queue.poll()) {
            int x = (int) entry[0];
            int y = (int) entry[1];
            if (entry[2] < best[y * width + x]) {
                best[y * width + x] = entry[2];
                for (int way = 0; way < 9; way++) {
                    int dx = way % 3 - 1;
                    int dy = way / 3 - 1;
                    if (!terrain.cell(x + dx, y + dy).isBlocked()
                            && !terrain.cell(x + dx, y).isBlocked()
                            && !terrain.cell(x, y + dy).isBlocked()) {
                        double cost = (terrain.cell(x, y).cost(MovementClass.LEGS)
                                        + terrain.cell(x + dx, y + dy).cost(MovementClass.LEGS))
                                / 2;
                        queue.add(new double[] {x + dx, y + dy, entry[2] + Math.hypot(dx, dy) * cost});
                    }
                }
            }
        }
        return best;
    }
}

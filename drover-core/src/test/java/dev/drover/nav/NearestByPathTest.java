package dev.drover.nav;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.drover.RandomWorlds;
import dev.drover.body.Kind;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.internal.NavQueries;
import dev.drover.nav.internal.NavWorld;
import dev.drover.nav.internal.search.NearestSearch;
import dev.drover.nav.internal.walls.NavProfile;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Link;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NearestByPathTest {
    private static final Vec2 HOME = new Vec2(10.5, 10.5);

    private final Terrain terrain = new Terrain(250, 250);
    private final Navigator navigator = new Navigator(terrain, 0.4);

    @Test
    void itAgreesWithAFieldToEachPlace() {
        for (int seed = 0; seed < 60; seed++) {
            Rng random = new Rng(seed);
            Terrain world = cluttered(random, seed);
            Navigator finder = new Navigator(world, 0.4);
            Vec2 from = RandomWorlds.openCell(random, world);
            List<Vec2> places = Stream.generate(() -> RandomWorlds.openCell(random, world))
                    .limit(6)
                    .toList();
            double[] costs = places.stream()
                    .mapToDouble(place -> finder.canReach(from, Destination.point(place.x(), place.y()))
                            ? finder.flowField(Destination.point(place.x(), place.y()))
                                    .cost(from.x(), from.y())
                            : Double.POSITIVE_INFINITY)
                    .toArray();
            double least = Arrays.stream(costs).min().orElseThrow();

            Optional<NearestPlace> found = finder.nearestByPath(from, places);

            assertThat(found.isPresent()).as("seed %d", seed).isEqualTo(Double.isFinite(least));
            if (found.isPresent()) {
                // A field charges for the cell that it enters, so the two directions differ by the cells at the ends.
                double slack = 0.04 * least + (seed % 2 == 0 ? 4 : 0.5);
                assertThat(found.get().cost()).as("seed %d", seed).isCloseTo(least, within(slack));
                assertThat(costs[found.get().index()]).as("seed %d", seed).isCloseTo(least, within(slack));
            }
        }
    }

    @Test
    void itChoosesWhatMeasuringEveryPlaceChoosesAndReachesWhatCanReachDoes() {
        for (int seed = 0; seed < 60; seed++) {
            Rng random = new Rng(seed);
            Terrain world = cluttered(random, seed);
            for (int prop = 0; prop < 6; prop++) {
                world.add(RandomWorlds.prop(random, world));
            }
            Navigator finder = new Navigator(world, random.nextDouble(0.2, 1.1));
            Vec2 from = RandomWorlds.point(random, world);
            List<Vec2> places = new ArrayList<>();
            List<NearestPlace> each = new ArrayList<>();
            for (int index = 0; index < 20; index++) {
                Vec2 place = new Vec2(random.nextDouble(-10, 80), random.nextDouble(-10, 60));
                Optional<NearestPlace> alone = finder.nearestByPath(from, List.of(place));
                assertThat(alone.isPresent())
                        .as("seed %d, to %s", seed, place)
                        .isEqualTo(finder.canReach(from, Destination.point(place.x(), place.y())));
                alone.ifPresent(found -> each.add(new NearestPlace(places.size(), found.end(), found.cost())));
                places.add(place);
            }

            assertThat(finder.nearestByPath(from, places))
                    .as("seed %d", seed)
                    .isEqualTo(each.stream().min(Comparator.comparingDouble(NearestPlace::cost)));
        }
    }

    @Test
    void aOneWayLinkCountsOnlyInItsDirection() {
        List<Vec2> places = List.of(new Vec2(40.5, 10.5), new Vec2(200.5, 200.5));
        Link back = Link.between(200, 199, 10, 11).withCost(2).withOneWay(true);
        terrain.add(back);
        assertThat(navigator.nearestByPath(HOME, places).orElseThrow().index()).isZero();

        terrain.add(Link.between(10, 12, 200, 198).withCost(3).withOneWay(true));

        NearestPlace found = navigator.nearestByPath(HOME, places).orElseThrow();
        assertThat(found.index()).isEqualTo(1);
        assertThat(found.cost()).isCloseTo(7, within(0.1));
    }

    @Test
    void aRoadMakesAFurtherPlaceNearer() {
        terrain.fill(new Rect(10, 10, 60, 11), Cell.OPEN.withCost(0.25));

        NearestPlace found = navigator
                .nearestByPath(HOME, List.of(new Vec2(10.5, 30.5), new Vec2(50.5, 10.5)))
                .orElseThrow();

        assertThat(found.index()).isEqualTo(1);
        assertThat(found.cost()).isCloseTo(10, within(0.5));
    }

    @Test
    void aPlaceInAWallIsReachedAtItsEdge() {
        terrain.fill(new Rect(20, 10, 21, 11), Cell.WALL);

        NearestPlace found = navigator
                .nearestByPath(HOME, List.of(new Vec2(10.5, 25), new Vec2(20.5, 10.5)))
                .orElseThrow();

        assertThat(found.index()).isEqualTo(1);
        assertThat(found.end().x()).isCloseTo(19.6, within(0.05));
        assertThat(found.cost()).isCloseTo(10, within(0.5));
    }

    @Test
    void farPlacesAreMeasuredWithoutFloodingTheMap() {
        Terrain wide = new Terrain(2048, 2048);
        wide.fill(new Rect(1000, 0, 1001, 2000), Cell.WALL);
        wide.add(Link.between(1001, 900, 999, 900).withOneWay(true));
        NavQueries queries = new NavWorld(wide, 0).queries(NavProfile.of(wide, Kind.of(0.4, 3)));
        List<Vec3> places = List.of(new Vec3(1100, 900, 0), new Vec3(1400, 1900, 0));

        NearestPlace nearest = new Navigator(wide, 0.4)
                .nearestByPath(new Vec2(900, 900), places.stream().map(Vec3::xy).toList())
                .orElseThrow();
        queries.findNearest(new Vec3(900, 900, 0), new NearestSearch(places), true);

        assertThat(nearest.index()).isEqualTo(1);
        assertThat(nearest.cost()).isBetween(1510.0, 1580.0);
        assertThat(queries.work()).isLessThan(400_000);
    }

    @Test
    void theSearchStopsAtTheFirstHitAndPlacesOutOfReachTakeNone() {
        terrain.fill(new Rect(14, 0, 22, 20), Cell.WALL);
        terrain.fill(new Rect(15, 1, 21, 19), Cell.OPEN);
        Vec3 walledIn = new Vec3(16.5, 10.5, 0);
        NavQueries queries = new NavWorld(terrain, 0).queries(NavProfile.of(terrain, Kind.of(0.4, 3)));
        Vec3 from = new Vec3(HOME.x(), HOME.y(), 0);

        assertThat(queries.findNearest(from, new NearestSearch(List.of(walledIn)), true))
                .isEmpty();
        assertThat(queries.work()).isLessThan(30);
        assertThat(queries.estimateCosts(from, List.of(walledIn), 1000)).containsExactly(Double.POSITIVE_INFINITY);
        assertThat(queries.work()).isLessThan(30);

        List<Vec3> places = List.of(walledIn, new Vec3(240, 20, 0), new Vec3(24.5, 10.5, 0));
        assertThat(queries.findNearest(from, new NearestSearch(places), true))
                .extracting(NearestSearch.Ranked::index)
                .containsExactly(2);
        assertThat(queries.work()).isBetween(300, 1500);
    }

    @Test
    void noPlaceIsAValueAndABadOneIsRefused() {
        terrain.fill(new Rect(30, 30, 33, 33), Cell.WALL);

        assertThat(navigator.nearestByPath(HOME, List.of())).isEmpty();
        assertThat(navigator.nearestByPath(new Vec2(31.5, 31.5), List.of(HOME))).isEmpty();
        assertThat(navigator.nearestByPath(HOME, List.of(new Vec2(-1e9, 1e9)))).isEmpty();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> navigator.nearestByPath(HOME, List.of(new Vec2(Double.NaN, 0))));
    }

    /** Even seeds have costs, and two in three have links. A wall cuts some worlds in two. */
    private static Terrain cluttered(Rng random, int seed) {
        Terrain world = RandomWorlds.blocks(random, 70, 50, seed % 2 == 0);
        if (seed % 5 < 2) {
            world.fill(new Rect(35, 0, 36, 50), Cell.WALL);
        }
        for (int link = 0; link < 4 * (seed % 3); link++) {
            world.add(RandomWorlds.link(random, world));
        }
        return world;
    }
}

package dev.drover.tasks;

import static dev.drover.htn.Nodes.task;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.RandomWorlds;
import dev.drover.body.AgentId;
import dev.drover.body.Locomotion;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Step;
import dev.drover.htn.Task;
import dev.drover.htn.standard.Points;
import dev.drover.htn.standard.Query;
import dev.drover.nav.NearestPlace;
import dev.drover.rail.Rail;
import dev.drover.rail.RunnerSettings;
import dev.drover.sim.Mind;
import dev.drover.sim.Simulation;
import dev.drover.sim.Ways;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SpotsTest {
    private record Rated(Vec3 place, double score) {}

    private final Yard yard = new Yard();

    @Test
    void theBestFewAreThoseThatRatingEveryPlaceGives() {
        for (int seed = 0; seed < 120; seed++) {
            Rng random = new Rng(seed);
            Terrain terrain = world(random, seed % 4);
            List<Vec3> places = Stream.generate(() -> onTheGround(RandomWorlds.point(random, terrain)))
                    .limit(60)
                    .toList();
            Vec3 target = onTheGround(RandomWorlds.point(random, terrain));
            double pathWeight = List.of(1.0, 1.0, 0.2, 0.0, -1.0).get(random.nextInt(5));
            double targetWeight = List.of(0.0, 0.5, 3.0, -2.0).get(random.nextInt(4));
            int count = 1 + random.nextInt(4);
            Spots spots = Spots.of(places)
                    .pathWeight(pathWeight)
                    .near(Points.at(target), targetWeight)
                    .between(Points.at(target), 4, 50);
            List<Rated> best = new ArrayList<>();
            List<Rated> all = new ArrayList<>();
            List<Rated> expected = new ArrayList<>();
            Yard scene = new Yard();
            scene.open(terrain, scene.once(task(Task.of((Step step) -> {
                Mind mind = step.host(Mind.class);
                Vec3 from = mind.position();
                spots.scoreBest(step, from, count, (place, score) -> best.add(new Rated(place, score + 0.0)));
                spots.score(step, from, (place, score) -> all.add(new Rated(place, score + 0.0)));
                for (Vec3 marked : places) {
                    Vec3 place = mind.ways().standingPlace(marked);
                    double way = mind.ways().estimate(from, List.of(marked), Double.POSITIVE_INFINITY)[0];
                    double gap = target.xy().distanceTo(marked.xy());
                    if (place != null && Spots.isFree(mind, place) && Double.isFinite(way) && gap >= 4 && gap <= 50) {
                        expected.add(new Rated(place, -targetWeight * gap - pathWeight * way + 0.0));
                    }
                }
            }))));
            Vec2 start = RandomWorlds.openCell(random, terrain);
            Mind seeker = scene.guard(start.x(), start.y(), null);
            Vec2 aside = RandomWorlds.openCell(random, terrain);
            Mind rival = scene.guard(aside.x(), aside.y(), null);
            rival.blackboard().set(scene.done, true);
            places.subList(0, 20).forEach(rival::reserve);

            scene.runUntilDone(1, seeker);

            assertThat(all).as("seed %d", seed).isEqualTo(expected);
            expected.sort(Comparator.comparingDouble(Rated::score).reversed());
            assertThat(best).as("seed %d", seed).isEqualTo(expected.subList(0, Math.min(count, expected.size())));
        }
    }

    @Test
    void onlyPlacesThatMayWinAreChecked() {
        yard.box(20, 0, 21, 25);
        yard.open(yard.terrain, yard.once(task(Task.of(step -> {}))));
        Mind mind = yard.guard(18, 5, null);
        List<Vec3> places = IntStream.range(0, 500)
                .mapToObj(index -> new Vec3(1.5 + 2 * (index % 25), 1.5 + 2 * (index / 25), 0))
                .toList();
        List<Vec3> checked = new ArrayList<>();

        List<NearestPlace> best = mind.ways().best(mind.position(), places, 3, new Ways.Rating() {
            @Override
            public double extraCost(Vec3 place) {
                return 0;
            }

            @Override
            public boolean accepts(Vec3 place) {
                return checked.add(place);
            }
        });

        assertThat(best).hasSize(3);
        assertThat(checked).hasSizeLessThan(6);
    }

    @Test
    void aMarkedPlaceIsFoundAtTheEndOfALongDetour() {
        for (int wall = 0; wall < 14; wall++) {
            yard.terrain.fill(
                    new Rect(3 + 4 * wall, wall % 2 == 0 ? 0 : 2, 4 + 4 * wall, wall % 2 == 0 ? 38 : 40), Cell.WALL);
        }
        Vec3 stone = new Vec3(58.5, 1.5, 0);
        yard.open(yard.terrain, yard.once(task(new Query<>(yard.place, Spots.of(List.of(stone))))));
        Mind mind = yard.guard(1.5, 1.5, null);

        yard.runUntilDone(1, mind);

        assertThat(mind.blackboard().get(yard.place)).isEqualTo(stone);
    }

    @Test
    void aDrawStillSpansTheRangeOfAllScores() {
        List<Vec3> places = List.of(new Vec3(11, 5, 0), new Vec3(20, 5, 0), new Vec3(55, 5, 0));
        yard.open(yard.terrain, yard.once(task(new Query<>(yard.place, Spots.of(places)).randomNearBest(0.5))));
        Mind[] minds = IntStream.range(0, 20)
                .mapToObj(rank -> yard.guard(2 + rank % 4, 3 + rank / 4, null))
                .toArray(Mind[]::new);

        yard.runUntilDone(1, minds);

        Set<Vec3> drawn = new HashSet<>();
        Stream.of(minds).forEach(mind -> drawn.add(mind.blackboard().get(yard.place)));
        assertThat(drawn).containsExactlyInAnyOrder(places.get(0), places.get(1));
    }

    @Test
    void everySortOfBodyFindsTheNearestByItsOwnWayAndAskingChangesNothing() {
        yard.terrain.fill(new Rect(20, 0, 21, 25), Cell.WALL);
        List<Vec3> places = List.of(new Vec3(23, 5, 0), new Vec3(8, 5, 0));
        Simulation onTerrain = new Simulation(yard.terrain);
        Simulation inSpace = new Simulation(yard.foreign());
        Rail hairpin = Rail.polyline(
                List.of(
                        new Vec3(1, 5, 0),
                        new Vec3(19, 5, 0),
                        new Vec3(19, 30, 0),
                        new Vec3(23, 30, 0),
                        new Vec3(23, 2, 0)),
                false);

        assertFindsTheSecond(onTerrain, onTerrain.spawn(Yard.GUARD, 0, 18, 5), places);
        assertFindsTheSecond(onTerrain, onTerrain.spawn(Yard.GUARD.withLocomotion(Locomotion.FLYER), 0, 18, 5), places);
        assertFindsTheSecond(
                onTerrain, onTerrain.spawn(RunnerSettings.DEFAULTS, 0, hairpin, new Vec3(18, 5, 0)), places);
        assertFindsTheSecond(inSpace, inSpace.spawn(Yard.GUARD, 0, 18, 5), places);
    }

    private static void assertFindsTheSecond(Simulation simulation, AgentId agent, List<Vec3> places) {
        long hash = simulation.hash();

        NearestPlace found = simulation.queries().nearestByPath(agent, places).orElseThrow();

        assertThat(found.index()).isEqualTo(1);
        assertThat(found.cost()).isCloseTo(10, within(1.0));
        assertThat(simulation.hash()).isEqualTo(hash);
    }

    /** Open ground, rooms of which some are shut, a maze of aisles, or blocks with costs and links. */
    private static Terrain world(Rng random, int sort) {
        Terrain terrain = sort == 3 ? RandomWorlds.blocks(random, 60, 40, true) : new Terrain(60, 40);
        for (int x = 0; sort == 1 && x < 60; x += 10) {
            for (int y = 0; y < 40; y += 10) {
                terrain.fill(new Rect(x, y, x + 1, y + 8 + random.nextInt(3)), Cell.WALL);
                terrain.fill(new Rect(x, y, x + 8 + random.nextInt(3), y + 1), Cell.WALL);
            }
        }
        for (int x = 3; sort == 2 && x < 60; x += 4) {
            int door = random.nextInt(40);
            terrain.fill(new Rect(x, 0, x + 1, 40), Cell.WALL);
            terrain.fill(new Rect(x, door, x + 1, door + 1), Cell.OPEN);
        }
        for (int link = 0; sort == 3 && link < 5; link++) {
            terrain.add(RandomWorlds.link(random, terrain));
        }
        return terrain;
    }

    private static Vec3 onTheGround(Vec2 point) {
        return new Vec3(point.x(), point.y(), 0);
    }
}

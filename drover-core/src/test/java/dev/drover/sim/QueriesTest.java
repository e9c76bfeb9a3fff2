package dev.drover.sim;

import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.Allocations;
import dev.drover.RandomWorlds;
import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Link;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class QueriesTest {
    private final Stage stage = new Stage(60, 40);
    private final Simulation simulation = stage.simulation;
    private final Queries queries = simulation.queries();
    private final List<AgentId> found = new ArrayList<>();

    @Test
    void areasHoldTheBodiesThatTheyTouchWhateverHappensBetweenQuestions() {
        Rng random = new Rng(3);
        simulation.setHostile(0, 2, false);
        for (int turn = 0; turn < 600; turn++) {
            Vec2 at = RandomWorlds.point(random, stage.terrain);
            AgentId fresh =
                    simulation.spawn(Kind.of(random.nextInt(8) == 0 ? 2 : 0.4, 2), random.nextInt(3), at.x(), at.y());
            AgentId someone = simulation.agents().get(random.nextInt(simulation.count()));
            switch (random.nextInt(8)) {
                case 0 -> simulation.step(0.03);
                case 1, 2 -> simulation.remove(someone);
                case 3 -> simulation.edits().teleport(someone, new Vec3(at.y(), at.y(), 0));
                case 4 -> simulation.edits().setTeam(fresh, 1);
                default -> {}
            }
            Vec2 middle = RandomWorlds.point(random, stage.terrain);
            double radius = random.nextDouble(0, 15);

            assertThat(queries.inCircle(middle.x(), middle.y(), radius, TeamFilter.enemiesOf(0), found))
                    .isEqualTo(those(agent -> simulation.team(agent) == 1
                            && stage.at(agent).distanceTo(middle)
                                    <= radius + simulation.kind(agent).radius()));
            assertThat(queries.nearest(
                            new Vec3(middle.x(), middle.y(), 0), Double.POSITIVE_INFINITY, TeamFilter.friendsOf(0)))
                    .isEqualTo(those(agent -> simulation.team(agent) != 1).stream()
                            .min(Comparator.comparingDouble(
                                    agent -> stage.at(agent).distanceTo(middle))));
        }
    }

    @Test
    void aBoxAndAConeGoByTheOutlinesOfBodies() {
        AgentId ahead = simulation.spawn(SOLDIER, 0, 20.3, 10);
        AgentId grazing = simulation.spawn(SOLDIER, 0, 15, 15.5);
        AgentId beside = simulation.spawn(SOLDIER, 0, 14, 14.7);
        AgentId behind = simulation.spawn(SOLDIER, 1, 9, 10);

        assertThat(queries.inCone(10, 10, 10, 0, 90, TeamFilter.ANY, found)).containsExactly(ahead, grazing);
        assertThat(queries.inCone(10, 10, 10, 180, 300, TeamFilter.only(0), found))
                .containsExactly(grazing, beside);
        assertThat(queries.inBox(new Rect(9.3, 9, 20, 14.2), TeamFilter.ANY, found))
                .containsExactly(ahead, behind);
        assertThat(queries.inBox(new Rect(15.3, 15.8, 30, 30), TeamFilter.ANY, found))
                .isEmpty();
    }

    @Test
    void anAreaQuestionAllocatesNothing() {
        stage.block(SOLDIER, 0, 30, 20, 10, 10, Order.STOP);
        TeamFilter friends = TeamFilter.friendsOf(0);

        assertThat(Allocations.of(() -> queries.inCircle(30, 20, 4, friends, found)))
                .isZero();
        assertThat(found).hasSizeGreaterThan(30);
    }

    @Test
    void theDistanceLeftIsByTheRouteAndFallsAtEveryStep() {
        stage.terrain.fill(new Rect(30, 0, 31, 35), Cell.WALL);
        Order exit = Order.moveTo(Destination.cells(stage.terrain, 35, 2));
        AgentId nearAsTheCrowFlies = stage.one(SOLDIER, 28, 2.5, exit);
        AgentId nearByTheRoute = stage.one(SOLDIER, 35.5, 30, exit);
        assertThat(queries.distanceLeft(nearAsTheCrowFlies)).isEqualTo(7);
        stage.run(0.5);
        assertThat(queries.distanceLeft(nearAsTheCrowFlies)).isCloseTo(66, within(2.0));
        assertThat(queries.distanceLeft(nearByTheRoute)).isCloseTo(26.5, within(0.5));

        for (int tick = 0; tick < 200; tick++) {
            double before = queries.distanceLeft(nearByTheRoute);
            stage.step();
            assertThat(before - queries.distanceLeft(nearByTheRoute)).isCloseTo(2 * stage.dt, within(0.01));
        }
        stage.runUntilNobodyMoves(40);

        assertThat(queries.distanceLeft(nearByTheRoute)).isZero();
    }

    @Test
    void freePlacesFillARoomFromTheMiddleAndStayInIt() {
        stage.terrain.fill(new Rect(9, 9, 16, 16), Cell.WALL);
        stage.terrain.fill(new Rect(10, 10, 15, 15), Cell.OPEN);
        assertThat(queries.freePlace(SOLDIER, 12, 12, 0)).contains(new Vec3(12, 12, 0));

        for (Optional<Vec3> free = queries.freePlace(SOLDIER, 12, 12, 20);
                free.isPresent();
                free = queries.freePlace(SOLDIER, 12, 12, 20)) {
            assertThat(new Rect(10, 10, 15, 15)
                            .contains(free.get().x(), free.get().y()))
                    .isTrue();
            simulation.spawn(SOLDIER, 0, free.get());
        }

        List<AgentId> all = simulation.agents();
        assertThat(all)
                .hasSizeBetween(22, 42)
                .allSatisfy(one -> assertThat(all.stream().filter(other -> stage.gap(one, other) < -1e-9))
                        .hasSize(1));
        assertThat(stage.gap(all.get(0), all.get(1))).isLessThan(0.21);
    }

    @Test
    void theCutOffAnswerEqualsAFloodFillAndChangesNothing() {
        int cuts = 0;
        for (int seed = 0; seed < 40; seed++) {
            Rng random = new Rng(seed);
            Terrain terrain = new Terrain(seed % 4 == 0 ? 140 : 30, 12 + random.nextInt(20));
            for (int wall = terrain.width() * terrain.height() * 3 / 10; wall > 0; wall--) {
                terrain.set(random.nextInt(terrain.width()), random.nextInt(terrain.height()), Cell.WALL);
            }
            Simulation game = new Simulation(terrain);
            long hash = game.hash();
            long revision = terrain.revision();
            for (int question = 0; question < 15; question++) {
                Vec2 start = RandomWorlds.openCell(random, terrain);
                Vec2 goal = RandomWorlds.openCell(random, terrain);
                Rect building = RandomWorlds.patch(random, terrain);
                boolean expected =
                        floods(terrain, new Rect(0, 0, 0, 0), start, goal) && !floods(terrain, building, start, goal);

                assertThat(game.queries()
                                .wouldCutOff(building, SOLDIER, List.of(start), Destination.point(goal.x(), goal.y())))
                        .as("seed %d, question %d", seed, question)
                        .isEqualTo(expected);
                cuts += expected ? 1 : 0;
            }
            assertThat(game.hash()).isEqualTo(hash);
            assertThat(terrain.revision()).isEqualTo(revision);
        }
        assertThat(cuts).isBetween(20, 500);
    }

    @Test
    void aCutOffGoesByTheBodysSizeBySolidsAndByLinks() {
        stage.terrain.fill(new Rect(30, 0, 31, 37), Cell.WALL);
        List<Vec2> start = List.of(new Vec2(5, 5));
        Destination goal = Destination.point(50, 5);
        Consumer<Terrain> pillar = terrain -> terrain.add(Solid.pillar(new Vec3(30.5, 37.5, 0), 1, 3));

        assertThat(queries.wouldCutOff(pillar, SOLDIER, start, goal)).isFalse();
        assertThat(queries.wouldCutOff(pillar, Kind.of(1, 2), start, goal)).isTrue();
        stage.terrain.add(Link.between(25, 5, 35, 5));
        assertThat(queries.wouldCutOff(pillar, Kind.of(1, 2), start, goal)).isFalse();
    }

    private List<AgentId> those(Predicate<AgentId> test) {
        return simulation.agents().stream().filter(test).toList();
    }

    private static boolean floods(Terrain terrain, Rect building, Vec2 start, Vec2 goal) {
        Set<Vec2> reached = new HashSet<>();
        Deque<Vec2> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            Vec2 at = open.pop();
            if (!terrain.cellAt(at.x(), at.y()).isBlocked() && !building.contains(at.x(), at.y()) && reached.add(at)) {
                Stream.of(0, 90, 180, 270).forEach(heading -> open.push(at.plus(new Vec2(1, 0).rotated(heading))));
            }
        }
        return reached.contains(goal);
    }
}

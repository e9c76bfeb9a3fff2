package dev.drover.sim;

import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.nav.Navigator;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What {@code ARRIVED} means at points, in areas and on cells, and what those do who cannot get there. */
class ArrivalTest {
    @Test
    void aGatheringGrowsOutwardsFromItsPointAndIsNotHollow() {
        Stage stage = new Stage(90, 40);
        Vec2 point = new Vec2(70, 20);
        List<AgentId> army = stage.block(SOLDIER, 0, 25, 20, 30, 6, Order.moveTo(70, 20));
        stage.runUntil(60, () -> {
            List<Vec2> arrived = stage.at(with(stage, army, Status.ARRIVED));
            assertThat(arrived).allMatch(at -> at.distanceTo(point) < 1.5 + 0.8 * Math.sqrt(arrived.size()));
            return arrived.size() == army.size();
        });
        stage.assertComesToPerfectRest();
        // A disc of radius 4 has room for 78.
        assertThat(stage.at(army).stream().filter(at -> at.distanceTo(point) < 4))
                .hasSizeGreaterThan(60);
        assertThat(stage.count(EventType.ARRIVED)).isEqualTo(army.size());
    }

    @Test
    void aSecondArmyGathersAgainstTheFirst() {
        Stage stage = new Stage(60, 40);
        stage.block(SOLDIER, 0, 20, 20, 6, 6, Order.moveTo(30, 20));
        stage.runUntilNobodyMoves(20);
        stage.block(SOLDIER, 0, 50, 20, 6, 6, Order.moveTo(30.5, 20));
        stage.runUntil(40, () -> stage.simulation.count(Status.ARRIVED) == 72);
        assertThat(stage.at(stage.simulation.agents())).allMatch(at -> at.distanceTo(new Vec2(30, 20)) < 7);
    }

    @Test
    void thoseWhoDoNotFitAnAreaWaitAndStepInWhenThereIsRoom() {
        Stage stage = new Stage(50, 30);
        Rect area = new Rect(35, 14, 38, 17);
        List<AgentId> crowd = stage.block(SOLDIER, 0, 20, 15, 8, 8, Order.moveInto(area));
        stage.runUntilNobodyMoves(30);
        stage.assertComesToPerfectRest();
        List<AgentId> inside = with(stage, crowd, Status.ARRIVED);
        assertThat(stage.at(inside))
                .hasSizeBetween(12, 24)
                .allMatch(at -> area.grown(0.4).contains(at.x(), at.y()));
        assertThat(stage.simulation.count(Status.BLOCKED)).isEqualTo(crowd.size() - inside.size());

        inside.subList(0, 6).forEach(stage.simulation::remove);
        stage.run(15);
        assertThat(stage.simulation.count(Status.ARRIVED)).isGreaterThanOrEqualTo(inside.size() - 3);
        assertThat(stage.simulation.count(Status.MOVING)).isZero();
    }

    @Test
    void anArmyThatPressesThroughAGateDoesNotPlugItWhileItsAreaHasRoom() {
        Terrain terrain = new Terrain(150, 150);
        terrain.fill(new Rect(69, 77, 70, 150), Cell.WALL);
        terrain.fill(new Rect(73, 69, 150, 70), Cell.WALL);
        assertAllGetIn(new Simulation(terrain), 1200, new Rect(8, 8, 68, 68), new Rect(70, 70, 150, 150));
    }

    @Test
    void anArmyFillsTheRoomsOfItsAreaThatLieBehindAWall() {
        Terrain terrain = new Terrain(90, 40);
        terrain.fill(new Rect(56, 0, 57, 40), Cell.WALL);
        terrain.fill(new Rect(56, 26, 57, 30), Cell.OPEN);
        assertAllGetIn(new Simulation(terrain), 600, new Rect(5, 5, 40, 35), new Rect(50, 0, 90, 40));
    }

    @Test
    void theTopOfASolidInAnAreaIsNoPlaceToWaitFor() {
        Terrain terrain = new Terrain(80, 60);
        terrain.add(Solid.box(new Vec3(52, 20, 0), new Vec3(58, 40, 3)));
        assertAllGetIn(new Simulation(terrain), 100, new Rect(20, 24, 36, 36), new Rect(50, 24, 70, 36));
    }

    @Test
    void nobodyKeepsAnEntranceClearInAStripThatHasNoRoomBehindIt() {
        Simulation simulation = new Simulation(new Terrain(70, 100));
        simulation.order(
                simulation.spawn(SOLDIER, 0, 500, new Rect(10, 30, 42, 70)), Order.moveInto(new Rect(50, 0, 54, 100)));
        for (int tick = 0; tick < 90 * 30; tick++) {
            simulation.step(1 / 30.0);
        }
        assertThat(simulation.count(Status.ARRIVED)).isEqualTo(500);
    }

    @Test
    void thoseWhoCannotPushThroughAFullNookOfTheirAreaWalkRoundIt() {
        Terrain terrain = new Terrain(60, 60);
        terrain.fill(new Rect(20, 21, 27, 30), Cell.WALL);
        terrain.fill(new Rect(10, 26, 19, 35), Cell.WALL);
        terrain.fill(new Rect(0, 11, 9, 28), Cell.WALL);
        assertAllGetIn(new Simulation(terrain), 120, new Rect(1, 0, 16, 10), new Rect(13.5, 20.5, 36, 44));
    }

    @Test
    void thoseWhomAnArmySqueezesOutOfItsAreaFindTheRoomThatIsLeft() {
        for (int seed = 0; seed < 4; seed++) {
            Simulation simulation = new Simulation(new Terrain(100, 100), SimulationSettings.DEFAULTS.withSeed(seed));
            assertAllGetIn(simulation, 600, new Rect(2, 2, 42, 42), new Rect(50, 50, 73.2, 73.2));
        }
    }

    @Test
    void theSecondAtATakenPointDoesNotWaitBehindPassersByOrBystanders() {
        for (int seed = 0; seed < 10; seed++) {
            Simulation simulation = new Simulation(new Terrain(40, 20), SimulationSettings.DEFAULTS.withSeed(seed));
            simulation.order(
                    simulation.spawn(SOLDIER, 0, 150, new Rect(1, 4, 16, 16)), Order.moveInto(new Rect(30, 0, 40, 20)));
            List<AgentId> pairs = simulation.spawn(SOLDIER, 0, 10, new Rect(16, 6, 22, 14));
            for (int index = 0; index < pairs.size(); index++) {
                int pair = index / 2;
                simulation.order(pairs.get(index), Order.moveTo(14 + 0.5 * (index % 2), 4 + 3 * pair));
            }
            while (simulation.count(Status.ARRIVED) < 160 && simulation.ticks() < 60 * 30) {
                simulation.step(1 / 30.0);
            }
            assertThat(simulation.count(Status.ARRIVED)).as("seed %d", seed).isEqualTo(160);
        }
    }

    @Test
    void eachOfSomeScatteredCellsIsTaken() {
        Stage stage = new Stage(60, 40);
        Destination cells = Destination.cells(stage.terrain, 20, 20, 30, 5, 50, 35, 55, 10);
        List<AgentId> workers = stage.block(Kind.of(0.7, 3), 0, 6, 20, 2, 2, Order.moveTo(cells));
        stage.runUntil(60, () -> stage.simulation.count(Status.ARRIVED) == 4);
        assertThat(stage.at(workers))
                .allMatch(at -> Stream.of(
                                new Vec2(20.5, 20.5), new Vec2(30.5, 5.5), new Vec2(50.5, 35.5), new Vec2(55.5, 10.5))
                        .anyMatch(cell -> cell.distanceTo(at) < 1.5));
    }

    @Test
    void twoWhoComeFromBothEndsDoNotPushEachOtherOutOfAnAreaForEver() {
        Stage stage = new Stage(4, 40);
        Order order = Order.moveInto(new Rect(0.5, 18, 2, 23));
        stage.one(Kind.of(1.3, 5), 2, 3, order);
        stage.one(Kind.of(1.3, 5), 2, 37, order);
        stage.runUntilNobodyMoves(30);
        stage.assertComesToPerfectRest();
    }

    @Test
    void aTinyAreaIsReachedExactly() {
        Stage stage = new Stage(20, 20);
        AgentId runner = stage.one(Kind.of(0.4, 8), 2, 3, Order.moveInto(new Rect(15, 12, 15.02, 12.02)));
        stage.runUntilNobodyMoves(5);
        assertThat(stage.simulation.status(runner)).isEqualTo(Status.ARRIVED);
        assertThat(stage.at(runner).distanceTo(new Vec2(15.01, 12.01))).isLessThan(0.05);
    }

    @Test
    void oneThatStopsAgainstAGiantOnItsPointStaysThere() {
        Stage stage = new Stage(30, 3);
        stage.one(Kind.of(1.3, 2).withMass(1000), 16, 1.5, Order.moveTo(16, 1.5));
        stage.run(1);
        stage.one(SOLDIER, 5, 0.4, Order.moveTo(15.9, 0.4));
        stage.runUntilNobodyMoves(30);
        stage.assertComesToPerfectRest();
        assertThat(stage.count(EventType.RESUMED)).isLessThan(3);
    }

    @Test
    void workersTakeTurnsAtADockInADeadEnd() {
        Stage stage = new Stage(30, 15, 27, 0, 30, 7, 27, 8, 30, 15);
        List<AgentId> workers = stage.block(SOLDIER, 0, 15, 7.5, 2, 5, Order.moveInto(new Rect(29, 7, 30, 8)));
        Set<AgentId> served = new HashSet<>();
        for (int turn = 0; turn < 80 && served.size() < workers.size(); turn++) {
            stage.run(3);
            with(stage, workers, Status.ARRIVED).stream()
                    .filter(served::add)
                    .forEach(worker -> stage.simulation.order(worker, Order.moveTo(3, 2 + worker.index())));
        }
        assertThat(served).hasSameSizeAs(workers);
    }

    @Test
    void oneThatWaitsForAnAreaStepsInWhenItsOccupantIsKnockedOut() {
        Stage stage = new Stage(30, 20);
        stage.checksSpeed = false;
        Order order = Order.moveInto(new Rect(20, 10, 20.2, 10.2));
        AgentId first = stage.one(SOLDIER, 18, 10, order);
        AgentId second = stage.one(SOLDIER, 10, 10, order);
        stage.runUntilNobodyMoves(20);
        stage.run(1);
        AgentId inside = stage.simulation.status(first) == Status.ARRIVED ? first : second;
        stage.simulation.order(inside, Order.STOP);
        stage.simulation.edits().knockBack(inside, 6, 0, 0.3);
        stage.runUntil(10, () -> stage.simulation.count(Status.ARRIVED) == 1);
    }

    @Test
    void oneThatHasArrivedAtABuildingGoesOnWhenThatIsRazed() {
        Stage stage = new Stage(40, 20, 20, 4, 32, 16);
        AgentId worker = stage.one(SOLDIER, 10, 10, Order.moveTo(26, 10));
        stage.runUntilNobodyMoves(10);
        stage.terrain.fill(new Rect(20, 4, 32, 16), Cell.OPEN);
        stage.run(6);
        assertThat(stage.at(worker).distanceTo(new Vec2(26, 10))).isLessThan(0.2);
    }

    @Test
    void theLastOfAGatheringWalksUpToThePointWhenTheRestAreGone() {
        Stage stage = new Stage(40, 30);
        Vec2 point = new Vec2(25, 15);
        List<AgentId> army = stage.block(SOLDIER, 0, 15, 15, 8, 8, Order.moveTo(25, 15));
        stage.runUntilNobodyMoves(20);
        stage.run(4);
        AgentId furthest = Collections.max(
                army, Comparator.comparingDouble(agent -> stage.at(agent).distanceTo(point)));
        army.stream().filter(agent -> !agent.equals(furthest)).forEach(stage.simulation::remove);
        stage.run(5);
        assertThat(stage.at(furthest).distanceTo(point)).isLessThan(0.2);
    }

    @Test
    void aGoalJustBeyondASealedWallIsUnreachable() {
        Stage stage = new Stage(40, 10, 29, 0, 30, 10);
        AgentId agent = stage.one(SOLDIER, 20, 5, Order.moveTo(30.3, 5));
        stage.runUntilNobodyMoves(10);
        assertThat(stage.simulation.status(agent)).isEqualTo(Status.UNREACHABLE);
    }

    @Test
    void manyWithPointsOfTheirOwnInOneCornerAllStop() {
        Stage stage = new Stage(30, 20);
        Rng random = new Rng(3);
        Map<AgentId, Vec2> goals = new LinkedHashMap<>();
        for (AgentId agent : stage.block(SOLDIER, 0, 8, 10, 5, 8, Order.STOP)) {
            goals.put(agent, new Vec2(random.nextDouble(27.5, 29.5), random.nextDouble(17.5, 19.5)));
        }
        goals.forEach((agent, goal) -> stage.simulation.order(agent, Order.moveTo(goal.x(), goal.y())));
        stage.runUntilNobodyMoves(45);
        stage.assertComesToPerfectRest();
        assertThat(with(stage, stage.simulation.agents(), Status.ARRIVED))
                .isNotEmpty()
                .allMatch(agent -> stage.at(agent).distanceTo(goals.get(agent)) < 2.2);
    }

    @Test
    void oneThatIsKnockedOffItsPlaceGoesBackAndHasNotArrivedMeanwhile() {
        Stage stage = new Stage(30, 20);
        stage.checksSpeed = false;
        AgentId guard = stage.one(SOLDIER, 5, 10, Order.moveTo(10, 10));
        stage.runUntilNobodyMoves(5);
        stage.simulation.edits().knockBack(guard, 5, 0, 0.3);
        stage.run(0.7);
        assertThat(stage.simulation.status(guard)).isEqualTo(Status.MOVING);
        stage.runUntilNobodyMoves(5);
        assertThat(stage.at(guard).distanceTo(new Vec2(10, 10))).isLessThan(0.2);
        assertThat(List.of(stage.count(EventType.ARRIVED), stage.count(EventType.RESUMED)))
                .containsExactly(2L, 1L);
    }

    @Test
    void aGoalInABuildingMeansTheSideThatAWindingWayComesTo() {
        // The wall sends the body round to the east of the building, though it starts to the west.
        Stage stage = new Stage(60, 50, 25, 10, 32, 17, 0, 25, 55, 26);
        AgentId worker = stage.one(SOLDIER, 3, 28, Order.moveTo(28.5, 13.5));
        stage.runUntilNobodyMoves(50);
        assertThat(stage.simulation.status(worker)).isEqualTo(Status.ARRIVED);
        assertThat(stage.at(worker).x()).isCloseTo(32.4, within(0.2));
    }

    @Test
    void aGoalFarOutInALakeOrInAGapThatIsTooNarrowIsUnreachable() {
        Stage stage = new Stage(60, 21, 20, 0, 60, 10, 20, 11, 60, 21);
        AgentId swimmer = stage.one(SOLDIER, 5, 3, Order.moveTo(50, 0.5));
        AgentId ogre = stage.one(Kind.of(1, 2), 5, 17, Order.moveTo(26, 10.5));
        stage.runUntilNobodyMoves(40);
        assertThat(Stream.of(swimmer, ogre).map(stage.simulation::status)).containsOnly(Status.UNREACHABLE);
    }

    @Test
    void aBodyWalksOutOfANookThatTheGridLacksAWayInto() {
        Stage stage = new Stage(30, 20, 0, 0, 30, 4, 24, 0, 30, 20);
        stage.terrain.add(Solid.pillar(new Vec3(22, 6, 0), 1.04, 4));
        AgentId agent = stage.one(Kind.of(0.45, 2), 23.5, 4.5, Order.moveTo(5, 15));
        assertThat(new Navigator(stage.terrain, 0.45).canReach(stage.at(agent), Destination.point(5, 15)))
                .isFalse();
        stage.runUntilNobodyMoves(20);
        assertThat(stage.at(agent).distanceTo(new Vec2(5, 15))).isLessThan(0.3);
    }

    @Test
    void followersDoNotDriveTheirIdleLeaderBeforeThem() {
        Stage stage = new Stage(40, 40);
        AgentId leader = stage.one(SOLDIER, 20, 20, Order.STOP);
        stage.block(Kind.of(0.6, 3), 0, 8, 20, 2, 2, Order.follow(Quarry.agent(leader), 0.3));
        stage.runUntilNobodyMoves(20);
        assertThat(stage.at(leader).distanceTo(new Vec2(20, 20))).isLessThan(1);
    }

    @Test
    void aFollowerBehindAStrangerThatHoldsIsBlockedAndHasNotArrived() {
        Stage stage = new Stage(30, 1);
        AgentId leader = stage.one(SOLDIER, 14, 0.5, Order.STOP);
        stage.one(SOLDIER, 10, 0.5, Order.HOLD);
        AgentId follower = stage.one(SOLDIER, 2, 0.5, Order.follow(Quarry.agent(leader), 1));
        stage.run(10);
        assertThat(stage.simulation.status(follower)).isEqualTo(Status.BLOCKED);
    }

    private static List<AgentId> with(Stage stage, List<AgentId> agents, Status status) {
        return agents.stream()
                .filter(agent -> stage.simulation.status(agent) == status)
                .toList();
    }

    private static void assertAllGetIn(Simulation simulation, int count, Rect start, Rect area) {
        simulation.order(simulation.spawn(SOLDIER, 0, count, start), Order.moveInto(area));
        while (simulation.count(Status.ARRIVED) < count && simulation.ticks() < 240 * 30) {
            simulation.step(1 / 30.0);
        }
        assertThat(simulation.count(Status.ARRIVED)).isEqualTo(count);
    }
}

package dev.drover.sim;

import static dev.drover.sim.RandomPlay.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.drover.Meshes;
import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.nav.Navigator;
import dev.drover.state.Rng;
import dev.drover.world.Bake;
import dev.drover.world.Cell;
import dev.drover.world.Hit;
import dev.drover.world.Link;
import dev.drover.world.MovementClass;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import dev.drover.world.TriangleMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A ramp leads up to a deck at height 3, under which there is room to walk. */
class StoreysTest {
    private static final Kind SOLDIER = Kind.of(0.4, 3);
    private static final Solid DECK = Solid.box(new Vec3(14, 4, 2.7), new Vec3(36, 20, 3));
    private static final Solid RAMP = Solid.ramp(new Vec3(4, 10, 0), new Vec3(14, 14, 3), 0);
    private static final double TREAD = 0.6;
    private static final Vec3 UPSTAIRS = new Vec3(28, 12, 3);
    private static final Vec3 DOWNSTAIRS = new Vec3(28, 12, 0);

    private final Terrain terrain = withDeck();
    private final Simulation simulation = new Simulation(terrain);

    @Test
    void aGoalsZPicksItsFloorAndNoZTheLowest() {
        AgentId climber = simulation.spawn(SOLDIER, 0, 30, 14);
        AgentId descender = simulation.spawn(SOLDIER, 0, new Vec3(30, 8, 2.5));
        assertThat(simulation.position(descender).z()).isEqualTo(3);

        simulation.order(climber, Order.moveTo(UPSTAIRS));
        simulation.order(descender, Order.moveTo(28, 12));
        run(simulation, 900);

        assertThat(simulation.count(Status.ARRIVED)).isEqualTo(2);
        assertThat(simulation.position(climber).distanceTo(UPSTAIRS)).isLessThan(0.3);
        assertThat(simulation.position(descender).distanceTo(DOWNSTAIRS)).isLessThan(0.3);
    }

    @Test
    void withoutAWayUpAGoalOnTheDeckIsUnreachableUntilThereIsALadder() {
        terrain.remove(RAMP);
        AgentId agent = simulation.spawn(SOLDIER, 0, DOWNSTAIRS);
        simulation.order(agent, Order.moveTo(UPSTAIRS));
        run(simulation, 90);
        assertThat(simulation.status(agent)).isEqualTo(Status.UNREACHABLE);

        terrain.add(Link.between(new Vec3(20, 6, 0), new Vec3(20, 6, 3)).withSeconds(1));
        simulation.order(agent, Order.moveTo(UPSTAIRS));
        run(simulation, 450);

        assertThat(simulation.position(agent).distanceTo(UPSTAIRS)).isLessThan(0.3);
    }

    @Test
    void aCrowdPassesUnderAnotherAsIfThatWereNotThere() {
        Simulation alone = new Simulation(withDeck());
        List<AgentId> passing = List.of();
        for (Simulation each : List.of(alone, simulation)) {
            passing = each.spawn(SOLDIER, 0, 20, new Rect(20, 0, 32, 3));
            each.order(passing, Order.moveInto(new Rect(15, 21, 35, 24)));
        }
        List<AgentId> above = simulation.spawn(SOLDIER, 1, 60, new Rect(18, 6, 34, 18), 3);
        List<Vec3> places = above.stream().map(simulation::position).toList();

        run(alone, 150);
        run(simulation, 150);

        assertThat(above).extracting(simulation::position).isEqualTo(places);
        assertThat(passing)
                .allSatisfy(agent -> assertThat(simulation.position(agent).distanceTo(alone.position(agent)))
                        .isLessThan(0.01));
    }

    @Test
    void anAttackerRightUnderItsEnemyTakesTheRamp() {
        AgentId enemy = simulation.spawn(SOLDIER, 1, UPSTAIRS);
        AgentId attacker = simulation.spawn(SOLDIER, 0, DOWNSTAIRS);

        simulation.order(attacker, Order.engage(Quarry.agent(enemy), 0.3));
        run(simulation, 10);
        assertThat(simulation.isInRange(attacker)).isFalse();
        run(simulation, 800);

        assertThat(simulation.isInRange(attacker)).isTrue();
        assertThat(simulation.position(attacker).z()).isEqualTo(3);
    }

    @Test
    void aFormationAndAnAreaEndOnTheirFloor() {
        List<AgentId> marching = simulation.spawn(SOLDIER, 0, 9, new Rect(0, 0, 6, 6));
        List<AgentId> filling = simulation.spawn(SOLDIER, 0, 9, new Rect(20, 6, 26, 12));

        simulation.order(marching, Order.moveTo(Destination.point(28, 12, 3), Formation.BOX));
        simulation.order(
                filling, Order.moveTo(Destination.area(new Rect(17, 15, 23, 19)).withZ(3)));
        run(simulation, 1200);

        assertThat(simulation.count(Status.ARRIVED)).isEqualTo(18);
        assertThat(simulation.agents())
                .allMatch(agent -> simulation.position(agent).z() == 3);
    }

    @Test
    void aWalkerOnTheStepsAboveAnAreaStepsDownToItsHeight() {
        for (int seed = 0; seed < 120; seed++) {
            Rng random = new Rng(seed);
            double rise = random.nextDouble(0.15, 0.25);
            Simulation stairs = new Simulation(withOpenStairs(rise));
            Kind climber = Kind.of(0.4, random.nextDouble(1, 4))
                    .withHeight(1.8)
                    .withMovementClass(MovementClass.LEGS.withStepHeight(0.3));
            double z = random.nextDouble(2.5, 3.5);
            int step = (int) ((z + random.nextDouble(0.5, 1.5)) / rise);
            AgentId agent =
                    stairs.spawn(climber, 0, new Vec3(2 + TREAD * (step + random.nextDouble()), 6, step * rise));

            stairs.order(
                    agent, Order.moveTo(Destination.area(new Rect(4, 4, 21, 8)).withZ(z)));
            run(stairs, 150);

            assertThat(stairs.status(agent)).as("seed %d", seed).isEqualTo(Status.ARRIVED);
            assertThat(stairs.position(agent).z()).as("seed %d", seed).isBetween(z - 1.2, z + 1.2);
        }
    }

    @Test
    void takingTheRampAwayWouldCutOffTheDeckAlone() {
        Consumer<Terrain> change = copy -> copy.remove(RAMP);
        Vec3 start = new Vec3(2, 2, 0);

        assertThat(simulation.queries().wouldCutOff(change, SOLDIER, 0, start, Destination.point(28, 12, 3)))
                .isTrue();
        assertThat(simulation.queries().wouldCutOff(change, SOLDIER, 0, start, Destination.point(28, 12, 0)))
                .isFalse();
    }

    @Test
    void aBodyWhoseFloorIsTakenAwayFallsUnderGravity() {
        AgentId agent = simulation.spawn(SOLDIER, 0, UPSTAIRS);

        terrain.remove(DECK);
        run(simulation, 16);
        assertThat(simulation.position(agent).z()).isCloseTo(3 - 9.81 * 0.5 * 0.5 / 2, within(0.25));
        run(simulation, 15);

        assertThat(simulation.position(agent)).isEqualTo(DOWNSTAIRS);
    }

    @Test
    void onlyAKindThatJumpsFarEnoughCrossesAGap() {
        Terrain roofs = Bake.withCellSize(0.2)
                .meshes(List.of(
                        Meshes.floor(new Vec3(-50, 7, 9), new Vec2(6, 5), 0),
                        Meshes.floor(new Vec3(-42, 7, 9.8), new Vec2(6, 5), 0)));
        Simulation above = new Simulation(roofs);
        List<AgentId> agents = Stream.of(
                        SOLDIER, SOLDIER.withJump(1.2, 1), SOLDIER.withJump(2.5, 0.6), SOLDIER.withJump(2.5, 1))
                .map(kind -> above.spawn(kind, 0, -48, 9))
                .toList();

        above.order(agents, Order.moveTo(-38, 9));
        run(above, 400);

        assertThat(agents)
                .extracting(above::status)
                .containsExactly(Status.UNREACHABLE, Status.UNREACHABLE, Status.UNREACHABLE, Status.ARRIVED);
    }

    @Test
    void aHillIsWalkedUpToTheSteepestSlopeAndABodyKeepsToIt() {
        for (int degrees : new int[] {28, 43, 48}) {
            float rise = (float) (10 * Math.tan(Math.toRadians(degrees)));
            Simulation hill = new Simulation(Bake.withCellSize(0.25)
                    .mesh(TriangleMesh.heightmap(
                            new float[] {0, 0, rise, rise, 0, 0, rise, rise}, 4, 10, new Vec3(0, 0, 0))));
            AgentId agent = hill.spawn(SOLDIER, 0, 5, 5);

            hill.order(agent, Order.moveTo(25, 5));
            for (int tick = 0; tick < 300; tick++) {
                hill.step(1.0 / 30);
                Vec3 feet = hill.position(agent);
                assertThat(feet.z()).isCloseTo(rise * Math.max(0, Math.min(1, feet.x() / 10 - 1)), within(0.001));
            }

            assertThat(hill.status(agent)).isEqualTo(degrees < 45 ? Status.ARRIVED : Status.UNREACHABLE);
        }
    }

    @Test
    void aLowBridgeIsNotSlowedByTheMudUnderIt() {
        terrain.paint(new Rect(0, 21, 40, 24), cell -> cell.withSpeed(0.2));
        terrain.add(Solid.box(new Vec3(0, 21, 0.2), new Vec3(40, 24, 0.3)));
        AgentId agent = simulation.spawn(SOLDIER, 0, new Vec3(2, 22.5, 0.3));

        simulation.order(agent, Order.steer(3, 0));
        run(simulation, 150);

        assertThat(simulation.position(agent).x()).isGreaterThan(16);
    }

    @Test
    void aDugTunnelIsFoundAndCanBeSeenThrough() {
        Terrain mine = new Terrain(20, 9);
        mine.setVoxels(8, 0, 0, 11, 8, 4, (x, y, z) -> true);
        Navigator navigator = new Navigator(mine, SOLDIER);
        Vec3 start = new Vec3(2, 4.5, 0);
        assertThat(navigator.canReach(start, Destination.point(18, 4.5))).isFalse();

        mine.setVoxels(8, 4, 0, 11, 4, 1, (x, y, z) -> false);

        assertThat(navigator.route(start, new Vec3(18, 4.5, 0)).length()).isCloseTo(16, within(0.01));
        assertThat(mine.canSee(2, 4.5, 1.5, 18, 4.5, 1.5, new Hit())).isTrue();
        assertThat(mine.canSee(2, 4.5, 2.5, 18, 4.5, 2.5, new Hit())).isFalse();
    }

    @Test
    void aSampledSpaceHasItsFloorsAndKnowsOfAChangeOnceItIsResampled() {
        Terrain baked = Bake.withCellSize(0.25).space(terrain, new Vec3(0, 0, 0), new Vec3(40, 24, 6));
        Navigator navigator = new Navigator(baked, SOLDIER);
        Destination deck = Destination.point(28, 12, 3);

        terrain.remove(RAMP);
        assertThat(navigator.canReach(DOWNSTAIRS, deck)).isTrue();
        baked.resample(RAMP.bounds());

        assertThat(navigator.canReach(DOWNSTAIRS, deck)).isFalse();
    }

    @Test
    void bakingOnThreadsGivesTheSameBits() {
        ExecutorService pool = Executors.newCachedThreadPool();
        List<Long> hashes = new ArrayList<>();
        for (int threads : new int[] {1, 4}) {
            Terrain level = Bake.withCellSize(0.2)
                    .meshes(List.of(
                            Meshes.floor(new Vec3(0, 0, 0), new Vec2(60, 20), 10),
                            Meshes.quad(new Vec3(10, 8, 0), new Vec3(10, 0, 3), new Vec3(0, 5, 0)),
                            Meshes.floor(new Vec3(20, 8, 3), new Vec2(25, 9), 0)));
            Simulation each = new Simulation(level, SimulationSettings.DEFAULTS.withThreads(pool, threads));
            each.order(each.spawn(SOLDIER, 0, 30, new Rect(30, 10, 45, 16)), Order.moveTo(new Vec3(40, 12, 3)));
            hashes.add(run(each, 400));
        }
        pool.shutdown();

        assertThat(hashes.get(1)).isEqualTo(hashes.get(0));
    }

    @Test
    void tooManyFloorsAndTooManyCellsAreRefused() {
        IntStream.range(2, 40)
                .forEach(floor -> terrain.add(Meshes.floor(new Vec3(1, 1, 3 * floor), new Vec2(3, 3), 0)));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> simulation.spawn(SOLDIER, 0, 30, 2))
                .withMessageContaining("at most 32 floors");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Bake.withCellSize(0.2).empty(new Rect(0, 0, 900, 900)))
                .withMessageContaining("use a larger cellSize");
    }

    private static Terrain withDeck() {
        Terrain terrain = new Terrain(40, 24);
        terrain.add(DECK);
        terrain.add(RAMP);
        return terrain;
    }

    /** There is room to walk under the upper steps. */
    private static Terrain withOpenStairs(double rise) {
        Terrain level = new Terrain(24, 12);
        for (int step = 1; step <= 30; step++) {
            double x = 2 + TREAD * step;
            level.add(Solid.box(new Vec3(x, 4, rise * step - 0.1), new Vec3(x + TREAD, 8, rise * step)));
        }
        return level;
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.4, 0.6, 1, 1.2})
    void aDeckOverForbiddenWaterIsCrossedWhereItMeetsItsRampsAndLiesOnAPier(double radius) {
        Stage stage = new Stage(64, 36);
        stage.terrain.fill(new Rect(29, 0, 35, 36), Cell.OPEN.withCost(Cell.IMPASSABLE));
        stage.terrain.add(Solid.box(new Vec3(29, 16, 2), new Vec3(35, 20, 2.4)));
        stage.terrain.add(Solid.box(new Vec3(31, 16, 0), new Vec3(33, 20, 2)));
        stage.terrain.add(Solid.ramp(new Vec3(24, 16, 0), new Vec3(29, 20, 2.4), 0));
        stage.terrain.add(Solid.ramp(new Vec3(35, 16, 0), new Vec3(40, 20, 2.4), 180));
        AgentId walker = stage.one(Kind.of(radius, 4), 10, 18, Order.moveTo(55, 18));
        stage.run(20);
        assertThat(stage.simulation.status(walker)).isEqualTo(Status.ARRIVED);
    }
}

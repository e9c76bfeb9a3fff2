package dev.drover.sim;

import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.RandomWorlds;
import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.state.Rng;
import dev.drover.state.Save;
import dev.drover.world.Cell;
import dev.drover.world.Link;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoutingTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 6})
    void aClosingGateSendsEveryoneRoundByTheOther(int side) {
        Stage stage = new Stage(60, 40, 30, 0, 31, 8, 30, 12, 31, 32, 30, 36, 31, 40);
        List<AgentId> group = stage.block(SOLDIER, 0, 10, 10, side, side, Order.moveTo(50, 10));
        stage.run(5);
        stage.terrain.fill(new Rect(30, 8, 31, 12), Cell.WALL);
        stage.run(1);
        assertThat(group).allMatch(agent -> stage.simulation.velocity(agent).y() > 1);
        stage.runUntilNobodyMoves(45);
        assertThat(stage.at(group)).allMatch(at -> at.distanceTo(new Vec2(50, 10)) < 5);
    }

    @Test
    void aBodyThatIsBuiltOverIsMovedOutInThatTick() {
        Stage stage = new Stage(40, 20);
        AgentId underWall = stage.one(SOLDIER, 9, 10.5, Order.STOP);
        AgentId underBox = stage.one(SOLDIER, 33, 10.5, Order.HOLD);
        stage.run(2);
        stage.terrain.fill(new Rect(8, 5, 15, 15), Cell.WALL);
        stage.terrain.add(Solid.box(new Vec3(25, 5, 0), new Vec3(35, 15, 3)));
        stage.step();
        assertThat(stage.at(underWall).distanceTo(new Vec2(7.5, 10.5))).isLessThan(0.2);
        assertThat(stage.simulation.position(underBox).distanceTo(new Vec3(35.5, 10.5, 0)))
                .isLessThan(0.2);
        assertThat(stage.count(EventType.DISPLACED)).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 6})
    void aFarOrderSetsEveryoneOffTheRightWayWithinTwoTicks(int side) {
        Stage stage = yard(2048, SimulationSettings.DEFAULTS);
        List<AgentId> army = stage.block(SOLDIER, 0, 45, 50, side, side, Order.moveTo(2000, 2000));
        stage.run(2 * stage.dt);
        assertThat(army).allMatch(agent -> stage.simulation.velocity(agent).x() < 0);
    }

    @Test
    void aBodyThatWaitsForItsFirstRouteStandsStill() {
        Stage stage = yard(400, SimulationSettings.DEFAULTS.withRoutingWork(100));
        List<AgentId> army = stage.block(SOLDIER, 0, 45, 50, 4, 4, Order.moveTo(380, 380));
        List<Vec2> start = stage.at(army);
        stage.step();
        assertThat(stage.simulation.inspector().routeBacklog()).isEqualTo(16);
        assertThat(stage.at(army)).isEqualTo(start);
        stage.run(2);
        assertThat(army).allMatch(agent -> stage.simulation.velocity(agent).x() < -1);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 1010})
    void anEditInEveryTickDelaysNobody(int where) {
        assertThat(secondsToLeaveYard(where, Cell.WALL)).isLessThan(1.05 * secondsToLeaveYard(where, Cell.OPEN));
    }

    @Test
    void aCostThatOnlyBoatsPayChangesNothingForWalkers() {
        Stage quiet = yard(300, SimulationSettings.DEFAULTS);
        Stage edited = yard(300, SimulationSettings.DEFAULTS);
        List<AgentId> army = quiet.block(SOLDIER, 0, 45, 50, 6, 5, Order.moveTo(280, 280));
        edited.block(SOLDIER, 0, 45, 50, 6, 5, Order.moveTo(280, 280));
        for (int tick = 0; tick < 300; tick++) {
            edited.terrain.set(40, 50, tick % 2 == 0 ? Cell.OPEN.withCost("boats", Cell.IMPASSABLE) : Cell.OPEN);
            quiet.step();
            edited.step();
        }
        assertThat(edited.at(army)).isEqualTo(quiet.at(army));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void aGateThatClosesFarAheadTurnsEveryoneAtOnce(int side) {
        Stage stage = new Stage(600, 400, 500, 0, 501, 20, 500, 30, 501, 380, 500, 390, 501, 400);
        List<AgentId> group = stage.block(SOLDIER, 0, 30, 150, side, side, Order.moveTo(580, 150));
        stage.run(2);
        assertThat(group).allMatch(agent -> stage.simulation.velocity(agent).y() < -0.2);
        stage.terrain.fill(new Rect(500, 20, 501, 30), Cell.WALL);
        stage.run(1);
        assertThat(group).allMatch(agent -> stage.simulation.velocity(agent).y() > 0.4);
    }

    @Test
    void aNewcomerIsNotSentToALinkThatHasGoneWhereNobodyWasGoing() {
        Stage stage = new Stage(32, 400);
        stage.terrain.fill(new Rect(0, 395, 32, 396), Cell.OPEN.withCost(0.99));
        Link link = Link.between(16, 2, 16, 380).withCost(362);
        stage.terrain.add(link);
        stage.block(Kind.of(0.4, 0.5), 0, 7, 30, 4, 3, Order.moveTo(16, 390));
        stage.run(1);
        stage.terrain.remove(link);
        stage.run(1);
        AgentId newcomer = stage.one(SOLDIER, 18, 4, Order.moveTo(16, 390));
        stage.run(5);
        assertThat(stage.at(newcomer).y()).isGreaterThan(12);
    }

    @Test
    void aChangeUnderTheMiddleOfAWidePillarReachesItsRim() {
        Stage stage = new Stage(64, 64);
        stage.terrain.set(28, 28, Cell.OPEN.withHeight(3));
        stage.terrain.add(Solid.pillar(new Vec3(28.5, 28.5, 0), 24, 3));
        stage.simulation.order(stage.simulation.spawn(SOLDIER, 0, 20, new Rect(0, 20, 3, 36)), Order.moveTo(60, 28));
        stage.simulation.step(0.2);
        stage.terrain.set(28, 28, Cell.OPEN);
        stage.simulation.step(1);
        Simulation restored = new Simulation(new Terrain(64, 64));
        restored.restore(stage.simulation.snapshot());

        stage.simulation.step(1);
        restored.step(1);

        assertThat(restored.snapshot().differences(stage.simulation.snapshot())).isEmpty();
    }

    @Test
    void aSnapshotAndASaveOpenUnderASmallerMemoryForFields() {
        Stage stage = yard(300, SimulationSettings.DEFAULTS);
        List<AgentId> army = stage.block(SOLDIER, 0, 45, 50, 6, 5, Order.moveTo(280, 280));
        stage.run(1);
        Stage small = new Stage(new Terrain(300, 300), SimulationSettings.DEFAULTS.withFieldMemory(1000));

        small.simulation.restore(stage.simulation.snapshot());
        small.simulation.restore(Save.fromBytes(new Save("", stage.simulation.snapshot()).toBytes())
                .snapshot());
        small.simulation.step(1);

        assertThat(small.simulation.inspector().fieldMemory()).isLessThanOrEqualTo(1000);
        assertThat(army).allMatch(agent -> small.simulation.velocity(agent).x() < -1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void aGateThatKeepsClosingSendsNobodyToAndFroForEver(int side) {
        Stage stage = new Stage(200, 160, 120, 0, 122, 140, 120, 146, 122, 160);
        stage.block(Kind.of(0.4, 4), 0, 40, 30, side, side, Order.moveTo(180, 30));
        stage.checksSpeed = false;
        stage.runUntil(150, () -> {
            stage.terrain.fill(
                    new Rect(120, 28, 122, 32), stage.simulation.ticks() / 90 % 2 == 0 ? Cell.OPEN : Cell.WALL);
            return stage.simulation.count(Status.ARRIVED) == side * side;
        });
    }

    @Test
    void farEditsKeepNobodyFromAFreeCell() {
        Stage stage = new Stage(120, 120);
        int[] cells = IntStream.range(0, 24)
                .flatMap(each -> IntStream.of(70 + each % 3 * 15, 10 + each / 3 * 14))
                .toArray();
        stage.block(Kind.of(0.4, 4), 0, 15, 60, 4, 4, Order.moveTo(Destination.cells(stage.terrain, cells)));
        stage.runUntil(90, () -> {
            stage.terrain.set(2, 2, stage.simulation.ticks() / 30 % 2 == 0 ? Cell.OPEN : Cell.WALL);
            return stage.simulation.count(Status.ARRIVED) == 16;
        });
    }

    @Test
    void farEditsDoNotWakeAPursuerWhoseTargetIsOutOfReach() {
        Stage stage = new Stage(60, 30, 40, 0, 42, 30);
        AgentId target = stage.simulation.spawn(SOLDIER, 1, 55, 15);
        AgentId pursuer = stage.one(SOLDIER, 30, 15, Order.engage(Quarry.agent(target), 1));
        stage.run(10);
        for (int edit = 0; edit < 10; edit++) {
            stage.terrain.set(2, 2, edit % 2 == 0 ? Cell.WALL : Cell.OPEN);
            stage.run(1);
        }
        assertThat(stage.count(EventType.RESUMED)).isZero();

        stage.terrain.fill(new Rect(40, 2, 42, 5), Cell.OPEN);
        stage.runUntil(25, () -> stage.simulation.isInRange(pursuer));
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 1})
    void aBodyTwoCellsAcrossKeepsOutOfMudOnEitherSide(int side) {
        Stage stage = new Stage(80, 80);
        Rect mud = new Rect(20, 25, 60, 55);
        stage.terrain.fill(mud, Cell.OPEN.withSpeed(0.1));
        AgentId ogre = stage.one(Kind.of(0.7, 4), 10, 40 + 10 * side, Order.moveTo(70, 40 + 10 * side));
        stage.runUntil(20, () -> stage.simulation.status(ogre) == Status.ARRIVED);
    }

    @Test
    void aLinkThatNobodyUsesMakesNoFields() {
        Stage stage = walled(300, SimulationSettings.DEFAULTS);
        stage.terrain.add(Link.between(0, 299, 2, 299));
        for (int each = 0; each < 100; each++) {
            stage.one(SOLDIER, 10, 10 + 2 * each, Order.moveTo(290, 10 + 2 * each));
        }
        for (int tick = 0; tick < 6; tick++) {
            stage.step();
        }
        assertThat(stage.simulation.inspector().routeBacklog()).isZero();
        assertThat(stage.simulation.inspector().fieldMemory()).isZero();
    }

    @Test
    void aShortTripDoesNotPayForAHugeMap() {
        Stage stage = new Stage(4096, 4096, 2010, 1990, 2011, 2010);
        stage.block(SOLDIER, 0, 2000, 2000, 4, 4, Order.moveTo(2020, 2000));
        stage.runUntilNobodyMoves(25);
        assertThat(stage.simulation.inspector().fieldMemory()).isBetween(1L, 150_000L);
    }

    @Test
    void bodiesWithGoalsOfTheirOwnNeedNoFields() {
        Rng random = new Rng(4);
        Stage stage = new Stage(RandomWorlds.blocks(random, 200, 200, false), SimulationSettings.DEFAULTS);
        for (AgentId agent : stage.simulation.spawn(SOLDIER, 0, 1000, stage.terrain.bounds())) {
            Vec2 goal = RandomWorlds.openCell(random, stage.terrain);
            stage.simulation.order(agent, Order.moveTo(goal.x(), goal.y()));
        }
        while (stage.simulation.count(Status.MOVING) > 0 && stage.simulation.ticks() < 12_000) {
            stage.simulation.step(stage.dt);
        }
        assertThat(stage.simulation.count(Status.MOVING)).isZero();
        assertThat(stage.simulation.count(Status.ARRIVED)).isGreaterThan(950);
        assertThat(stage.simulation.inspector().fieldMemory()).isLessThan(1_500_000);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 200_000})
    void fieldsNeverExceedTheirBudgetAndEveryoneStillArrives(long bytes) {
        Stage stage = walled(130, SimulationSettings.DEFAULTS.withFieldMemory(bytes));
        stage.terrain.add(Link.between(63, 20, 67, 20));
        for (int group = 0; group < 8; group++) {
            Order order = group % 2 == 0
                    ? Order.moveTo(85, 10 + 12 * group)
                    : Order.moveInto(new Rect(80, 7 + 12 * group, 90, 13 + 12 * group));
            stage.block(Kind.of(0.4, 4), 0, 50, 10 + 12 * group, 3, 4, order);
        }
        stage.checksSpeed = false;
        stage.runUntil(120, () -> {
            assertThat(stage.simulation.inspector().fieldMemory()).isLessThanOrEqualTo(bytes);
            return stage.simulation.count(Status.ARRIVED) == 96;
        });
        assertThat(stage.count(EventType.LINK_ENTERED)).isPositive();
    }

    /** Meanwhile a cell on the diagonal takes turns to be that and open. */
    private static double secondsToLeaveYard(int where, Cell cell) {
        Stage stage = yard(1024, SimulationSettings.DEFAULTS);
        List<AgentId> army = stage.block(SOLDIER, 0, 45, 50, 6, 5, Order.moveTo(1004, 1004));
        return stage.runUntil(30, () -> {
            stage.terrain.set(where, where, stage.simulation.ticks() % 2 == 0 ? cell : Cell.OPEN);
            return stage.at(army).stream().allMatch(at -> at.x() < 20.5);
        });
    }

    /** The yard's only exit faces west, away from the rest of the map. */
    private static Stage yard(int side, SimulationSettings settings) {
        Stage stage = new Stage(new Terrain(side, side), settings);
        stage.terrain.fill(new Rect(20, 20, 81, 81), Cell.WALL);
        stage.terrain.fill(new Rect(21, 21, 80, 80), Cell.OPEN);
        stage.terrain.fill(new Rect(20, 45, 21, 55), Cell.OPEN);
        return stage;
    }

    private static Stage walled(int side, SimulationSettings settings) {
        Stage stage = new Stage(new Terrain(side, side), settings);
        stage.terrain.fill(new Rect(side / 2.0, 0, side / 2.0 + 1, side - 10), Cell.WALL);
        return stage;
    }
}

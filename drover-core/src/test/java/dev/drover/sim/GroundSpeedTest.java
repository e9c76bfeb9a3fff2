package dev.drover.sim;

import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.drover.body.AgentId;
import dev.drover.body.Body;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.body.internal.Headway;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.ApproachOption;
import dev.drover.maneuver.Arena;
import dev.drover.maneuver.Maneuver;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.maneuver.Mover;
import dev.drover.nav.Navigator;
import dev.drover.sim.internal.Systems;
import dev.drover.state.Rng;
import dev.drover.state.Snapshot;
import dev.drover.world.Cell;
import dev.drover.world.Link;
import dev.drover.world.MovementClass;
import dev.drover.world.Terrain;
import java.lang.reflect.Field;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GroundSpeedTest {
    private static final Kind TANK = SOLDIER.withLocomotion(Locomotion.VEHICLE);
    private static final Kind CAR = TANK.withTurnRadius(2);

    private static Stage covered(double factor, int width, int height, int... walls) {
        Stage stage = new Stage(width, height, walls);
        stage.terrain.paint(stage.terrain.bounds(), cell -> cell.withSpeed(factor));
        return stage;
    }

    private static Headway headway(Stage stage, AgentId agent) throws ReflectiveOperationException {
        Field systems = Simulation.class.getDeclaredField("systems");
        systems.setAccessible(true);
        return ((Systems) systems.get(stage.simulation))
                .agents
                .motor(agent.index())
                .headway();
    }

    /** Over two seconds, once it is under way. */
    private static double speedOf(Stage stage, AgentId agent) {
        stage.run(3);
        Vec2 before = stage.at(agent);
        stage.run(2);
        return stage.at(agent).distanceTo(before) / 2;
    }

    static Stream<Arguments> bodiesOnGrounds() {
        return Stream.of(SOLDIER, TANK, CAR)
                .flatMap(kind -> Stream.of(0.1, 0.5, 2.0, 4.0).map(factor -> Arguments.of(kind, factor)));
    }

    private static List<Order> ordersTo(double x, double y) {
        ManeuverSettings there = ManeuverSettings.DEFAULTS.withPoint(x, y);
        return List.of(
                Order.moveTo(x, y),
                Order.moveInto(new Rect(x - 1, y - 1, x + 1, y + 1)),
                Order.attackMove(x, y, 0.3, 5),
                Order.moveTo(x, y, Formation.LINE),
                Order.approach(there),
                Order.approach(there.withApproachOptions(ApproachOption.NAVIGATE)));
    }

    @ParameterizedTest
    @MethodSource("bodiesOnGrounds")
    void theGroundScalesTheSpeedUnderEveryOrder(Kind kind, double factor) {
        Quarry far = Quarry.point(new Vec3(95, 10, 0));
        List<Order> others = List.of(
                Order.steer(50, 0),
                Order.patrol(List.of(new Vec2(95, 10), new Vec2(5, 10))),
                Order.engage(far, 0.3),
                Order.follow(far, 1));
        for (Order order :
                Stream.concat(ordersTo(95, 10).stream(), others.stream()).toList()) {
            Stage plain = new Stage(100, 20);
            Stage stage = covered(factor, 100, 20);
            assertThat(speedOf(stage, stage.one(kind, 5, 10, order)))
                    .as("%s", order)
                    .isCloseTo(factor * speedOf(plain, plain.one(kind, 5, 10, order)), withinPercentage(3));
        }
    }

    @ParameterizedTest
    @MethodSource("bodiesOnGrounds")
    void everyMoveRoundAWallArrives(Kind kind, double factor) {
        for (Order order : ordersTo(16, 4)) {
            Stage stage = covered(factor, 24, 16, 10, 0, 11, 8);
            // A longer tick is cut in two on fast ground, and a turn there and back within it would look like a slide.
            stage.dt = 1 / 60.0;
            AgentId agent = stage.one(kind, 5, 4, order);
            stage.runUntilNobodyMoves(60 / Math.min(1, factor));
            assertThat(stage.simulation.status(agent)).as("%s", order).isEqualTo(Status.ARRIVED);
            assertThat(stage.at(agent).distanceTo(new Vec2(16, 4)))
                    .as("%s", order)
                    .isLessThan(2);
        }
    }

    @ParameterizedTest
    @MethodSource("bodiesOnGrounds")
    void aBodyAloneIsNeverHeldUpByAStretchOfOtherGround(Kind kind, double factor) throws ReflectiveOperationException {
        for (Order order : Stream.concat(ordersTo(38, 5).stream(), Stream.of(Order.steer(2, 0)))
                .toList()) {
            Stage stage = new Stage(40, 10);
            stage.terrain.fill(new Rect(12, 0, 18, 10), Cell.OPEN.withSpeed(factor));
            AgentId agent = stage.one(kind, 2, 5, order);
            stage.run(3);
            Headway headway = headway(stage, agent);
            stage.runUntil(60, () -> {
                assertThat(headway.isHeldUp(agent.index()))
                        .as("%s at %s", order, stage.at(agent))
                        .isFalse();
                assertThat(headway.stall(agent.index())).isZero();
                return stage.at(agent).x() > 26;
            });
        }
    }

    @Test
    void aSteeredVelocityIsScaledWhereverTheOrderWasGiven() {
        Stage stage = new Stage(60, 10);
        stage.terrain.fill(new Rect(0, 0, 4, 10), Cell.OPEN.withSpeed(0.25));
        stage.terrain.fill(new Rect(4, 0, 60, 10), Cell.OPEN.withSpeed(3));
        AgentId agent = stage.one(SOLDIER, 2, 5, Order.STOP);
        stage.run(1);
        stage.simulation.order(agent, Order.steer(1, 0));
        assertThat(speedOf(stage, agent)).isCloseTo(0.25, within(0.01));
        stage.run(3);
        assertThat(speedOf(stage, agent)).isCloseTo(3, within(0.01));
    }

    @Test
    void eachClassHasItsOwnFactorAndCostsAndFlyersHaveNone() {
        Stage stage = new Stage(100, 40);
        stage.terrain.fill(
                stage.terrain.bounds(),
                Cell.OPEN.withSpeed(0.5).withSpeed("wheels", 2).withCost(3));
        List<AgentId> agents = List.of(
                stage.one(SOLDIER, 5, 10, Order.moveTo(95, 10)),
                stage.one(TANK.withMovementClass(MovementClass.named("wheels")), 5, 20, Order.moveTo(95, 20)),
                stage.simulation.spawn(SOLDIER.withLocomotion(Locomotion.FLYER), 0, new Vec3(5, 30, 3)));
        stage.simulation.order(agents.get(2), Order.moveTo(95, 30));
        assertThat(speedOf(stage, agents.get(0))).isCloseTo(1, within(0.02));
        assertThat(speedOf(stage, agents.get(1))).isCloseTo(4, within(0.02));
        assertThat(speedOf(stage, agents.get(2))).isCloseTo(2, within(0.02));
    }

    @Test
    void aChangeOfTheGroundActsInTheNextStep() {
        Stage stage = new Stage(100, 10);
        AgentId agent = stage.one(SOLDIER, 5, 5, Order.moveTo(95, 5));
        stage.run(2);
        stage.terrain.fill(stage.terrain.bounds(), Cell.OPEN.withSpeed(0.25));
        stage.step();
        assertThat(stage.simulation.velocity(agent).length()).isCloseTo(0.5, within(0.001));
        stage.terrain.fill(stage.terrain.bounds(), Cell.OPEN);
        assertThat(speedOf(stage, agent)).isCloseTo(2, within(0.01));
    }

    @Test
    void aRouteTakesALongerRoadThatSavesTime() {
        Stage stage = new Stage(60, 20);
        stage.terrain.fill(new Rect(0, 12, 60, 15), Cell.OPEN.withSpeed(3));
        assertThat(new Navigator(stage.terrain, 0.4)
                        .route(new Vec2(5, 5), new Vec2(55, 5))
                        .points())
                .anyMatch(point -> point.y() >= 12);
        stage.one(SOLDIER, 5, 5, Order.moveTo(55, 5));
        // The straight way takes 25 seconds.
        assertThat(stage.runUntilNobodyMoves(25)).isLessThan(17);
    }

    @Test
    void aLinkTakesItsOwnTimeWhateverGroundItStartsOn() {
        Stage stage = covered(0.25, 20, 5, 8, 0, 12, 5);
        stage.terrain.add(Link.between(7, 2, 13, 2));
        AgentId agent = stage.one(SOLDIER, 6, 2.5, Order.moveTo(15, 2.5));
        stage.runUntil(10, () -> stage.simulation.crossing(agent).isPresent());
        assertThat(stage.runUntil(20, () -> stage.simulation.crossing(agent).isEmpty()))
                .isCloseTo(3, within(0.2));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1 / 60.0, 1 / 30.0, 0.1})
    void onTheFastestGroundNobodyGoesThroughAWallOrAnEnemy(double dt) {
        Stage stage = new Stage(60, 3, 0, 0, 60, 1, 0, 2, 60, 3, 50, 0, 51, 3);
        stage.dt = dt;
        Kind runner = Kind.of(0.45, 6);
        AgentId left = stage.one(runner, 2, 1.5, Order.steer(6, 0));
        AgentId right = stage.simulation.spawn(runner, 1, 48, 1.5);
        stage.simulation.order(right, Order.steer(-6, 0));
        stage.run(0.5);
        stage.terrain.paint(stage.terrain.bounds(), cell -> cell.withSpeed(4));
        for (int tick = 0; tick < 4 / dt; tick++) {
            stage.step();
            assertThat(stage.at(right).x() - stage.at(left).x()).isGreaterThan(0.8);
        }
        stage.simulation.remove(right);
        stage.run(4);
        assertThat(stage.at(left).x()).isCloseTo(49.55, within(0.05));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.4, 4})
    void aCrowdGetsThroughADoorOnOtherGroundAndNobodyGivesUp(double factor) {
        Stage stage = new Stage(50, 30, 24, 0, 25, 13, 24, 16, 25, 30);
        stage.terrain.paint(new Rect(21, 0, 28, 30), cell -> cell.withSpeed(factor));
        List<AgentId> crowd = stage.block(SOLDIER, 0, 10, 15, 8, 8, Order.moveTo(40, 15));
        stage.runUntilNobodyMoves(60 / Math.min(1, factor));
        assertThat(stage.simulation.count(Status.ARRIVED)).isEqualTo(crowd.size());
        assertThat(stage.count(EventType.BLOCKED)).isZero();
        assertThat(stage.at(crowd)).allMatch(point -> point.x() > 30);
        assertThat(stage.worstOverlap).isLessThan(0.08);
    }

    @Test
    void aFormationKeepsItsLineWhileOneWingWades() {
        Stage stage = new Stage(60, 20);
        // Its cost makes up for its speed, so the path goes straight.
        stage.terrain.fill(new Rect(20, 11, 30, 20), Cell.OPEN.withSpeed(0.25).withCost(0.25));
        List<AgentId> line = stage.block(SOLDIER, 0, 8, 10, 1, 6, Order.moveTo(45, 10, Formation.LINE));
        stage.run(3);
        double seconds = stage.runUntil(60, () -> {
            var along = stage.at(line).stream().mapToDouble(Vec2::x).summaryStatistics();
            assertThat(along.getMax() - along.getMin()).isLessThan(1.5);
            return stage.simulation.count(Status.ARRIVED) == line.size();
        });
        assertThat(seconds).isGreaterThan(30);
    }

    @Test
    void aFollowerKeepsUpWithItsLeaderOnARoad() {
        Stage stage = covered(3, 100, 10);
        AgentId leader = stage.one(SOLDIER.withSpeed(1.5), 8, 5, Order.moveTo(95, 5));
        AgentId follower = stage.one(SOLDIER, 5, 5, Order.follow(Quarry.agent(leader), 2));
        assertThat(speedOf(stage, follower)).isCloseTo(4.5, within(0.3));
        assertThat(stage.gap(leader, follower)).isLessThan(3);
    }

    @Test
    void aManeuverOutsideASimulationFeelsTheGroundToo() {
        Terrain terrain = new Terrain(60, 10);
        terrain.fill(terrain.bounds(), Cell.OPEN.withSpeed(0.5));
        Arena arena = new Arena(terrain);
        Maneuver maneuver = new Maneuver(arena, new Body(SOLDIER, 0, new Vec3(5, 5, 0)), new Rng(1));
        Mover mover = new Mover(arena);
        for (int tick = 0; tick < 100; tick++) {
            maneuver.approach(ManeuverSettings.DEFAULTS.withPoint(55, 5), 0.1);
            mover.move(maneuver, 0.1);
        }
        assertThat(maneuver.body().x()).isCloseTo(15, within(0.3));
    }

    @Test
    void aSnapshotFromJustAfterARoadWasLaidGoesOnBitForBit() {
        Stage stage = new Stage(60, 30);
        stage.terrain.fill(new Rect(12, 0, 16, 30), Cell.OPEN.withSpeed(0.5));
        stage.block(SOLDIER, 0, 10, 15, 6, 6, Order.moveTo(50, 15));
        stage.run(1.1);
        stage.terrain.fill(new Rect(5, 14, 60, 17), Cell.OPEN.withSpeed(2.5));
        Snapshot snapshot = stage.simulation.snapshot();
        Simulation resumed = new Simulation(new Terrain(60, 30));
        resumed.restore(snapshot);
        assertThat(RandomPlay.run(resumed, 200)).isEqualTo(RandomPlay.run(stage.simulation, 200));
    }
}

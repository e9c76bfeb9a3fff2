package dev.drover.sim;

import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.maneuver.ApproachOption;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.rail.Rail;
import dev.drover.rail.RunnerSettings;
import dev.drover.sim.internal.orders.formation.UniformSlots;
import dev.drover.world.Solid;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EveryBodyTest {
    private static final Kind TANK = Kind.of(0.7, 3).withLocomotion(Locomotion.VEHICLE);
    private static final Kind CAR =
            Kind.of(0.7, 5).withLocomotion(Locomotion.VEHICLE).withTurnRadius(3);
    private static final Kind FLYER = Kind.of(0.5, 4).withLocomotion(Locomotion.FLYER);

    private final Stage stage = new Stage(80, 60, 39, 0, 41, 28, 39, 31, 41, 60);
    private final Simulation simulation = stage.simulation;

    static Stream<Kind> bodies() {
        return Stream.of(SOLDIER, TANK, CAR, FLYER);
    }

    @ParameterizedTest
    @MethodSource("bodies")
    void aLoneBodyGoesThroughADoorAndEndsWithinHalfItsRadius(Kind kind) {
        AgentId body = stage.one(kind, 10, 10, Order.moveTo(60, 8));

        stage.runUntilNobodyMoves(40);
        stage.run(1);

        assertThat(simulation.status(body)).isEqualTo(Status.ARRIVED);
        assertThat(stage.at(body).distanceTo(new Vec2(60, 8))).isLessThan(kind.radius() / 2);
        assertThat(stage.count(EventType.ARRIVED)).isEqualTo(1);
    }

    @ParameterizedTest
    @MethodSource("bodies")
    void aGroupTakesEveryOrder(Kind kind) {
        AgentId giant = simulation.spawn(Kind.of(2, 1), 1, 60, 15);
        Rect area = new Rect(5, 40, 20, 55);
        List<AgentId> group = stage.block(kind, 0, 20, 20, 2, 2, Order.moveInto(area));
        stage.runUntilNobodyMoves(30);
        assertThat(stage.at(group)).allMatch(place -> area.contains(place.x(), place.y()));

        simulation.order(group, Order.moveTo(25, 15, Formation.LINE));
        stage.runUntilNobodyMoves(40);
        assertThat(UniformSlots.centroid(stage.at(group)).distanceTo(new Vec2(25, 15)))
                .isLessThan(kind.radius());

        simulation.order(group, Order.patrol(List.of(new Vec2(10, 30))));
        stage.runUntil(50, () -> stage.count(EventType.WAYPOINT_PASSED) >= 12);

        simulation.order(group, Order.engage(Quarry.agent(giant), 0.6));
        stage.runUntil(70, () -> simulation.count(Status.HOLDING) == 4);

        simulation.remove(giant);
        simulation.order(group, Order.attackMove(70, 45, 1, 5));
        stage.runUntil(30, () -> simulation.count(Status.ARRIVED) == 4);
    }

    @Test
    void vehiclesCrowdThroughADoorAmongWalkersWithoutSliding() {
        stage.block(TANK, 0, 25, 30, 4, 5, Order.moveTo(65, 15));
        stage.block(SOLDIER, 0, 34, 30, 3, 8, Order.moveTo(65, 45));
        stage.block(TANK, 0, 55, 30, 2, 2, Order.moveTo(10, 50));

        stage.runUntilNobodyMoves(90);

        assertThat(simulation.count(Status.ARRIVED)).isEqualTo(48);
        assertThat(simulation.agents().stream().filter(agent -> stage.at(agent).x() < 40))
                .hasSize(4);
        assertThat(stage.worstOverlap).isLessThan(0.12);
    }

    @Test
    void vehiclesOnManeuversDoNotSlideEither() {
        ManeuverSettings there =
                ManeuverSettings.DEFAULTS.withPoint(70, 10).withApproachOptions(ApproachOption.NAVIGATE);
        stage.block(TANK, 0, 10, 10, 2, 3, Order.approach(there));

        stage.runUntil(60, () -> simulation.count(Status.ARRIVED) == 6);
    }

    @Test
    void aCarKeepsItsCircleAndReversesAwayFromAWall() {
        AgentId car = stage.one(CAR, 38, 45, Order.moveTo(10, 45));
        double turned = 0;
        double driven = 0;
        boolean reversed = false;

        for (int tick = 0; tick < 600 && simulation.status(car) == Status.MOVING; tick++) {
            double heading = simulation.heading(car);
            stage.step();
            turned += Math.abs(Math.toRadians(Angles.wrap(simulation.heading(car) - heading)));
            driven += simulation.velocity(car).length() * stage.dt;
            reversed |= simulation.velocity(car).dot(new Vec2(1, 0).rotated(heading)) < -1;
            assertThat(turned * CAR.turnRadius()).isLessThanOrEqualTo(driven + 0.01);
        }

        assertThat(reversed).isTrue();
        assertThat(simulation.status(car)).isEqualTo(Status.ARRIVED);
    }

    @Test
    void aCarInADeadEndTooNarrowToTurnInGetsOut() {
        Stage alley = new Stage(40, 20, 20, 0, 40, 9, 20, 11, 40, 20);
        AgentId car = alley.one(CAR.withRadius(0.95), 38.5, 10, Order.moveTo(5, 10));

        alley.runUntil(40, () -> alley.simulation.status(car) == Status.ARRIVED);
    }

    @Test
    void aVehicleThatIsParkedAcrossALaneMakesRoom() {
        Stage lane = new Stage(60, 20, 20, 0, 24, 9, 20, 11, 24, 20);
        AgentId parked = lane.simulation.spawn(TANK, 0, 22, 10);
        lane.simulation.face(parked, 90);
        lane.run(2);
        lane.simulation.faceForward(parked);
        AgentId tank = lane.one(TANK, 10, 10, Order.moveTo(50, 10));

        lane.runUntil(50, () -> lane.simulation.status(tank) == Status.ARRIVED);
    }

    @Test
    void vehiclesOnOneSpotDriveApart() {
        List<AgentId> heap = Stream.generate(() -> simulation.spawn(TANK, 0, 20, 20))
                .limit(5)
                .toList();

        stage.run(8);

        stage.assertComesToPerfectRest();
        assertThat(heap)
                .allSatisfy(one -> assertThat(heap.stream().filter(other -> stage.gap(one, other) < -0.08))
                        .hasSize(1));
    }

    @Test
    void aFlyerGoesOverWhatItCanAndRoundWhatIsAboveItsCeiling() {
        Stage field = new Stage(60, 60);
        field.terrain.add(Solid.box(new Vec3(28, 10, 0), new Vec3(30, 60, 6)));
        AgentId high = field.simulation.spawn(FLYER, 0, new Vec3(10, 50, 2));
        AgentId low = field.simulation.spawn(FLYER.withCeiling(4), 0, new Vec3(10, 40, 2));
        field.simulation.order(high, Order.moveTo(50, 50));
        field.simulation.order(low, Order.moveTo(50, 40));

        field.runUntil(40, () -> {
            assertThat(field.at(high).y()).isCloseTo(50, within(1.0));
            assertThat(field.simulation.position(low).z()).isLessThan(4.01);
            return field.simulation.count(Status.ARRIVED) == 2;
        });

        assertThat(field.simulation.position(high).z()).isCloseTo(2, within(0.25));
    }

    @Test
    void aRunnerGoesAlongItsRailJumpsAStepAndEngages() {
        Stage track = new Stage(60, 10);
        track.terrain.add(Solid.box(new Vec3(20, 0, 0), new Vec3(24, 10, 0.8)));
        Rail rail = Rail.polyline(List.of(new Vec3(1, 5, 0), new Vec3(59, 5, 0)), false);
        AgentId runner = track.simulation.spawn(RunnerSettings.DEFAULTS, 0, rail, new Vec3(5, 5, 0));
        AgentId enemy = track.simulation.spawn(SOLDIER, 1, 50, 5);
        track.checksSpeed = false;

        track.simulation.order(runner, Order.moveTo(35, 7));
        track.runUntil(20, () -> track.count(EventType.ARRIVED) == 1);
        assertThat(track.at(runner).x()).isCloseTo(35, within(0.3));
        assertThat(track.count(EventType.JUMPED)).isPositive();

        track.simulation.order(runner, Order.engage(Quarry.agent(enemy), 2));
        track.runUntil(10, () -> track.simulation.status(runner) == Status.HOLDING);
        assertThat(track.gap(runner, enemy)).isLessThan(2);
    }
}

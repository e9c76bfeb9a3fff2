package dev.drover.sim;

import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.world.Cell;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bodies get past each other where there is no room to step aside, or say that they cannot. */
class PassingTest {
    private static final Kind TANK = Kind.of(1, 4).withLocomotion(Locomotion.VEHICLE);
    private static final Kind CAR =
            Kind.of(1.2, 4).withLocomotion(Locomotion.VEHICLE).withTurnRadius(2);

    @Test
    void bodiesWithGoalsOfTheirOwnPassBothWaysAlongALaneOneBodyWide() {
        Stage stage = laneWithTraffic();
        stage.runUntil(80, () -> stage.simulation.count(Status.ARRIVED) == 16);
        assertThat(stage.count(EventType.BLOCKED)).isZero();
        assertThat(stage.worstOverlap).isLessThan(0.1);
    }

    @Test
    void aSaveInTheMiddleOfThatGoesOnBitForBit() {
        Simulation played = laneWithTraffic().simulation;
        Simulation resumed = laneWithTraffic().simulation;
        for (int second = 0; second < 30; second++) {
            resumed.restore(played.snapshot());
            for (int tick = 0; tick < 30; tick++) {
                played.step(1.0 / 30);
                resumed.step(1.0 / 30);
            }
            assertThat(resumed.hash()).isEqualTo(played.hash());
        }
    }

    @Test
    void oneThatHasArrivedInAnAisleLetsAnotherByAndGoesBack() {
        Stage stage = new Stage(30, 9, 10, 0, 20, 4, 10, 5, 20, 9);
        AgentId parked = stage.one(SOLDIER, 12, 4.5, Order.moveTo(15, 4.5));
        stage.runUntilNobodyMoves(5);
        AgentId passer = stage.one(SOLDIER, 3, 4.5, Order.moveTo(28, 4.5));
        stage.runUntil(25, () -> {
            boolean isOff = stage.at(parked).distanceTo(new Vec2(15, 4.5)) > 1.3;
            assertThat(isOff && stage.simulation.status(parked) == Status.ARRIVED)
                    .isFalse();
            assertThat(stage.at(parked).x()).isLessThan(21.5);
            return stage.simulation.count(Status.MOVING) == 0;
        });
        assertThat(stage.at(parked).distanceTo(new Vec2(15, 4.5))).isLessThan(0.2);
        assertThat(stage.at(passer).distanceTo(new Vec2(28, 4.5))).isLessThan(0.2);
    }

    @Test
    void threeWhoEnterADeadEndInTheWrongOrderSortThemselvesOut() {
        Stage stage = new Stage(20, 9, 10, 0, 20, 4, 10, 5, 20, 9);
        List<AgentId> agents = IntStream.range(0, 3)
                .mapToObj(index -> stage.one(SOLDIER, 8 - 2 * index, 4.5, Order.moveTo(13 + 3 * index, 4.5)))
                .toList();
        stage.runUntilNobodyMoves(70);
        for (int index = 0; index < 3; index++) {
            assertThat(stage.at(agents.get(index)).x()).isCloseTo(13 + 3 * index, within(0.9));
        }
    }

    @Test
    void twoWhoCannotPassStandBlockedAndGoOnWhenAWayOpens() {
        Stage stage = new Stage(30, 3, 0, 1, 30, 3);
        stage.one(SOLDIER, 2, 0.5, Order.moveTo(29.5, 0.5));
        stage.one(SOLDIER, 28, 0.5, Order.moveTo(0.5, 0.5));
        stage.runUntilNobodyMoves(90);
        stage.assertComesToPerfectRest();
        assertThat(stage.simulation.count(Status.BLOCKED)).isPositive();
        stage.terrain.fill(new Rect(0, 1, 30, 3), Cell.OPEN);
        stage.runUntil(30, () -> stage.simulation.count(Status.ARRIVED) == 2);
    }

    @Test
    void carsThatBackIntoTheWallsOfAGateAreNotDrivenInto() {
        for (int gate = 0; gate < 12; gate++) {
            int y = 6 + gate % 6;
            Stage stage = new Stage(40, 22, 20, 0, 21, y, 20, y + 4 + gate / 6, 21, 22);
            stage.block(CAR, 0, 10, 11, 2, 3, Order.moveTo(33, 11));
            stage.block(CAR, 0, 30, 11, 2, 3, Order.moveTo(7, 11));
            stage.run(30);
            assertThat(stage.worstOverlap).as("gate %d", gate).isLessThan(0.02);
        }
    }

    @Test
    void theTailOfALongQueueWaitsItsTurn() {
        Stage stage = new Stage(50, 21, 25, 0, 26, 10, 25, 11, 26, 21);
        stage.block(SOLDIER, 0, 18, 10.5, 8, 8, Order.moveTo(42, 10.5));
        stage.runUntilNobodyMoves(90);
        assertThat(stage.count(EventType.BLOCKED)).isZero();
    }

    @Test
    void farEditsAndLongFramesMakeNobodyGiveUp() {
        Stage stage = new Stage(50, 21, 25, 0, 26, 10, 25, 11, 26, 21);
        stage.checksSpeed = false;
        stage.block(SOLDIER, 0, 18, 10.5, 6, 6, Order.moveTo(42, 10.5));
        for (int tick = 0; tick < 8000 && stage.simulation.count(Status.ARRIVED) < 36; tick++) {
            stage.terrain.set(0, 0, tick % 2 == 0 ? Cell.WALL : Cell.OPEN);
            stage.dt = tick % 400 == 0 ? 0.05 : 1.0 / 144;
            stage.step();
        }
        assertThat(stage.simulation.count(Status.ARRIVED)).isEqualTo(36);
        assertThat(stage.count(EventType.BLOCKED)).isZero();
    }

    @Test
    void anOrderThatIsRepeatedInEveryStepStillGetsRoundBlockers() {
        Stage stage = new Stage(40, 30);
        IntStream.range(0, 15).forEach(place -> stage.one(SOLDIER, 20, 8.7 + 0.9 * place, Order.HOLD));
        AgentId agent = stage.one(SOLDIER, 10, 15, Order.STOP);
        stage.runUntil(25, () -> {
            stage.simulation.order(agent, Order.moveTo(35, 15));
            return stage.at(agent).x() > 34;
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144})
    void aVehicleThatTouchesACornerDrivesRoundIt(int tickRate) {
        Stage stage = new Stage(40, 24, 16, 0, 24, 10, 16, 14, 24, 24);
        stage.dt = 1.0 / tickRate;
        stage.one(TANK, 15, 10.5, Order.moveTo(34, 12));
        stage.runUntil(7, () -> stage.simulation.count(Status.ARRIVED) == 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 6, 7})
    void parkedCarsMakeRoomInARoad(int width) {
        Stage stage = new Stage(70, 24, 22, 0, 48, 8, 22, 8 + width, 48, 24);
        double middle = 8 + width / 2.0;
        stage.one(CAR, 33, middle - 1.25, Order.STOP);
        stage.one(CAR, 33, middle + 1.25, Order.STOP);
        stage.one(CAR, 10, middle, Order.moveTo(62, 4));
        stage.runUntil(35, () -> stage.simulation.count(Status.ARRIVED) == 1);
    }

    @Test
    void aCarThatMissesATurnOfItsPathDoesNotCircleBackToIt() {
        Stage stage = new Stage(40, 40, 10, 0, 21, 20);
        Kind car = Kind.of(1, 3).withLocomotion(Locomotion.VEHICLE).withTurnRadius(2);
        stage.one(car, 19, 22.5, Order.HOLD);
        stage.one(car, 8, 21.1, Order.moveTo(22.5, 8));
        stage.runUntil(24, () -> stage.simulation.count(Status.ARRIVED) == 1);
    }

    @Test
    void tanksThatMeetAtADoorTakeTurns() {
        Stage stage = new Stage(40, 21, 20, 0, 21, 9, 20, 12, 21, 21);
        Kind tank = Kind.of(1.3, 2.5).withLocomotion(Locomotion.VEHICLE);
        stage.block(tank, 0, 14, 10.5, 1, 3, Order.moveTo(34, 10.5));
        stage.block(tank, 0, 27, 10.5, 1, 3, Order.moveTo(6, 10.5));
        stage.runUntil(90, () -> stage.simulation.count(Status.ARRIVED) == 6);
    }

    @Test
    void aFastBodyOvertakesATightRank() {
        Stage stage = new Stage(90, 30);
        AgentId fast = stage.one(Kind.of(0.4, 6), 5, 15, Order.moveTo(65, 15));
        IntStream.rangeClosed(-2, 2)
                .forEach(place -> stage.one(Kind.of(0.4, 1), 6, 15 + 0.9 * place, Order.moveTo(65, 15)));
        stage.runUntil(11.5, () -> stage.simulation.status(fast) == Status.ARRIVED);
    }

    @Test
    void bodiesThatAreWedgedWithNoRoomToPartComeToRest() {
        Stage stage = new Stage(3, 1);
        IntStream.range(0, 4).forEach(index -> stage.one(SOLDIER, 0.5 + 0.6 * index, 0.45 + 0.03 * index, Order.STOP));
        stage.run(25);
        stage.assertComesToPerfectRest();
    }

    /** Eight go each way along a lane whose mouths are round corners. */
    private static Stage laneWithTraffic() {
        Stage stage = new Stage(34, 12, 10, 0, 24, 11);
        for (int index = 0; index < 8; index++) {
            stage.one(SOLDIER, 1.5 + index, 1.5 + index, Order.moveTo(32.5 - index, 1.5 + index % 3));
            stage.one(SOLDIER, 32.5 - index, 1.5 + index, Order.moveTo(1.5 + index, 1.5 + index % 3));
        }
        return stage;
    }
}

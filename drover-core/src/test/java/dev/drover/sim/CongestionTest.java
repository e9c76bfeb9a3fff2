package dev.drover.sim;

import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.body.AgentId;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A wall at x 40 has a narrow door straight ahead of the crowd, and a wide one off to the side. */
class CongestionTest {
    private static final Order ACROSS = Order.moveTo(66, 29);

    @Test
    void aCrowdSplitsAndIsThroughFarSoonerThanIfAllQueued() {
        Stage split = doors(SimulationSettings.DEFAULTS);
        Stage queued = doors(SimulationSettings.DEFAULTS.withCongestion(false));

        double splitSeconds = secondsToCross(split, split.block(SOLDIER, 0, 15, 29, 20, 15, ACROSS));
        double queuedSeconds = secondsToCross(queued, queued.block(SOLDIER, 0, 15, 29, 20, 15, ACROSS));

        assertThat(splitSeconds).isLessThan(0.5 * queuedSeconds);
    }

    @ParameterizedTest
    @ValueSource(ints = {37, 38, 39, 40, 41})
    void aNarrowDoorDoesNotKeepAQueueLongAfterAWideOneHasCleared(int wideDoor) {
        Stage stage = new Stage(80, 60, 40, 0, 41, 29, 40, 31, 41, wideDoor, 40, wideDoor + 8, 41, 60);
        List<AgentId> crowd = stage.block(SOLDIER, 0, 15, 29, 20, 15, ACROSS);
        stage.run(25);
        stage.runUntil(20, () -> stage.at(crowd).stream().noneMatch(at -> at.x() < 41 && at.y() > 34));

        assertThat(secondsToCross(stage, crowd)).isLessThan(3);
    }

    @Test
    void thoseWhoTurnAwayDoNotWalkToAndFro() {
        Stage stage = doors(SimulationSettings.DEFAULTS);
        List<AgentId> crowd = stage.block(SOLDIER, 0, 15, 29, 20, 15, ACROSS);
        double[] walked = new double[crowd.size()];
        stage.runUntil(60, () -> {
            for (int index = 0; index < walked.length; index++) {
                boolean waits = stage.at(crowd.get(index)).x() < 41;
                walked[index] +=
                        waits ? stage.simulation.velocity(crowd.get(index)).length() * stage.dt : 0;
            }
            return stage.at(crowd).stream().allMatch(at -> at.x() > 41);
        });

        // The rear rank is 38 from the wall, and the wide door 14 from the narrow one.
        assertThat(Arrays.stream(walked).average().orElseThrow()).isLessThan(38);
        assertThat(Arrays.stream(walked).max().orElseThrow()).isLessThan(38 + 3 * 14);
    }

    @Test
    void agentsWithGoalsOfTheirOwnSplitToo() {
        int regardless = ownGoalsByTheWideDoor(SimulationSettings.DEFAULTS.withCongestion(false));

        assertThat(ownGoalsByTheWideDoor(SimulationSettings.DEFAULTS)).isGreaterThan(regardless + 30);
    }

    @Test
    void aFewKeepToTheNearDoor() {
        Stage stage = doors(SimulationSettings.DEFAULTS);
        List<AgentId> few = stage.block(SOLDIER, 0, 30, 30, 4, 3, ACROSS);

        stage.runUntil(20, () -> {
            assertThat(stage.at(few)).allMatch(at -> Math.abs(at.y() - 30) < 4);
            return stage.at(few).stream().allMatch(at -> at.x() > 41);
        });
    }

    @Test
    void aQueueFarAheadSendsAGroupByAnotherBridge() {
        Stage stage = new Stage(400, 200, 300, 0, 302, 98, 300, 100, 302, 150, 300, 160, 302, 200);
        stage.block(SOLDIER.withSpeed(0.5), 0, 290, 99, 20, 25, Order.moveTo(390, 60));
        stage.run(15);
        List<AgentId> late = stage.block(SOLDIER, 0, 20, 115, 3, 4, Order.moveTo(390, 120));

        stage.run(3);

        assertThat(late).allMatch(agent -> stage.simulation.velocity(agent).y() > 0);
    }

    @Test
    void crowdsThatMeetOnTheOnlyBridgeKeepToTheirLanes() {
        double queued = secondsToChangeBanks(SimulationSettings.DEFAULTS.withCongestion(false), 0);

        assertThat(secondsToChangeBanks(SimulationSettings.DEFAULTS, 0)).isLessThan(1.15 * queued);
    }

    @Test
    void crowdsThatMeetOnOneBridgeAlsoTakeAnother() {
        double queued = secondsToChangeBanks(SimulationSettings.DEFAULTS.withCongestion(false), 4);

        assertThat(secondsToChangeBanks(SimulationSettings.DEFAULTS, 4)).isLessThan(0.9 * queued);
    }

    @Test
    void theDistanceLeftCountsNoWait() {
        Stage stage = new Stage(80, 60, 40, 0, 41, 29, 40, 31, 41, 60);
        List<AgentId> crowd = stage.block(SOLDIER, 0, 25, 30, 15, 15, ACROSS);
        stage.run(10);

        for (AgentId agent : crowd) {
            Vec2 door = new Vec2(40.5, 30);
            double shortest = stage.at(agent).distanceTo(door) + door.distanceTo(new Vec2(66, 29));
            if (stage.at(agent).x() < 40) {
                assertThat(stage.simulation.queries().distanceLeft(agent)).isBetween(shortest - 3, 1.35 * shortest);
            }
        }
    }

    private static Stage doors(SimulationSettings settings) {
        Stage stage = new Stage(new Terrain(80, 60), settings);
        stage.terrain.fill(new Rect(40, 0, 41, 60), Cell.WALL);
        stage.terrain.fill(new Rect(40, 29, 41, 31), Cell.OPEN);
        stage.terrain.fill(new Rect(40, 39, 41, 47), Cell.OPEN);
        return stage;
    }

    /** Two crowds meet on a bridge that is 4 wide. One of that width is off to the side. */
    private static double secondsToChangeBanks(SimulationSettings settings, int otherBridge) {
        Stage stage = new Stage(new Terrain(110, 60), settings);
        stage.terrain.fill(new Rect(50, 0, 60, 28), Cell.WALL);
        stage.terrain.fill(new Rect(50, 32, 60, 50), Cell.WALL);
        stage.terrain.fill(new Rect(50, 50 + otherBridge, 60, 60), Cell.WALL);
        List<AgentId> eastwards = stage.block(SOLDIER, 0, 24, 30, 20, 12, Order.moveTo(100, 30));
        List<AgentId> westwards = stage.block(SOLDIER, 0, 86, 30, 20, 12, Order.moveTo(10, 30));
        return stage.runUntil(
                240,
                () -> stage.at(eastwards).stream().allMatch(at -> at.x() > 62)
                        && stage.at(westwards).stream().allMatch(at -> at.x() < 48));
    }

    /** How many of 300 take the wide door. The time of the last one would tell little, since it varies by a third. */
    private static int ownGoalsByTheWideDoor(SimulationSettings settings) {
        Stage stage = doors(settings);
        List<AgentId> crowd = stage.block(SOLDIER, 0, 15, 29, 20, 15, Order.STOP);
        crowd.forEach(agent -> stage.simulation.order(
                agent, Order.moveTo(stage.at(agent).x() + 50, stage.at(agent).y())));
        Set<AgentId> wide = new HashSet<>();
        stage.runUntil(120, () -> {
            crowd.stream()
                    .filter(agent -> new Rect(40, 39, 41, 47)
                            .contains(stage.at(agent).x(), stage.at(agent).y()))
                    .forEach(wide::add);
            return stage.at(crowd).stream().allMatch(at -> at.x() > 42);
        });
        return wide.size();
    }

    private static double secondsToCross(Stage stage, List<AgentId> crowd) {
        return stage.runUntil(120, () -> stage.at(crowd).stream().allMatch(at -> at.x() > 42));
    }
}

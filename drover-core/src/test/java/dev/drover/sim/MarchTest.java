package dev.drover.sim;

import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.geometry.Angles;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MarchTest {
    @ParameterizedTest
    @CsvSource({"0.4, 2, 30", "0.4, 2, 20", "0.4, 2, 144", "0.1, 6, 30", "2.5, 1, 60"})
    void aLoneBodyStopsOnItsGoal(double radius, double speed, int tickRate) {
        Stage stage = new Stage(60, 40, 30, 0, 31, 25);
        stage.dt = 1.0 / tickRate;
        AgentId agent = stage.one(Kind.of(radius, speed), 5, 5, Order.moveTo(50.3, 7.7));
        double taut = Math.hypot(25, 20) + 1 + Math.hypot(19.3, 17.3) + 3 * radius;
        stage.runUntilNobodyMoves(1.05 * taut / speed + 4 * radius / speed);
        stage.assertComesToPerfectRest();
        assertThat(stage.at(agent).distanceTo(new Vec2(50.3, 7.7))).isLessThan(radius / 2);
        assertThat(stage.count(EventType.ARRIVED)).isEqualTo(1);
    }

    @Test
    void accelerationAndTurnRateHold() {
        Stage stage = new Stage(60, 60);
        AgentId agent = stage.one(SOLDIER.withAcceleration(1).withTurnRate(45), 30, 30, Order.moveTo(10, 35));
        while (stage.simulation.status(agent) == Status.MOVING) {
            Vec2 velocity = stage.simulation.velocity(agent);
            double heading = stage.simulation.heading(agent);
            stage.step();
            assertThat(stage.simulation.velocity(agent).distanceTo(velocity)).isLessThan(1.001 * stage.dt);
            assertThat(Math.abs(Angles.wrap(stage.simulation.heading(agent) - heading)))
                    .isLessThan(45.01 * stage.dt);
        }
        stage.assertComesToPerfectRest();
        assertThat(stage.at(agent).distanceTo(new Vec2(10, 35))).isLessThan(0.2);
        assertThat(stage.simulation.heading(agent)).isCloseTo(166, within(1.0));
    }

    @Test
    void facingCanBeSetApartFromVelocity() {
        Stage stage = new Stage(40, 20);
        AgentId agent = stage.one(SOLDIER, 5, 10, Order.moveTo(35, 10));
        stage.simulation.face(agent, -90);
        stage.run(3);
        assertThat(stage.simulation.heading(agent)).isCloseTo(-90, within(0.01));
        assertThat(stage.simulation.velocity(agent).x()).isCloseTo(2, within(0.01));
        stage.simulation.faceForward(agent);
        stage.runUntilNobodyMoves(20);
        assertThat(stage.simulation.heading(agent)).isCloseTo(0, within(0.1));
        stage.run(3);
        stage.simulation.face(agent, 135);
        stage.assertComesToPerfectRest();
        assertThat(stage.simulation.heading(agent)).isCloseTo(135, within(0.01));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 5, 30, 300})
    void aGroupGathersRoundItsGoalAndStandsStill(int size) {
        Stage stage = new Stage(90, 60);
        List<AgentId> group = stage.simulation.spawn(SOLDIER, 0, size, new Rect(5, 15, 30, 45));
        stage.simulation.order(group, Order.moveTo(60, 30));
        stage.runUntilNobodyMoves(40);
        stage.assertComesToPerfectRest();
        Vec2 middle = stage.at(group).stream().reduce(Vec2::plus).orElseThrow().times(1.0 / size);
        assertThat(middle.distanceTo(new Vec2(60, 30))).isLessThan(0.6 + 0.15 * Math.sqrt(size));
        assertThat(stage.at(group)).allMatch(at -> at.distanceTo(new Vec2(60, 30)) < 1 + 0.65 * Math.sqrt(size));
        assertThat(stage.count(EventType.ARRIVED)).isEqualTo(size);
        assertThat(stage.worstOverlap).isLessThan(0.08);
    }

    @Test
    void aGroupGathersOnTheGoalsSideOfAWall() {
        Stage stage = new Stage(60, 40, 30, 0, 31, 32);
        List<AgentId> group = stage.block(SOLDIER, 0, 15, 12, 10, 10, Order.moveTo(32, 12));
        stage.runUntilNobodyMoves(70);
        assertThat(stage.at(group)).allMatch(at -> at.x() > 31 && at.distanceTo(new Vec2(32, 12)) < 12);
    }

    @Test
    void aGroupFillsASmallRoomBeforeItWaitsOutside() {
        Stage stage = new Stage(70, 40, 50, 10, 62, 11, 50, 21, 62, 22, 61, 10, 62, 22, 50, 10, 51, 14, 50, 18, 51, 22);
        List<AgentId> group = stage.block(SOLDIER, 0, 30, 20, 15, 15, Order.moveTo(57, 16));
        stage.runUntilNobodyMoves(60);
        assertThat(stage.at(group).stream().filter(at -> new Rect(51, 11, 61, 21).contains(at.x(), at.y())))
                .hasSizeGreaterThan(105);
    }

    @Test
    void aGroupLeavesRoomInAnAreaForThoseBehind() {
        Stage stage = new Stage(80, 40, 40, 0, 41, 18, 40, 22, 41, 40);
        Rect area = new Rect(50, 8, 70, 32);
        List<AgentId> group = stage.block(SOLDIER, 0, 25, 20, 14, 14, Order.moveInto(area));
        stage.runUntil(70, () -> stage.simulation.count(Status.ARRIVED) == group.size());
        // One that has arrived may be pushed out by up to its radius.
        assertThat(stage.at(group)).allMatch(at -> area.grown(0.4).contains(at.x(), at.y()));
        assertThat(stage.at(group))
                .filteredOn(at -> !area.contains(at.x(), at.y()))
                .hasSizeLessThan(4);
    }

    @Test
    @Tag("slow")
    void aLargeGroupThatComesToTheCornerOfAnAreaAllGetsIn() {
        Simulation simulation = new Simulation(new Terrain(190, 190));
        List<AgentId> army = simulation.spawn(SOLDIER, 0, 3000, new Rect(2, 2, 80, 80));
        simulation.order(army, Order.moveInto(new Rect(105, 105, 182, 182)));
        while (simulation.count(Status.MOVING) > 0 && simulation.ticks() < 30 * 600) {
            simulation.step(1.0 / 30);
        }
        assertThat(simulation.count(Status.ARRIVED)).isEqualTo(3000);
        assertThat(simulation.ticks()).isLessThan(30 * 160);
    }

    @Test
    void nobodyArrivesWhileWaitingForAField() {
        Stage stage = new Stage(new Terrain(300, 300), SimulationSettings.DEFAULTS.withRoutingWork(3000));
        stage.terrain.fill(new Rect(150, 0, 151, 290), Cell.WALL);
        stage.block(SOLDIER, 0, 20, 20, 4, 4, Order.moveInto(new Rect(250, 0, 300, 50)));
        stage.run(3);
        assertThat(stage.simulation.count(Status.MOVING)).isEqualTo(16);
    }

    @Test
    void anUnreachableGoalIsApproachedAndTakenUpWhenAWayOpens() {
        Stage stage = new Stage(40, 20, 25, 0, 26, 10, 26, 10, 27, 20);
        List<AgentId> group = stage.block(SOLDIER, 0, 5, 10, 3, 4, Order.moveTo(35, 10));
        stage.runUntilNobodyMoves(20);
        stage.assertComesToPerfectRest();
        assertThat(stage.simulation.count(Status.UNREACHABLE)).isEqualTo(12);
        assertThat(stage.at(group)).allMatch(at -> at.x() > 21 && at.x() < 26);
        stage.terrain.fill(new Rect(25, 2, 26, 5), Cell.OPEN);
        stage.runUntil(30, () -> stage.simulation.count(Status.ARRIVED) == 12);
        assertThat(stage.count(EventType.RESUMED)).isEqualTo(12);
    }

    /** Bodies deep in a block look for walls least often. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5})
    void aBlockThatMarchesInStepStaysOutOfAWallThatIsBuiltInItsMidst(int width) {
        Stage stage = new Stage(120, 40);
        stage.block(SOLDIER, 0, 20, 20, 14, 14, Order.moveInto(new Rect(100, 0, 120, 40)));
        stage.run(4);
        stage.terrain.fill(new Rect(28, 19, 29, 19 + width), Cell.WALL);
        stage.runUntil(70, () -> stage.simulation.count(Status.ARRIVED) == 14 * 14);
    }
}

package dev.drover.sim;

import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.body.AgentId;
import dev.drover.body.Behavior;
import dev.drover.body.Kind;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JamTest {
    @ParameterizedTest
    @CsvSource({"3, 30, 1, 32", "3, 20, 32, 32", "3, 144, 0.01, 32", "1, 30, 1, 150"})
    void aCrowdGetsThroughADoorAtAnyScaleAndTickRate(int door, int tickRate, double scale, double seconds) {
        Stage stage = new Stage(new Terrain(60, 31, scale), SimulationSettings.DEFAULTS);
        stage.dt = 1.0 / tickRate;
        stage.terrain.fill(new Rect(25 * scale, 0, 26 * scale, 14 * scale), Cell.WALL);
        stage.terrain.fill(new Rect(25 * scale, (14 + door) * scale, 26 * scale, 31 * scale), Cell.WALL);
        List<AgentId> crowd = stage.block(
                Kind.of(0.4 * scale, 2 * scale),
                0,
                16 * scale,
                15.5 * scale,
                12,
                12,
                Order.moveTo(50 * scale, 15.5 * scale));
        stage.runUntil(seconds, () -> stage.at(crowd).stream().allMatch(at -> at.x() > 26 * scale));
        assertThat(stage.worstOverlap).isLessThan(0.1);
    }

    @ParameterizedTest
    @CsvSource({"10, 0, 35", "2, 0, 85", "2, 1, 85", "1, 0, 125"})
    void opposedStreamsNeverLock(int width, int otherTeam, double seconds) {
        Stage stage = new Stage(100, 40, 40, 0, 60, 20 - width / 2, 40, 20 - width / 2 + width, 60, 40);
        List<AgentId> east = stage.block(SOLDIER, 0, 30, 20, 6, 7, Order.moveInto(new Rect(88, 0, 100, 40)));
        List<AgentId> west = stage.block(SOLDIER, otherTeam, 70, 20, 6, 7, Order.moveInto(new Rect(0, 0, 12, 40)));
        stage.runUntil(
                seconds,
                () -> stage.at(east).stream().allMatch(at -> at.x() > 62)
                        && stage.at(west).stream().allMatch(at -> at.x() < 38));
        assertThat(stage.worstOverlap).isLessThan(0.1);
    }

    @Test
    void thoseWhomAnOncomingArmyCarriesBackGoOnWhenItHasStopped() {
        for (int seed : new int[] {4, 6, 7}) {
            Terrain terrain = new Terrain(100, 40);
            Rng random = new Rng(seed);
            for (int rock = 0; rock < 80; rock++) {
                terrain.set(random.nextInt(100), random.nextInt(40), Cell.WALL);
            }
            Simulation simulation = new Simulation(terrain);
            Kind runner = Kind.of(0.4, 4);
            simulation.order(
                    simulation.spawn(runner, 0, 600, new Rect(1, 1, 35, 39)), Order.moveInto(new Rect(65, 0, 100, 40)));
            simulation.order(
                    simulation.spawn(runner, 0, 200, new Rect(50, 10, 70, 30)), Order.moveInto(new Rect(0, 0, 20, 40)));
            while (simulation.count(Status.ARRIVED) < 800 && simulation.ticks() < 80 * 30) {
                simulation.step(1 / 30.0);
            }
            assertThat(simulation.count(Status.ARRIVED)).as("seed %d", seed).isEqualTo(800);
        }
    }

    @Test
    void aCrowdTakesACornerManyAbreast() {
        Stage stage = new Stage(100, 100, 45, 30, 55, 100);
        List<AgentId> crowd = stage.block(SOLDIER, 0, 25, 55, 25, 25, Order.moveTo(80, 70));
        // Filing past two abreast would take over 100 s.
        stage.runUntil(60, () -> stage.at(crowd).stream().allMatch(at -> at.x() > 55));
        assertThat(stage.worstOverlap).isLessThan(0.1);
    }

    @Test
    void twoWhoMeetExactlyHeadOnPassWithoutTouching() {
        Stage stage = new Stage(30, 11);
        stage.one(SOLDIER, 5, 5.5, Order.moveTo(25, 5.5));
        stage.one(SOLDIER, 25, 5.5, Order.moveTo(5, 5.5));
        stage.runUntilNobodyMoves(11);
        assertThat(stage.worstOverlap).isZero();
    }

    @Test
    void aRingCrossesItsOwnMiddle() {
        Stage stage = new Stage(60, 60);
        for (int index = 0; index < 100; index++) {
            Vec2 out = new Vec2(20, 0).rotated(3.6 * index);
            stage.one(SOLDIER, 30 + out.x(), 30 + out.y(), Order.moveTo(30 - out.x(), 30 - out.y()));
        }
        stage.runUntilNobodyMoves(36);
        assertThat(stage.worstOverlap).isLessThan(0.08);
    }

    @Test
    void bodiesOnOneSpotComeApartAndRest() {
        Stage stage = new Stage(20, 20);
        for (int index = 0; index < 50; index++) {
            stage.simulation.spawn(SOLDIER, index % 2, 1, 1);
        }
        stage.run(8);
        stage.worstOverlap = 0;
        stage.assertComesToPerfectRest();
        assertThat(stage.worstOverlap).isLessThan(0.03);
    }

    /**
     * A strip of the crowd ends after 1,500 bodies, so the bystanders put a seam on one side of the small body or on
     * the other.
     */
    @ParameterizedTest
    @ValueSource(ints = {1498, 1499})
    void aSmallBodyBetweenTwoBigOnesIsNotCrushedAtASeamBetweenStrips(int before) {
        Simulation simulation = new Simulation(new Terrain(200, 200));
        for (int index = 0; index < before + 1500; index++) {
            int row = index / 60;
            simulation.order(
                    simulation.spawn(Kind.of(0.3, 2), 0, 2 + index % 60 * 2, (index < before ? 2 : 100) + 2 * row),
                    Order.steer(1, 0));
        }
        AgentId small = simulation.spawn(Kind.of(0.3, 2.2), 0, 100, 100);
        simulation.edits().stun(small, 10);
        Kind ram = Kind.of(0.8, 1.8).withWeight(Behavior.AVOID, 0).withWeight(Behavior.KEEP_SIDE, 0);
        List<AgentId> rams = List.of(simulation.spawn(ram, 0, 100, 98), simulation.spawn(ram, 0, 100, 102));
        simulation.order(rams.get(0), Order.moveTo(100, 120));
        simulation.order(rams.get(1), Order.moveTo(100, 80));

        for (int tick = 0; tick < 90; tick++) {
            simulation.step(1.0 / 30);
            assertThat(rams)
                    .allMatch(big -> simulation.position(big).distanceTo(simulation.position(small)) > 0.94 * 1.1);
        }
    }

    @Test
    void aFastBodyOvertakesASlowOne() {
        Stage stage = new Stage(80, 10);
        AgentId slow = stage.one(Kind.of(0.6, 1), 10, 5, Order.moveTo(78, 5));
        AgentId fast = stage.one(Kind.of(0.3, 3), 3, 5, Order.moveTo(75, 5));
        stage.run(10);
        assertThat(stage.at(fast).x()).isGreaterThan(31);
        assertThat(stage.at(slow).distanceTo(new Vec2(20, 5))).isLessThan(0.3);
    }

    @Test
    void aHeavyBodyPushesALightOneMoreThanTheReverse() {
        Stage stage = new Stage(20, 20);
        AgentId heavy = stage.one(SOLDIER.withMass(100), 10, 10, Order.STOP);
        AgentId light = stage.one(SOLDIER.withMass(1), 10.3, 10, Order.STOP);
        stage.run(3);
        assertThat(stage.at(light).x() - 10.3)
                .isGreaterThan(10 * (10 - stage.at(heavy).x()));
    }
}

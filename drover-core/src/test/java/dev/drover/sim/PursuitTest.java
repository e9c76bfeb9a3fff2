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
import dev.drover.geometry.Vec3;
import dev.drover.world.Cell;
import dev.drover.world.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PursuitTest {
    private static final Kind GIANT = Kind.of(2, 1);

    private final Stage stage = new Stage(90, 60);
    private final Simulation simulation = stage.simulation;

    @ParameterizedTest
    @ValueSource(ints = {20, 30, 60, 144})
    void fortyAttackersRingAGiantAndThenAllStandStill(int rate) {
        stage.dt = 1.0 / rate;
        AgentId giant = simulation.spawn(GIANT, 1, 30, 30);
        List<AgentId> attackers = stage.block(SOLDIER, 0, 15, 30, 5, 8, engage(giant, 0.3));

        stage.runUntilNobodyMoves(40);
        stage.run(5);

        stage.assertComesToPerfectRest();
        assertThat(holders(attackers)).hasSizeGreaterThanOrEqualTo(14).allSatisfy(holder -> {
            assertThat(stage.gap(holder, giant)).isBetween(-0.05, 0.3);
            assertThat(simulation.heading(holder) - stage.bearing(holder, giant))
                    .isCloseTo(0, within(2.0));
            assertThat(simulation.target(holder)).contains(giant);
            assertThat(simulation.isInRange(holder)).isTrue();
        });
        assertThat(simulation.count(Status.BLOCKED))
                .isEqualTo(40 - holders(attackers).size());
        assertThat(stage.at(giant)).isEqualTo(new Vec2(30, 30));
        assertThat(stage.worstOverlap).isLessThan(0.08);
    }

    @Test
    void aMeleeInPixelsGoesAsOneInMeters() {
        Stage pixels = new Stage(new Terrain(60, 40, 32), SimulationSettings.DEFAULTS);
        AgentId giant = pixels.simulation.spawn(Kind.of(40, 30), 1, 900, 600);
        List<AgentId> attackers = pixels.block(Kind.of(8, 60), 0, 500, 600, 5, 8, engage(giant, 6));

        pixels.runUntilNobodyMoves(40);

        assertThat(attackers.stream().filter(pixels.simulation::isInRange)).hasSizeGreaterThanOrEqualTo(14);
    }

    @Test
    void thoseWhoWaitStepInWhenPlacesOpen() {
        AgentId giant = simulation.spawn(GIANT, 1, 30, 30);
        List<AgentId> attackers = new ArrayList<>(stage.block(SOLDIER, 0, 15, 30, 5, 8, engage(giant, 0.3)));
        stage.runUntilNobodyMoves(40);

        List<AgentId> fallen = holders(attackers);
        fallen.forEach(simulation::remove);
        attackers.removeAll(fallen);
        stage.run(1.5);
        assertThat(holders(attackers).size()).isGreaterThanOrEqualTo(6);
        stage.run(15);

        assertThat(holders(attackers).size()).isGreaterThanOrEqualTo(14);
    }

    @Test
    void attackersLapRoundALineAndFillItsFarSide() {
        List<AgentId> line = IntStream.range(0, 12)
                .mapToObj(rank -> simulation.spawn(SOLDIER, 1, 40, 25 + 0.85 * rank))
                .toList();
        List<AgentId> attackers = stage.block(SOLDIER, 0, 25, 30, 6, 10, Order.engage(Quarry.nearestOf(line), 0.3));

        stage.runUntilNobodyMoves(60);

        assertThat(holders(attackers).stream().filter(holder -> stage.at(holder).x() > 40.4))
                .hasSizeGreaterThanOrEqualTo(8);
    }

    @Test
    void aLostTargetIsToldAtOnceAndTheNextIsTaken() {
        AgentId first = simulation.spawn(SOLDIER, 1, 20, 30);
        AgentId second = simulation.spawn(SOLDIER, 1, 30, 30);
        AgentId attacker = stage.one(SOLDIER, 10, 30, Order.engage(Quarry.nearestOf(List.of(first, second)), 1));
        stage.runUntil(10, () -> stage.count(EventType.IN_RANGE) == 1);

        simulation.remove(first);
        assertThat(simulation.target(attacker)).isEmpty();
        stage.step();
        assertThat(stage.count(EventType.TARGET_LOST)).isEqualTo(1);
        assertThat(simulation.target(attacker)).contains(second);
        stage.runUntil(10, () -> stage.count(EventType.IN_RANGE) == 2);
        simulation.remove(second);
        stage.step();

        assertThat(simulation.status(attacker)).isEqualTo(Status.IDLE);
    }

    @Test
    void anOrderThatIsRepeatedInEveryStepDisturbsNothing() {
        AgentId giant = simulation.spawn(GIANT, 1, 30, 30);
        AgentId attacker = simulation.spawn(SOLDIER, 0, 20, 30);

        for (int tick = 0; tick < 300; tick++) {
            simulation.order(attacker, engage(giant, 0.3));
            stage.step();
        }

        assertThat(stage.count(EventType.IN_RANGE)).isEqualTo(1);
        assertThat(stage.at(giant)).isEqualTo(new Vec2(30, 30));
    }

    @Test
    void attackersFindTheWayRoundAScreenOfBlockers() {
        IntStream.range(0, 30).forEach(rank -> simulation.spawn(SOLDIER, 1, 30, 18 + 0.8 * rank));
        AgentId target = simulation.spawn(SOLDIER, 1, 60, 30);
        List<AgentId> attackers = stage.block(SOLDIER, 0, 20, 30, 2, 2, engage(target, 0.3));

        stage.runUntil(60, () -> holders(attackers).size() == 4);
    }

    @Test
    void attackersWhoCannotGetThereWaitAndGoOnWhenAGateOpens() {
        stage.terrain.fill(new Rect(30, 0, 31, 60), Cell.WALL);
        AgentId giant = simulation.spawn(GIANT, 1, 40, 30);
        List<AgentId> attackers = stage.block(SOLDIER, 0, 20, 30, 3, 3, engage(giant, 0.3));
        stage.runUntilNobodyMoves(20);
        stage.assertComesToPerfectRest();
        assertThat(simulation.count(Status.UNREACHABLE)).isPositive();

        stage.terrain.fill(new Rect(30, 40, 31, 44), Cell.OPEN);

        stage.runUntil(40, () -> holders(attackers).size() == 9);
    }

    @Test
    void aHordeKeepsAfterARunnerOnAFewSmallFields() {
        Stage streets = new Stage(200, 60, 40, 10, 60, 60, 90, 0, 110, 50, 140, 10, 160, 60);
        AgentId runner = streets.simulation.spawn(Kind.of(0.4, 3), 1, 70, 30);
        streets.simulation.order(runner, Order.moveTo(190, 50));
        List<AgentId> horde = streets.block(Kind.of(0.4, 3), 0, 15, 30, 10, 10, engage(runner, 0.3));

        long[] most = {0};
        streets.runUntil(150, () -> {
            most[0] = Math.max(most[0], streets.simulation.inspector().fieldMemory());
            return streets.simulation.count(Status.MOVING) == 0;
        });

        assertThat(horde).allSatisfy(one -> assertThat(streets.gap(one, runner)).isLessThan(9));
        // A field of the whole map takes 80 KiB, and the runner has been in over 200 cells.
        assertThat(most[0]).isBetween(16_000L, 400_000L);
    }

    @Test
    void aFollowerKeepsPaceWithoutStoppingAndMakesWayAfterwards() {
        AgentId leader = stage.one(SOLDIER, 20, 30, Order.moveTo(60, 30));
        AgentId follower = stage.one(Kind.of(0.4, 5), 10, 30, Order.follow(Quarry.agent(leader), 2));
        stage.run(8);

        for (int tick = 0; tick < 200; tick++) {
            stage.step();
            assertThat(simulation.velocity(follower).length()).isCloseTo(2, within(0.3));
            assertThat(stage.gap(follower, leader)).isBetween(1.0, 2.0);
        }
        stage.runUntilNobodyMoves(10);

        assertThat(simulation.status(follower)).isEqualTo(Status.ARRIVED);
        assertThat(stage.count(EventType.IN_RANGE)).isEqualTo(1);
    }

    @Test
    void followersInAPassageSoonWaitBehindFriendsWhoFightThere() {
        stage.terrain.fill(new Rect(20, 25, 40, 30), Cell.WALL);
        stage.terrain.fill(new Rect(20, 31, 40, 36), Cell.WALL);
        stage.terrain.fill(new Rect(39, 30, 40, 31), Cell.WALL);
        AgentId enemy = simulation.spawn(SOLDIER, 1, 38.5, 30.5);
        for (int place = 0; place < 10; place++) {
            Quarry quarry = Quarry.agent(enemy);
            stage.one(SOLDIER, 33 - place, 30.5, place < 4 ? Order.engage(quarry, 0.3) : Order.follow(quarry, 1));
        }

        stage.runUntilNobodyMoves(12);

        assertThat(simulation.count(Status.BLOCKED)).isEqualTo(9);
    }

    @Test
    void anAttackMoveFightsWhatItSeesAndThenGoesOn() {
        stage.terrain.fill(new Rect(10, 33, 30, 34), Cell.WALL);
        AgentId hidden = simulation.spawn(SOLDIER, 1, 20, 35);
        AgentId seen = simulation.spawn(SOLDIER, 1, 45, 25);
        simulation.spawn(SOLDIER, 1, 60, 45);
        AgentId soldier = stage.one(SOLDIER, 14, 30, Order.attackMove(80, 30, 0.3, 6));
        simulation.edits().teleport(hidden, new Vec3(18, 35, 0));

        stage.runUntil(25, () -> simulation.isInRange(soldier));
        assertThat(simulation.target(soldier)).contains(seen);
        simulation.remove(seen);
        stage.runUntil(25, () -> simulation.status(soldier) == Status.ARRIVED);

        assertThat(stage.at(soldier).distanceTo(new Vec2(80, 30))).isLessThan(0.2);
        assertThat(stage.count(EventType.IN_RANGE)).isEqualTo(1);
    }

    @Test
    void queuedPointsArePassedInOrderWithoutStopping() {
        AgentId walker = stage.one(SOLDIER, 10, 10, Order.moveTo(30, 10));
        stage.run(1);
        simulation.queue(walker, Order.moveTo(40, 20));
        simulation.queue(walker, Order.moveTo(60, 20));
        simulation.queue(walker, Order.HOLD);

        for (Vec2 point : List.of(new Vec2(30, 10), new Vec2(40, 20))) {
            long passed = stage.count(EventType.WAYPOINT_PASSED);
            stage.runUntil(12, () -> {
                assertThat(simulation.velocity(walker).length()).isGreaterThan(1.5);
                return stage.count(EventType.WAYPOINT_PASSED) > passed;
            });
            assertThat(stage.at(walker).distanceTo(point)).isLessThan(0.5);
        }
        stage.runUntilNobodyMoves(12);

        assertThat(simulation.status(walker)).isEqualTo(Status.HOLDING);
        assertThat(stage.at(walker).distanceTo(new Vec2(60, 20))).isLessThan(0.5);
    }

    @Test
    void aNewOrderEmptiesTheQueue() {
        AgentId walker = stage.one(SOLDIER, 10, 10, Order.moveTo(30, 10));
        simulation.queue(walker, Order.moveTo(40, 20));

        simulation.order(walker, Order.moveTo(12, 14));
        stage.run(20);

        assertThat(stage.at(walker).distanceTo(new Vec2(12, 14))).isLessThan(0.2);
    }

    @Test
    void aCrowdPatrolsRoundAndRound() {
        stage.block(
                SOLDIER, 0, 15, 15, 6, 6, Order.patrol(List.of(new Vec2(40, 15), new Vec2(40, 40), new Vec2(15, 15))));

        stage.runUntil(100, () -> stage.count(EventType.WAYPOINT_PASSED) == 36 * 6);

        assertThat(simulation.count(Status.MOVING)).isEqualTo(36);
    }

    private static Order engage(AgentId target, double range) {
        return Order.engage(Quarry.agent(target), range);
    }

    private List<AgentId> holders(List<AgentId> agents) {
        return agents.stream()
                .filter(agent -> simulation.status(agent) == Status.HOLDING)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 5})
    void aFollowerWalksRoundBodiesThatHoldNearItsLeader(double before) {
        Stage stage = new Stage(40, 30);
        AgentId keep = stage.one(Kind.of(1.9, 1), 25, 15, Order.HOLD);
        stage.one(Kind.of(1.4, 1), 25 - before, 13.5, Order.HOLD);
        stage.one(Kind.of(1.4, 1), 25 - before, 16.5, Order.HOLD);
        AgentId worker = stage.one(Kind.of(0.35, 3), 8, 15.2, Order.follow(Quarry.agent(keep), 0.3));
        stage.run(10);
        assertThat(stage.simulation.status(worker)).isEqualTo(Status.ARRIVED);
        assertThat(stage.gap(worker, keep)).isLessThan(0.35);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 6, 9})
    void followersGoOnWhenOneOfThemTakesOff(int which) {
        Stage stage = new Stage(40, 30);
        AgentId leader = stage.one(Stage.SOLDIER, 25, 15, Order.HOLD);
        List<AgentId> followers = stage.block(Stage.SOLDIER, 0, 12, 15, 6, 2, Order.follow(Quarry.agent(leader), 0.2));
        stage.run(15);
        for (AgentId follower : followers.subList(which, followers.size())) {
            stage.simulation
                    .edits()
                    .setKind(
                            follower,
                            Stage.SOLDIER.withLocomotion(Locomotion.FLYER).withLayers(2));
            stage.simulation.order(follower, Order.HOLD);
            stage.simulation.step(0.5);
        }
        stage.simulation.step(10);
        assertThat(stage.simulation.count(Status.ARRIVED)).isEqualTo(which);
    }
}

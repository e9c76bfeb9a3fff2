package dev.drover.sim;

import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.state.Snapshot;
import dev.drover.world.Cell;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EditsTest {
    private final Stage stage = new Stage(60, 40);
    private final Simulation simulation = stage.simulation;
    private final Edits edits = simulation.edits();

    @Test
    void aStaleIdIsRefusedEverywhereAndChangesNothing() {
        AgentId stale = simulation.spawn(SOLDIER, 0, 5, 5);
        simulation.setTag(stale, 7);
        simulation.remove(stale);
        AgentId heir = simulation.spawn(SOLDIER, 0, 5, 5);
        long hash = simulation.hash();

        List<Runnable> calls = List.of(
                () -> simulation.order(List.of(heir, stale), Order.HOLD),
                () -> simulation.queue(List.of(heir, stale), Order.HOLD),
                () -> simulation.setTag(stale, 1),
                () -> simulation.tag(stale),
                () -> simulation.target(stale),
                () -> simulation.crossing(stale),
                () -> simulation.queries().distanceLeft(stale),
                () -> simulation.queries().nearestEnemy(stale, 1),
                () -> edits.setKind(stale, SOLDIER),
                () -> edits.setTeam(stale, 1),
                () -> edits.teleport(stale, new Vec3(1, 1, 0)),
                () -> edits.knockBack(stale, 1, 1, 1),
                () -> edits.stun(stale, 1),
                () -> edits.setPosition(stale, 1, 1, 0),
                () -> edits.setVelocity(stale, 1, 1));

        assertThat(calls)
                .allSatisfy(call -> assertThatIllegalArgumentException()
                        .isThrownBy(call::run)
                        .withMessageContaining("stale"));
        assertThat(simulation.hash()).isEqualTo(hash);
        assertThat(heir.index()).isEqualTo(stale.index());
        assertThat(simulation.tag(heir)).isZero();
    }

    @Test
    void aTagIsKeptInASnapshot() {
        AgentId agent = simulation.spawn(SOLDIER, 0, 5, 5);
        simulation.setTag(agent, Long.MIN_VALUE + 1);
        Snapshot before = simulation.snapshot();
        simulation.setTag(agent, 2);

        simulation.restore(before);

        assertThat(simulation.tag(agent)).isEqualTo(Long.MIN_VALUE + 1);
    }

    @ParameterizedTest
    @EnumSource(names = {"WALKER", "VEHICLE", "FLYER"})
    void aSlowedBodyKeepsItsOrderAtItsNewSpeed(Locomotion body) {
        Kind kind = SOLDIER.withLocomotion(body);
        AgentId agent = stage.one(kind, 5, 5, Order.moveTo(25, 5));
        stage.run(2);

        edits.setKind(agent, kind.withSpeed(0.5));
        stage.run(2);
        assertThat(simulation.velocity(agent).length()).isCloseTo(0.5, within(0.01));
        edits.setKind(agent, kind);

        stage.runUntil(9, () -> simulation.status(agent) == Status.ARRIVED);
    }

    @Test
    void settingsAtTheirDefaultsFollowANewSpeedOrRadius() {
        assertThat(SOLDIER.withSpeed(3).withRadius(1)).isEqualTo(Kind.of(1, 3));
        assertThat(SOLDIER.withMass(9).withAcceleration(10).withRadius(1))
                .isEqualTo(Kind.of(1, 2).withMass(9).withAcceleration(10));
    }

    @Test
    void endlessChangesOfSpeedDoNotMakeTheStateGrow() {
        AgentId agent = simulation.spawn(SOLDIER, 0, 5, 5);
        int[] sizes = new int[2];

        for (int change = 0; change < 1000; change++) {
            edits.setKind(agent, SOLDIER.withSpeed(1 + change / 1000.0));
            sizes[change / 500] = simulation.snapshot().reader().remaining();
        }

        assertThat(sizes[1]).isEqualTo(sizes[0]);
    }

    @Test
    void aBodyThatGrowsTakesTheWiderDoor() {
        stage.terrain.fill(new Rect(30, 0, 31, 5), Cell.WALL);
        stage.terrain.fill(new Rect(30, 6, 31, 30), Cell.WALL);
        AgentId agent = stage.one(SOLDIER, 20, 0.4, Order.moveTo(40, 5.5));
        stage.step();

        edits.setKind(agent, SOLDIER.withRadius(1));
        assertThat(stage.at(agent).y()).isGreaterThan(0.99);

        assertThat(stage.runUntil(40, () -> simulation.status(agent) == Status.ARRIVED))
                .isGreaterThan(25);
    }

    @Test
    void oneThatChangesSidesIsNoLongerATarget() {
        AgentId turncoat = simulation.spawn(SOLDIER, 1, 20, 5);
        AgentId attacker = stage.one(SOLDIER, 15, 5, Order.engage(Quarry.NEAREST_ENEMY, 0.5));
        stage.runUntil(5, () -> simulation.isInRange(attacker));

        edits.setTeam(turncoat, 0);
        stage.run(0.5);

        assertThat(stage.count(EventType.TARGET_LOST)).isEqualTo(1);
        assertThat(simulation.status(attacker)).isEqualTo(Status.IDLE);
    }

    @Test
    void aWalkerTakesOffCrossesWaterAndLandsWithItsOrder() {
        stage.terrain.fill(new Rect(20, 0, 24, 60), RandomBattle.WATER);
        AgentId agent = stage.one(SOLDIER, 5, 5, Order.moveTo(new Vec3(30, 5, 4)));
        stage.runUntilNobodyMoves(15);
        assertThat(simulation.status(agent)).isEqualTo(Status.UNREACHABLE);

        edits.setKind(agent, SOLDIER.withLocomotion(Locomotion.FLYER));
        assertThat(simulation.position(agent).z()).isCloseTo(0.4, within(1e-6));
        stage.runUntil(15, () -> simulation.status(agent) == Status.ARRIVED);
        assertThat(simulation.position(agent).distanceTo(new Vec3(30, 5, 4))).isLessThan(0.6);

        edits.setKind(agent, SOLDIER);
        simulation.order(agent, Order.moveTo(35, 5));
        stage.step();
        assertThat(simulation.position(agent).z()).isBetween(2.5, 4.2);
        stage.runUntil(6, () -> simulation.status(agent) == Status.ARRIVED);
        assertThat(simulation.position(agent).distanceTo(new Vec3(35, 5, 0))).isLessThan(0.2);
    }

    @Test
    void aPatrolGoesOnFromTheSameStopAfterTakingOff() {
        AgentId agent = stage.one(SOLDIER, 5, 5, Order.patrol(List.of(new Vec2(10, 5), new Vec2(10, 25))));
        stage.runUntil(10, () -> stage.at(agent).y() > 12);

        edits.setKind(agent, SOLDIER.withLocomotion(Locomotion.FLYER));
        stage.run(4);

        assertThat(stage.at(agent).y()).isGreaterThan(18);
    }

    @Test
    void aTeleportedBodyFindsItsWayAnew() {
        stage.terrain.fill(new Rect(30, 0, 31, 30), Cell.WALL);
        AgentId agent = stage.one(SOLDIER, 5, 5, Order.moveTo(20, 5));
        stage.run(1);

        edits.teleport(agent, new Vec3(30.9, 20, 0));
        assertThat(stage.at(agent).x()).isGreaterThan(31.39);

        stage.runUntil(25, () -> simulation.status(agent) == Status.ARRIVED);
    }

    @ParameterizedTest
    @EnumSource(names = {"WALKER", "VEHICLE", "FLYER"})
    void aStunnedBodyStandsAndThenGoesOn(Locomotion body) {
        AgentId agent = stage.one(SOLDIER.withLocomotion(body), 5, 5, Order.moveTo(15, 5));
        stage.run(1);

        edits.stun(agent, 3);
        stage.run(0.5);
        Vec2 stopped = stage.at(agent);
        stage.run(2.4);
        assertThat(stage.at(agent)).isEqualTo(stopped);
        assertThat(simulation.isStunned(agent)).isTrue();
        stage.runUntilNobodyMoves(5);

        assertThat(stage.count(EventType.RECOVERED)).isEqualTo(1);
        assertThat(stage.at(agent).x()).isCloseTo(15, within(0.2));
    }

    @Test
    void aKnockGoesItsWholeWayUnlessAWallOrABodyStopsIt() {
        stage.checksSpeed = false;
        stage.terrain.fill(new Rect(12, 8, 13, 12), Cell.WALL);
        List<AgentId> thrown = Stream.of(5, 10, 15)
                .map(y -> simulation.spawn(SOLDIER, 0, 10, y))
                .toList();
        AgentId bystander = simulation.spawn(SOLDIER, 1, 14, 15);

        thrown.forEach(agent -> edits.knockBack(agent, 20, 0, 0.3));
        stage.run(1);

        assertThat(stage.at(thrown.get(0)).x()).isCloseTo(30, within(1e-6));
        assertThat(stage.at(thrown.get(1)).x()).isCloseTo(11.6, within(0.01));
        assertThat(stage.at(thrown.get(2)).x()).isCloseTo(13.2, within(0.02));
        assertThat(stage.at(bystander).x()).isCloseTo(14, within(0.02));
    }

    @Test
    void paintedCostsBendRoutesAndLeaveWallsAlone() {
        stage.terrain.set(30, 20, Cell.WALL);
        AgentId agent = stage.one(SOLDIER, 5, 18, Order.moveTo(55, 18));
        stage.run(1);

        stage.terrain.paint(new Rect(25, 0, 35, 30), cell -> cell.withCost(20));
        stage.runUntil(20, () -> stage.at(agent).x() > 30);

        assertThat(stage.at(agent).y()).isGreaterThan(29.5);
        assertThat(stage.terrain.cell(30, 20).isBlocked()).isTrue();
    }

    @Test
    void aGameThatOwnsThePositionsGetsVelocitiesThatTakeItsBodiesThere() {
        stage.terrain.fill(new Rect(30, 0, 31, 30), Cell.WALL);
        List<AgentId> group = stage.block(SOLDIER, 0, 10, 10, 4, 4, Order.moveTo(50, 10));
        float[] own = new float[4 * simulation.indexLimit()];
        float[] velocities = new float[2 * simulation.indexLimit()];
        simulation.readPoses(own);

        for (int tick = 0; tick < 2400 && simulation.count(Status.MOVING) > 0; tick++) {
            edits.setPositions(own);
            simulation.step(stage.dt);
            simulation.readVelocities(velocities);
            for (int at = 0; at < velocities.length; at++) {
                // Its physics has drag.
                own[at / 2 * 4 + at % 2] += (float) (0.8 * velocities[at] * stage.dt);
            }
        }

        assertThat(simulation.count(Status.ARRIVED)).isEqualTo(16);
        assertThat(group)
                .allSatisfy(agent -> assertThat(new Vec2(own[4 * agent.index()], own[4 * agent.index() + 1])
                                .distanceTo(new Vec2(50, 10)))
                        .isLessThan(3.5));
    }

    @Test
    void aBodyThatTheGameDrivesIsNeverMovedAndIsGoneRound() {
        AgentId player = stage.one(SOLDIER, 40, 20, Order.MANUAL);
        stage.block(SOLDIER, 0, 15, 20, 5, 5, Order.moveTo(55, 20));
        stage.block(SOLDIER, 0, 22, 20, 2, 2, Order.STOP);

        for (int tick = 0; tick < 900; tick++) {
            double x = 40 - tick * stage.dt;
            edits.setPosition(player, x, 20, 0);
            stage.step();
            assertThat(stage.at(player)).isEqualTo(new Vec2(x, 20));
        }

        assertThat(simulation.velocity(player).x()).isCloseTo(-1, within(0.01));
        assertThat(simulation.count(Status.ARRIVED)).isEqualTo(25);
        assertThat(stage.worstOverlap).isLessThan(0.15);
    }

    @Test
    void wishedVelocitiesAreFollowedWithinLimitsAndRoundOthers() {
        AgentId east = simulation.spawn(SOLDIER, 0, 10, 20);
        AgentId west = simulation.spawn(SOLDIER, 0, 30, 20);

        for (int tick = 0; tick < 420; tick++) {
            simulation.order(east, Order.steer(1, 0));
            simulation.order(west, Order.steer(-1.5, 0));
            stage.step();
        }

        assertThat(simulation.velocity(east).distanceTo(new Vec2(1, 0))).isLessThan(0.01);
        assertThat(stage.at(east).x()).isCloseTo(24, within(1.0));
        assertThat(stage.at(west).x()).isCloseTo(9, within(1.0));
        assertThat(stage.worstOverlap).isZero();
    }

    @Test
    void posesBetweenStepsAreBlendedButJumpsAreNot() {
        AgentId walker = stage.one(SOLDIER, 10, 10, Order.moveTo(50, 10));
        AgentId jumper = simulation.spawn(SOLDIER, 0, 10, 30);
        float[] poses = new float[12];
        simulation.readPoses(poses, 1);
        stage.run(1);
        double before = stage.at(walker).x();
        stage.step();
        edits.teleport(jumper, new Vec3(40, 30, 0));
        simulation.spawn(SOLDIER, 0, 5, 5);

        simulation.readPoses(poses, 0);
        assertThat(poses[0]).isEqualTo((float) before);
        simulation.readPoses(poses, 0.25);

        assertThat(poses[0]).isCloseTo((float) (before + 0.25 * 2 * stage.dt), within(1e-4f));
        assertThat(poses[4]).isEqualTo(40);
        assertThat(poses[8]).isEqualTo(5);
    }
}

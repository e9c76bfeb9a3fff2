package dev.drover.sim;

import static dev.drover.sim.RandomBattle.ARCHER;
import static dev.drover.sim.RandomBattle.SWORDSMAN;
import static dev.drover.sim.Stage.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.body.Targeting;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.nav.Destination;
import dev.drover.world.Cell;
import dev.drover.world.Solid;
import dev.drover.world.Terrain;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Whom attackers choose, and how far they go. */
class TargetingTest {
    private static final Targeting BY_KIND = Targeting.DEFAULTS;
    private static final Kind FLYER = SOLDIER.withLocomotion(Locomotion.FLYER);

    private final Stage stage = new Stage(90, 60);
    private final Simulation simulation = stage.simulation;

    @Test
    void anIgnoredSortIsNeverAttackedEvenByName() {
        AgentId bird = simulation.spawn(FLYER, 1, new Vec3(12, 20, 1));
        AgentId walker = simulation.spawn(SOLDIER, 1, 25, 20);
        Kind tank = SOLDIER.withTargeting(BY_KIND.withIgnored(Targeting.AIR));
        AgentId any = stage.one(tank, 10, 20, Order.engage(Quarry.NEAREST_ENEMY, 0.3));
        AgentId named = stage.one(tank, 10, 22, Order.engage(Quarry.agent(bird), 0.3));

        stage.runUntil(10, () -> simulation.isInRange(any));

        assertThat(simulation.target(any)).contains(walker);
        assertThat(simulation.status(named)).isEqualTo(Status.IDLE);
    }

    @Test
    void aFlyerOutOfReachHidesNoEnemyOnTheGround() {
        simulation.spawn(FLYER, 1, new Vec3(12, 20, 5));
        AgentId walker = simulation.spawn(SOLDIER, 1, 18, 20);
        AgentId guard = stage.one(SWORDSMAN, 10, 20, Order.guard(BY_KIND));
        AgentId hunter = stage.one(SWORDSMAN, 10, 22, Order.engage(Quarry.NEAREST_ENEMY, BY_KIND));

        stage.runUntil(10, () -> simulation.isInRange(guard) && simulation.isInRange(hunter));

        assertThat(List.of(simulation.target(guard), simulation.target(hunter))).containsOnly(Optional.of(walker));
    }

    @Test
    void aCloakedBodyIsFoundOnlyByADetectorOrByName() {
        AgentId spy = simulation.spawn(SOLDIER.withTraits(Targeting.CLOAKED), 1, 15, 20);
        AgentId blind = stage.one(ARCHER, 10, 20, Order.guard(BY_KIND));
        AgentId detector = stage.one(ARCHER, 10, 21, Order.guard(BY_KIND.withUnnoticed()));
        AgentId told = stage.one(ARCHER, 10, 19, Order.engage(Quarry.agent(spy), BY_KIND));

        stage.run(1);
        assertThat(Stream.of(blind, detector, told).map(simulation::isInRange)).containsExactly(false, true, true);

        simulation.edits().setKind(spy, SOLDIER);
        stage.run(0.5);
        assertThat(simulation.isInRange(blind)).isTrue();

        simulation.edits().setKind(spy, SOLDIER.withTraits(Targeting.CLOAKED));
        stage.step();
        assertThat(simulation.target(blind)).isEmpty();
    }

    @Test
    void aHigherPriorityInSightDrawsAnAttackerOffItsTarget() {
        AgentId barn = simulation.spawn(SOLDIER.withTraits("building"), 1, 12, 20);
        AgentId attacker = stage.one(
                SWORDSMAN,
                10,
                20,
                Order.attackMove(
                        Destination.point(60, 20),
                        BY_KIND.withPriority("building", -1).withPriority("healer", 2)));
        stage.runUntil(3, () -> simulation.isInRange(attacker));
        assertThat(simulation.target(attacker)).contains(barn);

        simulation.spawn(SOLDIER, 1, 11, 23);
        AgentId healer = simulation.spawn(SOLDIER.withTraits("healer"), 1, 11, 14);
        stage.run(4);

        assertThat(simulation.target(attacker)).contains(healer);
        assertThat(simulation.isInRange(attacker)).isTrue();
    }

    @Test
    void aGuardTurnsBackAtTheEndOfItsLeashAndFacesAsItDid() {
        AgentId guard = stage.one(SWORDSMAN, 20, 20, Order.guard(BY_KIND.withLeash(8)));
        AgentId thief = simulation.spawn(SOLDIER, 1, 20, 24);
        simulation.order(thief, Order.moveTo(20, 55));
        double furthest = 0;

        for (int tick = 0; tick < 450; tick++) {
            stage.step();
            furthest = Math.max(furthest, stage.at(guard).distanceTo(new Vec2(20, 20)));
        }

        assertThat(furthest).isBetween(8.0, 9.5);
        assertThat(stage.at(guard).distanceTo(new Vec2(20, 20))).isLessThan(0.2);
        assertThat(simulation.heading(guard)).isCloseTo(0, within(1.5));
        assertThat(stage.count(EventType.TARGET_LOST)).isEqualTo(1);
    }

    @Test
    void aGuardGivesUpOnAnEnemyThatItCannotReachWithinItsLeashUntilAWayOpens() {
        Rect river = new Rect(12, 0, 13, 30);
        stage.terrain.fill(river, RandomBattle.WATER);
        AgentId enemy = simulation.spawn(SOLDIER, 1, 14, 15);
        simulation.order(enemy, Order.patrol(List.of(new Vec2(14, 13), new Vec2(14, 17))));
        AgentId guard = stage.one(SWORDSMAN, 10, 15, Order.guard(BY_KIND.withLeash(6)));
        stage.run(25);

        for (int tick = 0; tick < 600; tick++) {
            stage.step();
            assertThat(simulation.velocity(guard).length()).isZero();
        }

        stage.terrain.fill(river, Cell.OPEN);
        stage.runUntil(10, () -> simulation.isInRange(guard));
    }

    @Test
    void aFormationThatHasLostMembersGoesOnAlikeAfterASave() {
        List<AgentId> army = simulation.spawn(SWORDSMAN, 0, 12, new Rect(4, 14, 12, 26));
        AgentId enemy = simulation.spawn(SOLDIER, 1, 25, 20);
        simulation.order(army, Order.attackMove(Destination.point(60, 20), Formation.LINE, BY_KIND));
        stage.runUntil(20, () -> army.stream().anyMatch(simulation::isInRange));
        army.subList(0, 5).forEach(simulation::remove);
        simulation.remove(enemy);
        stage.run(1);

        Simulation restored = new Simulation(new Terrain(90, 60));
        restored.restore(simulation.snapshot());
        for (int tick = 0; tick < 300; tick++) {
            simulation.step(1.0 / 30);
            restored.step(1.0 / 30);
        }

        assertThat(restored.hash()).isEqualTo(simulation.hash());
    }

    @Test
    void oneThatHoldsPositionHitsWhatComesInRangeAndNeverMoves() {
        AgentId archer = stage.one(ARCHER, 20, 20, Order.guard(BY_KIND.withHoldsPosition(true)));
        AgentId passer = simulation.spawn(SOLDIER, 1, 5, 24);
        simulation.order(passer, Order.moveTo(40, 24));
        int inRange = 0;

        for (int tick = 0; tick < 540; tick++) {
            stage.step();
            assertThat(simulation.status(archer)).isEqualTo(Status.HOLDING);
            inRange += simulation.isInRange(archer) ? 1 : 0;
        }

        // The way within 6.8 of the archer is 11 long.
        assertThat(inRange / 30.0).isBetween(5.0, 5.6);
        assertThat(stage.at(archer)).isEqualTo(new Vec2(20, 20));
    }

    @Test
    void anOrdersTargetingGoesOverItsKindsAndTravelsInACommand() {
        Targeting ordered =
                BY_KIND.withLeash(4).withNeedsLine(false).withUnnoticed().withPriority("worker", 3);
        Targeting merged = ordered.orElse(BY_KIND.withRange(6).withLeash(9).withIgnored(Targeting.AIR));
        assertThat(merged).isEqualTo(ordered.withRange(6).withIgnored(Targeting.AIR));

        Destination point = Destination.point(3, 4);
        for (Order order : List.of(
                Order.guard(merged),
                Order.patrol(BY_KIND, point),
                Order.attackMove(point, Formation.BOX.withFacing(90), merged),
                Order.engage(Quarry.solid(Solid.pillar(new Vec3(1, 2, 0), 1, 2)), merged),
                Order.engage(Quarry.place(Destination.cells(stage.terrain, 1, 2).withZ(3)), merged),
                Order.follow(Quarry.area(new Rect(1, 2, 3, 4)), 1))) {
            Command command = new Command(1, 0, List.of(), order);
            assertThat(Command.fromBytes(command.toBytes())).isEqualTo(command);
        }
    }

    @Test
    void anArmyInFormationHaltsForAFightFormsUpAgainAndEndsFacingAsTold() {
        List<AgentId> archers = stage.block(ARCHER, 0, 16, 30, 2, 5, Order.STOP);
        List<AgentId> swordsmen = stage.block(SWORDSMAN, 0, 10, 30, 2, 5, Order.STOP);
        AgentId enemy = simulation.spawn(Kind.of(2, 1), 1, 45, 37);
        simulation.order(
                Stream.concat(archers.stream(), swordsmen.stream()).toList(),
                Order.attackMove(Destination.point(75, 30), Formation.BOX.withFacing(90), BY_KIND));

        stage.runUntil(
                30, () -> Stream.concat(archers.stream(), swordsmen.stream()).allMatch(simulation::isInRange));
        simulation.remove(enemy);
        stage.run(30);

        stage.assertComesToPerfectRest();
        assertThat(simulation.count(Status.ARRIVED)).isEqualTo(20);
        assertThat(stage.at(archers)).allSatisfy(place -> assertThat(place.y()).isBetween(28.0, 29.6));
        assertThat(stage.at(swordsmen))
                .allSatisfy(place -> assertThat(place.y()).isBetween(30.4, 32.0));
        assertThat(archers)
                .allSatisfy(agent -> assertThat(simulation.heading(agent)).isCloseTo(90, within(1.5)));
    }

    @Test
    void aGiantDoesNotSpreadTheRanksOfTheSmall() {
        List<AgentId> soldiers = stage.block(SOLDIER, 0, 12, 30, 4, 5, Order.STOP);
        AgentId giant = simulation.spawn(Kind.of(2, 2), 0, 20, 30);
        simulation.order(simulation.agents(), Order.moveTo(60, 30, Formation.BOX));

        stage.runUntilNobodyMoves(50);

        assertThat(simulation.count(Status.ARRIVED)).isEqualTo(21);
        assertThat(soldiers)
                .allSatisfy(soldier -> assertThat(stage.gap(soldier, giant)).isBetween(0.5, 6.0));
    }
}

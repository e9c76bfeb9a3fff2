package dev.drover.tasks;

import static dev.drover.htn.Nodes.ifElse;
import static dev.drover.htn.Nodes.prefer;
import static dev.drover.htn.Nodes.sequence;
import static dev.drover.htn.Nodes.task;
import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.body.AgentId;
import dev.drover.body.Dodging;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Domain;
import dev.drover.htn.Node;
import dev.drover.htn.standard.Points;
import dev.drover.htn.standard.Query;
import dev.drover.htn.standard.Tasks;
import dev.drover.projectile.FireStatus;
import dev.drover.projectile.Weapon;
import dev.drover.sim.Mind;
import dev.drover.sim.Role;
import dev.drover.world.Cell;
import dev.drover.world.Solid;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Claims, the tests of a query, wandering, and a burst that cannot be fired. */
class SquadTasksTest {
    private final Yard yard = new Yard();

    @Test
    void atMostTwoAttackAtOnceAndAnotherStepsInForOneWhoFalls() {
        Node attack = task(new Engage(yard.enemy, 0.3));
        yard.open(
                yard.terrain,
                Role.of(Domain.of(
                        yard.keys,
                        ifElse(Claim.of("attack", yard.enemy, 2), attack, task(new Circle(yard.enemy, 6))))));
        AgentId hero = yard.foe(30, 20);
        List<Mind> thugs = IntStream.range(0, 5)
                .mapToObj(rank -> yard.guard(20, 14 + 3 * rank, hero))
                .toList();
        yard.run(8);
        List<AgentId> attackers = yard.simulation.minds().claimants(Claim.nameOf("attack", hero));
        assertThat(thugs.stream().map(Mind::agent).filter(yard.simulation::isInRange))
                .containsExactlyInAnyOrderElementsOf(attackers)
                .hasSize(2);

        yard.simulation.remove(attackers.get(0));
        yard.run(5);
        assertThat(yard.simulation.agents().stream().filter(yard.simulation::isInRange))
                .hasSize(2)
                .contains(attackers.get(1));
    }

    @Test
    void sleepersShareOutTheBedsByTheirCapacity() {
        Spots beds = Spots.of(List.of(new Vec3(20, 20, 0), new Vec3(40, 20, 0))).unclaimed("bed", 2);
        Node sleep = sequence(
                task(new Query<>(yard.place, beds)), Tasks.waitForever().with(Claim.of("bed", yard.place, 2)));
        yard.open(yard.terrain, Role.of(Domain.of(yard.keys, sleep)));
        List<Mind> sleepers = IntStream.range(0, 5)
                .mapToObj(rank -> yard.guard(5, 5 + rank, null))
                .toList();
        yard.run(1);

        assertThat(sleepers.stream()
                        .map(mind -> mind.blackboard().get(yard.place))
                        .map(bed -> bed == null ? 0 : bed.x()))
                .containsExactly(20.0, 20.0, 40.0, 40.0, 0.0);
    }

    @Test
    void aQueryFindsAPlaceBehindAndAboveItsTargetOnAnotherStorey() {
        yard.terrain.add(Solid.box(new Vec3(20, 10, 2.8), new Vec3(40, 30, 3)));
        yard.terrain.add(Solid.ramp(new Vec3(12, 10, 0), new Vec3(20, 13, 3), 0));
        Points target = Points.of(yard.enemy);
        Spots perch = Spots.around(target, 12, 1)
                .onEveryStorey()
                .above(target, 2, 4)
                .atAngle(target, 150, 180)
                .scoring((step, place) -> place.y() > 21 ? 100 : 0)
                .where((step, place) -> place.x() < 26);
        yard.open(yard.terrain, yard.once(task(new Query<>(yard.place, perch))));
        Mind guard = yard.guard(5, 20, yard.foe(30, 20));
        yard.runUntilDone(1, guard);

        Vec3 found = guard.blackboard().get(yard.place);
        assertThat(found.z()).isEqualTo(3);
        assertThat(found.x()).isLessThan(26);
        assertThat(found.y()).isEqualTo(22);
    }

    @Test
    void aWandererKeepsToItsGroundAndNeverGoesBehindAWall() {
        yard.terrain.fill(new Rect(33, 0, 34, 40), Cell.WALL);
        yard.open(yard.terrain, yard.once(task(new Wander(6).pausing(0.5))));
        Mind wanderer = yard.guard(30, 20, null);
        Set<String> cells = new HashSet<>();
        for (int tick = 0; tick < 1800; tick++) {
            yard.simulation.step(1.0 / 30);
            assertThat(wanderer.position().distanceTo(new Vec3(30, 20, 0))).isLessThan(6.2);
            cells.add((int) wanderer.position().x() + " "
                    + (int) wanderer.position().y());
        }

        assertThat(cells).hasSizeGreaterThan(40);
        assertThat(yard.log).isEmpty();
    }

    @Test
    void aBurstWithoutALineEndsAfterItsPatienceAndAClearShotSaysSoBeforehand() {
        yard.box(25, 0, 26, 40);
        Weapon rifle = Weapon.hitscan(50);
        Node fire = task(new Fire(rifle, yard.enemy).patience(2));
        yard.open(yard.terrain, yard.once(prefer(Tasks.fail().with(new ClearShot(rifle, yard.enemy)), fire)));
        Mind guard = yard.guard(20, 20, yard.foe(30, 20));

        yard.run(1.9);
        assertThat(yard.simulation.shooting().status(guard.agent())).isEqualTo(FireStatus.OBSTRUCTED);
        yard.runUntilDone(0.5, guard);
        assertThat(yard.simulation.shooting().reloadLeft(guard.agent(), rifle)).isZero();
    }

    @Test
    void aBurstWaitsWhileItsBrainIsPausedAndEndsWhenItsTargetIsPutAway() {
        Weapon rifle = Weapon.hitscan(50).withReload(0.1);
        yard.open(yard.terrain, yard.once(task(new Fire(rifle, yard.enemy).shots(100))));
        AgentId foe = yard.foe(30, 20);
        Mind guard = yard.guard(20, 20, foe);
        yard.run(1);
        guard.brain().pause();
        yard.run(0.2);
        assertThat(yard.simulation.shooting().reloadLeft(guard.agent(), rifle)).isZero();

        guard.brain().resume();
        yard.runUntil(0.2, () -> !yard.simulation.endedShots().isEmpty());
        yard.simulation.edits().putAway(foe);
        yard.runUntilDone(0.5, guard);
    }

    @Test
    void anAgentDodgesOnlyWithinTheScopeThatSaysSo() {
        yard.open(yard.terrain, yard.once(Tasks.waitFor(1).with(new Dodge(Dodging.ALL))));
        Mind guard = yard.guard(20, 20, null);

        yard.run(0.5);
        assertThat(yard.simulation.queries().dodging(guard.agent())).isEqualTo(Dodging.ALL);
        yard.run(1);
        assertThat(yard.simulation.queries().dodging(guard.agent())).isEqualTo(Dodging.NONE);
    }
}

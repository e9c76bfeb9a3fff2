package dev.drover.tasks;

import static dev.drover.htn.Nodes.ifElse;
import static dev.drover.htn.Nodes.task;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.body.AgentId;
import dev.drover.body.Kind;
import dev.drover.body.Locomotion;
import dev.drover.body.Stance;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Blackboard;
import dev.drover.htn.Domain;
import dev.drover.htn.Key;
import dev.drover.htn.Keys;
import dev.drover.htn.RealKey;
import dev.drover.htn.Service;
import dev.drover.htn.Task;
import dev.drover.htn.standard.Tasks;
import dev.drover.projectile.Weapon;
import dev.drover.senses.Awareness;
import dev.drover.senses.Contacts;
import dev.drover.senses.Hearing;
import dev.drover.senses.LastKnown;
import dev.drover.senses.Sight;
import dev.drover.senses.UnderFire;
import dev.drover.sim.Mind;
import dev.drover.sim.Noise;
import dev.drover.sim.Quarry;
import dev.drover.sim.Role;
import dev.drover.sim.Simulation;
import dev.drover.sim.SimulationSettings;
import dev.drover.world.Solid;
import dev.drover.world.Space;
import dev.drover.world.Terrain;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SensesTest {
    private final Yard yard = new Yard();
    private final RealKey certainty = yard.keys.addReal("certainty", 0);
    private final Role watchful = Role.of(
            Domain.of(yard.keys, ifElse(yard.enemy.isSet(), Tasks.waitForever().named("stare"), Tasks.waitForever())));

    @ParameterizedTest
    @CsvSource({
        "28, 20, true",
        "31, 20, false",
        "24, 24, true",
        "22, 26, false",
        "15, 20, false",
        "18.7, 20, true",
        "27, 15, false"
    })
    void sightHasARangeAConeAndOcclusion(double x, double y, boolean seen) {
        yard.box(24, 15, 25, 18);
        for (Space world : List.of(yard.terrain, yard.foreign())) {
            yard.open(world, watchful.with(new Sight(yard.enemy, 10)));
            Mind guard = yard.guard(20, 20, null);
            yard.simulation.spawn(Yard.GUARD, 0, 22, 21);
            AgentId foe = yard.foe(x, y);

            yard.run(0.1);

            assertThat(guard.blackboard().get(yard.enemy)).isEqualTo(seen ? foe : null);
        }
    }

    @ParameterizedTest
    @CsvSource({"20.2, 12, 30, false", "30, 3.5, 30, true", "30, 6, 30, false", "30, 6, 90, true"})
    void aConeHasAHeight(double x, double z, double degrees, boolean seen) {
        yard.open(
                yard.terrain,
                watchful.with(new Sight(yard.enemy, 20).withAngle(30).withVerticalAngle(degrees)));
        Mind guard = yard.guard(20, 20, null);
        yard.simulation.spawn(Yard.GUARD.withLocomotion(Locomotion.FLYER), 1, new Vec3(x, 20, z));
        yard.run(0.1);

        assertThat(guard.blackboard().isSet(yard.enemy)).isEqualTo(seen);
    }

    @Test
    void legsUnderABillboardAreSeenAndABodyThatCrouchesBehindAWallIsNot() {
        yard.terrain.add(Solid.box(new Vec3(28, 22, 1), new Vec3(28.3, 28, 4)));
        yard.terrain.add(Solid.box(new Vec3(27, 15, 0), new Vec3(27.3, 21, 1.2)));
        yard.open(yard.terrain, watchful.with(new Sight(yard.enemy, 20)));
        Mind guard = yard.guard(20, 20, null);
        yard.simulation.edits().setStance(yard.foe(28, 19), Stance.CROUCHING);
        AgentId behindBillboard = yard.foe(29, 25);
        yard.run(0.1);

        assertThat(guard.blackboard().get(yard.enemy)).isEqualTo(behindBillboard);
    }

    @Test
    void awarenessBuildsFasterNearByAndFades() {
        Keys keys = new Keys();
        Key<AgentId> seen = keys.addAgent("seen");
        Key<AgentId> noticed = keys.addAgent("noticed");
        RealKey level = keys.addReal("level", 0);
        yard.open(
                yard.terrain,
                Role.of(Domain.of(keys, Tasks.waitForever()))
                        .with(new Sight(seen, 30))
                        .with(new Awareness(seen, level, 2, 10).withFade(4).withNoticed(noticed)));
        AgentId foe = yard.foe(30, 20);
        Blackboard far = yard.simulation
                .minds()
                .give(yard.simulation.spawn(Yard.GUARD, 0, 10, 20), "guard")
                .blackboard();
        Blackboard near = yard.simulation
                .minds()
                .give(yard.simulation.spawn(Yard.GUARD, 0, 20, 20), "guard")
                .blackboard();
        yard.run(2.3);
        assertThat(far.get(level)).isCloseTo(0.55, within(0.05));
        assertThat(Arrays.asList(far.get(noticed), near.get(noticed))).containsExactly(null, foe);

        yard.simulation.edits().teleport(foe, new Vec3(1, 20, 0));
        yard.run(2);
        assertThat(near.get(level)).isCloseTo(0.5, within(0.06));
        assertThat(near.get(noticed)).isEqualTo(foe);
        yard.run(2.3);
        assertThat(near.get(noticed)).isNull();
    }

    @Test
    void severalEnemiesAreRememberedEachForItsOwnTime() {
        Keys keys = new Keys();
        Key<Contacts> foes = Contacts.addKey(keys, "foes");
        Sight sight = new Sight(keys.addAgent("seen"), 20).withContacts(foes, 3, 2);
        yard.open(yard.terrain, Role.of(Domain.of(keys, Tasks.waitForever())).with(sight));
        Blackboard mind = yard.simulation
                .minds()
                .give(yard.simulation.spawn(Yard.GUARD, 0, 20, 20), "guard")
                .blackboard();
        List<AgentId> all = IntStream.range(0, 4)
                .mapToObj(rank -> yard.foe(25 + 2 * rank, 20))
                .toList();
        yard.run(1);
        assertThat(mind.get(foes).all()).extracting(Contacts.Contact::agent).isEqualTo(all.subList(0, 3));

        yard.simulation.remove(all.get(2));
        yard.simulation.remove(all.get(3));
        yard.simulation.edits().teleport(all.get(0), new Vec3(5, 5, 0));
        yard.run(1);
        assertThat(mind.get(foes).all())
                .extracting(contact -> contact.position().x())
                .containsExactly(27.0, 25.0);
        yard.run(1.3);
        assertThat(mind.get(foes).all()).extracting(Contacts.Contact::agent).containsExactly(all.get(1));
    }

    @ParameterizedTest
    @CsvSource({"20, true, true", "21.5, true, false", "24, false, false"})
    void anAgentKnowsWhenItIsHitOrShotAt(double y, boolean knows, boolean isHit) {
        yard.open(
                yard.terrain,
                watchful.with(new UnderFire(yard.place)
                        .withShooter(yard.enemy)
                        .withHit(yard.done)
                        .withSeconds(1)));
        Mind guard = yard.guard(20, 20, null);
        AgentId sniper = yard.foe(2, 20);
        yard.simulation.fire(sniper, Weapon.hitscan(50), Quarry.point(new Vec3(20, y, 1)));
        yard.run(0.3);

        assertThat(guard.blackboard().get(yard.place)).isEqualTo(knows ? new Vec3(2, 20, 0) : null);
        assertThat(guard.blackboard().get(yard.enemy)).isEqualTo(knows ? sniper : null);
        assertThat(guard.blackboard().get(yard.done)).isEqualTo(isHit);
        yard.run(1.2);
        assertThat(guard.blackboard().isSet(yard.place)).isFalse();
    }

    @Test
    void aCrowdBehindAWallDoesNotHideTheOneInTheOpen() {
        yard.box(22, 10, 23, 19.5);
        yard.open(yard.terrain, watchful.with(new Sight(yard.enemy, 15)));
        Mind guard = yard.guard(20, 19, null);
        yard.simulation.spawn(Yard.GUARD, 1, 20, new Rect(24, 14, 29, 19));
        AgentId open = yard.foe(30, 26);

        yard.runUntil(10, () -> open.equals(guard.blackboard().get(yard.enemy)));
    }

    @Test
    void aSightingInterruptsThePlanAndItsMemoryFades() {
        yard.open(
                yard.terrain,
                watchful.with(new Sight(yard.enemy, 10))
                        .with(new LastKnown(yard.enemy, yard.place, 4).withCertainty(certainty)));
        Mind guard = yard.guard(20, 20, null);
        yard.run(1);
        AgentId foe = yard.foe(26, 21);
        yard.run(0.25);
        assertThat(yard.log).singleElement().asString().contains("enemy is set now holds");

        yard.simulation.edits().teleport(foe, new Vec3(50, 5, 0));
        yard.run(2);
        assertThat(guard.blackboard().get(yard.place)).isEqualTo(new Vec3(26, 21, 0));
        assertThat(guard.blackboard().get(certainty)).isCloseTo(0.5, within(0.06));
        yard.run(2.3);

        assertThat(guard.blackboard().isSet(yard.place)).isFalse();
    }

    @Test
    void aNoiseIsHeardAsFarAsItCarriesAndLessThroughWalls() {
        yard.box(25, 0, 26, 40);
        yard.open(
                yard.terrain,
                watchful.with(new Hearing(yard.place).withThroughWalls(0.5).withSeconds(2)));
        List<Mind> guards =
                Stream.of(11, 9, 29, 20).map(x -> yard.guard(x, 20, null)).toList();
        yard.run(0.5);

        yard.simulation
                .minds()
                .makeNoise(new Noise(new Vec3(20, 20, 0), 10, guards.get(3).agent()));
        yard.run(0.25);
        assertThat(guards.stream().map(guard -> guard.blackboard().isSet(yard.place)))
                .containsExactly(true, false, false, false);
        yard.run(2.3);

        assertThat(guards.get(0).blackboard().isSet(yard.place)).isFalse();
    }

    @Test
    void aSquadSharesWhatOneOfItKnows() {
        yard.open(yard.terrain, watchful.with(new Hearing(yard.place)).sharing(yard.place));
        List<Mind> guards =
                Stream.of(5, 30, 50).map(x -> yard.guard(x, 20, null)).toList();
        guards.get(0).join("north");
        guards.get(1).join("north");
        guards.get(2).join("south");
        Vec3 there = new Vec3(6, 20, 0);

        yard.simulation.minds().makeNoise(new Noise(there, 3));
        yard.run(0.5);
        assertThat(guards.stream().map(guard -> guard.blackboard().get(yard.place)))
                .containsExactly(there, there, null);
        assertThat(yard.simulation.minds().board("north").get(yard.place)).isEqualTo(there);
        yard.simulation.minds().board("north").set(yard.place, null);
        yard.run(0.25);

        assertThat(guards).noneMatch(guard -> guard.blackboard().isSet(yard.place));
    }

    @Test
    void aTightBudgetGivesEveryMindTheSameNumberOfThoughts() {

        Map<AgentId, Integer> counts = new HashMap<>();
        Service counter =
                Service.of("count", step -> counts.merge(step.host(Mind.class).agent(), 1, Integer::sum));
        yard.settings = yard.settings.withThinkingWork(70);
        yard.open(
                yard.terrain,
                Role.of(Domain.of(yard.keys, task(new Task() {}).with(counter))).thinkingEvery(0));
        IntStream.range(0, 50).forEach(rank -> yard.guard(5 + rank, 5, null));

        yard.run(10);

        assertThat(counts).hasSize(50);
        assertThat(Collections.max(counts.values()) - Collections.min(counts.values()))
                .isLessThanOrEqualTo(1);
        assertThat(yard.simulation.minds().backlog()).isEqualTo(43);
    }

    @Test
    void aSharedMemoryLastsAsLongAsTheFreshestSightingOfAnyMember() {
        Keys keys = new Keys();
        Key<AgentId> enemy = keys.addAgent("enemy");
        Key<Vec3> seen = keys.addVec3("seen", null);
        Role role = Role.of(Domain.of(keys, Tasks.waitForever()))
                .with(new Sight(enemy, 12).withAngle(360))
                .with(new LastKnown(enemy, seen, 3))
                .sharing(seen);
        Simulation simulation =
                new Simulation(new Terrain(60, 20), SimulationSettings.DEFAULTS.withRole("guard", role));
        List<Mind> squad = DoubleStream.of(10, 25, 55)
                .mapToObj(x -> simulation.minds().give(simulation.spawn(Kind.of(0.4, 2), 0, x, 10), "guard"))
                .toList();
        squad.forEach(mind -> mind.join("squad"));
        AgentId thief = simulation.spawn(Kind.of(0.4, 2), 1, 18, 10);
        IntStream.range(0, 30).forEach(tick -> simulation.step(1.0 / 30));
        simulation.edits().teleport(squad.get(0).agent(), new Vec3(1, 1, 0));
        for (int tick = 0; tick < 240; tick++) {
            if (tick == 180) {
                simulation.remove(thief);
            }
            simulation.step(1.0 / 30);
            assertThat(squad).allMatch(mind -> mind.blackboard().get(seen) != null);
        }
        IntStream.range(0, 45).forEach(tick -> simulation.step(1.0 / 30));
        assertThat(squad).allMatch(mind -> mind.blackboard().get(seen) == null);
    }
}

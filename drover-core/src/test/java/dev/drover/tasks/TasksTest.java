package dev.drover.tasks;

import static dev.drover.htn.Nodes.sequence;
import static dev.drover.htn.Nodes.task;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.drover.body.AgentId;
import dev.drover.body.Locomotion;
import dev.drover.body.Status;
import dev.drover.geometry.Rect;
import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.htn.Brain;
import dev.drover.htn.Domain;
import dev.drover.htn.IntKey;
import dev.drover.htn.Keys;
import dev.drover.htn.Node;
import dev.drover.htn.Nodes;
import dev.drover.htn.PlanStep;
import dev.drover.htn.Step;
import dev.drover.htn.Task;
import dev.drover.htn.standard.CanReach;
import dev.drover.htn.standard.Focus;
import dev.drover.htn.standard.MoveTo;
import dev.drover.htn.standard.Points;
import dev.drover.htn.standard.Tasks;
import dev.drover.maneuver.ManeuverSettings;
import dev.drover.nav.Navigator;
import dev.drover.projectile.Weapon;
import dev.drover.rail.Rail;
import dev.drover.rail.RunnerSettings;
import dev.drover.sim.Mind;
import dev.drover.sim.Role;
import dev.drover.state.Rng;
import dev.drover.world.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TasksTest {
    private static final Rail RAIL = Rail.polyline(List.of(new Vec3(2, 20, 0), new Vec3(58, 20, 0)), false);

    private final Yard yard = new Yard();

    @Test
    void aMoveCostsThePathFromThePlannedPosition() {
        yard.terrain.fill(new Rect(20, 0, 21, 30), Cell.WALL);
        yard.open(yard.terrain, yard.once(sequence(task(new MoveTo(at(15, 5))), task(new MoveTo(at(26, 5))))));
        Mind guard = yard.guard(5, 5, null);

        List<PlanStep> steps = guard.brain().plan().plan().orElseThrow().tasks();

        assertThat(steps.get(0).cost()).isEqualTo(10);
        assertThat(steps.get(1).cost())
                .isEqualTo(
                        new Navigator(yard.terrain, 0.4)
                                .route(new Vec2(15, 5), new Vec2(26, 5))
                                .length(),
                        within(1e-5));
        yard.runUntilDone(25, guard);
    }

    @Test
    void aGateThatClosesFailsTheRecheckBeforeTheAgentGetsThere() {
        yard.terrain.fill(new Rect(40, 0, 41, 30), Cell.WALL);
        yard.open(yard.terrain, yard.once(sequence(task(new MoveTo(at(30, 5))), task("go in", new MoveTo(at(50, 5))))));
        Mind guard = yard.guard(5, 5, null);
        yard.run(1);

        yard.terrain.fill(new Rect(40, 30, 41, 40), Cell.WALL);
        yard.run(0.25);

        assertThat(yard.log).singleElement().asString().startsWith("ABORTED").contains("go in: its recheck fails");
        assertThat(guard.position().x()).isLessThan(9);
        assertThat(guard.status()).isEqualTo(Status.IDLE);
    }

    @Test
    void aMoveUnderWayFailsAsSoonAsItsWayIsShutAndCanReachTellsWhenItOpens() {
        yard.terrain.fill(new Rect(40, 0, 41, 30), Cell.WALL);
        yard.open(
                yard.terrain,
                yard.once(Nodes.ifElse(
                                CanReach.to(yard.place).inverse(), Tasks.waitForever(), task(new MoveTo(yard.place)))
                        .interrupts(true, false)));
        Mind guard = yard.guard(5, 5, null);
        guard.blackboard().set(yard.place, new Vec3(50, 5, 0));
        yard.run(1);

        yard.terrain.fill(new Rect(40, 30, 41, 40), Cell.WALL);
        yard.run(0.3);
        assertThat(yard.log).singleElement().asString().startsWith("FAILED");
        yard.terrain.fill(new Rect(40, 4, 41, 7), Cell.OPEN);

        yard.runUntilDone(16, guard);
    }

    @ParameterizedTest
    @CsvSource({"WALKER, true", "VEHICLE, true", "FLYER, true", "WALKER, false", "VEHICLE, false", "FLYER, false"})
    void everyBodyPatrolsApproachesFacesFiresEngagesAndFlees(Locomotion body, boolean onTerrain) {
        yard.box(20, 8, 22, 16);
        Weapon gun = Weapon.hitscan(30).withReload(0.5);
        Node errand = sequence(
                task(new Patrol(List.of(at(12, 12), at(28, 12))).pausing(0.3).rounds(1)),
                task(new Approach(yard.enemy)),
                task(new Flee(yard.enemy, 8)),
                task(new Face(yard.enemy)),
                task(new Fire(gun, yard.enemy).shots(3)),
                task(new Engage(yard.enemy, 1).untilInRange()));
        yard.open(onTerrain ? yard.terrain : yard.foreign(), yard.once(errand));
        AgentId foe = yard.foe(40, 26);
        Mind guard = yard.mind(
                yard.simulation.spawn(
                        Yard.GUARD.withLocomotion(body), 0, new Vec3(10, 12, body == Locomotion.FLYER ? 1.5 : 0)),
                foe);
        List<Long> hits = new ArrayList<>();

        yard.runUntil(50, () -> {
            yard.simulation.endedShots().stream()
                    .filter(shot -> foe.equals(shot.obstacle()))
                    .forEach(shot -> hits.add(yard.simulation.ticks()));
            return guard.blackboard().get(yard.done);
        });

        assertThat(yard.log).isEmpty();
        assertThat(hits).hasSize(3);
        assertThat(hits.get(2) - hits.get(0)).isBetween(30L, 42L);
        assertThat(guard.position()
                        .xy()
                        .distanceTo(yard.simulation.position(foe).xy()))
                .isLessThan(1.81);
    }

    @Test
    void replanningDoesNotBeatTheReload() {
        yard.open(
                yard.terrain,
                Role.of(Domain.of(yard.keys, task(new Fire(Weapon.hitscan(30), yard.enemy))))
                        .thinkingEvery(0));
        yard.guard(5, 5, yard.foe(15, 5));

        yard.run(2.5);

        assertThat(yard.log).hasSize(3);
    }

    @Test
    void anEngageTurnsToTheNewValueOfItsKeyAndEndsWhenThatIsGone() {
        yard.open(yard.terrain, yard.once(task(new Engage(yard.enemy, 0.3))));
        Mind guard = yard.guard(5, 5, yard.foe(15, 5));
        AgentId second = yard.foe(5, 15);
        yard.run(1);

        guard.blackboard().set(yard.enemy, second);
        yard.runUntil(5, () -> yard.simulation.isInRange(guard.agent()));
        assertThat(yard.simulation.target(guard.agent())).contains(second);
        yard.simulation.remove(second);

        yard.runUntilDone(0.1, guard);
    }

    @Test
    void focusKeepsTheBodyFacingItsTargetAsItWalks() {
        yard.open(yard.terrain, yard.once(task(new MoveTo(at(30, 5))).with(new Focus(yard.enemy))));
        Mind guard = yard.guard(10, 5, yard.foe(20, 30));

        yard.runUntil(5, () -> guard.position().x() > 20);

        assertThat(yard.simulation.heading(guard.agent())).isCloseTo(90, within(3.0));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRunnerPlansAMoveFarOffItsRailOnlyAsAPartialOne(boolean onTerrain) {
        Node errand = Nodes.prefer(task(new MoveTo(at(40, 33))), task(new MoveTo(at(20, 33)).acceptingPartial()));
        yard.open(onTerrain ? yard.terrain : yard.foreign(), yard.once(errand));
        Mind runner = yard.mind(yard.simulation.spawn(RunnerSettings.DEFAULTS, 0, RAIL, new Vec3(5, 20, 0)), null);

        yard.runUntilDone(10, runner);

        assertThat(runner.position().x()).isCloseTo(20, within(0.3));
    }

    @Test
    void aPlaceThatIsFreeKeepsTheFalseBranchOfAnInvertedReserve() {
        yard.open(
                yard.terrain,
                yard.once(
                        Nodes.ifElse(Reserve.of(yard.place).inverse(), Nodes.nothing(), task(new MoveTo(yard.place)))));
        Mind guard = yard.guard(5, 5, null);
        guard.blackboard().set(yard.place, new Vec3(10, 5, 0));

        yard.runUntilDone(10, guard);

        assertThat(guard.position().x()).isCloseTo(10, within(0.5));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRunnerChoosesPlacesAlongItsRail(boolean onTerrain) {
        yard.box(33, 22, 37, 23);
        List<Double> stops = new ArrayList<>();
        Node note =
                task(Task.of(step -> stops.add(step.host(Mind.class).position().x())));
        Node errand = sequence(
                task(new MoveTo(at(20, 27))), note,
                task(new Approach(Points.at(new Vec3(45, 20, 0)), ManeuverSettings.DEFAULTS)), note,
                task(new TakeCover(yard.enemy, 15)), note,
                task(new RunRail(-1, 6)), note,
                task(new Flee(yard.enemy, 22)), note);
        yard.open(onTerrain ? yard.terrain : yard.foreign(), yard.once(errand));
        Mind runner = yard.mind(
                yard.simulation.spawn(RunnerSettings.DEFAULTS, 0, RAIL, new Vec3(5, 20, 0)), yard.foe(35, 30));

        yard.runUntilDone(40, runner);

        assertThat(stops.get(0)).isCloseTo(20, within(0.3));
        assertThat(stops.get(1)).isCloseTo(45, within(0.3));
        assertThat(stops.get(2)).isBetween(36.0, 37.8);
        assertThat(stops.get(2) - stops.get(3)).isBetween(6.0, 7.5);
        assertThat(stops.get(4)).isBetween(13.0, 15.5);
    }

    @Test
    void anAgentThatRemovesItselfInATaskLeavesTheRestThinking() {
        yard.open(
                yard.terrain,
                yard.once(Nodes.parallel(
                        task(new MoveTo(at(30, 5))).with(new Focus(yard.enemy)),
                        sequence(
                                Tasks.waitFor(1),
                                task(Task.of(step -> yard.simulation.remove(
                                        step.host(Mind.class).agent())))))));
        AgentId foe = yard.foe(50, 30);
        IntStream.range(0, 3).forEach(rank -> yard.guard(5, 5 + rank, foe));

        yard.run(2);

        assertThat(yard.simulation.agents()).containsExactly(foe);
    }

    private static Points at(double x, double y) {
        return Points.at(new Vec3(x, y, 0));
    }

    @Test
    void aWaitEndsWhenItsTestPassesAndAWriteWithNoTimeCountsOnlyInTheSearch() {
        Keys keys = new Keys();
        IntKey gold = keys.addInt("gold", 0);
        Node save = Tasks.waitUntil(step -> step.get(gold) >= 60).add(gold, 60).writeAt();
        Brain brain = new Brain(
                Domain.of(
                        keys,
                        Nodes.sequence(save, Tasks.waitForever().named("build").when(gold.atLeast(60)))),
                new Rng(1));
        brain.update(1);
        assertThat(brain.runningTasks()).extracting(Step::name).containsExactly("wait until");
        brain.blackboard().set(gold, 70);
        brain.update(1);
        assertThat(brain.runningTasks()).extracting(Step::name).containsExactly("build");
        assertThat(brain.blackboard().get(gold)).isEqualTo(70);
    }
}

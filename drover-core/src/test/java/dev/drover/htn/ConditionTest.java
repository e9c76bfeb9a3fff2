package dev.drover.htn;

import static dev.drover.htn.Nodes.ifElse;
import static dev.drover.htn.Nodes.optional;
import static dev.drover.htn.Nodes.scope;
import static dev.drover.htn.Nodes.sequence;
import static dev.drover.htn.Nodes.task;
import static dev.drover.htn.Nodes.use;
import static dev.drover.htn.Nodes.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.htn.standard.GuardValue;
import dev.drover.htn.standard.Tasks;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConditionTest extends RiggedTest {
    @Test
    void timersVaryWithinTheirDeviationAndFireOnceAnUpdate() {
        Node timed =
                rig.endless("T").with(rig.decorator("d").checkEvery(0.25, 0.05).tickEvery(1, 0));
        List<Double> checks = new ArrayList<>();
        List<Double> ticks = new ArrayList<>();
        rig.on("d.TICK", step -> checks.add(step.brain().time()));
        rig.on("d.tick", step -> ticks.add(step.brain().time()));
        rig.start(timed);
        List<String> log = rig.update(1 + 5 * 128);
        List<Double> gaps = IntStream.range(1, checks.size())
                .mapToObj(at -> checks.get(at) - checks.get(at - 1))
                .toList();
        assertThat(gaps).allMatch(gap -> gap >= 0.2 && gap <= 0.3 + Rig.DT);
        assertThat(Set.copyOf(gaps)).hasSizeGreaterThan(5);
        assertThat(ticks).containsExactly(1 + Rig.DT, 2 + Rig.DT, 3 + Rig.DT, 4 + Rig.DT, 5 + Rig.DT);
        assertThat(log).filteredOn(event -> event.startsWith("d.tick")).containsOnly("d.tick 1.0");
        rig.log.clear();
        rig.brain.update(10);
        assertThat(rig.log).containsExactly("d.TICK", "d.tick 10.0", "T.tick");
        rig.brain.stop(true);
        rig.start(timed);
        assertThat(rig.update(1 + 5 * 128)).isEqualTo(log);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anOnlyOnceConditionChangesOnlyByNotification(boolean onRoot) {
        Decorator once = rig.decorator("d", step -> false).onlyOnce().inverse();
        rig.start(
                onRoot
                        ? sequence(rig.endless("T")).with(once)
                        : sequence(rig.endless("T").with(once)));
        assertThat(rig.update(100)).containsOnlyOnce("d.TICK");
        assertThat(rig.step("d").notifyCondition(false, true)).isFalse();
        assertThat(rig.step("d").notifyCondition(true, true)).isTrue();
        assertThat(rig.only("abort|finish")).containsExactly("T.abort", "T.finish ABORTED", "d.finish ABORTED");
        assertThat(rig.step("d").notifyCondition(true, true)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void withoutAnInstantAbortThePlanRunsUntilTheSearchEndsEvenInVain(boolean byNotification) {
        Brain brain = rig.start(rig.endless("T")
                .with(rig.decorator("d", step -> !step.get(flag)).onlyOnce(), rig.decorator("polled")));
        rig.update(1);
        brain.blackboard().set(flag, true);
        if (byNotification) {
            assertThat(rig.step("d").notifyCondition(false, false)).isTrue();
        } else {
            brain.replan(Replan.NORMAL);
        }
        assertThat(rig.update(1))
                .containsSubsequence("T.tick", "d.PLAN_ENTER", "T.abort")
                .doesNotContain("T.start");
        assertThat(brain.isRunning()).isTrue();
    }

    @Test
    void aFalseBranchIsInterruptedOnlyWhenAllConditionsHold() {
        Brain brain = rig.start(ifElse(x.isSet(), rig.endless("yes"), rig.endless("no"))
                .when(rig.decorator("b", step -> step.get(flag))));
        rig.update(1);
        brain.blackboard().set(x, 1);
        assertThat(rig.update(3)).doesNotContain("no.abort");
        brain.blackboard().set(flag, true);
        assertThat(rig.update(1)).containsSubsequence("no.abort", "yes.start");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anOnlyOnceKeyTestStillHearsItsKeyOnEitherBranch(boolean atFirst) {
        Brain brain = rig.start(ifElse(flag.isSet().onlyOnce(), rig.endless("true"), rig.endless("false")));
        brain.blackboard().set(flag, atFirst);
        rig.update(2);
        brain.blackboard().set(flag, !atFirst);
        assertThat(rig.log).contains(atFirst + ".abort");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void onAFalseBranchConditionsAreOnlyAskedWhileServicesRun(boolean inverted) {
        Decorator failing = rig.decorator("d", step -> inverted).rechecked();
        rig.start(ifElse(rig.decorator("d"), task("yes"), sequence(rig.task("no", 2, 0), task("later")))
                .when(inverted ? failing.inverse() : failing)
                .with(rig.service("s")));
        List<String> log = rig.update(5);
        assertThat(log).contains("s.start", "s.finish SUCCEEDED");
        assertThat(log).filteredOn(event -> event.startsWith("d.")).containsOnly("d.PLAN_ENTER", "d.RECHECK", "d.TICK");
    }

    @Test
    void theRecheckSeesNoWritesOfAConditionThatFailed() {
        rig.on("d.enter", step -> step.add(ammo, -1));
        rig.start(sequence(
                rig.endless("Walk"),
                ifElse(rig.decorator("d", step -> step.get(ammo) > 0), task("shoot"), task("hide")),
                task("count").when(ammo.is(0).rechecked())));
        assertThat(rig.update(3)).containsOnlyOnce("Walk.start").doesNotContain("Walk.abort");
    }

    @Test
    void aGuardedValueHasNoConditionAndSoCoversBothBranches() {
        Brain brain =
                rig.start(ifElse(flag.isSet(), task("yes"), rig.endless("no")).with(new GuardValue<>(x, 7)));
        brain.blackboard().set(x, 3);
        rig.update(1);
        assertThat(brain.blackboard().get(x)).isEqualTo(7);
        brain.stop(true);
        assertThat(brain.blackboard().get(x)).isEqualTo(3);
    }

    @Test
    void aConditionWithoutAValueBlocksTheInterruptionOfAFalseBranch() {
        Brain brain = rig.start(ifElse(flag.isSet(), rig.endless("yes"), rig.endless("no"))
                .when(rig.listener("silent", step -> true).checkedAt(Moment.PLAN_ENTER)));
        rig.update(1);
        brain.blackboard().set(flag, true);
        assertThat(rig.update(10)).doesNotContain("no.abort");
        assertThat(rig.step("silent").notifyCondition(true, true)).isTrue();
    }

    @Test
    void aBranchThatIsNotToBeInterruptedAsksNothing() {
        Decorator condition = rig.listener("d", step -> step.get(flag)).rechecked();
        Brain brain = rig.start(ifElse(condition, task("yes"), sequence(rig.endless("no"), task("later")))
                .interrupts(true, false));
        assertThat(rig.update(1)).doesNotContain("d.TICK", "d.RECHECK");
        brain.blackboard().set(flag, true);
        assertThat(rig.update(5)).doesNotContain("d.TICK", "d.RECHECK", "no.abort");
        assertThat(rig.step("d").notifyCondition(true, true)).isFalse();
    }

    @Test
    void aConditionThatFailsAtTheOpeningStartsNoTaskAndRestoresAGuardedValue() {
        Brain brain = rig.start(sequence(
                rig.task("first", 1, 0),
                rig.endless("T").with(new GuardValue<>(x, 7), rig.decorator("d", step -> !step.get(flag)))));
        brain.blackboard().set(x, 3);
        rig.update(1);
        brain.blackboard().set(flag, true);
        rig.on("d.start", step -> assertThat(step.get(x)).isEqualTo(7));
        assertThat(rig.update(1))
                .containsSubsequence("d.start", "d.TICK", "d.finish ABORTED")
                .doesNotContain("T.start");
        assertThat(brain.blackboard().get(x)).isEqualTo(3);
    }

    @Test
    void aGuardedValueComesBackThoughAnEarlierDecoratorStopsTheBrain() {
        rig.on("d.start", step -> step.brain().stop(false));
        Brain brain = rig.start(rig.endless("T").with(rig.decorator("d"), new GuardValue<>(x, 7)));
        assertThat(rig.update(1)).doesNotContain("d.TICK", "T.start");
        assertThat(brain.blackboard().get(x)).isZero();
    }

    @Test
    void theRecheckSeesPlannedWritesAndAbortsAheadOfTime() {
        Brain brain = rig.start(sequence(
                rig.endless("Walk"),
                task("Load").set(ammo, 1),
                task("Shoot").when(ammo.above(0).rechecked(), flag.isUnset().rechecked())));
        assertThat(rig.update(20)).containsOnlyOnce("Walk.start").doesNotContain("Walk.abort");
        brain.blackboard().set(flag, true);
        assertThat(rig.log).doesNotContain("Walk.abort");
        assertThat(rig.update(1)).startsWith("Walk.abort");
    }

    @Test
    void aRecheckConditionIsAskedOnceForEachUnstartedTaskBeforeItsOwnEntryWrites() {
        List<Integer> seen = new ArrayList<>();
        Decorator counting = Decorator.of("seen", step -> seen.add(step.get(x))).checkedAt(Moment.RECHECK);
        rig.start(sequence(
                rig.endless("Walk").add(x, 1),
                sequence(task("a").add(x, 1), task("b").add(x, 1), task("c")).with(counting, new GuardValue<>(x, 10))));
        rig.update(1);
        seen.clear();
        rig.update(1);
        assertThat(seen).containsExactly(1, 11, 12);
    }

    @Test
    void aPlanThatFailsItsFirstRecheckGetsNoHook() {
        rig.start(rig.endless("T").with(rig.decorator("d", step -> false).checkedAt(Moment.RECHECK)));
        rig.update(1);
        assertThat(rig.only("planStarted|planFinished|start")).isEmpty();
        assertThat(rig.log).contains("d.RECHECK");
    }

    @Test
    void aWriteTripsAKeyTestOnlyIfItsScopeGoesOn() {
        Node shoot = rig.task("shoot", 1, 0).set(ammo, 0);
        rig.start(sequence(scope(sequence(shoot, optional(Tasks.reject()))).when(ammo.above(0)), rig.endless("next")))
                .blackboard()
                .set(ammo, 1);
        assertThat(rig.update(2)).contains("next.start");
        rig.brain.stop(true);
        rig.start(when(ammo.above(0), shoot, rig.endless("next"))).blackboard().set(ammo, 1);
        assertThat(rig.update(2))
                .contains("shoot.finish SUCCEEDED", "next.planFinished ABORTED")
                .doesNotContain("next.start");
    }

    @Test
    void closingOneUseOfAKeyTestLeavesTheOtherListening() {
        Domain domain = Domain.builder(rig.keys)
                .network(
                        "main",
                        when(
                                flag.isUnset(),
                                ifElse(
                                        x.is(0).checkedAt(Moment.PLAN_ENTER),
                                        sequence(Tasks.set(x, 1), use("main"), rig.endless("outer")),
                                        rig.instant("inner"))))
                .build();
        Brain brain = rig.start(domain);
        assertThat(rig.update(1)).containsSubsequence("inner.finish SUCCEEDED", "outer.start");
        brain.blackboard().set(flag, true);
        assertThat(rig.log).contains("outer.abort");
    }
}

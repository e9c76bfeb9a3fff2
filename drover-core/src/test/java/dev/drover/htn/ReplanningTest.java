package dev.drover.htn;

import static dev.drover.htn.Nodes.choose;
import static dev.drover.htn.Nodes.dynamic;
import static dev.drover.htn.Nodes.ifElse;
import static dev.drover.htn.Nodes.ifThen;
import static dev.drover.htn.Nodes.optional;
import static dev.drover.htn.Nodes.parallel;
import static dev.drover.htn.Nodes.prefer;
import static dev.drover.htn.Nodes.random;
import static dev.drover.htn.Nodes.sequence;
import static dev.drover.htn.Nodes.subPlan;
import static dev.drover.htn.Nodes.task;
import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.htn.standard.Cooldown;
import dev.drover.htn.standard.Services;
import dev.drover.htn.standard.Tasks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReplanningTest extends RiggedTest {
    private final Decorator flagged = flag.isSet().checkedAt(Moment.PLAN_ENTER);

    @ParameterizedTest
    @ValueSource(strings = {"prefer", "prefer behind if", "if behind prefer", "optional"})
    void anAdjustmentRestartsThePlanOnlyOnceTheUpperBranchCanBePlanned(String layout) {
        Node upper = rig.endless("upper");
        Node lower = rig.endless("lower");
        Node switching = prefer(upper.when(flagged), lower).adjust(Adjust.UP);
        Node choice = switch (layout) {
            case "prefer" -> switching;
            case "prefer behind if" -> ifThen(x.is(0), switching).adjust(Adjust.EITHER);
            case "if behind prefer" ->
                prefer(Tasks.reject(), ifElse(flagged, upper, lower).adjust(Adjust.UP))
                        .adjust(Adjust.UP);
            default -> sequence(optional(upper.when(flagged)).adjust(Adjust.UP), lower);
        };
        Brain brain = rig.start(sequence(rig.instant("first"), choice).with(Services.replan()));
        rig.update(1);
        assertThat(rig.update(5)).contains("first.propose");
        assertThat(rig.only("planStarted|start|abort|finish|planFinished")).isEmpty();
        brain.blackboard().set(flag, true);
        assertThat(rig.update(1)).containsSubsequence("lower.abort", "first.start", "upper.start");
        brain.blackboard().set(flag, false);
        assertThat(rig.update(5)).doesNotContain("upper.abort");
    }

    @Test
    void anAdjustmentRepeatsEarlierChoicesEvenWhereOthersAreNowBetter() {
        Node earlier = choose(task("cheap").when(flagged), task("dear").cost(5));
        Node drawn = random(task("a"), task("b"), task("c"), task("d"));
        Brain brain = rig.start(sequence(
                earlier,
                drawn,
                prefer(rig.endless("upper").when(flagged), rig.endless("lower")).adjust(Adjust.UP)));
        rig.update(1);
        String pick = brain.currentPlan().orElseThrow().taskNames().get(1);
        brain.blackboard().set(flag, true);
        brain.replan(Replan.ADJUST);
        rig.update(1);
        assertThat(brain.currentPlan().orElseThrow().taskNames()).containsExactly("dear", pick, "upper");
    }

    @Test
    void requestsMergeAndMayWaitForTheNextUpdate() {
        Brain brain = rig.start(rig.endless("T"));
        rig.update(1);
        brain.replan(Replan.ADJUST);
        brain.replan(Replan.NORMAL);
        brain.replan(Replan.ADJUST);
        assertThat(rig.update(1)).contains("T.abort");
        rig.on("T.tick", step -> step.replan(Replan.NORMAL.abortNow().nextUpdate()));
        assertThat(rig.update(1)).containsExactly("T.tick");
        assertThat(rig.update(1)).startsWith("T.abort");
    }

    @Test
    void aBudgetSpreadsASearchWhileTheOldPlanRunsOn() {
        Node[] many = new Node[20];
        Arrays.fill(many, rig.endless("T"));
        Brain brain = rig.start(
                Domain.of(rig.keys, sequence(many)).withSettings(PlannerSettings.DEFAULTS.withExpansionsPerUpdate(7)));
        assertThat(rig.update(2)).hasSize(13).containsOnly("T.propose");
        assertThat(rig.update(1)).contains("T.start");
        brain.replan(Replan.NORMAL);
        rig.update(2);
        brain.replan(Replan.NORMAL.restartSearch());
        assertThat(rig.update(2)).doesNotContain("T.abort");
        brain.replan(Replan.NORMAL);
        assertThat(rig.update(1)).contains("T.abort");
        assertThat(rig.update(9)).doesNotContain("T.propose");
    }

    @Test
    void aSearchWaitsForAnAnswerAndDropsThatOfACancelledOne() {
        List<Long> tickets = new ArrayList<>();
        Brain brain = rig.start(sequence(
                task("ask", proposing(false, step -> tickets.add(step.await()))),
                task("use").when(x.is(2))));
        rig.update(5);
        brain.replan(Replan.NORMAL.restartSearch());
        rig.update(5);
        assertThat(tickets).hasSize(2);
        assertThat(brain.answer(tickets.get(0), step -> step.propose(1).set(x, 2)))
                .isFalse();
        assertThat(brain.answer(tickets.get(1), step -> {
                    step.propose(3).set(x, 1);
                    step.propose(4).set(x, 2);
                }))
                .isTrue();
        rig.update(1);
        assertThat(brain.currentPlan().orElseThrow()).hasToString("[ask, use] at 4");
        assertThat(rig.plan()).isEqualTo("UNANSWERED");
    }

    @Test
    void whatHappensInASubPlanLeavesTheOuterPlanAloneUnlessItIsAimedAtIt() {
        Brain brain = rig.start(Domain.builder(rig.keys)
                .network(
                        "main",
                        parallel(
                                rig.endless("MoveTo"),
                                subPlan(SubPlan.LOOPING, dynamic("arms").orElse("wave"))))
                .network("wave", rig.endless("wave"))
                .network("shoot", rig.endless("shoot"))
                .build());
        assertThat(rig.update(1)).containsSubsequence("MoveTo.start", "wave.start");
        rig.step("wave").fail();
        assertThat(rig.update(1)).contains("wave.start").doesNotContain("MoveTo.abort", "MoveTo.start");
        rig.step("wave").replan(Replan.NORMAL);
        assertThat(rig.update(1))
                .containsSubsequence("wave.abort", "wave.start")
                .doesNotContain("MoveTo.abort");
        brain.assign("arms", "shoot");
        assertThat(rig.update(1))
                .containsSubsequence("wave.abort", "shoot.start")
                .doesNotContain("MoveTo.abort");
        brain.assign("arms", "wave", false, false);
        assertThat(rig.update(1)).doesNotContain("shoot.abort");
        rig.step("shoot").replan(Replan.NORMAL.outermost());
        assertThat(rig.update(1)).contains("MoveTo.abort", "shoot.abort", "wave.start");
    }

    @Test
    void aSubPlanThatFinishesOnAbortRunsItsRemainingTasks() {
        Brain brain = rig.start(
                subPlan(SubPlan.LOOPING.finishingOnAbort(), sequence(rig.task("a", 2, 0), rig.task("b", 1, 0)))
                        .with(rig.decorator("d")));
        rig.update(1);
        brain.stop(false);
        rig.update(9);
        assertThat(rig.only("start|abort|finish"))
                .containsExactly("a.finish SUCCEEDED", "b.start", "b.finish SUCCEEDED", "d.finish ABORTED");
        assertThat(brain.isRunning()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"WITH_OUTER, 5, 1", "AT_RUN_TIME, 0, 3", "BOTH, 5, 4", "REUSE_FIRST, 5, 3"})
    void aSubPlanSearchesWhenItsSettingsSay(SubPlan.Planning planning, double cost, int searchesForThreeRuns) {
        Brain brain = rig.start(subPlan(
                SubPlan.LOOPING.planned(planning), rig.instant("T").cost(5).add(x, 1)));
        assertThat(rig.update(3)).filteredOn("T.propose"::equals).hasSize(searchesForThreeRuns);
        assertThat(brain.currentPlan().orElseThrow().cost()).isEqualTo(cost);
        assertThat(brain.blackboard().get(x)).isEqualTo(3);
    }

    @Test
    void anInnerReplanCountsAsAFailureUnlessItAsksForARerun() {
        SubPlan stored = SubPlan.DEFAULTS.planned(SubPlan.Planning.WITH_OUTER).onFailure(SubPlan.Then.SUCCEED);
        rig.start(sequence(subPlan(stored, rig.endless("T")), rig.endless("next")));
        rig.update(1);
        rig.step("T").replan(Replan.NORMAL.evenIfNotLooping());
        assertThat(rig.update(1)).contains("T.start").doesNotContain("T.propose", "next.start");
        rig.step("T").replan(Replan.NORMAL.evenIfNotLooping().freshPlan());
        assertThat(rig.update(1)).containsSubsequence("T.propose", "T.start");
        rig.step("T").replan(Replan.NORMAL);
        assertThat(rig.update(1)).containsSubsequence("T.abort", "next.start").doesNotContain("T.start");
    }

    @Test
    void aPersistentServiceGoesOnWithItsCountdownInTheNextPlan() {
        Brain brain =
                rig.start(rig.endless("T").with(rig.service("s").tickEvery(4, 0).persistent()));
        assertThat(rig.update(1 + 128)).contains("s.tick 0.0");
        brain.stop(false);
        rig.update(1000);
        brain.run("main");
        assertThat(rig.update(3 * 128)).noneMatch(event -> event.startsWith("s.tick"));
        assertThat(rig.update(1)).contains("s.tick 4.0");
    }

    @Test
    void aCooldownIsNotLockedFromTheFalseBranchOfAnIf() {
        Brain brain = rig.start(ifElse(flag.isSet(), task("yes"), task("no")).with(new Cooldown(5).tagged("taunt")));
        rig.update(2);
        assertThat(brain.cooldowns().isLocked("taunt")).isFalse();
        brain.blackboard().set(flag, true);
        rig.update(1);
        assertThat(brain.cooldowns().isLocked("taunt")).isTrue();
    }
}

package dev.drover.htn;

import static dev.drover.htn.Nodes.anyOrder;
import static dev.drover.htn.Nodes.choose;
import static dev.drover.htn.Nodes.dynamic;
import static dev.drover.htn.Nodes.ifElse;
import static dev.drover.htn.Nodes.ifThen;
import static dev.drover.htn.Nodes.optional;
import static dev.drover.htn.Nodes.parallel;
import static dev.drover.htn.Nodes.prefer;
import static dev.drover.htn.Nodes.random;
import static dev.drover.htn.Nodes.sequence;
import static dev.drover.htn.Nodes.task;
import static dev.drover.htn.Nodes.use;
import static dev.drover.htn.Nodes.when;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.htn.standard.ModifyCost;
import dev.drover.htn.standard.Tasks;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlanningTest extends RiggedTest {
    @Test
    void theCheapestPlanWinsAndTheFirstOfEquals() {
        rig.start(sequence(
                task("A").cost(5),
                choose(task("B").cost(20), task("C").cost(10), task("D").cost(10))));
        assertThat(rig.plan()).isEqualTo("[A, C] at 15");
    }

    @Test
    void aDearerAlternativeWinsIfALaterTaskNeedsItAndTheBlackboardIsUntouched() {
        Task pick = proposing(false, step -> {
            step.propose(1).set(x, 1);
            step.propose(9).set(x, 2);
        });
        Brain brain = rig.start(sequence(task("pick", pick), task("use").when(x.is(2))));
        assertThat(rig.plan()).isEqualTo("[pick, use] at 9");
        assertThat(brain.blackboard().get(x)).isZero();
    }

    @Test
    void orderedAlternativesAreAPriorityChoice() {
        Task pick = proposing(true, step -> {
            step.propose(0).set(x, 1);
            step.propose(9).set(x, 2);
            step.propose(1).set(x, 3);
        });
        rig.start(sequence(task("pick", pick), task("use").when(x.above(1))));
        assertThat(rig.plan()).isEqualTo("[pick, use] at 9");
    }

    @Test
    void aPriorityWinsWhateverItCostsUnlessSomethingLaterFails() {
        Node first = prefer(task("P").cost(100), task("Q").cost(1).set(flag, true));
        rig.start(sequence(first, task("R")));
        assertThat(rig.plan()).isEqualTo("[P, R] at 100");
        rig.start(sequence(first, task("R").when(flag.isSet())));
        assertThat(rig.plan()).isEqualTo("[Q, R] at 1");
    }

    @Test
    void aCheapFallbackBeatsARivalOfItsDearFailedPriority() {
        rig.start(choose(
                task("U").cost(5),
                prefer(sequence(task("H").cost(10), Tasks.reject()), task("L").cost(1))));
        assertThat(rig.plan()).isEqualTo("[L] at 1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"3 | [T, T, T, stop] at 13", "4 | NO_PLAN"})
    void aRecursionLimitCapsTheUsesOfANode(int runs, String expected) {
        rig.start(Domain.builder(rig.keys)
                .network("outer", use("again").when(x.is(runs).checkedAt(Moment.PLAN_EXIT)))
                .network(
                        "again",
                        choose(
                                task("stop").cost(10),
                                sequence(task("T").cost(1).add(x, 1).recursionLimit(3), use("again"))))
                .build());
        assertThat(rig.plan()).isEqualTo(expected);
    }

    @Test
    void endlessRecursionEndsAtTheLengthLimit() {
        Domain domain = Domain.of(rig.keys, use("main"));
        rig.start(domain.withSettings(PlannerSettings.DEFAULTS.withMaxSteps(1000)));
        assertThat(rig.plan()).isEqualTo("TOO_MANY_STEPS");
    }

    @Test
    void aSearchGivesUpAtItsCapWithThatReason() {
        Node doubling = choose(task("a").add(x, 1), task("b").add(ammo, 1));
        Domain domain = Domain.of(rig.keys, sequence(doubling, use("main")));
        rig.start(domain.withSettings(PlannerSettings.DEFAULTS.withMaxExpansions(500)));
        assertThat(rig.plan()).isEqualTo("TOO_MANY_EXPANSIONS");
    }

    @Test
    void modifiersApplyInOrderAndOnlyATaskGetsCheaper() {
        rig.start(task("T").cost(10).with(new ModifyCost(2, 0), new ModifyCost(1, 3)));
        assertThat(rig.plan()).isEqualTo("[T] at 23");
        assertThat(rig.warnings).isEmpty();
        rig.start(task("T").cost(10).with(new ModifyCost(1, -14)));
        assertThat(rig.plan()).isEqualTo("[T] at 0");
        rig.start(Domain.builder(rig.keys)
                .network("outer", use("inner").with(new ModifyCost(0.5, 0)))
                .network("inner", task("T").cost(10))
                .build());
        assertThat(rig.plan()).isEqualTo("[T] at 10");
        assertThat(rig.warnings)
                .containsExactly(
                        "main: its cost of -4 is raised to 0",
                        "outer: its cost of 5 is raised to 10, since only a task can cost less than its content");
    }

    @Test
    void aCostThatIsNotFiniteRejectsOnlyItsAlternativeAndAMistakenOneWarns() {
        rig.start(task("T", proposing(false, step -> {
            step.propose(Double.NaN);
            step.propose(Double.NEGATIVE_INFINITY);
            step.propose(Double.POSITIVE_INFINITY);
            step.propose(7);
        })));
        assertThat(rig.plan()).isEqualTo("[T] at 7");
        assertThat(rig.warnings)
                .containsExactly(
                        "main: its cost of NaN rejects the candidate",
                        "main: its cost of -Infinity rejects the candidate");
    }

    @Test
    void roundingNeverBreaksATie() {
        rig.start(anyOrder(task("a").cost(0.1), task("b").cost(0.2), task("c").cost(0.3)));
        assertThat(rig.plan()).isEqualTo("[a, b, c] at 0.6");
    }

    @Test
    void planningHooksRunInTheirOrderAndStopAtAFalseCondition() {
        Brain brain = rig.start(rig.instant("T")
                .with(
                        rig.decorator("a").checkedAt(Moment.PLAN_ENTER, Moment.PLAN_EXIT),
                        rig.decorator("b", step -> !step.get(flag)).checkedAt(Moment.PLAN_ENTER, Moment.PLAN_EXIT)));
        brain.plan();
        assertThat(rig.log)
                .containsExactly(
                        "a.PLAN_ENTER",
                        "b.PLAN_ENTER",
                        "a.enter",
                        "b.enter",
                        "T.propose",
                        "a.PLAN_EXIT",
                        "b.PLAN_EXIT",
                        "a.cost",
                        "b.cost",
                        "b.exit",
                        "a.exit");
        rig.log.clear();
        brain.blackboard().set(flag, true);
        brain.plan();
        assertThat(rig.log).containsExactly("a.PLAN_ENTER", "b.PLAN_ENTER");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFalseIfPlansItsFalseBranchAndMakesNoWritesOfItsCondition(boolean hasFalseBranch) {
        Decorator never = rig.decorator("d", step -> false).checkedAt(Moment.PLAN_ENTER, Moment.PLAN_EXIT);
        rig.on("d.enter", step -> step.set(x, 1));
        rig.on("d.exit", step -> step.set(ammo, 2));
        Brain brain = rig.start(hasFalseBranch ? ifElse(never, task("yes"), task("no")) : ifThen(never, task("yes")));
        assertThat(rig.plan()).isEqualTo(hasFalseBranch ? "[no] at 0" : "[] at 0");
        assertThat(rig.update(1)).containsOnly("d.PLAN_ENTER");
        assertThat(brain.blackboard().get(x)).isZero();
        assertThat(brain.blackboard().get(ammo)).isZero();
    }

    @Test
    void anIfDoesNotFallBackOnItsOtherBranch() {
        rig.start(ifElse(flag.isUnset(), Tasks.reject(), task("no")));
        assertThat(rig.plan()).isEqualTo("NO_PLAN");
    }

    @Test
    void aParallelPlansItsBranchesApartAndGoesOnFromThePrimary() {
        rig.start(sequence(
                parallel(
                        task("P").cost(1).set(x, 1),
                        task("S").cost(2).when(x.is(0)).set(ammo, 5)),
                task("after").when(x.is(1), ammo.is(0))));
        assertThat(rig.plan()).isEqualTo("[P, S, after] at 3");
    }

    @Test
    void randomPicksFollowTheWeightsAndWeightZeroComesLast() {
        Node weighted = random(
                task("a").weight(3).when(flag.isUnset()),
                task("b").when(flag.isUnset()),
                task("c").weight(0));
        Brain brain = rig.start(weighted);
        Map<String, Long> picks = Stream.generate(rig::plan)
                .limit(4000)
                .collect(Collectors.groupingBy(plan -> plan, Collectors.counting()));
        assertThat(picks).containsOnlyKeys("[a] at 0", "[b] at 0");
        assertThat(picks.get("[a] at 0")).isBetween(2900L, 3100L);
        brain.blackboard().set(flag, true);
        assertThat(rig.plan()).isEqualTo("[c] at 0");
        rig.start(weighted.withoutFallback()).blackboard().set(flag, true);
        assertThat(rig.plan()).isEqualTo("NO_PLAN");
    }

    @Test
    void aDynamicSubnetworkTakesThePlannedKeyThenItsDefault() {
        Key<String> style = rig.keys.addText("style", null);
        rig.start(Domain.builder(rig.keys)
                .network(
                        "main",
                        sequence(
                                dynamic(style).orElse("plain"),
                                Tasks.set(style, "fancy"),
                                dynamic(style),
                                optional(dynamic("unassigned"))))
                .network("plain", task("walk"))
                .network("fancy", task("dance"))
                .build());
        assertThat(rig.plan()).isEqualTo("[walk, set style, dance] at 0");
    }

    @Test
    void aLongRowOfChoicesDoesNotExplodeThoughOnlyItsDearestEndWillDo() {
        Node[] row = new Node[31];
        Arrays.fill(
                row,
                choose(
                        task("a").cost(1),
                        task("b").cost(2).add(x, 1),
                        task("c").cost(3).add(x, 2),
                        task("d").cost(4).add(x, 3)));
        row[30] = task("end").when(x.is(90));
        assertThat(rig.start(sequence(row)).plan().plan().orElseThrow().cost()).isEqualTo(120);
        Arrays.fill(row, 0, 30, prefer(task("a"), task("b").add(x, 3)));
        assertThat(rig.start(sequence(row)).plan().plan().orElseThrow().taskNames())
                .doesNotContain("a");
    }

    @Test
    void theTraceNamesTheConditionAndTheValuesThatItRead() {
        Brain brain = rig.start(choose(
                task("shoot").when(Decorator.of("a fair fight", step -> step.get(ammo) > step.get(x))),
                task("run").cost(2),
                task("hide").cost(3)));
        brain.blackboard().set(x, 4);
        assertThat(brain.explain().trace().orElseThrow().toString()).isEqualTo("""
                 order     cost
                     1        0 * main: choose
                     2        0   +- shoot  REJECTED: needs a fair fight, but ammo is 0 and x is 4
                     3        2 * +- run
                     4        0   +- hide  -- set aside: it would cost at least 3
                """);
    }

    @Test
    void aMistakeIsReportedWithThePathToItsNode() {
        IntKey foreign = new Keys().addInt("x", 0);
        assertThatThrownBy(() ->
                        Domain.of(rig.keys, prefer(task("a"), sequence(task("b").when(foreign.is(1))))))
                .hasMessageStartingWith("main > 2 sequence > 1 b: the key \"x\" is not one of this domain's");
        assertThatThrownBy(() -> Domain.of(rig.keys, sequence(use("patrol"))))
                .hasMessage("main > 1 use patrol: there is no network \"patrol\"; the networks are [main]");
        assertThatThrownBy(() -> Domain.of(rig.keys, choose(task("a").weight(2))))
                .hasMessageStartingWith("main > 1 a: only a branch of a random");
        assertThatThrownBy(() -> Domain.of(
                        rig.keys, task("a").when(flag.isSet().onlyOnce().checkedAt(Moment.PLAN_ENTER))))
                .hasMessageContaining("needs the moment TICK");
    }

    @Test
    void networksCanBeIncludedOnlyOnKeysThatInheritTheirs() {
        Domain shared = Domain.builder(rig.keys)
                .network("reload", task("load").set(ammo, 6))
                .build();
        assertThatThrownBy(() -> Domain.builder(new Keys()).include(shared)).hasMessageContaining("\"x\"");
        Keys more = new Keys(rig.keys);
        BoolKey angry = more.addBool("angry", true);
        rig.start(Domain.builder(more)
                .include(shared)
                .network(
                        "main", when(angry.isSet(), use("reload"), task("shoot").when(ammo.is(6))))
                .build());
        assertThat(rig.plan()).isEqualTo("[load, shoot] at 0");
    }
}

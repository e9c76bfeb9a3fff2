package dev.drover.htn;

import static dev.drover.htn.Nodes.nothing;
import static dev.drover.htn.Nodes.parallel;
import static dev.drover.htn.Nodes.scope;
import static dev.drover.htn.Nodes.sequence;
import static dev.drover.htn.Nodes.task;
import static dev.drover.htn.Nodes.use;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.drover.Allocations;
import dev.drover.htn.standard.Cooldown;
import dev.drover.htn.standard.GuardValue;
import dev.drover.htn.standard.Tasks;
import dev.drover.state.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ExecutionTest extends RiggedTest {
    @Test
    void aScopeOpensOnceAroundAllItsTasks() {
        rig.start(sequence(rig.instant("T1"), rig.instant("T2"), nothing().with(new GuardValue<>(x, 1)))
                .with(rig.decorator("d"))
                .with(rig.service("s")));
        rig.update(1);
        assertThat(rig.only("planStarted|start|TICK|tick|finish|planFinished"))
                .containsExactly(
                        "d.planStarted",
                        "s.planStarted",
                        "T1.planStarted",
                        "T2.planStarted",
                        "d.start",
                        "s.start",
                        "d.TICK",
                        "s.tick 0.0",
                        "T1.start",
                        "T1.finish SUCCEEDED",
                        "T2.start",
                        "T2.finish SUCCEEDED",
                        "s.finish SUCCEEDED",
                        "d.finish SUCCEEDED",
                        "T2.planFinished SUCCEEDED",
                        "T1.planFinished SUCCEEDED",
                        "s.planFinished SUCCEEDED",
                        "d.planFinished SUCCEEDED");
    }

    @Test
    void scopesOpenFromTheOutsideAndCloseFromTheInside() {
        rig.start(Domain.builder(rig.keys)
                .network("main", sequence(use("inner").with(rig.decorator("sub")), rig.endless("later")))
                .network("inner", scope(task("T").with(rig.decorator("own"))).with(rig.decorator("root")))
                .build());
        rig.update(1);
        assertThat(rig.only("start|finish"))
                .containsExactly(
                        "sub.start",
                        "root.start",
                        "own.start",
                        "own.finish SUCCEEDED",
                        "root.finish SUCCEEDED",
                        "sub.finish SUCCEEDED",
                        "later.start");
    }

    @Test
    void aFailedTaskWritesNothingUnlessItsPolicySaysSo() {
        Brain brain = rig.start(Tasks.fail().set(x, 1));
        rig.update(1);
        assertThat(brain.blackboard().get(x)).isZero();
        brain = rig.start(Tasks.fail().add(x, 1).writeAt(WriteTime.BEFORE, WriteTime.ON_FAILURE));
        rig.update(1);
        assertThat(brain.blackboard().get(x)).isEqualTo(2);
        brain = rig.start(rig.endless("T").add(x, 1).writeAt(WriteTime.ON_ABORT));
        rig.update(1);
        brain.stop(false);
        assertThat(brain.blackboard().get(x)).isEqualTo(1);
    }

    @Test
    void anAdditionKeepsWhatOthersAddedMeanwhile() {
        Brain brain = rig.start(rig.endless("T").add(ammo, -1));
        rig.update(1);
        brain.blackboard().add(ammo, 10);
        rig.step("T").succeed();
        assertThat(brain.blackboard().get(ammo)).isEqualTo(9);
    }

    @Test
    void planWideHooksReadThePlannedStateAndReleaseBeforeTheNextClaim() {
        List<String> claims = new ArrayList<>();
        for (String hook : List.of("planStarted", "planFinished")) {
            rig.on("third." + hook, step -> {
                claims.add(hook + " " + step.get(x));
                assertThatThrownBy(() -> step.set(x, 0)).hasMessageContaining("read-only");
            });
        }
        Brain brain = rig.start(sequence(rig.endless("first"), task("second").add(x, 5), rig.instant("third")));
        rig.update(1);
        brain.blackboard().set(x, 1);
        brain.replan(Replan.NORMAL);
        rig.update(1);
        brain.stop(false);
        assertThat(claims).containsExactly("planStarted 5", "planFinished 5", "planStarted 6", "planFinished 6");
        assertThat(brain.blackboard().get(x)).isEqualTo(1);
    }

    @Test
    void aSlowAbortKeepsTickingWithoutChecksAndHoldsUpTheNextPlan() {
        Brain brain = rig.start(sequence(rig.task("T", 99, 3), rig.instant("later"))
                .with(rig.decorator("d").rechecked())
                .with(rig.service("s")));
        rig.update(1);
        brain.replan(Replan.NORMAL.abortNow());
        rig.update(2);
        assertThat(rig.only("tick")).hasSize(6);
        assertThat(rig.only("TICK|RECHECK|recheck|start|finish")).isEmpty();
        assertThat(rig.update(1))
                .containsSubsequence("T.finish ABORTED", "d.planFinished ABORTED", "d.planStarted", "T.start");
    }

    @Test
    void aForcedStopFromATickDoesNotWait() {
        Brain brain = rig.start(rig.task("T", 99, 3));
        rig.update(1);
        brain.stop(false);
        assertThat(brain.isRunning()).isTrue();
        rig.on("T.tick", step -> step.brain().stop(true));
        assertThat(rig.update(1)).containsExactly("T.tick", "T.finish ABORTED", "T.planFinished ABORTED");
        brain.replan(Replan.NORMAL);
        assertThat(rig.update(1)).isEmpty();
        assertThat(brain.isRunning()).isFalse();
    }

    static Stream<Arguments> everyHookAndRequest() {
        return Stream.of(("d.PLAN_ENTER d.enter T.propose d.PLAN_EXIT d.cost d.exit d.RECHECK T.recheck "
                                + "d.planStarted s.planStarted "
                                + "T.planStarted d.start s.start d.TICK s.tick T.start d.tick T.tick "
                                + "T.abort T.finish s.finish d.finish "
                                + "T.planFinished s.planFinished d.planFinished")
                        .split(" "))
                .flatMap(hook -> Stream.of("replan", "stop", "finish").map(request -> Arguments.of(hook, request)));
    }

    @ParameterizedTest
    @MethodSource("everyHookAndRequest")
    void anyHookMayMakeAnyRequest(String hook, String request) {
        AtomicInteger calls = new AtomicInteger();
        rig.on(hook, step -> {
            calls.incrementAndGet();
            switch (request) {
                case "replan" -> step.replan(Replan.NORMAL.abortNow().restartSearch());
                case "stop" -> step.brain().stop(false);
                default -> {
                    step.succeed();
                    step.succeed();
                }
            }
        });
        Brain brain = rig.start(sequence(rig.task("T", 9, 1), task("later"))
                .with(rig.decorator("d").checkedAt(Moment.values()))
                .with(rig.service("s")));
        rig.update(3);
        brain.replan(Replan.NORMAL);
        rig.update(3);
        assertThat(calls).hasPositiveValue();
        assertThat(brain.isRunning()).isEqualTo(!request.equals("stop"));
        assertThat(rig.warnings.isEmpty()).isEqualTo(!request.equals("finish"));
    }

    @Test
    void aServiceThatEndsTheLastTaskPreventsLaterTicks() {
        rig.start(rig.endless("T").with(rig.service("first"), rig.service("second")));
        rig.update(1);
        rig.on("first.tick", step -> {
            step.succeed();
            step.brain().stop(false);
        });
        assertThat(rig.update(1)).contains("T.finish SUCCEEDED").noneMatch(event -> event.matches("(second|T).tick.*"));
    }

    @Test
    void oneAgentCanFinishAnothersRunOfTheSameTask() {
        List<Brain> both = new ArrayList<>();
        Task shared = new Task() {
            @Override
            protected void onTick(Step step, double elapsed) {
                both.get(1).runningTasks().get(0).succeed();
                step.set(ammo, both.get(1).blackboard().get(x));
            }
        };
        Domain domain = Domain.of(rig.keys, task(shared).set(x, 1));
        both.addAll(List.of(rig.start(domain), new Brain(domain, new Rng(2))));
        both.get(1).update(1);
        rig.update(2);
        assertThat(both.get(0).blackboard().toString()).contains("x = 0, ammo = 1");
        assertThat(both.get(0).runningTasks()).hasSize(1);
        assertThat(both.get(1).runningTasks()).isEmpty();
    }

    @Test
    void anExceptionStopsTheBrainAfterItsRemainingHooks() {
        Brain brain = rig.start(rig.task("T", 9, 5).with(rig.service("s")));
        rig.update(1);
        rig.on("T.tick", step -> Integer.parseInt("first"));
        rig.on("T.finish", step -> Integer.parseInt("second"));
        assertThat(rig.update(1))
                .endsWith("T.finish ABORTED", "s.finish ABORTED", "T.planFinished ABORTED", "s.planFinished ABORTED");
        assertThat(brain.isRunning()).isFalse();
        Exception error = rig.errors.remove(0);
        assertThat(error).hasMessageContaining("first");
        assertThat(error.getSuppressed()).hasSize(1);
        brain.run("main");
        assertThat(rig.update(1)).contains("T.start");
    }

    @Test
    void requestsWaitWhileTheBrainIsPausedEvenHalfwayThroughAnOpening() {
        rig.on("a.start", step -> step.brain().pause());
        Brain brain = rig.start(rig.endless("T").with(rig.decorator("a"), rig.decorator("b"), flag.isUnset()));
        assertThat(rig.update(3)).endsWith("a.start");
        brain.resume();
        assertThat(rig.update(1)).containsSubsequence("b.start", "T.start").doesNotContain("a.start");
        brain.pause();
        brain.blackboard().set(flag, true);
        assertThat(rig.update(3)).isEmpty();
        assertThat(brain.time()).isEqualTo(2 * Rig.DT);
        brain.resume();
        assertThat(rig.log).startsWith("T.abort");
    }

    @Test
    void aBrainStartsAtMostOnePlanAnUpdateAndWaitsAfterAFailedSearch() {
        Domain domain = Domain.of(rig.keys, rig.instant("T").when(rig.decorator("d", step -> !step.get(flag))));
        Brain brain = rig.start(domain.withSettings(PlannerSettings.DEFAULTS.withRetryDelay(0.5)));
        assertThat(rig.update(3)).filteredOn("T.start"::equals).hasSize(3);
        brain.blackboard().set(flag, true);
        assertThat(rig.update(129)).hasSize(3).containsOnly("d.PLAN_ENTER");
    }

    @Test
    void listenersHearOfChangesAfterTheScopesThatEndWithThem() {
        Brain brain = rig.start(sequence(task("T").set(x, 1).with(rig.decorator("d")), rig.endless("later")));
        Runnable listener = () -> rig.log.add("changed");
        brain.blackboard().addListener(x, listener);
        assertThat(rig.update(1)).endsWith("d.finish SUCCEEDED", "changed", "later.start");
        brain.blackboard().set(x, 1).set(ammo, 1);
        brain.blackboard().removeListener(x, listener);
        brain.blackboard().set(x, 2);
        assertThat(rig.log).containsOnlyOnce("changed");
    }

    @Test
    void anUpdateOfARunningPlanAllocatesNothing() {
        Brain brain = rig.start(sequence(
                        parallel(Tasks.waitFor(1e6), Tasks.waitForever()).when(flag.isUnset(), new Cooldown(1)),
                        task("load").add(ammo, 1),
                        task("shoot").when(ammo.above(0).rechecked()))
                .when(x.atLeast(0))
                .with(Service.of("count", step -> step.add(x, 1)).tickEvery(0.02, 0.01)));
        assertThat(Allocations.of(() -> {
                    for (int update = 0; update < 200; update++) {
                        brain.update(Rig.DT);
                    }
                }))
                .isZero();
        assertThat(brain.blackboard().get(x)).isGreaterThan(50);
    }
}

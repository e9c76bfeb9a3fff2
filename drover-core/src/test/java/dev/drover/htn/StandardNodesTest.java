package dev.drover.htn;

import static dev.drover.htn.Nodes.optional;
import static dev.drover.htn.Nodes.prefer;
import static dev.drover.htn.Nodes.sequence;
import static dev.drover.htn.Nodes.task;
import static org.assertj.core.api.Assertions.assertThat;

import dev.drover.geometry.Vec2;
import dev.drover.geometry.Vec3;
import dev.drover.htn.standard.Cooldown;
import dev.drover.htn.standard.Distance;
import dev.drover.htn.standard.Eyes;
import dev.drover.htn.standard.Focus;
import dev.drover.htn.standard.Gaze;
import dev.drover.htn.standard.GuardValue;
import dev.drover.htn.standard.Legs;
import dev.drover.htn.standard.LineOfSight;
import dev.drover.htn.standard.Located;
import dev.drover.htn.standard.MoveTo;
import dev.drover.htn.standard.Once;
import dev.drover.htn.standard.Points;
import dev.drover.htn.standard.Query;
import dev.drover.htn.standard.Scorer;
import dev.drover.htn.standard.Services;
import dev.drover.htn.standard.Tasks;
import dev.drover.state.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandardNodesTest extends RiggedTest {
    private static final Vec3 ORIGIN = new Vec3(0, 0, 0);

    /** Its ways are twice as long as the straight line, and end at x = 10 at the latest. */
    private static final class Host implements Legs, Eyes, Gaze {
        final List<Object> calls = new ArrayList<>();
        Progress progress = Progress.WALKING;
        Vec3 aim = new Vec3(9, 9, 9);

        @Override
        public Way findWay(Vec3 from, Vec3 to, Options options) {
            Vec3 end = new Vec3(Math.min(10, to.x()), to.y(), 0);
            return to.x() > 10 && !options.acceptsPartial() ? null : new Way(end, 2 * from.distanceTo(end), 100);
        }

        @Override
        public void walkTo(Vec3 goal, Options options) {
            calls.add(goal.x() + " within " + options.arrivalRadius());
        }

        @Override
        public Progress progress() {
            return progress;
        }

        @Override
        public void halt() {
            calls.add("halt");
        }

        @Override
        public boolean isClear(Vec3 from, Vec3 to, Object atStart, Object atEnd) {
            calls.add(Arrays.asList(to, atStart, atEnd));
            return to.z() > 0;
        }

        @Override
        public Vec3 aim() {
            return aim;
        }

        @Override
        public void aimAt(Vec3 point) {
            aim = point;
        }
    }

    private final Key<Vec3> goal = rig.keys.addVec3("goal", new Vec3(3, 0, 4));
    private final Key<Located> enemy = rig.keys.addObject("enemy", Located.class, null);
    private final Host host = new Host();

    @Test
    void aWaitOfASecondLastsThirtyStepsOfAThirtieth() {
        Brain brain = rig.start(sequence(Tasks.waitFor(0), Tasks.waitFor(1), rig.endless("next")));
        IntStream.range(0, 30).forEach(step -> brain.update(1.0 / 30));
        assertThat(rig.log).doesNotContain("next.start");
        brain.update(1.0 / 30);
        assertThat(rig.log).contains("next.start");
    }

    @Test
    void copyTakesThePlannedValueAndRejectsAnotherType() {
        Brain brain = rig.start(
                sequence(Tasks.set(x, 4), Tasks.copy(x, ammo), Tasks.clear(x), optional(Tasks.copy(ammo, flag))));
        assertThat(rig.plan()).isEqualTo("[set x, copy x to ammo, clear x] at 0");
        rig.update(1);
        assertThat(brain.blackboard().toString()).contains("x = 0, ammo = 4");
    }

    @ParameterizedTest
    @CsvSource({"true, true, 7, 0", "false, true, 0, 0", "true, false, 7, 1"})
    void aGuardedValueFollowsItsSwitches(boolean sets, boolean restores, int during, int after) {
        Brain brain = rig.start(rig.endless("T")
                .set(x, 1)
                .with(new GuardValue<>(x, 7).setsOnEntry(sets).restoresOnExit(restores)));
        rig.update(1);
        assertThat(brain.blackboard().get(x)).isEqualTo(during);
        rig.step("T").succeed();
        assertThat(brain.blackboard().get(x)).isEqualTo(after);
    }

    @Test
    void aCooldownLocksItsNodeForItsTimeEvenAfterAnAbort() {
        Brain brain = rig.start(rig.endless("T").with(new Cooldown(1)));
        rig.update(1);
        brain.replan(Replan.NORMAL.abortNow());
        assertThat(rig.update(127)).doesNotContain("T.start");
        assertThat(rig.update(1)).contains("T.start");
    }

    @Test
    void aResetCoversATagWithItsSubTagsAndNoOthers() {
        Brain brain = rig.start(prefer(
                rig.instant("kick").with(new Once().tagged("attack.kick")),
                rig.instant("taunt").with(new Once().tagged("attacker")),
                rig.instant("yawn").with(new Once()),
                Tasks.resetOnces(locks -> locks.reset("attack"))));
        rig.update(6);
        assertThat(rig.only("start")).containsExactly("kick.start", "taunt.start", "yawn.start", "kick.start");
        brain.onces().resetUntagged();
        rig.update(3);
        assertThat(rig.only("start")).containsExactly("kick.start", "yawn.start");
    }

    @Test
    void moveToCostsTheWayFromThePlannedPosition() {
        Points far = Points.at(new Vec3(20, 0, 0));
        hosted(sequence(
                task(new MoveTo(Points.at(new Vec3(4, 0, 0)))),
                optional(task("far", new MoveTo(far))),
                task("near", new MoveTo(far).acceptingPartial().costing(MoveTo.CostBy.PATH_LENGTH, 0.5)),
                task("dear", new MoveTo(goal).costing(MoveTo.CostBy.PATH_COST, 1))));
        assertThat(rig.plan()).isEqualTo("[move, near, dear] at 114");
    }

    @Test
    void moveToFollowsItsGoalHaltsOnAnAbortAndLeavesThePositionToTheHost() {
        Brain brain = hosted(task(new MoveTo(goal).within(2).following()));
        rig.update(3);
        brain.blackboard().set(goal, new Vec3(5, 0, 0));
        rig.update(1);
        brain.replan(Replan.NORMAL);
        rig.update(1);
        assertThat(host.calls).containsExactly("3.0 within 2.0", "5.0 within 2.0", "halt", "5.0 within 2.0");
        host.progress = Legs.Progress.ARRIVED;
        brain.blackboard().set(Keys.POSITION, new Vec3(3, 0, 0));
        rig.update(1);
        assertThat(brain.blackboard().get(Keys.POSITION)).isEqualTo(new Vec3(3, 0, 0));
    }

    @Test
    void aQueryOffersItsBestFewToTheSearch() {
        Scorer<Vec3> furtherIsBetter =
                (step, from, scores) -> IntStream.of(1, 4, 2, 3).forEach(at -> scores.add(new Vec3(at, 0, 0), at));
        Query<Vec3> query = new Query<>(goal, furtherIsBetter);
        Function<Query<Vec3>, Double> cost = asked -> hosted(sequence(task(asked), task(new MoveTo(goal))))
                .plan()
                .plan()
                .orElseThrow()
                .cost();
        assertThat(Stream.of(query, query.top(2), query.top(0), query.top(0).inOrder())
                        .map(cost))
                .containsExactly(8.0, 6.0, 2.0, 8.0);
        hosted(sequence(task(query.randomNearBest(0.4)), task(new MoveTo(goal))));
        assertThat(Stream.generate(rig::plan).limit(50))
                .containsOnly("[find goal, move to goal] at 8", "[find goal, move to goal] at 6");
    }

    @Test
    void distanceHasItsMeasuresBoundsAndPairs() {
        Distance toGoal = new Distance(goal);
        Points two = new Points() {
            @Override
            public Object get(Step step, int index) {
                return new Vec2(1 + 9 * index, 0);
            }

            @Override
            public int count(Step step) {
                return 2;
            }
        };
        Distance toTwo = new Distance(Points.at(ORIGIN), two).atMost(5);
        assertThat(List.of(
                        toGoal.atLeast(5).atMost(5),
                        toGoal.measured(Distance.Measure.PLANAR).atMost(3),
                        toTwo.anyPair(),
                        toTwo.inverse(),
                        new Distance(Points.of(goal), Points.at(ORIGIN))
                                .measured(Distance.Measure.SIGNED_HEIGHT)
                                .below(-3),
                        toGoal.measured(Distance.Measure.toCapsule(1, 10))
                                .atLeast(2)
                                .atMost(2)))
                .allMatch(this::holds);
        assertThat(List.of(
                        toGoal.below(5), toGoal.above(5), toTwo, toTwo.anyPair().inverse(), new Distance(enemy)))
                .noneMatch(this::holds);
    }

    @Test
    void lineOfSightTellsTheHostWhichObjectToIgnore() {
        Located orc = () -> new Vec3(5, 0, 0);
        hosted(task("T").when(new LineOfSight(Points.of(Keys.POSITION), Points.of(enemy, new Vec3(0, 0, 2)))))
                .blackboard()
                .set(enemy, orc);
        assertThat(rig.plan()).isEqualTo("[T] at 0");
        assertThat(host.calls).containsExactly(Arrays.asList(new Vec3(5, 0, 2), null, orc));
    }

    @Test
    void focusTracksItsKeyAndRestoresTheFormerAim() {
        Brain brain = hosted(Tasks.waitForever().with(new Focus(goal)));
        rig.update(1);
        assertThat(host.aim).isEqualTo(new Vec3(3, 0, 4));
        brain.blackboard().set(goal, ORIGIN);
        rig.update(1);
        assertThat(host.aim).isEqualTo(ORIGIN);
        brain.stop(false);
        assertThat(host.aim).isEqualTo(new Vec3(9, 9, 9));
    }

    @Test
    void aGoalThatMovesBeyondTheToleranceCausesAReplan() {
        Brain brain = rig.start(rig.endless("T").with(Services.replanIfMoved(goal, 1, Replan.NORMAL)));
        rig.update(1);
        brain.blackboard().set(goal, new Vec3(4, 0, 4));
        assertThat(rig.update(2)).doesNotContain("T.abort");
        brain.blackboard().set(goal, new Vec3(4.1, 0, 4));
        assertThat(rig.update(2)).containsOnlyOnce("T.abort");
    }

    private boolean holds(Decorator condition) {
        return hosted(task("T").when(condition)).plan().plan().isPresent();
    }

    private Brain hosted(Node top) {
        rig.brain = new Brain(Domain.of(rig.keys, top), new Rng(1), host);
        rig.brain.addListener(rig);
        return rig.brain;
    }
}
